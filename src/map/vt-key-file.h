/* What NAME.ini, the optional key file beside a map, means: import choices, places and the look. */
#pragma once

#include "map/vt-key-entries.h"
#include "map/vt-map.h"

#define VT_KEY_FILE_VERSION 1

/* Fills in what @import leaves unsaid, as far as the file says it. */
gboolean vt_key_file_get_import (VtKeyFile *keys, VtImport *import, GError **error);

gboolean vt_key_entry_is_place (const VtKeyEntry *entry);

/* Overrides the markers and labels of @map, and adds warnings for unknown keys. */
gboolean vt_key_file_apply_places (VtKeyFile *keys, VtMap *map, GError **error);

/* Overrides the look of @map, whose floor is laid. */
gboolean
vt_key_file_apply_look (VtKeyFile *keys, VtMap *map, GCancellable *cancellable, GError **error);

/* Each changes the key file of @map_file, and leaves all else in it as it is, comments too. */

/* Saves those markers, flag sites and labels that were moved since @map was loaded. */
gboolean vt_key_file_save_markers (GFile *map_file, const VtMap *map, GError **error);

/* Saves what @import says. */
gboolean vt_key_file_save_import (GFile *map_file, const VtImport *import, GError **error);

/* Saves how the key file of @original dresses the terrain: its seed, and the way to its pictures.
 */
gboolean vt_key_file_copy_terrain (GFile *map_file, GFile *original, GError **error);

/* Makes @picture the heightmap, with @height metres from black to white. It is not inverted. */
gboolean
vt_key_file_save_heightmap (GFile *map_file, GFile *picture, double height, GError **error);
