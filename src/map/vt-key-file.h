/* NAME.ini, the optional key file beside a map: its scale, markers, labels and look. */
#pragma once

#include "map/vt-map.h"

#define VT_KEY_FILE_VERSION 1

typedef struct _VtKeyFile VtKeyFile;

/* Where the key file of @map_file is, or would be. */
GFile *vt_key_file_locate (GFile *map_file);

/* An empty one if there is no such @file. */
VtKeyFile *vt_key_file_load (GFile *file, GCancellable *cancellable, GError **error);

/* @file names it, and is where pictures are looked for; @contents may be NULL. */
VtKeyFile *vt_key_file_new (GFile *file, GBytes *contents, GError **error);
void vt_key_file_free (VtKeyFile *keys);

/* What must be known before the map is read. Each result is left alone if it is not given. */
gboolean vt_key_file_get_reading (VtKeyFile *keys,
                                  double *scale,
                                  double *threshold,
                                  gboolean *invert,
                                  GError **error);

/* Overrides the markers, labels and look of @map, and adds warnings for unknown keys. */
gboolean vt_key_file_apply (VtKeyFile *keys, VtMap *map, GCancellable *cancellable, GError **error);

/* Saves the markers of @map, which must all be marked, in the key file of @map_file. All else in
 * that file stays, comments too. */
gboolean vt_key_file_save_markers (GFile *map_file, const VtMap *map, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtKeyFile, vt_key_file_free)
