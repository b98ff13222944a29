/* The whole medial axis of a region: the circumcentres of a constrained Delaunay triangulation
 * whose walls are cut finely enough. Triangles that share a side are neighbours on the axis, so it
 * has the region's topology whatever rounding does to the centres. */
#pragma once

#include <gio/gio.h>

#include "base/vt-region.h"

/* Side i runs from corner i to the next, with the triangle on its positive side. */
typedef struct
{
  guint corners[3];
  int neighbours[3]; /* negative at a wall */
} VtMedialTriangle;

typedef struct
{
  VtPoint centre;
  double radius;
} VtCircle;

typedef struct
{
  VtBounds bounds;
  double finest; /* metres; walls are not cut into shorter pieces */

  VtPoint *points;
  guint n_points;

  VtMedialTriangle *triangles;
  VtCircle *circles;
  guint n_triangles;

  /* Trees hang from a core: the loops and the ways between them, or the middle of a part that has
   * no loop. */
  int *parents;   /* towards the core; -1 in it */
  double *areas;  /* of a triangle and all that hangs from it */
  guint *hanging; /* the triangles outside the core, each before its parent */
  guint n_hanging;
} VtMedialAxis;

/* A run of neighbouring triangles, from one fork or end to the next, or once around a loop. */
typedef struct
{
  guint first, count;
} VtChain;

typedef struct
{
  GArray *chains;    /* VtChain */
  GArray *triangles; /* guint; a chain has both its ends, so a fork stands here several times */
} VtChains;

VtMedialAxis *vt_medial_new (const VtRegion *region, GCancellable *cancellable, GError **error);
void vt_medial_free (VtMedialAxis *axis);

/* Breaks the triangles that are @members into chains. One with no neighbour is a chain too. */
VtChains vt_medial_trace (const VtMedialAxis *axis, const guint8 *members);
void vt_chains_clear (VtChains *chains);

/* Which triangles are left when the twigs of corners and rough walls are cut off. */
guint8 *vt_medial_prune (const VtMedialAxis *axis);

static inline guint
vt_side_next (guint side)
{
  return side == 2 ? 0 : side + 1;
}

static inline VtPoint
vt_medial_corner (const VtMedialAxis *axis, guint triangle, guint corner)
{
  return axis->points[axis->triangles[triangle].corners[corner]];
}

/* The side of @triangle that it shares with @neighbour. */
static inline guint
vt_medial_side_to (const VtMedialAxis *axis, guint triangle, guint neighbour)
{
  const int *neighbours = axis->triangles[triangle].neighbours;
  guint side = neighbours[0] == (int) neighbour ? 0 : neighbours[1] == (int) neighbour ? 1 : 2;

  g_assert (neighbours[side] == (int) neighbour);
  return side;
}

/* Positive where @point is on the inner side of @side. */
static inline double
vt_medial_orient (const VtMedialAxis *axis, guint triangle, guint side, VtPoint point)
{
  return vt_point_orient (vt_medial_corner (axis, triangle, side),
                          vt_medial_corner (axis, triangle, vt_side_next (side)), point);
}

static inline VtPoint
vt_medial_centroid (const VtMedialAxis *axis, guint triangle)
{
  VtPoint middle = vt_point_lerp (vt_medial_corner (axis, triangle, 0),
                                  vt_medial_corner (axis, triangle, 1), 0.5);
  return vt_point_lerp (middle, vt_medial_corner (axis, triangle, 2), 1.0 / 3);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtMedialAxis, vt_medial_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VtChains, vt_chains_clear)
