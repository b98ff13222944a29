/* Writes one item as a Dia object. */
#pragma once

#include "map/document/vt-map-item.h"
#include "map/vt-xml.h"

/* Gives @object, which may be empty, the type and geometry of @item, and keeps all else in it.
 * Returns whether it had another type, or another number of points, to which lines can connect. */
gboolean vt_dia_write_geometry (xmlNode *object, const VtMapItem *item);

/* Colours @object by the role or the name of @item. */
void vt_dia_write_style (xmlNode *object, const VtMapItem *item);
