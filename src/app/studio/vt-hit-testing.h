/* Where the items of a map document lie, and which of them is under the pointer. Lengths are in the
 * document's units, and @pixel is the length of one on screen. */
#pragma once

#include "map/document/vt-map-document.h"

VtBounds vt_item_get_bounds (const VtMapItem *item);

/* Those of the outline, or else of all items. */
VtBounds vt_document_get_bounds (const VtMapDocument *document);

/* Whether two shapes have the same edge, to within @tolerance. */
gboolean vt_shapes_coincide (const VtMapItem *a, const VtMapItem *b, double tolerance);

/* The item that is drawn topmost at @point, or NULL. The outline is hit only on its edge. */
const VtMapItem *vt_document_hit (const VtMapDocument *document, VtPoint point, double pixel);

/* Roles are drawn in this order, from the bottom. It is how they combine in the map: solid ground
 * closes a window, and a wall ends at the foot of a hill. */
#define VT_ROLES_UPWARDS                                                                           \
  {                                                                                                \
    VT_ROLE_OUTLINE, VT_ROLE_WINDOW, VT_ROLE_WALL, VT_ROLE_HILL                                    \
  }

static inline VtBounds
vt_bounds_between (VtPoint a, VtPoint b)
{
  VtBounds bounds = { a, a };

  vt_bounds_include (&bounds, b);
  return bounds;
}

static inline gboolean
vt_bounds_enclose (VtBounds outer, VtBounds inner)
{
  return inner.min.x >= outer.min.x && inner.min.y >= outer.min.y && inner.max.x <= outer.max.x
         && inner.max.y <= outer.max.y;
}
