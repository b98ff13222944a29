/* The beams of many sweeps, filed by triangle, so that a point can ask which sources it sees. */
#pragma once

#include "navigation/vt-sweep.h"

/* The part of a triangle that a source lights: between the rays through two of the mesh's points.
 */
typedef struct
{
  guint32 source;
  guint32 right, left;
} VtLight;

/* Squares over a triangle's bounds. Each lists only the lights that fall on it. */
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
  guint32 *first; /* of each patch's lights, and one more */
  VtLight *lights;
} VtLighting;

void vt_lighting_init (VtLighting *lighting);
void vt_lighting_clear (VtLighting *lighting);

/* Adds the beams of a finished @sweep, but for those whose edge has been set to VT_NONE. */
void
vt_lighting_add (VtLighting *lighting, const VtMesh *mesh, const VtSweep *sweep, guint32 source);

/* After the last sweep. A source is a vertex, or else VT_NONE, which stands for @stray. */
void vt_lighting_file (VtLighting *lighting, const VtMesh *mesh, VtPoint stray);

static inline guint32
vt_patches_find (const VtPatches *patches, VtPoint point)
{
  VtPoint at = vt_point_scale (vt_point_sub (point, patches->origin), patches->per_metre);

  return patches->first + (guint32) at.y * patches->columns + (guint32) at.x;
}

/* The lights of @triangle that may fall on @point, which is in it. A point on a vertex may see
 * sources that light only the other triangles round it. */
static inline const VtLight *
vt_lighting_at (const VtLighting *lighting, guint32 triangle, VtPoint point, guint *count)
{
  const guint32 *first = &lighting->first[vt_patches_find (&lighting->triangles[triangle], point)];

  *count = first[1] - first[0];
  return lighting->lights + first[0];
}

/* Whether @point, which is in the light's triangle, sees the light's source, which is at @source,
 * from some distance. */
static inline gboolean
vt_light_reaches (const VtLight *light, const VtMesh *mesh, VtPoint source, VtPoint point)
{
  double right = vt_side (source, mesh->points[light->right], point);
  double left = vt_side (source, mesh->points[light->left], point);

  return (right >= 0) & (left <= 0) & (right != left);
}
