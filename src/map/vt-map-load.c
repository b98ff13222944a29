/* Reads a map file of any format, with its key file. */
#include "map/vt-map-private.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-file.h"
#include "base/vt-text.h"
#include "map/vt-key-file.h"
#include "map/vt-look.h"
#include "map/vt-map-limits.h"

#define DEFAULT_THRESHOLD 128

/* A picture's height from black to white, as a share of its longer side. */
#define RELIEF 0.05

/* The picture is the heightmap, and the floor is where it is lower than @threshold. */
static gboolean
read_picture (VtMap *map, GBytes *contents, double threshold, GError **error)
{
  VtPicture *picture = vt_picture_new (contents, map->name, error);
  g_autofree guint8 *cells = NULL;

  if (picture == NULL)
    return FALSE;
  map->look->pictures[VT_LOOK_HEIGHTMAP] = picture;
  cells = vt_picture_to_levels (picture, map->look->invert);
  for (guint i = 0; i < picture->width * picture->height; i++)
    cells[i] = cells[i] < threshold;
  if (!vt_map_set_cells (map, cells, picture->width, picture->height, error))
    return FALSE;

  map->look->height = MAX (map->look->height, RELIEF * MAX (map->bounds.max.x, map->bounds.max.y));
  if (map->obstacle_area == 0 || map->walkable->n_rings == 0)
    vt_map_add_warning (map, vt_message_at (map->name, 0, 0,
                                            _("Every pixel is on the same side of the threshold, "
                                              "%g; set “threshold” under [terrain] in a key file"),
                                               threshold));
  return TRUE;
}

static gboolean
is_grid (const char *name, GBytes *contents)
{
  gsize size;
  const char *data = g_bytes_get_data (contents, &size);

  return vt_file_has_extension (name, ".map")
         || (size >= 4 && g_ascii_strncasecmp (data, "type", 4) == 0);
}

static gboolean
read_map (VtMap *map,
          GBytes *contents,
          VtKeyFile *keys,
          double scale,
          GCancellable *cancellable,
          GError **error)
{
  double threshold = DEFAULT_THRESHOLD;

  if (keys != NULL
      && !vt_key_file_get_reading (keys, &map->scale, &threshold, &map->look->invert, error))
    return FALSE;
  if (scale != 0)
    map->scale = scale;
  if (!(map->scale >= VT_MAP_MIN_SCALE && map->scale <= VT_MAP_MAX_SCALE))
    return vt_error_at (error, VT_ERROR_LIMIT, map->name, 0, 0,
                        _("“%s” must be from %s to %s"), "scale",
                           vt_number_text (VT_MAP_MIN_SCALE).text,
                           vt_number_text (VT_MAP_MAX_SCALE).text);

  if (g_bytes_get_size (contents) == 0)
    return vt_error_at (error, VT_ERROR_INVALID, map->name, 0, 0, _("The file is empty"));
  if (vt_picture_is_known (contents))
    return read_picture (map, contents, threshold, error);
  if (is_grid (map->name, contents))
    return vt_grid_read (map, contents, error);
  return vt_dia_read (map, contents, cancellable, error);
}

VtMap *
vt_map_parse (const char *name, GBytes *contents, GError **error)
{
  g_autoptr (VtMap) map = vt_map_new (name, NULL);

  return read_map (map, contents, NULL, 0, NULL, error) ? g_steal_pointer (&map) : NULL;
}

VtMap *
vt_map_load (GFile *file, double scale, GCancellable *cancellable, GError **error)
{
  g_autofree char *name = vt_file_describe (file);
  g_autoptr (VtMap) map = vt_map_new (name, NULL);
  g_autoptr (GBytes) contents = vt_file_read (file, VT_MAP_MAX_BYTES, cancellable, error);
  g_autoptr (GFile) key_file = vt_key_file_locate (file);
  g_autoptr (VtKeyFile) keys = NULL;

  if (contents == NULL)
    return NULL;
  vt_map_add_file (map, file);
  vt_map_add_file (map, key_file);
  keys = vt_key_file_load (key_file, cancellable, error);
  if (keys == NULL || !read_map (map, contents, keys, scale, cancellable, error)
      || !vt_key_file_apply (keys, map, cancellable, error))
    return NULL;
  return g_steal_pointer (&map);
}
