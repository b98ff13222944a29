/* The places that are found among the tiles of the navigation grid. */
#include "space/vt-places.h"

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

#define MIN_LOOKOUT_SPACING 8.1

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
      spot->score = -vt_nav_grid_clearance (grid, spot->position);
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

  double own = exposures[g_array_index (fill->tiles, guint, 0)];
  for (guint i = 0; i < fill->tiles->len; i++)
    {
      double other = exposures[g_array_index (fill->tiles, guint, i)];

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

GArray *
vt_nav_grid_list_lookouts (const VtNavGrid *grid)
{
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (VtPlace));

  for (guint tile = 0; tile < grid->tiles->n_tiles; tile++)
    if (grid->in_arena[tile])
      {
        VtPlace candidate = { vt_nav_grid_position (grid, tile) };

        candidate.score = vt_nav_grid_clearance (grid, candidate.position);
        g_array_append_val (candidates, candidate);
      }
  vt_thinning_rank (grid, candidates);

  double even = grid->tiles->spacing * sqrt ((double) candidates->len / VT_MAX_LOOKOUTS);
  for (double spacing = MAX (MIN_LOOKOUT_SPACING, even);;)
    {
      for (guint i = 0; i < candidates->len; i++)
        g_array_index (candidates, VtPlace, i).spacing = spacing;

      g_autoptr (GArray) lookouts = vt_thinning_spread (grid, candidates);
      if (lookouts->len <= VT_MAX_LOOKOUTS)
        return g_steal_pointer (&lookouts);
      spacing *= 1.05 * sqrt ((double) lookouts->len / VT_MAX_LOOKOUTS);
    }
}
