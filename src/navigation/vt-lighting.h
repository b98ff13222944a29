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

typedef struct
{
  GArray *unfiled;
  VtLight *lights;
  guint32 *first; /* of each triangle's lights, and one more */
} VtLighting;

void vt_lighting_init (VtLighting *lighting);
void vt_lighting_clear (VtLighting *lighting);

/* Adds the beams of a finished @sweep, but for those whose edge has been set to VT_NONE. */
void
vt_lighting_add (VtLighting *lighting, const VtMesh *mesh, const VtSweep *sweep, guint32 source);

/* After the last sweep. Each triangle's lights stay in the order in which they were added. */
void vt_lighting_file (VtLighting *lighting, const VtMesh *mesh);

/* Whether @point, which is in the light's triangle, sees the light's source, which is at @source.
 * A point on a vertex may see sources that light only the other triangles round it. */
static inline gboolean
vt_light_reaches (const VtLight *light, const VtMesh *mesh, VtPoint source, VtPoint point)
{
  double right = vt_side (source, mesh->points[light->right], point);
  double left = vt_side (source, mesh->points[light->left], point);

  return (right >= 0) & (left <= 0);
}
