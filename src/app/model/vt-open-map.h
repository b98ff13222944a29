/* One map that is open, with the edits that its files do not have yet, and their undo. The edits
 * are kept apart from the map, so they outlast a change to its files or its scale.
 *
 * Properties:
 *   name, file     what messages call it; and its file, which may be built in, or NULL in a replay
 *   edits          the VtMapEdits in force
 *   dirty, can-undo, can-redo
 */
#pragma once

#include "map/vt-map.h"

/* Places are in the units of the map's file. */
typedef struct
{
  gboolean moved[VT_N_MARKERS];
  VtPoint places[VT_N_MARKERS];
} VtMapEdits;

/* @map as its files have it, but for @edits. */
VtMap *vt_map_edits_apply (const VtMapEdits *edits, VtMap *map);

#define VT_TYPE_OPEN_MAP (vt_open_map_get_type ())
G_DECLARE_FINAL_TYPE (VtOpenMap, vt_open_map, VT, OPEN_MAP, GObject)

VtOpenMap *vt_open_map_new (GFile *file);

const char *vt_open_map_get_name (VtOpenMap *self);
GFile *vt_open_map_get_file (VtOpenMap *self);
const VtMapEdits *vt_open_map_get_edits (VtOpenMap *self);
gboolean vt_open_map_is_dirty (VtOpenMap *self);

/* Each is one step that can be undone. @place is in the units of the file. */
void vt_open_map_move_marker (VtOpenMap *self, VtMarker marker, VtPoint place);
void vt_open_map_revert (VtOpenMap *self);
void vt_open_map_undo (VtOpenMap *self);
void vt_open_map_redo (VtOpenMap *self);

/* Whether it has no folder of the user's for a key file, so that saving needs a copy. */
gboolean vt_open_map_needs_copy (VtOpenMap *self);
/* Writes the moved markers, and no others, into the key file. With a @copy, the map is first
 * copied there, and that becomes its file. */
gboolean vt_open_map_save (VtOpenMap *self, GFile *copy, GError **error);
