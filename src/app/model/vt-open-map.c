#include "app/model/vt-open-map.h"

#include <glib/gi18n.h>

#include "app/model/vt-property.h"
#include "app/model/vt-scratch.h"
#include "base/vt-error.h"
#include "base/vt-file.h"
#include "map/dia/vt-dia-reader.h"
#include "map/dia/vt-dia-writer.h"
#include "map/vt-key-file.h"

/* A state of the document. */
typedef struct
{
  VtMapDocument *document;
  guint generation; /* of the files that it was made from */
} Step;

struct _VtOpenMap
{
  GObject parent_instance;

  char *name;
  GFile *file;
  VtMap *stored;
  char *stamp;      /* of the files, as last read or written */
  guint generation; /* counts their changes by other programs */

  VtMapDocument *saved, *document; /* NULL until they are needed */
  guint document_generation;
  GArray *past, *future; /* Step, the nearest last */
  VtMapEdits edits;      /* borrows the two documents */
  VtMapFault *fault;
  gboolean dirty, can_undo, can_redo;
};

G_DEFINE_FINAL_TYPE (VtOpenMap, vt_open_map, G_TYPE_OBJECT)

GFile *
vt_map_start_file (GError **error)
{
  static const VtPoint places[VT_N_MARKERS] = { { 10, 40 }, { 110, 40 }, { 60, 40 } };
  g_autoptr (VtMapDocument) document = vt_map_document_new ();
  g_autofree char *unique = g_uuid_string_random ();
  /* Translators: the file name of a map that has not been saved yet; keep ".dia". */
  g_autoptr (GFile) file = vt_scratch_add (_("new-map.dia"), unique);

  vt_map_document_add_box (document, VT_ROLE_OUTLINE, (VtBounds){ .max = { 120, 80 } });
  for (VtMarker marker = 0; marker < VT_N_MARKERS; marker++)
    vt_map_document_set_place (document, vt_marker_name (marker), places[marker]);
  return vt_map_document_save (document, file, error) ? g_steal_pointer (&file) : NULL;
}

static void
clear_step (gpointer step)
{
  g_clear_pointer (&((Step *) step)->document, vt_map_document_free);
}

/* Brings all that follows from the documents in line. The scale is the game's, and so is no edit.
 */
static void
settle (VtOpenMap *self)
{
  gboolean dirty = FALSE;

  if (self->document != NULL)
    {
      self->saved->scale = self->document->scale = self->stored->scale;
      dirty = !vt_map_document_is_same (self->saved, self->document);
    }
  self->edits = dirty ? (VtMapEdits){ self->saved, self->document } : (VtMapEdits){ 0 };
  vt_set_flag (self, "dirty", &self->dirty, dirty);
  vt_set_flag (self, "can-undo", &self->can_undo, self->past->len > 0);
  vt_set_flag (self, "can-redo", &self->can_redo, self->future->len > 0);
  vt_notify (self, "document");
}

const VtMapDocument *
vt_open_map_get_document (VtOpenMap *self)
{
  if (self->document == NULL && self->stored != NULL)
    {
      self->saved = vt_map_document_new_for_map (self->stored);
      self->document = vt_map_document_copy (self->saved);
      self->document_generation = self->generation;
    }
  return self->document;
}

static void
follow_files (VtOpenMap *self)
{
  g_autoptr (GPtrArray) moves = vt_map_edits_list_moves (&self->edits);
  G_GNUC_UNUSED g_autoptr (VtMapDocument) old_saved = self->saved;
  G_GNUC_UNUSED g_autoptr (VtMapDocument) old_document = NULL; /* owns the moves */

  self->saved = vt_map_document_new_for_map (self->stored);
  if (moves == NULL)
    return;
  old_document = self->document;
  self->document = vt_map_document_copy (self->saved);
  self->document_generation = self->generation;
  for (guint i = 0; i < moves->len; i++)
    {
      const VtMapItem *place = moves->pdata[i];

      vt_map_document_set_place (self->document, place->name, place->position);
    }
}

void
vt_open_map_set_stored (VtOpenMap *self, VtMap *stored, const char *stamp)
{
  G_GNUC_UNUSED g_autoptr (VtMap) replaced = self->stored;
  gboolean changed = g_strcmp0 (stamp, self->stamp) != 0;

  self->stored = vt_map_ref (stored);
  if (changed)
    {
      g_free (self->stamp);
      self->stamp = g_strdup (stamp);
      self->generation++;
    }
  if (changed && self->document != NULL)
    follow_files (self);
  settle (self);
}

void
vt_open_map_set_fault (VtOpenMap *self, VtMapFault *fault)
{
  g_clear_pointer (&self->fault, vt_map_fault_free);
  self->fault = fault;
  vt_notify (self, "fault");
}

/* Takes @next, and leaves the state before it in @history. */
static void
go_to (VtOpenMap *self, Step next, GArray *history)
{
  g_array_append_vals (history, &(Step){ self->document, self->document_generation }, 1);
  self->document = next.document;
  self->document_generation = next.generation;
  settle (self);
  vt_notify (self, "edits");
}

static void
add_step (VtOpenMap *self, const VtMapDocument *document, guint generation)
{
  if (vt_map_document_is_same (document, self->document))
    return;
  g_array_set_size (self->future, 0);
  go_to (self, (Step){ vt_map_document_copy (document), generation }, self->past);
}

void
vt_open_map_edit (VtOpenMap *self, const VtMapDocument *edited)
{
  g_return_if_fail (self->document != NULL);

  add_step (self, edited, self->document_generation);
}

void
vt_open_map_move_marker (VtOpenMap *self, VtMarker marker, VtPoint place)
{
  g_autoptr (VtMapDocument) edited = vt_map_document_copy (vt_open_map_get_document (self));

  vt_map_document_set_place (edited, vt_marker_name (marker), place);
  vt_open_map_edit (self, edited);
}

void
vt_open_map_revert (VtOpenMap *self)
{
  if (self->dirty)
    add_step (self, self->saved, self->generation);
}

static void
step (VtOpenMap *self, GArray *from, GArray *to)
{
  Step *last, next;

  if (from->len == 0)
    return;
  last = &g_array_index (from, Step, from->len - 1);
  next = (Step){ g_steal_pointer (&last->document), last->generation };
  g_array_set_size (from, from->len - 1);
  go_to (self, next, to);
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
  g_autoptr (GPtrArray) moves = vt_map_edits_list_moves (&self->edits);

  return self->file == NULL || !g_file_is_native (self->file) || vt_scratch_holds (self->file)
         || (self->stored->format != VT_FORMAT_DIA && moves == NULL);
}

static gboolean
save_moves (VtOpenMap *self, GError **error)
{
  g_autoptr (GPtrArray) moves = vt_map_edits_list_moves (&self->edits);
  g_autoptr (VtMap) stored = NULL;
  g_autoptr (VtMap) moved = NULL;

  if (moves == NULL)
    return vt_error_at (
        error, VT_ERROR_INVALID, self->name, 0, 0,
        _("Changed shapes can only be saved in a Dia drawing; choose another name"));
  stored = vt_map_load (self->file, 0, NULL, error);
  if (stored == NULL)
    return FALSE;
  moved = vt_map_edits_apply (&self->edits, stored, self->file, NULL, NULL);
  return vt_key_file_save_markers (self->file, moved, error);
}

/* The game's settings may override the scale, but the drawing keeps that of its files. */
static gboolean
save_drawing (VtOpenMap *self, GFile *file, GError **error)
{
  g_autoptr (VtMapDocument) document = vt_map_document_copy (self->document);

  if (self->file != NULL)
    {
      g_autoptr (GFile) key_file = vt_key_file_locate (self->file);
      g_autoptr (VtKeyFile) keys = vt_key_file_load (key_file, NULL, NULL);
      g_auto (VtImport) import = { 0 };

      if (keys != NULL && vt_key_file_get_import (keys, &import, NULL))
        document->scale = import.scale != 0 ? import.scale : 1;
      if (keys != NULL && !vt_key_file_copy_terrain (file, self->file, error))
        return FALSE;
    }
  return vt_map_document_save (document, file, error);
}

static gboolean
check_unchanged (VtOpenMap *self, GError **error)
{
  g_autofree char *stamp = vt_map_stamp_files (self->file);

  if ((g_str_equal (stamp, self->stamp) && self->document_generation == self->generation)
      || !g_file_query_exists (self->file, NULL))
    return TRUE;
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
               _("Another program has changed “%s”."), self->name);
  return FALSE;
}

gboolean
vt_open_map_save (VtOpenMap *self, GFile *file, GError **error)
{
  g_autoptr (GFile) target = g_object_ref (file != NULL ? file : self->file);
  gboolean is_own = self->file != NULL && g_file_equal (target, self->file);

  g_return_val_if_fail (vt_open_map_get_document (self) != NULL, FALSE);

  if (is_own && self->stored->format != VT_FORMAT_DIA)
    {
      if (!save_moves (self, error))
        return FALSE;
      /* A key file cannot take a place away, which undoing might ask for. */
      g_array_set_size (self->past, 0);
      g_array_set_size (self->future, 0);
    }
  else if ((is_own && !check_unchanged (self, error)) || !save_drawing (self, target, error))
    return FALSE;
  else
    {
      g_free (self->stamp);
      self->stamp = vt_map_stamp_files (target);
    }
  vt_map_document_free (self->saved);
  self->saved = vt_map_document_copy (self->document);
  self->document_generation = self->generation;
  settle (self);
  set_file (self, target);
  return TRUE;
}

void
vt_open_map_keep_edits (VtOpenMap *self)
{
  g_free (self->stamp);
  self->stamp = vt_map_stamp_files (self->file);
  self->document_generation = self->generation;
}

/* The stamp that the edits began from, or ""; the drawing, or "" if places were only moved; its
 * scale and its heights of walls and hills; and the moves. */
GVariant *
vt_open_map_to_draft (VtOpenMap *self)
{
  g_autoptr (GPtrArray) moves = self->file != NULL ? vt_map_edits_list_moves (&self->edits) : NULL;
  g_autofree char *drawing = moves == NULL ? vt_dia_write (self->document) : g_strdup ("");
  gboolean is_current = self->stamp != NULL && self->document_generation == self->generation;
  GVariantBuilder places = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(sdd)"));

  for (guint i = 0; moves != NULL && i < moves->len; i++)
    {
      const VtMapItem *place = moves->pdata[i];

      g_variant_builder_add (&places, "(sdd)", place->name, place->position.x, place->position.y);
    }
  return g_variant_new (VT_MAP_DRAFT_TYPE, is_current ? self->stamp : "", drawing,
                        self->document->scale, self->document->wall_height,
                        self->document->hill_height, &places);
}

static VtMapDocument *
read_drawing (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autofree char *warning = NULL;

  return vt_dia_read (bytes, "", &warning, NULL);
}

gboolean
vt_open_map_recover (VtOpenMap *self, GVariant *draft)
{
  g_autofree char *now = vt_map_stamp_files (self->file);
  g_autoptr (VtMap) stored = vt_map_load_to_edit (self->file, 0, NULL, NULL);
  g_autoptr (VtMapDocument) edited = NULL;
  g_autoptr (GVariantIter) moves = NULL;
  const char *stamp, *drawing, *name;
  double scale, wall_height, hill_height;
  VtPoint place;

  if (stored == NULL)
    return FALSE;
  vt_open_map_set_stored (self, stored, now);
  vt_open_map_get_document (self);
  g_variant_get (draft, "(&s&sddda(sdd))", &stamp, &drawing, &scale, &wall_height, &hill_height,
                 &moves);
  edited = *drawing != '\0' ? read_drawing (drawing) : vt_map_document_copy (self->saved);
  if (edited == NULL)
    return FALSE;
  edited->wall_height = wall_height;
  edited->hill_height = hill_height;
  /* A drawing whose own file is gone is brought to the scale of the one that stands in. */
  for (guint i = 0; vt_scratch_holds (self->file) && scale != 1 && i < edited->items->len; i++)
    vt_map_document_transform (edited, ((VtMapItem *) edited->items->pdata[i])->id,
                               vt_transform_scaling (vt_point (0, 0), vt_point (scale, scale)));
  while (g_variant_iter_next (moves, "(&sdd)", &name, &place.x, &place.y))
    vt_map_document_set_place (edited, name, place);
  add_step (
      self, edited,
      self->generation
          - (*drawing != '\0' && !g_str_equal (stamp, now) && !vt_scratch_holds (self->file)));
  return TRUE;
}

static void
vt_open_map_finalize (GObject *object)
{
  VtOpenMap *self = VT_OPEN_MAP (object);

  g_free (self->name);
  g_free (self->stamp);
  g_clear_object (&self->file);
  g_clear_pointer (&self->stored, vt_map_unref);
  g_clear_pointer (&self->saved, vt_map_document_free);
  g_clear_pointer (&self->document, vt_map_document_free);
  g_clear_pointer (&self->fault, vt_map_fault_free);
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
  VT_PROPERTY (klass, VtOpenMap, document, G_TYPE_POINTER);
  VT_STRUCT_PROPERTY (klass, VtOpenMap, edits);
  VT_PROPERTY (klass, VtOpenMap, fault, G_TYPE_POINTER);
  VT_PROPERTY (klass, VtOpenMap, dirty, G_TYPE_BOOLEAN);
  VT_PROPERTY (klass, VtOpenMap, can_undo, G_TYPE_BOOLEAN);
  VT_PROPERTY (klass, VtOpenMap, can_redo, G_TYPE_BOOLEAN);
}

static void
vt_open_map_init (VtOpenMap *self)
{
  self->past = g_array_new (FALSE, FALSE, sizeof (Step));
  self->future = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_set_clear_func (self->past, clear_step);
  g_array_set_clear_func (self->future, clear_step);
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
  return self->name != NULL || self->stored == NULL ? self->name : self->stored->name;
}

GFile *
vt_open_map_get_file (VtOpenMap *self)
{
  return self->file;
}

VtMap *
vt_open_map_get_stored (VtOpenMap *self)
{
  return self->stored;
}

const VtMapEdits *
vt_open_map_get_edits (VtOpenMap *self)
{
  return &self->edits;
}

const VtMapFault *
vt_open_map_get_fault (VtOpenMap *self)
{
  return self->fault;
}

gboolean
vt_open_map_is_dirty (VtOpenMap *self)
{
  return self->dirty;
}
