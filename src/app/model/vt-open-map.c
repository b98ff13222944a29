#include "app/model/vt-open-map.h"

#include "app/model/vt-property.h"
#include "app/model/vt-scratch.h"
#include "base/vt-file.h"
#include "map/vt-key-file.h"
#include "map/vt-map-limits.h"

struct _VtOpenMap
{
  GObject parent_instance;

  char *name;
  GFile *file;
  VtMapEdits edits;
  GArray *past, *future; /* VtMapEdits, the nearest last */
  gboolean dirty, can_undo, can_redo;
};

G_DEFINE_FINAL_TYPE (VtOpenMap, vt_open_map, G_TYPE_OBJECT)

VtMap *
vt_map_edits_apply (const VtMapEdits *edits, VtMap *map)
{
  VtMap *edited = vt_map_ref (map->original != NULL ? map->original : map);

  for (VtMarker marker = 0; marker < VT_N_MARKERS; marker++)
    if (edits->moved[marker])
      {
        g_autoptr (VtMap) before = edited;

        edited = vt_map_move_place (before, vt_marker_name (marker),
                                    vt_point_scale (edits->places[marker], map->scale));
      }
  return edited;
}

static void
set_edits (VtOpenMap *self, VtMapEdits edits)
{
  gboolean dirty = FALSE;

  self->edits = edits;
  for (VtMarker marker = 0; marker < VT_N_MARKERS; marker++)
    dirty |= edits.moved[marker];
  vt_set_flag (self, "dirty", &self->dirty, dirty && self->file != NULL);
  vt_set_flag (self, "can-undo", &self->can_undo, self->past->len > 0);
  vt_set_flag (self, "can-redo", &self->can_redo, self->future->len > 0);
  vt_notify (self, "edits");
}

static void
edit (VtOpenMap *self, VtMapEdits edits)
{
  g_array_append_val (self->past, self->edits);
  g_array_set_size (self->future, 0);
  set_edits (self, edits);
}

void
vt_open_map_move_marker (VtOpenMap *self, VtMarker marker, VtPoint place)
{
  VtMapEdits edits = self->edits;

  edits.moved[marker] = TRUE;
  edits.places[marker] = place;
  edit (self, edits);
}

void
vt_open_map_revert (VtOpenMap *self)
{
  edit (self, (VtMapEdits){ 0 });
}

static void
step (VtOpenMap *self, GArray *from, GArray *to)
{
  VtMapEdits edits;

  if (from->len == 0)
    return;
  edits = g_array_index (from, VtMapEdits, from->len - 1);
  g_array_set_size (from, from->len - 1);
  g_array_append_val (to, self->edits);
  set_edits (self, edits);
}

void
vt_open_map_undo (VtOpenMap *self)
{
  step (self, self->past, self->future);
}

void
vt_open_map_redo (VtOpenMap *self)
{
  step (self, self->future, self->past);
}

static void
set_file (VtOpenMap *self, GFile *file)
{
  g_autofree char *name = vt_file_describe (file);

  g_set_object (&self->file, file);
  vt_set_text (self, "name", &self->name, name);
  vt_notify (self, "file");
}

gboolean
vt_open_map_needs_copy (VtOpenMap *self)
{
  return !g_file_is_native (self->file) || vt_scratch_holds (self->file);
}

static gboolean
copy_file (GFile *from, GFile *to, GError **error)
{
  g_autoptr (GBytes) bytes = vt_file_read (from, VT_MAP_MAX_BYTES, NULL, error);

  return bytes != NULL
         && vt_file_write (to, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);
}

gboolean
vt_open_map_save (VtOpenMap *self, GFile *copy, GError **error)
{
  g_autoptr (GFile) file = g_object_ref (copy != NULL ? copy : self->file);
  g_autoptr (VtMap) stored = NULL;
  g_autoptr (VtMap) edited = NULL;

  if (copy != NULL && !copy_file (self->file, copy, error))
    return FALSE;
  stored = vt_map_load (file, 0, NULL, error);
  if (stored == NULL)
    return FALSE;
  edited = vt_map_edits_apply (&self->edits, stored);
  if (!vt_key_file_save_markers (file, edited, error))
    return FALSE;
  /* The steps were changes to what the key file held before. */
  g_array_set_size (self->past, 0);
  g_array_set_size (self->future, 0);
  set_edits (self, (VtMapEdits){ 0 });
  set_file (self, file);
  return TRUE;
}

static void
vt_open_map_finalize (GObject *object)
{
  VtOpenMap *self = VT_OPEN_MAP (object);

  g_free (self->name);
  g_clear_object (&self->file);
  g_array_unref (self->past);
  g_array_unref (self->future);
  G_OBJECT_CLASS (vt_open_map_parent_class)->finalize (object);
}

static void
vt_open_map_class_init (VtOpenMapClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = vt_open_map_finalize;
  VT_PROPERTY (klass, VtOpenMap, name, G_TYPE_STRING);
  VT_PROPERTY (klass, VtOpenMap, file, G_TYPE_FILE);
  VT_STRUCT_PROPERTY (klass, VtOpenMap, edits);
  VT_PROPERTY (klass, VtOpenMap, dirty, G_TYPE_BOOLEAN);
  VT_PROPERTY (klass, VtOpenMap, can_undo, G_TYPE_BOOLEAN);
  VT_PROPERTY (klass, VtOpenMap, can_redo, G_TYPE_BOOLEAN);
}

static void
vt_open_map_init (VtOpenMap *self)
{
  self->past = g_array_new (FALSE, FALSE, sizeof (VtMapEdits));
  self->future = g_array_new (FALSE, FALSE, sizeof (VtMapEdits));
}

VtOpenMap *
vt_open_map_new (GFile *file)
{
  VtOpenMap *self = g_object_new (VT_TYPE_OPEN_MAP, NULL);

  if (file != NULL)
    set_file (self, file);
  return self;
}

const char *
vt_open_map_get_name (VtOpenMap *self)
{
  return self->name;
}

GFile *
vt_open_map_get_file (VtOpenMap *self)
{
  return self->file;
}

const VtMapEdits *
vt_open_map_get_edits (VtOpenMap *self)
{
  return &self->edits;
}

gboolean
vt_open_map_is_dirty (VtOpenMap *self)
{
  return self->dirty;
}
