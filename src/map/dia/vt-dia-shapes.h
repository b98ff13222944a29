/* The attributes of Dia's objects, and the items that its Standard shapes and texts stand for. */
#pragma once

#include "map/document/vt-map-item.h"
#include "map/vt-xml.h"

/* The first value element of the Dia attribute @name of @owner. NULL if there is none, or if
 * @owner is NULL. */
xmlNode *vt_dia_find (xmlNode *owner, const char *name);

/* What @object is under @transform, or NULL if it is neither a closed shape nor a text. */
VtMapItem *vt_dia_read_item (VtXml *xml, xmlNode *object, VtTransform transform);
