/* Reads a Dia drawing: walks its visible layers and their groups for shapes and texts. */
#pragma once

#include "map/document/vt-map-document.h"
#include "map/vt-xml.h"

/* Where an item stands in the XML. */
typedef struct
{
  xmlNode *object, *layer;
  gboolean is_transformed; /* by the groups that it is in */
} VtDiaSource;

/* Sets @warning if closed objects were skipped. */
VtMapDocument *vt_dia_read (GBytes *file, const char *name, char **warning, GError **error);

/* The VtDiaSource of each item that vt_dia_read() gave for this @xml, by id less one. */
GArray *vt_dia_list_sources (VtXml *xml);

/* What the shapes on a layer of no special name are, when those layers that hold shapes have the
 * roles in the set of bits @roles. */
VtRole vt_dia_get_plain_role (guint roles);
