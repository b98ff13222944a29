#include "space/vt-marker-placement.h"

#include "base/vt-angle.h"
#include "space/vt-exposure.h"
#include "space/vt-marker-moves.h"
#include "space/vt-places.h"

/* Metres of clearance that a placed marker would like, but on a small map no more than this share
 * of its diagonal; and the metres of path that each is worth. */
#define WANTED_CLEARANCE 3
#define CLEARANCE_SHARE 0.08
#define CLEARANCE_WORTH 4
#define ROOM_METRES (WANTED_CLEARANCE * CLEARANCE_WORTH)

/* Metres by path. With the bases further apart, most of a match would be spent on the way. */
#define MAX_BASE_METRES 130

/* A base's image is taken for the other base if it is at least this share as far away. */
#define IMAGE_SHARE 0.6

/* A pair of twins may make it one more. */
#define WANTED_SITES 5

/* In shares of the way between the bases: how far apart sites must be (and in metres), how far
 * apart they would like to be, the longest detour by one, and how unequally far it may be. */
#define MIN_SITE_GAP 0.15
#define MIN_SITE_METRES 6
#define WANTED_SITE_GAP 0.4
#define MAX_DETOUR 0.7
#define MAX_INEQUALITY 0.02

/* An unmarked map is tried in up to so many layouts, but with no more tiles than this in their
 * reach in all. They lie round so many middles. */
#define MOST_LAYOUTS 18
#define MOST_TILES_TRIED 120000
#define MOST_MIDDLES 6

/* What spoils a layout, in points of score. First, each unit by which the teams' ways to the sites
 * differ: in metres to the shade near the sites, which foretells the winner best; and in light and
 * in metres of room, which foretell only that there is one, and so cannot make up for the first.
 * Then the edge that nothing foretells at one site, which shrinks as sites average out; and a way
 * between the bases that is short by all of the usual one. */
#define N_MEASURES 3
static const double measure_costs[N_MEASURES] = { 4, 20, 2.5 };
#define CHANCE_COST 7
#define SHORT_WAY_COST 8

/* A way's room is measured at each of its last so many metres, up to so many metres. */
#define ROOM_SAMPLES 20
#define MOST_ROOM 6

typedef struct
{
  const VtMap *map;
  const VtNavGrid *grid;
  double *rooms; /* for each tile, the metres of path that its clearance is worth */
} Placer;

static VtArena
get_arena (const VtNavGrid *grid)
{
  return (VtArena){ grid->navigation, grid->arena };
}

/* Metres by path from the nearest of @sources, for each tile; infinite well beyond @reach. */
static double *
measure_from_any (const VtNavGrid *grid, const VtPoint *sources, guint count, double reach)
{
  g_autofree VtWay *ways = vt_nav_grid_flood (grid, sources, count, reach);
  double *distances = g_new (double, grid->tiles->n_tiles);

  for (guint tile = 0; tile < grid->tiles->n_tiles; tile++)
    distances[tile] = vt_way_length (&ways[tile], vt_nav_grid_position (grid, tile));
  return distances;
}

static double *
measure_from (const VtNavGrid *grid, VtPoint source, double reach)
{
  return measure_from_any (grid, &source, 1, reach);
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
  g_autofree double *scores = measure_from (placer->grid, point, metres + ROOM_METRES);

  for (guint tile = 0; tile < placer->grid->tiles->n_tiles; tile++)
    scores[tile] = -fabs (metres - scores[tile]);
  return choose (placer, scores);
}

/* Far from @base, and as far from the flag as that is. Falling a little short is dear. Where it
 * cannot be helped, more costs less than the distance gains, so the choice is not next to @base. */
static VtPoint
opposite (const Placer *placer, VtPoint base, const double *flag_distances)
{
  /* A little too far can be made exact afterwards, by moving along the path. */
  double wanted =
      flag_distances[vt_nav_grid_tile_at (placer->grid, base)] + 1.5 * placer->grid->tiles->spacing;
  g_autofree double *scores = measure_from (placer->grid, base, 2 * wanted + ROOM_METRES);

  for (guint tile = 0; tile < placer->grid->tiles->n_tiles; tile++)
    {
      double shortfall = wanted - flag_distances[tile];

      if (isinf (scores[tile]))
        scores[tile] = -INFINITY;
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
  double reach =
      marked[0] || marked[1] ? path_length (grid, markers[marked[1]], flag) : MAX_BASE_METRES / 2.0;
  g_autofree double *distances = measure_from (grid, flag, reach + 2 * ROOM_METRES);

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
put_red_left (VtMarkers *markers)
{
  VtPoint *points = markers->points, left = points[1];

  if (points[0].x > points[1].x)
    {
      points[1] = points[0];
      points[0] = left;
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
  if (!marked[0] && !marked[1])
    put_red_left (markers);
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

/* The ground between two bases. */
typedef struct
{
  const double *from_red, *from_blue; /* metres, for each tile */
  double way, gap;                    /* metres between the bases, and the least between sites */
  VtPoint centre;
} Midfield;

/* A roomy @site that is equally far from both bases. The first lies between them. Any other is far
 * by path from those before, which puts it on another way if there is one. */
static gboolean
find_site (const Placer *placer, const Midfield *field, const VtMarkers *markers, VtPoint *site)
{
  const VtNavGrid *grid = placer->grid;
  guint n_sites = markers->count - VT_MARKER_FLAG;
  g_autofree double *gaps = measure_from_any (grid, &markers->points[VT_MARKER_FLAG], n_sites,
                                              MAX (WANTED_SITE_GAP * field->way, field->gap));
  g_autofree double *scores = g_new (double, grid->tiles->n_tiles);

  for (guint tile = 0; tile < grid->tiles->n_tiles; tile++)
    {
      double miss = fabs (field->from_red[tile] - field->from_blue[tile]);
      double detour = field->from_red[tile] + field->from_blue[tile] - field->way;

      scores[tile] = -20 * MAX (0, miss - 1.5 * grid->tiles->spacing) - 0.3 * detour;
      if (isinf (detour))
        scores[tile] = -INFINITY;
      else if (n_sites == 0)
        scores[tile] -= 0.3 * vt_point_distance (vt_nav_grid_position (grid, tile), field->centre);
      else if (gaps[tile] < field->gap || detour > MAX_DETOUR * field->way)
        scores[tile] = -INFINITY;
      else
        scores[tile] += MIN (gaps[tile], WANTED_SITE_GAP * field->way);
    }

  *site = vt_arena_equalise (get_arena (grid), markers, choose (placer, scores), 0);
  return n_sites == 0
         || (isfinite (scores[vt_nav_grid_tile_at (grid, *site)])
             && fabs (vt_arena_measure_excess (get_arena (grid), markers, *site))
                    < MAX_INEQUALITY * field->way);
}

static gboolean
is_symmetric (const VtNavGrid *grid, const VtMarkers *markers, VtSymmetry *found)
{
  *found = vt_markers_find_symmetry (markers, grid->navigation);
  return vt_markers_rate_symmetry (markers, grid->navigation, found) > VT_SYMMETRIC;
}

static void
place_sites (const Placer *placer, VtMarkers *markers)
{
  const VtNavGrid *grid = placer->grid;
  VtSymmetry found;
  const VtSymmetry *symmetry = is_symmetric (grid, markers, &found) ? &found : NULL;
  double way = path_length (grid, markers->points[0], markers->points[1]);
  g_autofree double *from_red = measure_from (grid, markers->points[0], way + ROOM_METRES);
  g_autofree double *from_blue = measure_from (grid, markers->points[1], way + ROOM_METRES);
  Midfield field = { from_red, from_blue, way, MAX (MIN_SITE_GAP * way, MIN_SITE_METRES),
                     found.centre };
  VtPoint site;

  while (markers->count < VT_MARKER_FLAG + WANTED_SITES
         && find_site (placer, &field, markers, &site))
    add_site (grid, symmetry, field.gap, markers, site);
}

static double
measure_room (const VtNavGrid *grid, const VtPath *path)
{
  double length = vt_path_length (path), sum = 0;

  for (guint i = 0; i < ROOM_SAMPLES; i++)
    sum +=
        fmin (vt_navigation_clearance (grid->navigation, vt_path_point_at (path, fdim (length, i))),
              MOST_ROOM);
  return sum / ROOM_SAMPLES;
}

/* How unlike the teams' ways to the sites are, and how poor the layout is otherwise. A difference
 * at one site counts for less where another makes up for it. */
static double
measure_flaws (const Placer *placer, const VtMarkers *markers, double usual_way)
{
  const VtNavGrid *grid = placer->grid;
  const VtPoint *points = markers->points;
  VtShadows shadows = vt_shadows_new (placer->map, grid->sight,
                                      vt_point_unit (vt_point_sub (points[1], points[0])));
  guint n_sites = markers->count - VT_MARKER_FLAG;
  g_auto (VtPath) path = { 0 };
  double sums[N_MEASURES] = { 0 }, flaws = 0;

  for (guint site = VT_MARKER_FLAG; site < markers->count; site++)
    {
      double ways[VT_MARKER_FLAG][N_MEASURES];

      for (guint base = 0; base < VT_MARKER_FLAG; base++)
        {
          if (!isfinite (
                  vt_navigation_find_path (grid->navigation, points[base], points[site], &path)))
            return INFINITY;
          ways[base][0] = vt_exposure_measure_shade_gap (&shadows, &path);
          ways[base][1] = vt_exposure_measure_light (&shadows, &path);
          ways[base][2] = measure_room (grid, &path);
        }
      for (guint i = 0; i < N_MEASURES; i++)
        {
          sums[i] += measure_costs[i] * (ways[0][i] - ways[1][i]);
          flaws += measure_costs[i] * fabs (ways[0][i] - ways[1][i]) / 3;
        }
    }
  for (guint i = 0; i < N_MEASURES; i++)
    flaws += fabs (sums[i]);
  return flaws / n_sites + CHANCE_COST / sqrt (n_sites)
         + SHORT_WAY_COST * fdim (1, path_length (grid, points[0], points[1]) / usual_way);
}

/* One base lies out from @middle in @direction, and the other opposite it. Adds the tiles in reach
 * of the middle to @n_tried. */
static VtMarkers
place_across (const Placer *placer, VtPoint middle, VtPoint direction, guint *n_tried)
{
  const VtNavGrid *grid = placer->grid;
  g_autofree double *scores = measure_from (grid, middle, MAX_BASE_METRES / 2.0 + ROOM_METRES);
  VtMarkers markers = { .points[VT_MARKER_FLAG] = middle, .count = VT_MARKER_FLAG };

  for (guint tile = 0; tile < grid->tiles->n_tiles; tile++)
    {
      *n_tried += isfinite (scores[tile]) != 0;
      scores[tile] =
          vt_point_dot (vt_point_sub (vt_nav_grid_position (grid, tile), middle), direction)
          - 2 * MAX (0, scores[tile] - MAX_BASE_METRES / 2.0);
    }
  markers.points[0] = choose (placer, scores);
  place_bases_for_flag (placer, (const gboolean[]){ TRUE, FALSE }, markers.points);
  put_red_left (&markers);
  place_sites (placer, &markers);
  return markers;
}

static int
compare_nearness (gconstpointer first, gconstpointer second, gpointer centre)
{
  double a = vt_point_distance_squared (*(const VtPoint *) first, *(const VtPoint *) centre);
  double b = vt_point_distance_squared (*(const VtPoint *) second, *(const VtPoint *) centre);

  return (a > b) - (a < b);
}

/* The arena's roomy middle, and the junctions nearest it. Where two of a junction's ways lead to
 * the bases, all that lies along a third is equally far from both, and has room for sites. */
static GArray *
list_middles (const Placer *placer)
{
  GArray *middles = g_array_new (FALSE, FALSE, sizeof (VtPoint));
  VtPlaces junctions = vt_places_find (placer->grid, VT_PLACE_JUNCTION);
  VtPoint middle = find_roomy_middle (placer);

  g_array_append_val (middles, middle);
  g_array_append_vals (middles, junctions.positions, junctions.count);
  g_array_sort_with_data (middles, compare_nearness, &middle);
  vt_places_clear (&junctions);
  return g_array_set_size (middles, MIN (middles->len, MOST_MIDDLES));
}

/* Equal distances are not enough where one team's ground hides it better than the other's. */
static void
try_other_layouts (const Placer *placer, VtMarkers *markers)
{
  const VtNavGrid *grid = placer->grid;
  double way = path_length (grid, markers->points[0], markers->points[1]);
  VtSymmetry symmetry;

  if (!(way > MIN_SITE_METRES) || is_symmetric (grid, markers, &symmetry))
    return;

  g_autoptr (GArray) middles = list_middles (placer);
  double least = measure_flaws (placer, markers, way);

  for (guint i = 0, n_tried = 0; i < MOST_LAYOUTS && n_tried < MOST_TILES_TRIED; i++)
    {
      VtMarkers other = place_across (placer, g_array_index (middles, VtPoint, i % middles->len),
                                      vt_direction_from_degrees (i * VT_GOLDEN_ANGLE), &n_tried);
      double flaws = path_length (grid, other.points[0], other.points[1]) > IMAGE_SHARE * way
                         ? measure_flaws (placer, &other, way)
                         : INFINITY;

      if (flaws < least)
        {
          least = flaws;
          *markers = other;
        }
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
  Placer placer = { map, grid, rooms };
  gboolean is_unmarked = !map->marked[VT_MARKER_RED_BASE] && !map->marked[VT_MARKER_BLUE_BASE]
                         && markers->count == VT_MARKER_FLAG;

  if (!has_bases)
    place_bases (&placer, map->marked, markers);
  if (markers->count == VT_MARKER_FLAG)
    place_sites (&placer, markers);
  if (is_unmarked)
    try_other_layouts (&placer, markers);
  g_assert (markers->count > VT_MARKER_FLAG && markers->count <= VT_MAX_MARKERS);
}
