/* A Tiled map, tileset or template as a tree of elements. Its JSON form is turned into the tree of
 * its XML form, so that one reader serves both. */
#pragma once

#include "map/vt-xml.h"

gboolean vt_tiled_is_json (GBytes *file);

VtXml *vt_tiled_parse (GBytes *file, const char *name, GError **error);
