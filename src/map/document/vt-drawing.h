/* Shapes flattened to rings of straight edges. Curves are cut into equal steps by Wang's formula.
 */
#pragma once

#include "base/vt-region.h"
#include "map/document/vt-map-item.h"

typedef struct
{
  const VtMapItem *item; /* borrowed */
  guint first_ring, n_rings;
} VtShape;

typedef struct
{
  GArray *points; /* VtPoint; past VT_MAP_MAX_VERTICES, the rest are left out */
  GArray *rings;  /* VtRing, whose polygon is the index of its shape */
  GArray *shapes; /* VtShape */
} VtDrawing;

VtDrawing *vt_drawing_new (void);
void vt_drawing_free (VtDrawing *drawing);

/* @item is any shape. */
void vt_drawing_add (VtDrawing *drawing, const VtMapItem *item);

/* A view of the rings of one shape, to draw or to give to vt_region_contains(). Unlike those of a
 * true region, they may cross. */
VtRegion vt_drawing_get_rings (const VtDrawing *drawing, guint shape);

/* Whether the shapes' edges cross each other so often that uniting them would take too long. */
gboolean vt_drawing_is_tangled (const VtDrawing *drawing);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtDrawing, vt_drawing_free)
