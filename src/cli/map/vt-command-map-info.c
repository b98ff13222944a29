/* vantage-cli map info: what a map holds. */
#include <glib/gi18n.h>

#include "cli/map/vt-map-argument.h"
#include "cli/vt-commands.h"
#include "cli/vt-output.h"
#include "map/vt-map-scale.h"

static JsonArray *
list_numbers (const double *numbers, guint count)
{
  JsonArray *array = json_array_new ();

  for (guint i = 0; i < count; i++)
    json_array_add_double_element (array, numbers[i]);
  return array;
}

static JsonObject *
describe_markers (const VtMap *map)
{
  JsonObject *markers = json_object_new ();

  for (VtMarker marker = 0; marker < VT_N_MARKERS; marker++)
    {
      g_autofree char *key = g_strdelimit (g_strdup (vt_marker_name (marker)), " ", '_');
      double place[] = { map->markers[marker].x, map->markers[marker].y };

      json_object_set_array_member (markers, key,
                                    map->marked[marker] ? list_numbers (place, 2) : NULL);
    }
  return markers;
}

/* The marked ones, or else those that are placed, if the map can be played. */
static JsonArray *
describe_flag_sites (VtMap *map, const VtSettings *settings)
{
  JsonArray *sites = json_array_new ();
  VtLabel marked[VT_MAX_FLAG_SITES];
  guint count = vt_map_get_flag_sites (map, marked);
  g_autoptr (VtSpace) space =
      count == 0 ? vt_space_new (map, settings->radius, settings->sight_range, NULL, NULL) : NULL;
  const VtPoint *placed = space != NULL ? vt_space_get_flag_sites (space, &count) : NULL;

  for (guint i = 0; i < count; i++)
    {
      VtPoint site = placed != NULL ? placed[i] : marked[i].position;

      json_array_add_array_element (sites, list_numbers ((double[]){ site.x, site.y }, 2));
    }
  return sites;
}

static JsonArray *
describe_labels (const VtMap *map)
{
  JsonArray *labels = json_array_new ();

  for (guint i = 0; i < map->n_labels; i++)
    {
      JsonObject *label = json_object_new ();

      json_object_set_string_member (label, "name", map->labels[i].name);
      json_object_set_double_member (label, "x", map->labels[i].position.x);
      json_object_set_double_member (label, "y", map->labels[i].position.y);
      json_array_add_object_element (labels, label);
    }
  return labels;
}

static void
print_json (VtMap *map, const VtSettings *settings, const VtSkeleton *skeleton)
{
  g_autoptr (JsonObject) info = json_object_new ();
  JsonObject *graph = json_object_new ();
  double bounds[] = { map->bounds.min.x, map->bounds.min.y, map->bounds.max.x, map->bounds.max.y };

  json_object_set_int_member (graph, "components", vt_skeleton_count_components (skeleton));
  json_object_set_int_member (graph, "loops", vt_skeleton_count_loops (skeleton));

  json_object_set_string_member (info, "map", map->name);
  json_object_set_double_member (info, "scale", map->scale);
  json_object_set_double_member (info, "proposed_scale", vt_map_propose_scale (map));
  json_object_set_int_member (info, "shapes", map->n_shapes);
  json_object_set_int_member (info, "vertices", map->walkable->n_points);
  json_object_set_array_member (info, "bounds", list_numbers (bounds, G_N_ELEMENTS (bounds)));
  json_object_set_boolean_member (info, "outline", map->has_outline);
  json_object_set_double_member (info, "obstacle_area", map->obstacle_area);
  json_object_set_double_member (info, "walkable_area", vt_region_area (map->walkable));
  json_object_set_object_member (info, "skeleton", graph);
  json_object_set_object_member (info, "markers", describe_markers (map));
  json_object_set_array_member (info, "flag_sites", describe_flag_sites (map, settings));
  json_object_set_array_member (info, "labels", describe_labels (map));
  vt_print_json (info);
}

/* In the key file's units, so that it can be pasted there, and in metres if those differ. */
static void
add_place (GString *rows, const VtMap *map, const char *name, VtPoint place)
{
  if (map->scale == 1)
    g_string_append_printf (rows, "%s\tx = %.1f, y = %.1f\n", name, place.x, place.y);
  else
    g_string_append_printf (rows, "%s\tx = %.3f, y = %.3f (%.1f m, %.1f m)\n", name,
                            place.x / map->scale, place.y / map->scale, place.x, place.y);
}

static void
print_table (const VtMap *map, const VtSkeleton *skeleton)
{
  g_autoptr (GString) rows = g_string_new (NULL);
  VtPoint size = vt_bounds_size (map->bounds);

  g_string_append_printf (rows, "%s\t%.1f × %.1f m\n", _("Size"), size.x, size.y);
  add_place (rows, map, _("Top left corner"), map->bounds.min);
  g_string_append_printf (rows, "%s\t%g\n", _("Scale"), map->scale);
  if (map->format != VT_FORMAT_DIA)
    g_string_append_printf (rows, "%s\t%g\n", _("Proposed scale"), vt_map_propose_scale (map));
  g_string_append_printf (rows, "%s\t%u\n", _("Shapes"), map->n_shapes);
  g_string_append_printf (rows, "%s\t%u\n", _("Vertices"), map->walkable->n_points);
  g_string_append_printf (rows, "%s\t%s\n",
                          _("Edge"),
                             map->has_outline ? _("the largest shape") : _("the bounding box"));
  g_string_append_printf (rows, "%s\t%.1f m²\n", _("Obstacle area"), map->obstacle_area);
  g_string_append_printf (rows, "%s\t%.1f m²\n",
                          _("Walkable area"), vt_region_area (map->walkable));
  g_string_append_printf (rows, "%s\t%u\n",
                          _("Separate regions"), vt_skeleton_count_components (skeleton));
  g_string_append_printf (rows, "%s\t%u\n", _("Loops"), vt_skeleton_count_loops (skeleton));

  for (VtMarker marker = 0; marker < VT_N_MARKERS; marker++)
    if (map->marked[marker])
      add_place (rows, map, vt_marker_name (marker), map->markers[marker]);
    else
      g_string_append_printf (rows, "%s\t%s\n", vt_marker_name (marker), _("not marked"));
  for (guint i = 0; i < map->n_labels; i++)
    {
      g_autofree char *quoted = g_strdup_printf ("\"%s\"", map->labels[i].name);

      add_place (rows, map, quoted, map->labels[i].position);
    }
  vt_print_table (rows->str, "ll");
}

static gboolean
run (VtCall *call, GError **error)
{
  VtSettings settings;
  g_autoptr (VtMap) map = vt_map_argument_load (call, NULL, &settings, error);
  g_autoptr (VtSkeleton) skeleton = NULL;

  if (map == NULL)
    return FALSE;
  skeleton = vt_skeleton_new (map->walkable, NULL, error);
  if (skeleton == NULL)
    {
      g_prefix_error (error, "%s: ", map->name);
      return FALSE;
    }
  if (call->json)
    print_json (map, &settings, skeleton);
  else
    print_table (map, skeleton);
  return TRUE;
}

const VtCommand vt_command_map_info = {
  .name = "map info",
  .usage = N_ ("MAP"),
  .summary = N_ ("Show a map’s size, areas, markers and labels"),
  .min_arguments = 1,
  .max_arguments = 1,
  .has_json = TRUE,
  .run = run,
};
