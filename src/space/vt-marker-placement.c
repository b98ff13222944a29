#include "space/vt-marker-placement.h"

#include "space/vt-marker-moves.h"

/* Metres of clearance that a placed marker would like, but on a small map no more than this share
 * of its diagonal; and the metres of path that each is worth. */
#define WANTED_CLEARANCE 3
#define CLEARANCE_SHARE 0.08
#define CLEARANCE_WORTH 4

/* Metres by path. With the bases further apart, most of a match would be spent on the way. */
#define MAX_BASE_METRES 130

/* A base's image is taken for the other base if it is at least this share as far away. */
#define IMAGE_SHARE 0.6

/* A pair of twins may make it one more. */
#define WANTED_SITES 3

/* In shares of the way between the bases: how far apart sites must be (and in metres), how far
 * apart they would like to be, the longest detour by one, and how unequally far it may be. */
#define MIN_SITE_GAP 0.15
#define MIN_SITE_METRES 6
#define WANTED_SITE_GAP 0.4
#define MAX_DETOUR 0.7
#define MAX_INEQUALITY 0.02

typedef struct
{
  const VtNavGrid *grid;
  double *rooms; /* for each tile, the metres of path that its clearance is worth */
} Placer;

static VtArena
get_arena (const VtNavGrid *grid)
{
  return (VtArena){ grid->navigation, grid->arena };
}

/* Metres by path from the nearest of @sources, for each tile. */
static double *
measure_from_any (const VtNavGrid *grid, const VtPoint *sources, guint count)
{
  g_autofree VtWay *ways = vt_nav_grid_flood (grid, sources, count);
  double *distances = g_new (double, grid->tiles->n_tiles);

  for (guint tile = 0; tile < grid->tiles->n_tiles; tile++)
    distances[tile] = vt_way_length (&ways[tile], vt_nav_grid_position (grid, tile));
  return distances;
}

static double *
measure_from (const VtNavGrid *grid, VtPoint source)
{
  return measure_from_any (grid, &source, 1);
}

/* The roomy tile of the arena with the highest of @scores. */
static VtPoint
choose (const Placer *placer, const double *scores)
{
  const VtNavGrid *grid = placer->grid;
  double best = -INFINITY;
  guint chosen = 0;

  for (guint tile = 0; tile < grid->tiles->n_tiles; tile++)
    if (grid->in_arena[tile] && scores[tile] + placer->rooms[tile] > best)
      {
        best = scores[tile] + placer->rooms[tile];
        chosen = tile;
      }
  return vt_navigation_nearest (grid->navigation, vt_nav_grid_position (grid, chosen), grid->arena);
}

/* As far from @point as can be, up to @metres. */
static VtPoint
far_from (const Placer *placer, VtPoint point, double metres)
{
  g_autofree double *scores = measure_from (placer->grid, point);

  for (guint tile = 0; tile < placer->grid->tiles->n_tiles; tile++)
    scores[tile] = -fabs (metres - scores[tile]);
  return choose (placer, scores);
}

/* Far from @base, and as far from the flag as that is. Falling a little short is dear. Where it
 * cannot be helped, more costs less than the distance gains, so the choice is not next to @base. */
static VtPoint
opposite (const Placer *placer, VtPoint base, const double *flag_distances)
{
  g_autofree double *scores = measure_from (placer->grid, base);

  /* A little too far can be made exact afterwards, by moving along the path. */
  double wanted =
      flag_distances[vt_nav_grid_tile_at (placer->grid, base)] + 1.5 * placer->grid->tiles->spacing;

  for (guint tile = 0; tile < placer->grid->tiles->n_tiles; tile++)
    {
      double shortfall = wanted - flag_distances[tile];

      scores[tile] -=
          shortfall > 0 ? 0.9 * shortfall + 8 * MIN (shortfall, wanted / 12) : -2 * shortfall;
    }
  return choose (placer, scores);
}

static double
path_length (const VtNavGrid *grid, VtPoint from, VtPoint to)
{
  return vt_navigation_find_path (grid->navigation, from, to, NULL);
}

static void
place_bases_for_flag (const Placer *placer, const gboolean *marked, VtPoint *markers)
{
  const VtNavGrid *grid = placer->grid;
  VtPoint flag = markers[VT_MARKER_FLAG];
  g_autofree double *distances = measure_from (grid, flag);

  if (!marked[0] && !marked[1])
    markers[1] = opposite (placer, far_from (placer, flag, MAX_BASE_METRES / 2.0), distances);
  for (guint base = 0; base < 2; base++)
    if (!marked[base] && (base == 0 || marked[0]))
      markers[base] = opposite (placer, markers[1 - base], distances);
  for (guint base = 0; base < 2; base++)
    {
      double excess =
          path_length (grid, markers[base], flag) - path_length (grid, markers[1 - base], flag);

      if (!marked[base] && excess > 1e-6)
        markers[base] = vt_arena_advance (get_arena (grid), markers[base], flag, excess);
    }
}

static VtPoint
find_roomy_middle (const Placer *placer)
{
  const VtNavGrid *grid = placer->grid;
  g_autofree double *scores = g_new (double, grid->tiles->n_tiles);

  for (guint tile = 0; tile < grid->tiles->n_tiles; tile++)
    scores[tile] =
        -0.2 * vt_point_distance (vt_nav_grid_position (grid, tile), grid->tiles->centre);
  return choose (placer, scores);
}

static void
place_bases_apart (const Placer *placer, const gboolean *marked, VtPoint *markers)
{
  if (marked[0] || marked[1])
    {
      markers[marked[0]] = far_from (placer, markers[marked[1]], MAX_BASE_METRES);
      return;
    }

  /* The two ends of the arena; or, where they are too far apart, two sides of its middle. */
  VtPoint middle = find_roomy_middle (placer);
  markers[0] = far_from (placer, middle, 2 * MAX_BASE_METRES);
  markers[1] = far_from (placer, markers[0], 2 * MAX_BASE_METRES);
  markers[0] = far_from (placer, markers[1], 2 * MAX_BASE_METRES);
  if (path_length (placer->grid, markers[0], markers[1]) > MAX_BASE_METRES)
    {
      markers[VT_MARKER_FLAG] = middle;
      place_bases_for_flag (placer, marked, markers);
    }
}

/* On a symmetric map, the image of the other base is fairer for @base than any other place. */
static void
prefer_image (const VtNavGrid *grid, VtMarkers *markers, VtMarker base)
{
  VtPoint other = markers->points[1 - base];
  double apart = path_length (grid, other, markers->points[base]), best = VT_SYMMETRIC;
  VtSymmetry symmetries[VT_N_ARENA_SYMMETRIES];

  vt_arena_list_symmetries (get_arena (grid), symmetries);
  for (guint i = 0; i < G_N_ELEMENTS (symmetries); i++)
    {
      VtPoint image = vt_symmetry_apply (&symmetries[i], other);
      double fit = vt_markers_rate_symmetry (markers, grid->navigation, &symmetries[i]);
      double length = path_length (grid, other, image);

      if (fit > best + 1e-6 && length > IMAGE_SHARE * apart && length < apart / IMAGE_SHARE)
        {
          best = fit;
          markers->points[base] = image;
        }
    }
}

static void
place_bases (const Placer *placer, const gboolean *marked, VtMarkers *markers)
{
  VtPoint *points = markers->points;

  if (markers->count > VT_MARKER_FLAG)
    place_bases_for_flag (placer, marked, points);
  else
    place_bases_apart (placer, marked, points);
  prefer_image (placer->grid, markers, marked[1] ? 0 : 1);
  if (!marked[0] && !marked[1] && points[0].x > points[1].x)
    {
      VtPoint left = points[1];

      points[1] = points[0];
      points[0] = left;
    }
}

/* Adds @site, and under a @symmetry its twin; two within @gap become one if they can. */
static void
add_site (const VtNavGrid *grid,
          const VtSymmetry *symmetry,
          double gap,
          VtMarkers *markers,
          VtPoint site)
{
  VtPoint twin = symmetry != NULL ? vt_symmetry_apply (symmetry, site) : site;

  if (vt_point_distance (site, twin) < gap && vt_navigation_is_clear (grid->navigation, site, twin))
    site = vt_point_lerp (site, twin, 0.5);
  else if (vt_navigation_component_at (grid->navigation, twin) == grid->arena)
    markers->points[markers->count++] = twin;
  markers->points[markers->count++] = site;
}

/* Each is equally far from both bases, and roomy. The first lies between them. The others are far
 * by path from those before, which puts them on other ways where there are any. */
static void
place_sites (const Placer *placer, VtMarkers *markers)
{
  const VtNavGrid *grid = placer->grid;
  VtSymmetry found = vt_markers_find_symmetry (markers, grid->navigation);
  const VtSymmetry *symmetry =
      vt_markers_rate_symmetry (markers, grid->navigation, &found) > VT_SYMMETRIC ? &found : NULL;
  g_autofree double *from_red = measure_from (grid, markers->points[0]);
  g_autofree double *from_blue = measure_from (grid, markers->points[1]);
  double way = path_length (grid, markers->points[0], markers->points[1]);
  double gap = MAX (MIN_SITE_GAP * way, MIN_SITE_METRES);

  for (guint n_sites = 0; n_sites < WANTED_SITES; n_sites = markers->count - VT_MARKER_FLAG)
    {
      g_autofree double *gaps = measure_from_any (grid, &markers->points[VT_MARKER_FLAG], n_sites);
      g_autofree double *scores = g_new (double, grid->tiles->n_tiles);

      for (guint tile = 0; tile < grid->tiles->n_tiles; tile++)
        {
          double inequality =
              MAX (0, fabs (from_red[tile] - from_blue[tile]) - 1.5 * grid->tiles->spacing);
          double detour = from_red[tile] + from_blue[tile] - way;

          scores[tile] = -20 * inequality - 0.3 * detour;
          if (n_sites == 0)
            scores[tile] -=
                0.3 * vt_point_distance (vt_nav_grid_position (grid, tile), found.centre);
          else if (gaps[tile] < gap || detour > MAX_DETOUR * way)
            scores[tile] = -INFINITY;
          else
            scores[tile] += MIN (gaps[tile], WANTED_SITE_GAP * way);
        }

      VtPoint site = vt_arena_equalise (get_arena (grid), markers, choose (placer, scores), 0);
      guint tile = vt_nav_grid_tile_at (grid, site);
      if (n_sites > 0
          && !(isfinite (scores[tile])
               && fabs (vt_arena_measure_excess (get_arena (grid), markers, site)) < MAX_INEQUALITY * way))
        break;
      add_site (grid, symmetry, gap, markers, site);
    }
}

static double *
weigh_rooms (const VtNavGrid *grid)
{
  double *rooms = g_new (double, grid->tiles->n_tiles);
  double diagonal = vt_point_length (vt_bounds_size (grid->axis->bounds));
  double wanted = MIN (WANTED_CLEARANCE, CLEARANCE_SHARE * diagonal);

  for (guint tile = 0; tile < grid->tiles->n_tiles; tile++)
    {
      double clearance =
          grid->radius
          + vt_navigation_clearance (grid->navigation, vt_nav_grid_position (grid, tile));

      rooms[tile] = CLEARANCE_WORTH * MIN (clearance, wanted);
    }
  return rooms;
}

void
vt_markers_place (const VtMap *map, const VtNavGrid *grid, VtMarkers *markers)
{
  gboolean has_bases = map->marked[VT_MARKER_RED_BASE] && map->marked[VT_MARKER_BLUE_BASE];

  if (has_bases && markers->count > VT_MARKER_FLAG)
    return;

  g_autofree double *rooms = weigh_rooms (grid);
  Placer placer = { grid, rooms };

  if (!has_bases)
    place_bases (&placer, map->marked, markers);
  if (markers->count == VT_MARKER_FLAG)
    place_sites (&placer, markers);
  g_assert (markers->count > VT_MARKER_FLAG && markers->count <= VT_MAX_MARKERS);
}
