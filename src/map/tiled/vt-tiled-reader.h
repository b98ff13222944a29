/* Reads an orthogonal Tiled map, TMX or TMJ, as a document in which a tile is one unit. */
#pragma once

#include "map/document/vt-map-document.h"
#include "map/vt-map.h"
#include "map/vt-xml.h"

/* Takes the choice of layers from the import choices of @map, or else fills it in; and gives @map
 * its warnings. Tilesets and templates are found beside @file, which may be NULL. */
VtMapDocument *vt_tiled_read (VtMap *map,
                              GFile *file,
                              GBytes *contents,
                              GCancellable *cancellable,
                              GError **error);

/* The names of the layers of tiles or objects, and of their groups, from the bottom up. */
GStrv vt_tiled_list_layers (xmlNode *root);

/* Whether two names mean one layer, in any case, spacing and punctuation. */
gboolean vt_tiled_layers_are_same (const char *a, const char *b);
