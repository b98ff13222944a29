/* Which corners a point can see: the visibility polygons of many sources, cut into wedges and
 * indexed by triangle. */
#pragma once

#include "navigation/vt-expansion.h"

/* The part of a triangle that a source sees: between the rays through two of the mesh's points.
 */
typedef struct
{
  guint32 source; /* a cone, or VT_NONE */
  guint32 right, left;
} VtWedge;

/* Squares over a triangle's bounds. Each lists only the wedges that fall on it. */
typedef struct
{
  VtPoint origin;
  double per_metre;
  guint32 columns;
  guint32 first; /* patch */
} VtPatches;

typedef struct
{
  GArray *unfiled;
  VtPatches *triangles;
  guint32 *first; /* of each patch's wedges, and one more */
  VtWedge *wedges;
} VtVisibilityIndex;

VtVisibilityIndex *vt_visibility_index_new (void);
void vt_visibility_index_free (VtVisibilityIndex *visibility);

/* Adds the beams of a finished @expansion, but for those whose edge has been set to VT_NONE. */
void vt_visibility_index_add (VtVisibilityIndex *visibility,
                              const VtMesh *mesh,
                              const VtExpansion *expansion,
                              guint32 source);

/* After the last expansion. The source VT_NONE stands for @stray. */
void vt_visibility_index_finish (VtVisibilityIndex *visibility, const VtMesh *mesh, VtPoint stray);

static inline guint32
vt_patches_find (const VtPatches *patches, VtPoint point)
{
  VtPoint at = vt_point_scale (vt_point_sub (point, patches->origin), patches->per_metre);

  return patches->first + (guint32) at.y * patches->columns + (guint32) at.x;
}

/* The wedges of @triangle that may fall on @point, which is in it. A point on a vertex may see
 * sources that light only the other triangles round it. */
static inline const VtWedge *
vt_visibility_index_at (const VtVisibilityIndex *visibility,
                        guint32 triangle,
                        VtPoint point,
                        guint *count)
{
  const guint32 *first =
      &visibility->first[vt_patches_find (&visibility->triangles[triangle], point)];

  *count = first[1] - first[0];
  return visibility->wedges + first[0];
}

/* Whether @point, which is in the wedge's triangle, sees the wedge's source, which is at @source,
 * from some distance. */
static inline gboolean
vt_wedge_contains (const VtWedge *wedge, const VtMesh *mesh, VtPoint source, VtPoint point)
{
  VtPoint back = vt_point_sub (source, point);
  double on_right = vt_point_cross (back, vt_point_sub (mesh->points[wedge->right], point));
  double on_left = vt_point_cross (vt_point_sub (mesh->points[wedge->left], point), back);
  double within = MIN (on_right, on_left);

  if (G_LIKELY (fabs (within) > mesh->cone_doubt))
    return within > 0;

  double right = vt_side (source, mesh->points[wedge->right], point);
  double left = vt_side (source, mesh->points[wedge->left], point);

  return (right >= 0) & (left <= 0) & (right != left);
}
