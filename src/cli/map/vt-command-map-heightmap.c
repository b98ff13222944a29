/* vantage-cli map heightmap: a map's terrain as a grey picture. */
#include <glib/gi18n.h>

#include "base/vt-file.h"
#include "base/vt-text.h"
#include "cli/map/vt-map-argument.h"
#include "cli/vt-commands.h"
#include "cli/vt-output.h"
#include "map/vt-heightmap.h"
#include "map/vt-key-file.h"
#include "map/vt-look.h"
#include "map/vt-map-limits.h"

#define MIN_SIZE 16

static void
print_json (GdkPixbuf *picture, double height)
{
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_int_member (object, "columns", gdk_pixbuf_get_width (picture));
  json_object_set_int_member (object, "rows", gdk_pixbuf_get_height (picture));
  json_object_set_double_member (object, "height", height);
  vt_print_json (object);
}

/* What is printed is itself a key file. */
static void
print_keys (const char *output, double height)
{
  g_autoptr (GString) keys = g_string_new (NULL);
  g_autofree char *name = g_filename_display_basename (output);

  g_string_printf (keys, "# %s\n[terrain]\nstyle = hills\nheightmap = %s\nheight = %s\n",
                   _("To use the picture, add these lines to the map’s key file, as --use does."),
                      name, vt_number_text (height).text);
  vt_print_data (keys);
}

static gboolean
run (VtCall *call, GError **error)
{
  g_autofree char *size_text = NULL;
  g_autofree char *output = NULL;
  gboolean use = FALSE;
  const GOptionEntry entries[] = {
    { "use", 0, 0, G_OPTION_ARG_NONE, &use, N_ ("Name the picture in the map’s key file") },
    { "size", 0, 0, G_OPTION_ARG_STRING, &size_text,
      N_ ("Pixels along the longer side (default 900)"), "N" },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The picture to write"),
      N_ ("FILE.png") },
    { NULL },
  };
  g_autoptr (VtMap) map = vt_map_argument_load (call, entries, NULL, error);
  g_autoptr (GdkPixbuf) picture = NULL;
  g_autoptr (GFile) file = NULL;
  g_autoptr (GFile) map_file = NULL;
  g_autofree char *png = NULL;
  guint64 size = 900;
  gsize length;
  double height;

  if (map == NULL || !vt_option_require ("--output", output, error)
      || !vt_option_parse_whole ("--size", size_text, MIN_SIZE, VT_MAP_MAX_CELLS, &size, error))
    return FALSE;
  if (!vt_file_has_extension (output, ".png"))
    return vt_usage_error (error, _("A heightmap is a PNG file, so its name must end in .png"));

  if (use && map->files[0] == NULL)
    return vt_usage_error (error, _("A built-in map has no key file; use a copy of it"));
  if (use && map->format == VT_FORMAT_PICTURE && map->look->invert)
    return vt_usage_error (
        error, _("The map is an inverted picture, so its heightmap would be inverted too"));

  picture = vt_heightmap_draw (map, size, &height);
  file = g_file_new_for_path (output);
  if (!gdk_pixbuf_save_to_buffer (picture, &png, &length, "png", error, NULL)
      || !vt_file_write (file, png, length, error))
    return FALSE;
  map_file = use ? g_file_new_for_path (map->files[0]) : NULL;
  if (use && !vt_key_file_save_heightmap (map_file, file, height, error))
    return FALSE;
  if (call->json)
    print_json (picture, height);
  else if (!use)
    print_keys (output, height);
  return TRUE;
}

const VtCommand vt_command_map_heightmap = {
  .name = "map heightmap",
  .usage = N_ ("MAP -o FILE.png"),
  .summary = N_ ("Export a map’s terrain, to paint over"),
  .min_arguments = 1,
  .max_arguments = 1,
  .has_json = TRUE,
  .run = run,
};
