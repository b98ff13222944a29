/* vantage-cli map path: the lengths of shortest paths. */
#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-file.h"
#include "base/vt-text.h"
#include "cli/map/vt-map-argument.h"
#include "cli/vt-commands.h"
#include "cli/vt-output.h"
#include "map/vt-map-limits.h"
#include "map/vt-map-text.h"

#define MAX_RADIUS 100
#define SPACE " \t\r"

/* Appends the line's start and goal to @points, unless it is blank or a comment. */
static gboolean
parse_query (char *line, GArray *points, GError **error)
{
  double numbers[4];
  guint count = 0;
  char *rest;

  line[strcspn (line, "#")] = '\0';
  for (char *word = strtok_r (line, SPACE, &rest); word; word = strtok_r (NULL, SPACE, &rest))
    {
      if (count < 4 && !vt_number_parse (word, &numbers[count], error))
        return FALSE;
      count++;
    }
  if (count != 0 && count != 4)
    return vt_error_at (error, VT_ERROR_INVALID, NULL, 0, 0,
                        _("A query is four numbers, x1 y1 x2 y2, with spaces between"));
  for (guint i = 0; i < count; i += 2)
    {
      VtPoint point = vt_point (numbers[i], numbers[i + 1]);

      g_array_append_val (points, point);
    }
  return TRUE;
}

static gboolean
read_queries (const char *path, GArray *points, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (g_str_equal (path, "-") ? "/dev/stdin" : path);
  g_autofree char *name = vt_file_describe (file);
  g_autoptr (GBytes) contents = vt_file_read (file, VT_MAP_MAX_BYTES, NULL, error);
  g_autofree char *text = contents != NULL ? vt_map_read_text (contents, name, error) : NULL;
  char *rest = text;

  for (guint line = 1; rest != NULL; line++)
    if (!parse_query (strsep (&rest, "\n"), points, error))
      {
        g_prefix_error (error, "%s:%u: ", name, line);
        return FALSE;
      }
  return text != NULL;
}

static void
print_lengths (const VtNavigation *navigation, const GArray *points, gboolean json)
{
  g_autoptr (GString) lines = g_string_new (NULL);
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *lengths = json_array_new ();

  json_object_set_array_member (object, "lengths", lengths);
  for (guint i = 0; i < points->len; i += 2)
    {
      const VtPoint *ends = &g_array_index (points, VtPoint, i);
      double length = vt_navigation_find_path (navigation, ends[0], ends[1], NULL);

      if (!json)
        g_string_append_printf (lines, "%s\n",
                                isfinite (length) ? vt_number_fixed (length, 8).text : "none");
      else if (isfinite (length))
        json_array_add_double_element (lengths, length);
      else
        json_array_add_null_element (lengths);
    }
  if (json)
    vt_print_json (object);
  else
    vt_print_data (lines);
}

static gboolean
run (VtCall *call, GError **error)
{
  g_autofree char *radius = NULL;
  g_autofree char *queries = NULL;
  const GOptionEntry entries[] = {
    { "queries", 0, 0, G_OPTION_ARG_FILENAME, &queries,
      N_ ("A file of lines “x1 y1 x2 y2”, or - for standard input"), N_ ("FILE") },
    { "radius", 0, 0, G_OPTION_ARG_STRING, &radius,
      N_ ("Metres to keep from walls, or 0 for a point (default: a bot’s radius)"), "R" },
    { NULL },
  };
  VtSettings settings;
  g_autoptr (VtMap) map = vt_map_argument_load (call, entries, &settings, error);
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (VtPoint));
  g_autoptr (VtNavigation) navigation = NULL;
  guint pieces = VT_PIECES_FOR_MEASURING;

  if (map == NULL || !vt_option_require ("--queries", queries, error)
      || !vt_option_parse_number ("--radius", radius, 0, MAX_RADIUS, &settings.radius, error)
      || !read_queries (queries, points, error))
    return FALSE;
  navigation = vt_navigation_new_for_radius (map->walkable, settings.radius, &pieces, NULL, error);
  if (navigation == NULL)
    {
      g_prefix_error (error, "%s: ", map->name);
      return FALSE;
    }
  if (pieces < VT_PIECES_FOR_MEASURING)
    {
      g_autofree char *warning =
          vt_message_at (map->name, 0, 0,
                         _("the map is so large that a corner is rounded in only %u straight pieces, and lengths are a little short"),
                            pieces);

      vt_print_warnings ((const char *const[]){ warning, NULL });
    }
  print_lengths (navigation, points, call->json);
  return TRUE;
}

const VtCommand vt_command_map_path = {
  .name = "map path",
  .usage = N_ ("MAP --queries FILE"),
  .summary = N_ ("Find the lengths of shortest paths"),
  .min_arguments = 1,
  .max_arguments = 1,
  .has_json = TRUE,
  .run = run,
};
