/* Between a map document and what it stands for: the playable map, and the files. */
#pragma once

#include "map/document/vt-map-document.h"
#include "map/vt-map.h"

/* A document that plays as @map does, with its scale and its places as they now are. That of a
 * drawing or a Tiled map has its shapes; any other floor is traced into polygons. */
VtMapDocument *vt_map_document_new_for_map (const VtMap *map);

/* The playable map. If the document has a @file, that names the map, and the [terrain] group of the
 * key file beside it dresses it. Any thread may do this to a snapshot. */
VtMap *vt_map_new_for_document (const VtMapDocument *document,
                                GFile *file,
                                GCancellable *cancellable,
                                GError **error);

/* Saves a Dia drawing, which need not be playable. Its key file is changed only where it would make
 * the map differ from the document: in the scale, the heights, and the places that it overrides. */
gboolean vt_map_document_save (const VtMapDocument *document, GFile *file, GError **error);
