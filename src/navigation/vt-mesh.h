/* A region as constrained Delaunay triangles, with exact point location. Immutable once built.
 *
 * The vertices are the region's own points. Where rings touch, each wedge of the region has a
 * vertex of its own, so that nothing passes through the point; the point itself counts as part of
 * the widest wedge. */
#pragma once

#include "navigation/vt-side.h"
#include "navigation/vt-triangulation.h"

/* One side of a triangle, which lies on its left. Triangle t has the edges 3t, 3t + 1 and 3t + 2.
 * It holds all that is needed to come in over it and choose the way out. */
typedef struct
{
  VtPoint apex;
  guint32 apex_vertex;
  guint32 twin;
  guint32 right, left; /* the twins of the next edge and the previous one */
} VtEdge;

/* Wall v runs from vertex v to its next. */
typedef struct
{
  guint32 previous, next;
  guint32 wall; /* that wall as an edge */
  guint32 home; /* the vertex that its point counts as: itself, unless rings touch there */
} VtVertex;

/* One word, since a query waits longer for its cell than for anything else. */
typedef struct
{
  guint32 clearance : 6; /* cells fewer than this many rows and columns away are wholly inside */
  guint32 is_walled : 1; /* a wall touches the cell, or nearly */
  guint32 is_held : 1;   /* the triangle holds the whole cell, well clear of its edges */
  guint32 triangle : 24; /* the one at the centre */
} VtCell;

/* Square cells over the region's bounds. */
typedef struct
{
  VtPoint origin;
  double per_metre;
  guint columns, rows;
  VtCell *cells;
} VtGrid;

/* A box around a run of walls. */
typedef struct
{
  VtBounds bounds;
  int lowest, highest; /* components */
} VtWallBox;

typedef struct
{
  /* The vertices, then the frame's four, then the limits of the corners' cones (vt-expansion.h). */
  VtPoint *points;
  VtVertex *vertices;
  guint n_vertices;
  guint n_corners; /* the first vertices: those with half a turn or more of the region round them */

  /* Triangles from n_triangles on, and edges from n_edges on, fill the rest of the frame. So an
   * edge is a wall if its twin is not below n_edges. */
  VtEdge *edges;
  guint n_triangles, n_edges;
  int *components; /* of each triangle; the largest by area is 0 */

  double tolerance;  /* metres outside the region that are put down to rounding */
  double span;       /* the frame's width plus its height */
  double cone_doubt; /* vt_side_doubt() for all the points, the limits of the cones among them */
  VtGrid grid;
  VtWallBox *boxes; /* a binary tree in an array, from 1 */
  guint n_leaves;
} VtMesh;

/* A point of the region and where it is in the mesh. */
typedef struct
{
  VtPoint point;
  guint32 triangle;
  guint32 vertex; /* VT_NONE unless the point is exactly on one */
} VtMeshSpot;

static inline guint32
vt_edge_next (guint32 edge)
{
  return edge % 3 == 2 ? edge - 2 : edge + 1;
}

static inline guint32
vt_edge_previous (guint32 edge)
{
  return edge % 3 == 0 ? edge + 2 : edge - 1;
}

/* The vertex that @edge starts at. */
static inline guint32
vt_mesh_origin (const VtMesh *mesh, guint32 edge)
{
  return mesh->edges[vt_edge_next (edge)].apex_vertex;
}

/* The vertex that @edge ends at. */
static inline guint32
vt_mesh_end (const VtMesh *mesh, guint32 edge)
{
  return mesh->edges[vt_edge_previous (edge)].apex_vertex;
}

static inline VtMeshSpot
vt_mesh_spot_of_vertex (const VtMesh *mesh, guint32 vertex)
{
  return (VtMeshSpot){ mesh->points[vertex], mesh->vertices[vertex].wall / 3, vertex };
}
