#include "app/model/vt-map-edits.h"

#include "base/vt-file.h"
#include "map/vt-key-entries.h"
#include "map/vt-map-limits.h"

VtMap *
vt_map_load_to_edit (GFile *file, double scale, GCancellable *cancellable, GError **error)
{
  return vt_map_import (file, &(VtImport){ .scale = scale, .may_be_blank = TRUE }, cancellable,
                        error);
}

VtMapEdits
vt_map_edits_copy (const VtMapEdits *edits)
{
  if (edits->edited == NULL)
    return *edits;
  return (VtMapEdits){ vt_map_document_copy (edits->saved), vt_map_document_copy (edits->edited) };
}

void
vt_map_edits_clear (VtMapEdits *edits)
{
  g_clear_pointer (&edits->saved, vt_map_document_free);
  g_clear_pointer (&edits->edited, vt_map_document_free);
}

GPtrArray *
vt_map_edits_list_moves (const VtMapEdits *edits)
{
  g_autoptr (GPtrArray) moves = g_ptr_array_new ();
  guint n_kept = 0;

  if (edits->edited == NULL)
    return g_steal_pointer (&moves);
  for (guint i = 0; i < edits->edited->items->len; i++)
    {
      VtMapItem *item = edits->edited->items->pdata[i];
      const VtMapItem *old = vt_map_document_get (edits->saved, item->id);

      n_kept += old != NULL;
      if (item == old)
        continue;
      if (item->kind != VT_ITEM_PLACE || (old != NULL && g_strcmp0 (old->name, item->name) != 0))
        return NULL;
      g_ptr_array_add (moves, item);
    }
  return n_kept == edits->saved->items->len ? g_steal_pointer (&moves) : NULL;
}

VtMap *
vt_map_edits_apply (const VtMapEdits *edits,
                    VtMap *stored,
                    GFile *file,
                    GCancellable *cancellable,
                    GError **error)
{
  g_autoptr (GPtrArray) moves = vt_map_edits_list_moves (edits);
  VtMap *map;

  if (moves == NULL)
    {
      g_autoptr (VtMapDocument) scaled = vt_map_document_copy (edits->edited);

      scaled->scale = stored->scale;
      return vt_map_new_for_document (scaled, file, cancellable, error);
    }
  map = vt_map_ref (stored);
  for (guint i = 0; i < moves->len; i++)
    {
      const VtMapItem *place = moves->pdata[i];
      g_autoptr (VtMap) before = map;

      map = vt_map_move_place (before, place->name, vt_point_scale (place->position, map->scale));
    }
  return map;
}

char *
vt_map_stamp_files (GFile *file)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);
  g_autoptr (GFile) key_file = vt_key_file_locate (file);
  GFile *files[] = { file, key_file };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (GBytes) bytes = vt_file_read (files[i], VT_MAP_MAX_BYTES, NULL, NULL);

      if (bytes != NULL)
        g_checksum_update (checksum, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
    }
  return g_strdup (g_checksum_get_string (checksum));
}
