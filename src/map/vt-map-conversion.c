#include "map/vt-map-conversion.h"

#include <glib/gi18n.h>

#include "base/vt-file.h"
#include "base/vt-geos.h"
#include "base/vt-text.h"
#include "map/dia/vt-dia-writer.h"
#include "map/vt-floor.h"
#include "map/vt-key-file.h"
#include "map/vt-look.h"
#include "map/vt-map-limits.h"
#include "map/vt-map-private.h"

/* Adds what is in @area but not in @hole. */
static void
add_difference (VtMapDocument *document,
                VtRole role,
                const GEOSGeometry *area,
                const GEOSGeometry *hole)
{
  g_autoptr (GEOSGeometry) rest = GEOSDifference_r (vt_geos (), area, hole);
  g_autoptr (VtRegion) region = NULL;

  g_assert (rest != NULL); /* since regions are valid */
  region = vt_geos_to_region (rest);
  vt_map_document_add_region (
      document, role, region,
      vt_transform_scaling (vt_point (0, 0), vt_point (1 / document->scale, 1 / document->scale)));
}

static VtMapDocument *
trace_floor (const VtMap *map)
{
  VtMapDocument *document = vt_map_document_new ();
  VtBounds bounds = map->bounds;
  g_autoptr (GEOSGeometry) box = GEOSGeom_createRectangle_r (vt_geos (), bounds.min.x, bounds.min.y,
                                                             bounds.max.x, bounds.max.y);
  g_autoptr (GEOSGeometry) walkable = vt_geos_from_region (map->walkable);
  g_autoptr (GEOSGeometry) open =
      vt_geos_from_region (map->see_through != NULL ? map->see_through : map->walkable);

  document->scale = map->scale;
  vt_map_document_add_box (document, VT_ROLE_OUTLINE,
                           (VtBounds){ vt_point_scale (bounds.min, 1 / map->scale),
                                       vt_point_scale (bounds.max, 1 / map->scale) });
  add_difference (document, map->look->upright ? VT_ROLE_WALL : VT_ROLE_HILL, box, open);
  add_difference (document, VT_ROLE_WINDOW, open, walkable);
  return document;
}

/* Only the first place of each name counts; @known holds the names so far. */
static void
adopt_place (VtMapDocument *document, GHashTable *known, const char *name, VtPoint position)
{
  const VtMapItem *place = vt_map_document_find_place (document, name);

  if (g_hash_table_add (known, vt_name_fold (name))
      && (place == NULL
          || !vt_point_equal (vt_point_scale (place->position, document->scale), position)))
    vt_map_document_set_place (document, name, vt_point_scale (position, 1 / document->scale));
}

/* A key file may have made all obstacles walls, or all hills. */
static void
adopt_look (VtMapDocument *document, const VtLook *look)
{
  document->wall_height = look->wall_height;
  document->hill_height = look->upright ? VT_MAP_USUAL_HILL_HEIGHT : look->height;
  for (guint i = 0; look->buildings == NULL && i < document->items->len; i++)
    {
      const VtMapItem *item = document->items->pdata[i];

      if (item->kind != VT_ITEM_PLACE && (item->role == VT_ROLE_WALL || item->role == VT_ROLE_HILL))
        vt_map_document_set_role (document, item->id, look->upright ? VT_ROLE_WALL : VT_ROLE_HILL);
    }
}

VtMapDocument *
vt_map_document_new_for_map (const VtMap *map)
{
  VtMapDocument *document =
      map->document != NULL ? vt_map_document_copy (map->document) : trace_floor (map);
  g_autoptr (GHashTable) adopted = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  adopt_look (document, map->look);
  for (VtMarker marker = 0; marker < VT_N_MARKERS; marker++)
    if (map->marked[marker])
      adopt_place (document, adopted, vt_marker_name (marker), map->markers[marker]);
  for (guint i = 0; i < map->n_labels; i++)
    adopt_place (document, adopted, map->labels[i].name, map->labels[i].position);
  return document;
}

VtMap *
vt_map_new_for_document (const VtMapDocument *document,
                         GFile *file,
                         GCancellable *cancellable,
                         GError **error)
{
  g_autofree char *name = file != NULL ? vt_file_describe (file) : g_strdup (_("New map"));
  g_autoptr (VtMap) map = vt_map_new (name, NULL);
  g_autoptr (GFile) key_file = file != NULL ? vt_key_file_locate (file) : NULL;
  g_autoptr (VtKeyFile) keys = NULL;

  map->scale = map->import.scale = document->scale;
  map->look->wall_height = document->wall_height;
  map->look->height = document->hill_height;
  map->document = vt_map_document_copy (document);
  if (!vt_floor_add_places (map, error) || !vt_floor_lay (map, cancellable, error))
    return NULL;
  if (file == NULL)
    return g_steal_pointer (&map);

  vt_map_add_file (map, file);
  vt_map_add_file (map, key_file);
  keys = vt_key_file_load (key_file, cancellable, error);
  if (keys == NULL || !vt_key_file_apply_look (keys, map, cancellable, error))
    return NULL;
  return g_steal_pointer (&map);
}

/* Unless the key file gives @value already, or leaves out a key whose @usual value it is. */
static void
set_number (VtKeyFile *keys, const char *group, const char *key, double value, double usual)
{
  const VtKeyEntry *entry = vt_key_file_find (keys, group, key);
  double said = usual;

  if ((entry != NULL && !vt_number_parse (entry->value, &said, NULL)) || said != value)
    vt_key_file_set (keys, group, key, vt_number_text (value).text);
}

gboolean
vt_map_document_save (const VtMapDocument *document, GFile *file, GError **error)
{
  g_autoptr (GFile) key_file = vt_key_file_locate (file);
  g_autoptr (VtKeyFile) keys = vt_key_file_load (key_file, NULL, error);
  g_auto (VtImport) import = { 0 };
  g_autofree char *text = NULL;

  if (keys == NULL || !vt_key_file_get_import (keys, &import, error))
    return FALSE;
  set_number (keys, "map", "scale", document->scale, 1);
  set_number (keys, "terrain", "wall_height", document->wall_height, VT_MAP_USUAL_WALL_HEIGHT);
  if (document->hill_height != VT_MAP_USUAL_HILL_HEIGHT)
    set_number (keys, "terrain", "height", document->hill_height, VT_MAP_USUAL_HILL_HEIGHT);
  for (guint i = keys->entries->len; i-- > 0;)
    {
      const VtKeyEntry *entry = keys->entries->pdata[i];
      const VtMapItem *place = vt_map_document_find_place (document, entry->key);

      if (vt_key_entry_is_place (entry))
        vt_key_file_set_point (keys, entry->group, entry->key, place ? &place->position : NULL);
    }
  text = vt_dia_write (document);
  return vt_file_write (file, text, strlen (text), error) && vt_key_file_save (keys, error);
}
