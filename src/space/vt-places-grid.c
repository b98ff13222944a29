#include "space/vt-places-grid.h"

/* Bounds the work on a large map: about this many spots by the walls are looked out from. */
#define MAX_COVER_CANDIDATES 3000

/* Metres. Cover is less exposed than any spot by a wall within COVER_VICINITY, and some spot there
 * is COVER_CONTRAST times as exposed. The ground within NEAR_RANGE tells how tucked in a spot is.
 */
#define NEAR_RANGE 8
#define COVER_VICINITY 2.6
#define COVER_CONTRAST 1.11
#define COVER_SPACING 4.1
#define COVER_REACH 6

/* Metres between places of shade, and within which a path passes one. */
#define SHADE_SPACING 2.4
#define SHADE_REACH 3

/* Metres. No two spots of the lattice are nearer than this, so with the usual tiles they are
 * 1.8 to 2 m apart. Round a curved wall there is one on each tile. */
#define SPOT_SPACING 1.5

/* A corner is sharp if the wall turns by more than the angle with this cosine: 25 degrees. */
#define SHARP_COSINE 0.906

/* Spots by a wall are this many radii from it. */
#define WALL_RADII 1.03

/* Radii back from a sharp corner, along each of its walls. Nearly every line past the corner leaves
 * one of these spots in sight and sheltered. */
static const double peek_radii[] = { -0.3, 0.25, 0.85, 1.9 };

/* Spots by the walls, as many as can be afforded. Sets @spacing to how far apart they are. */
static GArray *
list_wall_spots (const VtNavGrid *grid, double *spacing)
{
  g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (VtPlace));

  for (guint tile = 0; tile < grid->tiles->n_tiles; tile++)
    if (grid->in_arena[tile] && grid->tiles->tiles[tile].by_wall)
      {
        VtPlace spot = { vt_nav_grid_position (grid, tile) };
        g_array_append_val (spots, spot);
      }
  *spacing = grid->tiles->spacing;
  if (spots->len <= MAX_COVER_CANDIDATES)
    return g_steal_pointer (&spots);

  *spacing *= MIN (1.1 * spots->len / MAX_COVER_CANDIDATES, 4.1);
  for (guint i = 0; i < spots->len; i++)
    {
      VtPlace *spot = &g_array_index (spots, VtPlace, i);

      spot->spacing = *spacing;
      spot->score = -vt_navigation_clearance (grid->navigation, spot->position);
    }
  vt_thinning_rank (grid, spots);
  return vt_thinning_spread (grid, spots);
}

/* @exposures has 0 for a tile that is not one of the spots. */
static gboolean
is_cover (VtFloodFill *fill, const double *exposures, VtPoint position, double radius)
{
  double most = 0;

  vt_flood_fill_gather (fill, position, radius);

  double own = exposures[fill->tiles[0]];
  for (guint i = 0; i < fill->count; i++)
    {
      double other = exposures[fill->tiles[i]];

      if (other > 0 && other < own * 0.999)
        return FALSE;
      most = MAX (most, other);
    }
  return most >= COVER_CONTRAST * own;
}

GArray *
vt_nav_grid_list_cover (const VtNavGrid *grid)
{
  double spacing;
  g_autoptr (GArray) spots = list_wall_spots (grid, &spacing);
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (VtPlace));
  g_autofree double *exposures = g_new0 (double, grid->tiles->n_tiles);
  g_auto (VtFloodFill) fill = vt_flood_fill_new (grid);

  for (guint i = 0; i < spots->len; i++)
    {
      VtPlace *spot = &g_array_index (spots, VtPlace, i);
      guint tile = vt_nav_grid_tile_at (grid, spot->position);

      exposures[tile] = vt_nav_grid_openness (grid, tile)
                        * sqrt (vt_sight_visible_area (grid->sight, spot->position, NEAR_RANGE));
      spot->score = -sqrt (exposures[tile]);
    }
  for (guint i = 0; i < spots->len; i++)
    {
      VtPlace spot = g_array_index (spots, VtPlace, i);

      spot.spacing = COVER_SPACING;
      spot.reach = COVER_REACH;
      if (is_cover (&fill, exposures, spot.position, MAX (COVER_VICINITY, 1.9 * spacing))
          && vt_navigation_component_at (grid->navigation, spot.position) == grid->arena)
        g_array_append_val (candidates, spot);
    }
  vt_thinning_rank (grid, candidates);
  return vt_thinning_spread (grid, candidates);
}

static GArray *
list_arena_tiles (const VtNavGrid *grid, double spacing)
{
  GArray *places = g_array_new (FALSE, FALSE, sizeof (VtPlace));

  for (guint tile = 0; tile < grid->tiles->n_tiles; tile++)
    if (grid->in_arena[tile])
      {
        VtPlace place = { vt_nav_grid_position (grid, tile), grid->tiles->tiles[tile].by_wall,
                          spacing };

        g_array_append_val (places, place);
      }
  return places;
}

GArray *
vt_nav_grid_list_shade (const VtNavGrid *grid, guint sun)
{
  g_autoptr (GArray) candidates = list_arena_tiles (grid, SHADE_SPACING);
  guint count = 0;

  for (guint i = 0; i < candidates->len; i++)
    {
      VtPlace place = g_array_index (candidates, VtPlace, i);

      place.reach = SHADE_REACH;
      if (vt_shadows_light_at (&grid->shadows, sun, place.position) == 0)
        g_array_index (candidates, VtPlace, count++) = place;
    }
  g_array_set_size (candidates, count);
  vt_thinning_rank (grid, candidates);
  return vt_thinning_spread (grid, candidates);
}

GArray *
vt_nav_grid_list_evenly (const VtNavGrid *grid, double least_spacing, guint limit)
{
  g_autoptr (GArray) candidates = list_arena_tiles (grid, 0);

  for (guint i = 0; i < candidates->len; i++)
    {
      VtPlace *candidate = &g_array_index (candidates, VtPlace, i);

      candidate->score = vt_navigation_clearance (grid->navigation, candidate->position);
    }
  vt_thinning_rank (grid, candidates);

  double even = grid->tiles->spacing * sqrt ((double) candidates->len / limit);
  for (double spacing = MAX (least_spacing, 1.001 * even);;)
    {
      for (guint i = 0; i < candidates->len; i++)
        g_array_index (candidates, VtPlace, i).spacing = spacing;

      g_autoptr (GArray) places = vt_thinning_spread (grid, candidates);
      if (places->len <= limit)
        return g_steal_pointer (&places);
      spacing *= 1.05 * sqrt ((double) places->len / limit);
    }
}

static void
add_spot (const VtNavGrid *grid, GArray *spots, VtPoint position)
{
  if (vt_navigation_component_at (grid->navigation, position) == grid->arena)
    g_array_append_vals (spots, &(VtPlace){ position }, 1);
}

/* Adds the spots behind the corner at @at, if it juts out, to @sharp or to @gentle. */
static void
add_corner_spots (const VtNavGrid *grid,
                  VtPoint before,
                  VtPoint at,
                  VtPoint after,
                  GArray *sharp,
                  GArray *gentle)
{
  VtPoint ends[] = { before, after };
  VtPoint walls[] = { vt_point_unit (vt_point_sub (at, before)),
                      vt_point_unit (vt_point_sub (after, at)) };
  double gap = WALL_RADII * grid->radius;

  if (vt_point_cross (walls[0], walls[1]) > -1e-3)
    return;
  if (vt_point_dot (walls[0], walls[1]) > SHARP_COSINE)
    {
      VtPoint outwards = vt_point_perpendicular (vt_point_unit (vt_point_add (walls[0], walls[1])));

      add_spot (grid, gentle, vt_point_advance (at, outwards, gap));
      return;
    }
  for (guint side = 0; side < 2; side++)
    for (guint i = 0; i < G_N_ELEMENTS (peek_radii); i++)
      {
        double share = peek_radii[i] * grid->radius / vt_point_distance (at, ends[side]);

        if (share < 0.5)
          add_spot (grid, sharp,
                    vt_point_advance (vt_point_lerp (at, ends[side], share),
                                      vt_point_perpendicular (walls[side]), gap));
      }
}

GArray *
vt_nav_grid_list_spots (const VtNavGrid *grid, const VtRegion *open)
{
  g_autoptr (GArray) tiles = list_arena_tiles (grid, SPOT_SPACING);
  g_autoptr (GArray) gentle = g_array_new (FALSE, FALSE, sizeof (VtPlace));
  GArray *spots;

  vt_thinning_rank (grid, tiles);
  spots = vt_thinning_spread (grid, tiles);
  for (const VtRing *ring = open->rings; ring < open->rings + open->n_rings; ring++)
    for (guint i = 0; i < ring->count; i++)
      {
        const VtPoint *points = &open->points[ring->first];

        add_corner_spots (grid, points[(i + ring->count - 1) % ring->count], points[i],
                          points[(i + 1) % ring->count], spots, gentle);
      }
  vt_thinning_rank (grid, gentle);

  g_autoptr (GArray) thinned = vt_thinning_spread (grid, gentle);
  return g_array_append_vals (spots, thinned->data, thinned->len);
}
