#include "space/vt-markers.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-text.h"

/* Placed bases must be this many bot radii apart for a match to make sense. */
#define MIN_BASE_RADII 4

/* Nearer a base than this, the flag may lie among bots that start within reach of home. */
#define MIN_FLAG_METRES 5

/* A site's twin may be this many metres from its image. With none, a symmetry fits this much worse.
 */
#define TWIN_METRES 0.5
#define LONE_SITE_PENALTY 0.2

char *
vt_markers_name (guint index)
{
  return index <= VT_MARKER_FLAG ? g_strdup (vt_marker_name (index))
                                 : g_strdup_printf ("%s %u", vt_marker_name (VT_MARKER_FLAG),
                                                    index - VT_MARKER_FLAG + 1);
}

/* Fills @marked with the map's markers, in the order of a VtMarkers, and counts them. An unmarked
 * base has no name. */
static guint
list_marked (const VtMap *map, VtLabel marked[VT_MAX_MARKERS])
{
  for (VtMarker base = 0; base < VT_MARKER_FLAG; base++)
    marked[base] =
        (VtLabel){ map->marked[base] ? (char *) vt_marker_name (base) : NULL, map->markers[base] };
  return VT_MARKER_FLAG + vt_map_get_flag_sites (map, &marked[VT_MARKER_FLAG]);
}

/* In the units of the map's key file, so that it can be pasted there, to 10 cm or better. */
static char *
format_point (const VtMap *map, VtPoint point)
{
  guint decimals = 1;

  for (double step = map->scale; step > 1; step /= 10)
    decimals++;
  return g_strdup_printf ("(%s, %s)", vt_number_fixed (point.x / map->scale, decimals).text,
                          vt_number_fixed (point.y / map->scale, decimals).text);
}

static char *
describe (const VtMap *map, VtLabel marker)
{
  g_autofree char *point = format_point (map, marker.position);

  /* Translators: a marker's name, such as “red base”, and its coordinates. */
  return g_strdup_printf (_("“%s” at %s"), marker.name, point);
}

static gboolean
settle (const VtMap *map,
        const VtNavigation *navigation,
        double radius,
        VtLabel marked,
        VtPoint *position,
        GPtrArray *warnings,
        GError **error)
{
  *position = vt_navigation_nearest (navigation, marked.position, -1);

  g_autofree char *what = describe (map, marked);
  g_autofree char *where = format_point (map, *position);
  double moved = vt_point_distance (*position, marked.position);

  /* One drawn right on a wall is taken to be beside it. */
  if (moved > 1.01 * radius && !vt_region_contains (map->walkable, marked.position))
    return vt_error_at (
        error, VT_ERROR_INVALID, map->name, 0, 0,
        _("%s is inside an obstacle or off the map; the nearest free ground is at %s"), what,
           where);
  if (moved > 1.5 * radius)
    g_ptr_array_add (warnings,
                     vt_message_at (map->name, 0, 0,
                                    _("%s is in a gap too narrow for a bot, and was moved to %s"),
                                       what, where));
  return TRUE;
}

gboolean
vt_markers_settle (const VtMap *map,
                   const VtNavigation *navigation,
                   double radius,
                   VtMarkers *markers,
                   int *arena,
                   GPtrArray *warnings,
                   GError **error)
{
  VtLabel marked[VT_MAX_MARKERS];
  int components[VT_MAX_MARKERS];

  *arena = 0;
  markers->count = list_marked (map, marked);
  for (guint m = 0; m < markers->count; m++)
    if (marked[m].name != NULL)
      {
        if (!settle (map, navigation, radius, marked[m], &markers->points[m], warnings, error))
          return FALSE;
        components[m] = vt_navigation_component_at (navigation, markers->points[m]);
        *arena = MAX (components[m], 0);
      }
  for (guint a = 0; a < markers->count; a++)
    for (guint b = a + 1; b < markers->count; b++)
      if (marked[a].name != NULL && marked[b].name != NULL && components[a] != components[b])
        {
          /* The one in the smaller part is the one that is cut off. */
          guint lone = components[a] > components[b] ? a : b;
          g_autofree char *what = describe (map, marked[lone]);
          g_autofree char *from = describe (map, marked[a + b - lone]);

          return vt_error_at (error, VT_ERROR_INVALID, map->name, 0, 0,
                              _("%s is cut off from %s: no way between them is wide enough for a "
                                "bot of radius %s m"),
                                 what, from, vt_number_text (radius).text);
        }
  return TRUE;
}

static void
report_placed (const VtMap *map, const VtMarkers *markers, GPtrArray *warnings)
{
  g_autoptr (GString) list = g_string_new (NULL);
  VtLabel marked[VT_MAX_MARKERS];
  guint n_marked = list_marked (map, marked), count = 0;

  for (guint m = 0; m < markers->count; m++)
    if (m >= n_marked || marked[m].name == NULL)
      {
        g_autofree char *name = vt_markers_name (m);
        g_autofree char *what = describe (map, (VtLabel){ name, markers->points[m] });

        g_string_append_printf (list, count++ > 0 ? ", %s" : "%s", what);
      }
  if (count > 0)
    g_ptr_array_add (
        warnings, vt_message_at (map->name, 0, 0,
                                 ngettext ("a marker is missing, so it was placed: %s",
                                           "markers are missing, so they were placed: %s", count),
                                 list->str));
}

static void
check_spacing (const VtMap *map,
               const VtNavigation *navigation,
               const VtMarkers *markers,
               GPtrArray *warnings)
{
  double least = INFINITY;
  VtMarker nearest = 0;

  for (VtMarker base = 0; base < VT_MARKER_FLAG; base++)
    for (guint site = VT_MARKER_FLAG; site < markers->count; site++)
      {
        double metres = vt_navigation_find_path (navigation, markers->points[base],
                                                 markers->points[site], NULL);

        nearest = metres < least ? base : nearest;
        least = MIN (metres, least);
      }
  if (least >= MIN_FLAG_METRES)
    return;

  g_autofree char *what =
      describe (map, (VtLabel){ (char *) vt_marker_name (nearest), markers->points[nearest] });
  g_ptr_array_add (warnings,
                   vt_message_at (map->name, 0, 0,
                                  _("the flag is only %s m from %s, so matches may end at once; "
                                    "move it, or try a larger scale"),
                                     vt_number_fixed (least, 1).text, what));
}

gboolean
vt_markers_review (const VtMap *map,
                   const VtNavigation *navigation,
                   double radius,
                   const VtMarkers *markers,
                   GPtrArray *warnings,
                   GError **error)
{
  if (!(map->marked[VT_MARKER_RED_BASE] && map->marked[VT_MARKER_BLUE_BASE])
      && !(vt_navigation_find_path (navigation, markers->points[0], markers->points[1], NULL)
           > MIN_BASE_RADII * radius))
    return vt_error_at (
        error, VT_ERROR_INVALID, map->name, 0, 0,
        _("there is too little room to place the bases apart; try a larger scale"));
  report_placed (map, markers, warnings);
  check_spacing (map, navigation, markers, warnings);
  return TRUE;
}

double
vt_markers_rate_symmetry (const VtMarkers *markers,
                          const VtNavigation *navigation,
                          const VtSymmetry *symmetry)
{
  double fit = vt_navigation_measure_symmetry (navigation, symmetry);

  for (guint site = VT_MARKER_FLAG; site < markers->count; site++)
    {
      VtPoint image = vt_symmetry_apply (symmetry, markers->points[site]);
      guint twin = VT_MARKER_FLAG;

      while (twin < markers->count
             && vt_point_distance (image, markers->points[twin]) > TWIN_METRES)
        twin++;
      if (twin == markers->count)
        return fit - LONE_SITE_PENALTY;
    }
  return fit;
}

VtSymmetry
vt_markers_find_symmetry (const VtMarkers *markers, const VtNavigation *navigation)
{
  VtPoint red = markers->points[VT_MARKER_RED_BASE], blue = markers->points[VT_MARKER_BLUE_BASE];
  VtBounds bounds = vt_region_bounds (vt_navigation_get_area (navigation));
  VtSymmetry turn = {
    .centre = vt_point_lerp (red, blue, 0.5),
    .axis = vt_point_equal (red, blue) ? vt_point (1, 0) : vt_point_unit (vt_point_sub (blue, red)),
    .per_metre = 1 / vt_point_length (vt_bounds_size (bounds)),
  };
  VtSymmetry mirror = turn;

  mirror.is_mirror = TRUE;
  return vt_markers_rate_symmetry (markers, navigation, &mirror)
                 > vt_markers_rate_symmetry (markers, navigation, &turn) + 1e-6
             ? mirror
             : turn;
}
