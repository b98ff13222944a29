/* One map that is open: its document, with undo, in step with its files.
 *
 * When another program changes the files, the document follows. If shapes have been edited it stays
 * as it is instead, and saving is refused until vt_open_map_keep_edits().
 *
 * Properties:
 *   name, file     what messages call it; and its file, which may be built in, or NULL in a replay
 *   document       notified after an edit, and when the files have been read anew
 *   edits          the VtMapEdits in force; notified after an edit only
 *   fault          the VtMapFault that keeps the document from being played, or NULL
 *   dirty, can-undo, can-redo
 */
#pragma once

#include "app/model/vt-map-edits.h"
#include "app/model/vt-map-fault.h"

#define VT_TYPE_OPEN_MAP (vt_open_map_get_type ())
G_DECLARE_FINAL_TYPE (VtOpenMap, vt_open_map, VT, OPEN_MAP, GObject)

VtOpenMap *vt_open_map_new (GFile *file);

/* Writes an empty arena, with its bases and a flag, among the scratch files. */
GFile *vt_map_start_file (GError **error);

/* For whoever loads the map: what its files held when they had that @stamp, which is NULL if there
 * are none; and what came of playing it. Takes @fault, which may be NULL. */
void vt_open_map_set_stored (VtOpenMap *self, VtMap *stored, const char *stamp);
void vt_open_map_set_fault (VtOpenMap *self, VtMapFault *fault);

const char *vt_open_map_get_name (VtOpenMap *self);
GFile *vt_open_map_get_file (VtOpenMap *self);
/* As its files have it; NULL until they have been read. */
VtMap *vt_open_map_get_stored (VtOpenMap *self);
/* Likewise NULL. Valid until it is notified. The first call traces a grid or a picture. */
const VtMapDocument *vt_open_map_get_document (VtOpenMap *self);
const VtMapEdits *vt_open_map_get_edits (VtOpenMap *self);
const VtMapFault *vt_open_map_get_fault (VtOpenMap *self);
gboolean vt_open_map_is_dirty (VtOpenMap *self);

/* Each is one step that can be undone. @edited is a changed copy of the document, and @place is in
 * its units. */
void vt_open_map_edit (VtOpenMap *self, const VtMapDocument *edited);
void vt_open_map_move_marker (VtOpenMap *self, VtMarker marker, VtPoint place);
void vt_open_map_revert (VtOpenMap *self);
void vt_open_map_undo (VtOpenMap *self);
void vt_open_map_redo (VtOpenMap *self);

/* Whether saving needs another file: its own is not the user's, or cannot hold the edits. */
gboolean vt_open_map_needs_copy (VtOpenMap *self);
/* Saves a Dia drawing in @file, which becomes its own; NULL is its own already. The moved places of
 * any other format go into the key file. G_IO_ERROR_WRONG_ETAG tells of an outside change. */
gboolean vt_open_map_save (VtOpenMap *self, GFile *file, GError **error);
/* Lets the next save replace what another program has written. */
void vt_open_map_keep_edits (VtOpenMap *self);

/* The unsaved edits as a floating variant, and back. Recovery reads the files at once, and fails if
 * they cannot be read. */
#define VT_MAP_DRAFT_TYPE "(ssddda(sdd))"
GVariant *vt_open_map_to_draft (VtOpenMap *self);
gboolean vt_open_map_recover (VtOpenMap *self, GVariant *draft);
