/* A map as it was drawn: shapes and named places that can be edited, and the Dia file that they
 * came from, so that saving keeps all else in it. vt-map-conversion.h leads to and from playable
 * maps and files.
 *
 * Items are shared and copied on write, so a snapshot for undo costs one pointer an item. */
#pragma once

#include "base/vt-region.h"
#include "map/document/vt-map-item.h"

typedef struct _VtMapDocument VtMapDocument;
struct _VtMapDocument
{
  GPtrArray *items; /* VtMapItem, by id; change it only through the functions below */
  guint last_id;
  double scale;                    /* metres for each unit */
  double wall_height, hill_height; /* metres, which set the length of shadows */
  GBytes *dia;                     /* the file that it was read from, or NULL */
};

/* With no items. Give it a shape of VT_ROLE_OUTLINE, and it can be played. */
VtMapDocument *vt_map_document_new (void);

/* A snapshot, which may go to another thread. Edits to either leave the other alone. */
VtMapDocument *vt_map_document_copy (const VtMapDocument *document);
void vt_map_document_free (VtMapDocument *document);

/* Whether @b is a snapshot of @a, or the other way round, with no edit since. */
gboolean vt_map_document_is_same (const VtMapDocument *a, const VtMapDocument *b);

/* Each is NULL if there is no such item, and lasts until that item is edited. A place is found in
 * any case and spacing. */
const VtMapItem *vt_map_document_get (const VtMapDocument *document, guint id);
const VtMapItem *vt_map_document_find_place (const VtMapDocument *document, const char *name);

/* Each returns the id of the new item. */
guint vt_map_document_add (VtMapDocument *document, const VtMapItem *item);
guint vt_map_document_add_box (VtMapDocument *document, VtRole role, VtBounds bounds);
guint vt_map_document_add_ellipse (VtMapDocument *document, VtRole role, VtBounds bounds);
guint vt_map_document_add_polygon (VtMapDocument *document,
                                   VtRole role,
                                   const VtPoint *corners,
                                   guint count);

/* Adds each polygon of @region, with its holes, under @transform. */
void vt_map_document_add_region (VtMapDocument *document,
                                 VtRole role,
                                 const VtRegion *region,
                                 VtTransform transform);

/* Moves the place called @name, such as "red base", "flag 2" or "old mill", or adds it. */
guint vt_map_document_set_place (VtMapDocument *document, const char *name, VtPoint position);

/* From here on, the document must have an item @id. */

guint vt_map_document_duplicate (VtMapDocument *document, guint id);
void vt_map_document_remove (VtMapDocument *document, guint id);
void vt_map_document_set_role (VtMapDocument *document, guint id, VtRole role);
void vt_map_document_rename (VtMapDocument *document, guint id, const char *name);

/* Gives that role to a shape that was found to be the outline, which is no edit. */
void vt_map_document_note_outline (VtMapDocument *document, guint id);

/* Moves, stretches, turns or mirrors any item. */
void vt_map_document_transform (VtMapDocument *document, guint id, VtTransform transform);

/* Makes a box or an ellipse fill @bounds, which are in its own frame, however that is turned. */
void vt_map_document_resize (VtMapDocument *document, guint id, VtBounds bounds);

/* Gives an item the kind, role and geometry of @model. It keeps its id, name and origin. */
void vt_map_document_reshape (VtMapDocument *document, guint id, const VtMapItem *model);

/* Replaces a shape by the polygons of @pieces, which keep its role and what the file says of it. */
void vt_map_document_break_up (VtMapDocument *document, guint id, const VtRegion *pieces);

/* Gives a box or an ellipse nodes to edit, in the same outline. */
void vt_map_document_make_polygon (VtMapDocument *document, guint id);

/* A corner takes the controls beside it along. */
void vt_map_document_move_node (VtMapDocument *document, guint id, guint index, VtPoint point);

/* Puts a corner at @point, in the edge that leaves the corner @index; a curve is split in two.
 * Returns its index. */
guint vt_map_document_insert_node (VtMapDocument *document, guint id, guint index, VtPoint point);

/* Removes the corner @index, and joins its neighbours straight. FALSE if its ring needs it. */
gboolean vt_map_document_remove_node (VtMapDocument *document, guint id, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtMapDocument, vt_map_document_free)
