/* Reads a map file of any format, with its key file. */
#include "map/vt-map-private.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-file.h"
#include "base/vt-text.h"
#include "map/dia/vt-dia-reader.h"
#include "map/raster/vt-grid.h"
#include "map/raster/vt-picture-map.h"
#include "map/tiled/vt-tiled-reader.h"
#include "map/tiled/vt-tiled-tree.h"
#include "map/vt-floor.h"
#include "map/vt-key-file.h"
#include "map/vt-map-limits.h"
#include "map/vt-map-text.h"
#include "map/vt-picture.h"

/* By what the file holds, and by its name only where that tells nothing. */
static gboolean
find_format (const char *name, GBytes *contents, VtMapFormat *format, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (contents, &size);

  if (size == 0)
    return vt_error_at (error, VT_ERROR_INVALID, name, 0, 0, _("The file is empty"));
  if (vt_picture_is_known (contents))
    *format = VT_FORMAT_PICTURE;
  else if (vt_xml_starts_with (contents, "map") || vt_tiled_is_json (contents)
           || vt_file_has_extension (name, ".tmx"))
    *format = VT_FORMAT_TILED;
  else if (vt_file_has_extension (name, ".map")
           || (size >= 4 && g_ascii_strncasecmp (data, "type", 4) == 0))
    *format = VT_FORMAT_GRID;
  else if (memchr (data, '<', MIN (size, 64)) != NULL)
    *format = VT_FORMAT_DIA;
  else
    return vt_map_refuse_format (name, error);
  return TRUE;
}

static gboolean
read_document (VtMap *map, GFile *file, GBytes *contents, GCancellable *cancellable, GError **error)
{
  char *warning = NULL;

  if (map->format == VT_FORMAT_DIA)
    map->document = vt_dia_read (contents, map->name, &warning, error);
  else if (map->format == VT_FORMAT_TILED)
    map->document = vt_tiled_read (map, file, contents, cancellable, error);
  else
    return TRUE;
  if (map->document == NULL)
    return FALSE;
  if (warning != NULL)
    vt_map_add_warning (map, warning);
  map->document->scale = map->scale;
  return vt_floor_add_places (map, error);
}

static gboolean
lay_floor (VtMap *map, GBytes *contents, VtKeyFile *keys, GCancellable *cancellable, GError **error)
{
  if (map->format == VT_FORMAT_PICTURE)
    return vt_picture_map_read (map, contents, keys->entries->len > 0, error);
  if (map->format == VT_FORMAT_GRID)
    return vt_grid_read (map, contents, error);
  return vt_floor_lay (map, cancellable, error);
}

/* Places come before the floor, since they tell on which side of a line it is. */
static gboolean
read_map (VtMap *map,
          GFile *file,
          GBytes *stored,
          VtKeyFile *keys,
          GCancellable *cancellable,
          GError **error)
{
  g_autoptr (GBytes) contents = vt_map_unzip (stored, map->name, error);

  if (contents == NULL || !vt_key_file_get_import (keys, &map->import, error))
    return FALSE;
  map->scale = map->import.scale = map->import.scale != 0 ? map->import.scale : 1;
  if (!(map->scale >= VT_MAP_MIN_SCALE && map->scale <= VT_MAP_MAX_SCALE))
    return vt_error_at (error, VT_ERROR_LIMIT, map->name, 0, 0,
                        _("“%s” must be from %s to %s"), "scale",
                           vt_number_text (VT_MAP_MIN_SCALE).text,
                           vt_number_text (VT_MAP_MAX_SCALE).text);
  return find_format (map->name, contents, &map->format, error)
         && read_document (map, file, contents, cancellable, error)
         && vt_key_file_apply_places (keys, map, error)
         && lay_floor (map, contents, keys, cancellable, error)
         && vt_key_file_apply_look (keys, map, cancellable, error);
}

VtMap *
vt_map_parse (const char *name, GBytes *contents, GError **error)
{
  g_autoptr (VtMap) map = vt_map_new (name, NULL);
  g_autoptr (GFile) nowhere = g_file_new_for_uri ("resource:///");
  g_autoptr (VtKeyFile) keys = vt_key_file_new (nowhere, NULL, NULL);

  return read_map (map, NULL, contents, keys, NULL, error) ? g_steal_pointer (&map) : NULL;
}

VtMap *
vt_map_import (GFile *file, const VtImport *import, GCancellable *cancellable, GError **error)
{
  g_autofree char *name = vt_file_describe (file);
  g_autoptr (VtMap) map = vt_map_new (name, NULL);
  g_autoptr (GBytes) contents = vt_file_read (file, VT_MAP_MAX_BYTES, cancellable, error);
  g_autoptr (GFile) key_file = vt_key_file_locate (file);
  g_autoptr (VtKeyFile) keys = NULL;

  if (contents == NULL)
    return NULL;
  map->import = *import;
  map->import.layers = g_strdupv (import->layers);
  vt_map_add_file (map, file);
  vt_map_add_file (map, key_file);
  keys = vt_key_file_load (key_file, cancellable, error);
  if (keys == NULL || !read_map (map, file, contents, keys, cancellable, error))
    return NULL;
  return g_steal_pointer (&map);
}

VtMap *
vt_map_load (GFile *file, double scale, GCancellable *cancellable, GError **error)
{
  return vt_map_import (file, &(VtImport){ .scale = scale }, cancellable, error);
}

GStrv
vt_map_list_layers (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autofree char *name = vt_file_describe (file);
  g_autoptr (GBytes) contents = vt_file_read (file, VT_MAP_MAX_BYTES, cancellable, error);
  g_autoptr (VtXml) xml = NULL;
  VtMapFormat format;

  if (contents == NULL)
    return NULL;
  if (!find_format (name, contents, &format, NULL) || format != VT_FORMAT_TILED)
    return g_new0 (char *, 1);
  xml = vt_tiled_parse (contents, name, error);
  return xml != NULL ? vt_tiled_list_layers (xml->root) : NULL;
}
