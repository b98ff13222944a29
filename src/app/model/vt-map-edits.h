/* How a map's document differs from its files, as plain data that a worker can play. */
#pragma once

#include "map/vt-map-conversion.h"

/* Snapshots; both are NULL if there is no edit. */
typedef struct
{
  VtMapDocument *saved, *edited;
} VtMapEdits;

/* As vt_map_load(), but a drawing that has no shape yet is a map with no floor. */
VtMap *vt_map_load_to_edit (GFile *file, double scale, GCancellable *cancellable, GError **error);

VtMapEdits vt_map_edits_copy (const VtMapEdits *edits);
void vt_map_edits_clear (VtMapEdits *edits);

/* The places that were moved or added, as borrowed VtMapItem; or NULL if more than that was done.
 * Such moves fit a key file, and outlast any change to the map's files. */
GPtrArray *vt_map_edits_list_moves (const VtMapEdits *edits);

/* The map to play, at the scale of @stored, which is what @file holds. @file may be NULL. */
VtMap *vt_map_edits_apply (const VtMapEdits *edits,
                           VtMap *stored,
                           GFile *file,
                           GCancellable *cancellable,
                           GError **error);

/* A checksum of @file and its key file, by which to tell that either has changed. */
char *vt_map_stamp_files (GFile *file);
