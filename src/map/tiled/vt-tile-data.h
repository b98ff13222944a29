/* Decodes the tiles of a Tiled layer or chunk: XML, CSV, or Base64, plain or with gzip, zlib or
 * Zstandard. */
#pragma once

#include "map/vt-xml.h"

/* The @count global tile ids in @holder, which is @data or a chunk in it. NULL after an error,
 * which
 * @xml keeps. */
guint32 *vt_tile_data_decode (VtXml *xml, xmlNode *data, xmlNode *holder, guint count);
