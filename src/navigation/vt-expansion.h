/* What a point sees of a mesh, by triangular expansion: beams spread from triangle to triangle,
 * and split at each vertex that they meet.
 *
 * A shortest path bends round a corner only if both its legs graze it. The directions that do are
 * two opposite cones: cone 0 starts at the corner's own wall, and cone 1 ends at the wall before.
 */
#pragma once

#include "navigation/vt-mesh.h"

/* The view into a triangle over @edge, between the rays through two of the mesh's points.
 */
typedef struct
{
  guint32 edge;
  guint32 right, left;
} VtBeam;

/* All zeros is an empty expansion. Its buffers are used again and again. */
typedef struct
{
  VtPoint source;
  VtBeam *beams; /* every one so far, and so also the queue of those to follow */
  guint n_beams;
  guint n_first; /* the first beams, which leave the triangles that touch the source */
  guint32 *seen; /* vertices; one may come twice */
  guint n_seen;
  guint capacity;
} VtExpansion;

void vt_expansion_clear (VtExpansion *expansion);
void vt_expansion_grow (VtExpansion *expansion);

/* These make the first beams, some of which may enter walls. */
void
vt_expansion_begin_at_spot (VtExpansion *expansion, const VtMesh *mesh, const VtMeshSpot *spot);
void
vt_expansion_begin_in_cone (VtExpansion *expansion, const VtMesh *mesh, guint32 corner, guint cone);

/* Follows all beams to the walls. */
void vt_expansion_finish (VtExpansion *expansion, const VtMesh *mesh);

/* Takes @beam across its triangle. Of the beams that leave it, those with an edge below @limit are
 * kept. There are no branches here, because they could not be predicted. */
static inline void
vt_expansion_advance (VtExpansion *expansion, const VtMesh *mesh, VtBeam beam, guint32 limit)
{
  const VtEdge *edge = &mesh->edges[beam.edge];
  double right = vt_side (expansion->source, mesh->points[beam.right], edge->apex);
  double left = vt_side (expansion->source, mesh->points[beam.left], edge->apex);
  guint32 past_right = -(guint32) (right > 0), short_of_left = -(guint32) (left < 0);
  guint32 apex = edge->apex_vertex;
  guint n_beams = expansion->n_beams, n_seen = expansion->n_seen;

  if (G_UNLIKELY (MAX (n_beams, n_seen) + 2 > expansion->capacity))
    vt_expansion_grow (expansion);

  expansion->seen[n_seen] = apex;
  expansion->beams[n_beams] =
      (VtBeam){ edge->right, beam.right, beam.left ^ ((beam.left ^ apex) & short_of_left) };
  n_beams += past_right & (edge->right < limit);
  expansion->beams[n_beams] =
      (VtBeam){ edge->left, beam.right ^ ((beam.right ^ apex) & past_right), beam.left };
  expansion->n_beams = n_beams + (short_of_left & (edge->left < limit));
  expansion->n_seen = n_seen + ((right >= 0) & (left <= 0));
}

/* The cone of @corner that @point is in, or -1. */
static inline int
vt_corner_find_cone (const VtMesh *mesh, guint32 corner, VtPoint point)
{
  VtPoint at = mesh->points[corner], next = mesh->points[mesh->vertices[corner].next];
  double own = vt_side (at, next, point);
  double before = vt_side (mesh->points[mesh->vertices[corner].previous], at, point);

  if (G_UNLIKELY (own == 0 && before == 0))
    return vt_point_dot (vt_point_sub (next, at), vt_point_sub (point, at)) < 0;
  return -1 + ((own >= 0) & (before <= 0)) + 2 * ((own <= 0) & (before >= 0));
}
