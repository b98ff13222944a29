#include "space/vt-markers.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-text.h"

/* Metres of clearance that a placed marker would like, and the metres of path that each is worth
 * for every hundred that the map is across. */
#define WANTED_CLEARANCE 3
#define CLEARANCE_WORTH 4

/* Placed bases must be this many bot radii apart for a match to make sense. */
#define MIN_BASE_RADII 4

/* Nearer a base than this, the flag may lie among bots that start within reach of home. */
#define MIN_FLAG_METRES 5

typedef struct
{
  const VtNavGrid *grid;
  double *rooms; /* for each tile, the metres of path that its clearance is worth */
} Placer;

static char *
describe (VtMarker marker, VtPoint position)
{
  /* Translators: a marker's name, such as “red base”, and its coordinates. */
  return g_strdup_printf (_("“%s” at (%s, %s)"), vt_marker_name (marker),
                             vt_number_fixed (position.x, 1).text,
                             vt_number_fixed (position.y, 1).text);
}

static gboolean
settle (const VtMap *map,
        const VtNavigation *navigation,
        double radius,
        VtMarker marker,
        VtPoint *position,
        GPtrArray *warnings,
        GError **error)
{
  VtPoint marked = map->markers[marker];
  g_autofree char *what = describe (marker, marked);

  *position = vt_navigation_nearest (navigation, marked, -1);

  /* One drawn right on a wall is taken to be beside it. */
  double moved = vt_point_distance (*position, marked);
  if (moved > 1.01 * radius && !vt_region_contains (map->walkable, marked))
    return vt_error_at (error, VT_ERROR_INVALID, map->name, 0, 0,
                        _("%s is inside an obstacle or off the map; the nearest free ground is at "
                          "(%s, %s)"),
                           what, vt_number_fixed (position->x, 1).text,
                           vt_number_fixed (position->y, 1).text);
  if (moved > 1.5 * radius)
    g_ptr_array_add (
        warnings,
        vt_message_at (map->name, 0, 0,
                       _("%s is in a gap too narrow for a bot, and was moved to (%s, %s)"), what,
                          vt_number_fixed (position->x, 1).text,
                          vt_number_fixed (position->y, 1).text));
  return TRUE;
}

gboolean
vt_markers_settle (const VtMap *map,
                   const VtNavigation *navigation,
                   double radius,
                   VtPoint markers[VT_N_MARKERS],
                   int *arena,
                   GPtrArray *warnings,
                   GError **error)
{
  int components[VT_N_MARKERS];

  *arena = 0;
  for (VtMarker m = 0; m < VT_N_MARKERS; m++)
    if (map->marked[m])
      {
        if (!settle (map, navigation, radius, m, &markers[m], warnings, error))
          return FALSE;
        components[m] = vt_navigation_component_at (navigation, markers[m]);
        *arena = MAX (components[m], 0);
      }
  for (VtMarker a = 0; a < VT_N_MARKERS; a++)
    for (VtMarker b = a + 1; b < VT_N_MARKERS; b++)
      if (map->marked[a] && map->marked[b] && components[a] != components[b])
        {
          /* The one in the smaller part is the one that is cut off. */
          VtMarker lone = components[a] > components[b] ? a : b, other = a + b - lone;
          g_autofree char *what = describe (lone, map->markers[lone]);
          g_autofree char *from = describe (other, map->markers[other]);

          return vt_error_at (error, VT_ERROR_INVALID, map->name, 0, 0,
                              _("%s is cut off from %s: no way between them is wide enough for a "
                                "bot of radius %s m"),
                                 what, from, vt_number_text (radius).text);
        }
  return TRUE;
}

/* Metres by path from @source, for each tile. */
static double *
measure_from (const VtNavGrid *grid, VtPoint source)
{
  g_autofree VtWay *ways = vt_nav_grid_flood (grid, &source, 1);
  double *distances = g_new (double, grid->tiles->n_tiles);

  for (guint tile = 0; tile < grid->tiles->n_tiles; tile++)
    distances[tile] = vt_way_length (&ways[tile], vt_nav_grid_position (grid, tile));
  return distances;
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
  return vt_navigation_nearest (grid->navigation, vt_nav_grid_position (grid, chosen),
                                grid->arena);
}

static VtPoint
far_from (const Placer *placer, VtPoint point)
{
  g_autofree double *distances = measure_from (placer->grid, point);
  return choose (placer, distances);
}

/* Far from @base, and as far from the flag as that is. Falling a little short is dear. Where it
 * cannot be helped, more costs less than the distance gains, so the choice is not next to @base. */
static VtPoint
opposite (const Placer *placer, VtPoint base, const double *flag_distances)
{
  g_autofree double *scores = measure_from (placer->grid, base);

  /* A little too far can be made exact afterwards, by moving along the path. */
  double wanted = flag_distances[vt_nav_grid_tile_at (placer->grid, base)]
                  + 1.5 * placer->grid->tiles->spacing;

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

/* The point @distance along the shortest path from @from to @to. */
static VtPoint
advance (const VtNavGrid *grid, VtPoint from, VtPoint to, double distance)
{
  g_auto (VtPath) path = { 0 };

  if (!isfinite (vt_navigation_find_path (grid->navigation, from, to, &path)))
    return from;
  return vt_navigation_nearest (grid->navigation, vt_path_point_at (&path, distance),
                                grid->arena);
}

/* Equally far from both bases, and of such places a roomy one between them. */
static VtPoint
place_flag (const Placer *placer, VtPoint red, VtPoint blue)
{
  const VtNavGrid *grid = placer->grid;
  g_autofree double *scores = measure_from (grid, red);
  g_autofree double *from_blue = measure_from (grid, blue);
  VtPoint middle = vt_point_lerp (red, blue, 0.5);

  for (guint tile = 0; tile < grid->tiles->n_tiles; tile++)
    scores[tile] = -4 * MAX (0, fabs (scores[tile] - from_blue[tile]) - grid->tiles->spacing)
                   - 0.2 * (scores[tile] + from_blue[tile])
                   - 0.3 * vt_point_distance (vt_nav_grid_position (grid, tile), middle);

  /* A step towards the further base gains that much on it, and loses at most as much. */
  VtPoint flag = choose (placer, scores);
  for (guint round = 0; round < 8; round++)
    {
      double excess = path_length (grid, flag, red) - path_length (grid, flag, blue);

      if (!(fabs (excess) > 1e-6))
        break;
      flag = advance (grid, flag, excess > 0 ? red : blue, fabs (excess) / 2);
    }
  return flag;
}

static void
place_bases_for_flag (const Placer *placer, const gboolean *marked, VtPoint *markers)
{
  const VtNavGrid *grid = placer->grid;
  VtPoint flag = markers[VT_MARKER_FLAG];
  g_autofree double *distances = measure_from (grid, flag);

  if (!marked[0] && !marked[1])
    markers[1] = opposite (placer, choose (placer, distances), distances);
  for (guint base = 0; base < 2; base++)
    if (!marked[base] && (base == 0 || marked[0]))
      markers[base] = opposite (placer, markers[1 - base], distances);
  for (guint base = 0; base < 2; base++)
    {
      double excess =
          path_length (grid, markers[base], flag) - path_length (grid, markers[1 - base], flag);

      if (!marked[base] && excess > 1e-6)
        markers[base] = advance (grid, markers[base], flag, excess);
    }
}

static void
place_bases_apart (const Placer *placer, const gboolean *marked, VtPoint *markers)
{
  const VtNavGrid *grid = placer->grid;

  if (!marked[0] && !marked[1])
    {
      markers[0] = far_from (placer, choose (placer, placer->rooms));
      markers[1] = far_from (placer, markers[0]);
    }
  for (guint base = 0; base < 2; base++)
    if (!marked[base] && (base == 0 || marked[0]))
      markers[base] = far_from (placer, markers[1 - base]);

  /* On a point-symmetric map, a base's mirror image is fairer than any other place. */
  guint free = marked[1] ? 0 : 1;
  VtPoint image = vt_point_lerp (markers[1 - free], vt_bounds_centre (grid->axis->bounds), 2);
  if (!marked[free] && vt_navigation_component_at (grid->navigation, image) == grid->arena
      && fabs (vt_nav_grid_clearance (grid, image)
               - vt_nav_grid_clearance (grid, markers[1 - free]))
             < 0.05
      && path_length (grid, markers[1 - free], image)
             > 0.8 * path_length (grid, markers[0], markers[1]))
    markers[free] = image;
}

static double *
weigh_rooms (const VtNavGrid *grid)
{
  double *rooms = g_new (double, grid->tiles->n_tiles);
  double worth =
      CLEARANCE_WORTH * MAX (1, vt_point_length (vt_bounds_size (grid->axis->bounds)) / 100);

  for (guint tile = 0; tile < grid->tiles->n_tiles; tile++)
    {
      double clearance = vt_nav_grid_clearance (grid, vt_nav_grid_position (grid, tile));
      rooms[tile] = worth * MIN (clearance, WANTED_CLEARANCE);
    }
  return rooms;
}

static char *
report_placed (const VtMap *map, const VtPoint *markers)
{
  g_autoptr (GString) list = g_string_new (NULL);
  guint count = 0;

  for (VtMarker m = 0; m < VT_N_MARKERS; m++)
    if (!map->marked[m])
      {
        g_autofree char *what = describe (m, markers[m]);
        g_string_append_printf (list, count++ > 0 ? ", %s" : "%s", what);
      }
  return vt_message_at (map->name, 0, 0,
                        ngettext ("a marker is missing, so it was placed: %s",
                                  "markers are missing, so they were placed: %s", count),
                        list->str);
}

gboolean
vt_markers_place (const VtMap *map,
                  const VtNavGrid *grid,
                  VtPoint markers[VT_N_MARKERS],
                  GPtrArray *warnings,
                  GError **error)
{
  gboolean has_bases = map->marked[VT_MARKER_RED_BASE] && map->marked[VT_MARKER_BLUE_BASE];

  if (has_bases && map->marked[VT_MARKER_FLAG])
    return TRUE;

  g_autofree double *rooms = weigh_rooms (grid);
  Placer placer = { grid, rooms };

  if (map->marked[VT_MARKER_FLAG])
    place_bases_for_flag (&placer, map->marked, markers);
  else if (!has_bases)
    place_bases_apart (&placer, map->marked, markers);
  if (!map->marked[VT_MARKER_RED_BASE] && !map->marked[VT_MARKER_BLUE_BASE]
      && markers[0].x > markers[1].x)
    {
      VtPoint left = markers[1];

      markers[1] = markers[0];
      markers[0] = left;
    }
  if (!map->marked[VT_MARKER_FLAG])
    markers[VT_MARKER_FLAG] = place_flag (&placer, markers[0], markers[1]);
  if (!has_bases
      && !(path_length (grid, markers[0], markers[1]) > MIN_BASE_RADII * grid->radius))
    return vt_error_at (
        error, VT_ERROR_INVALID, map->name, 0, 0,
        _("there is too little room to place the bases apart; try a larger scale"));
  g_ptr_array_add (warnings, report_placed (map, markers));
  return TRUE;
}

void
vt_markers_check_spacing (const VtMap *map,
                          const VtNavGrid *grid,
                          const VtPoint markers[VT_N_MARKERS],
                          GPtrArray *warnings)
{
  double red = path_length (grid, markers[VT_MARKER_RED_BASE], markers[VT_MARKER_FLAG]);
  double blue = path_length (grid, markers[VT_MARKER_BLUE_BASE], markers[VT_MARKER_FLAG]);
  VtMarker base = red <= blue ? VT_MARKER_RED_BASE : VT_MARKER_BLUE_BASE;

  if (MIN (red, blue) >= MIN_FLAG_METRES)
    return;

  g_autofree char *what = describe (base, markers[base]);
  g_ptr_array_add (warnings,
                   vt_message_at (map->name, 0, 0,
                                  _("the flag is only %s m from %s, so matches may end at once; "
                                    "move it, or try a larger scale"),
                                     vt_number_fixed (MIN (red, blue), 1).text, what));
}
