/* The constrained Delaunay triangulation of a region and a frame around it, from which a VtMesh is
 * packed. No point is added or moved, so the walls are exactly the region's. */
#pragma once

#include <gio/gio.h>

#include "base/vt-region.h"

/* No edge, vertex or triangle. */
#define VT_NONE G_MAXUINT32

/* One direction of an edge, with its triangle on the left. The other direction is its index ^ 1. */
typedef struct
{
  guint32 origin;
  guint32 next;     /* round the triangle; VT_NONE outside the frame */
  gboolean is_wall; /* the region is on the left, and not on the right */
} VtHalfEdge;

typedef struct
{
  VtPoint *points; /* all different, near ones together; the frame's four come after them */
  guint n_points;
  guint32 *leaving; /* an edge from each point */
  VtHalfEdge *edges;
  guint n_edges;
} VtTriangulation;

VtTriangulation *
vt_triangulation_new (const VtRegion *region, GCancellable *cancellable, GError **error);
void vt_triangulation_free (VtTriangulation *triangulation);

/* Sets @error to say that the region is not a valid one, and returns FALSE. */
gboolean vt_triangulation_refuse (GError **error);

/* The next edge to the left among those that leave the origin of @edge. */
static inline guint32
vt_triangulation_turn_left (const VtTriangulation *triangulation, guint32 edge)
{
  return triangulation->edges[triangulation->edges[edge].next].next ^ 1;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtTriangulation, vt_triangulation_free)
