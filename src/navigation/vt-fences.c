#include "navigation/vt-fences.h"

#include "navigation/vt-nearest.h"

/* A little more than a sprinting bot's step, in metres; but on a tiny map, so many cells. */
#define STRIDE_METRES 0.33
#define MAX_STRIDE 4

/* In cells: how far a fence keeps from the walls. That is more than the mesh's tolerance. */
#define MARGIN 0.008

VtFences
vt_fences_new (const VtMesh *mesh)
{
  return (VtFences){ mesh, MIN (STRIDE_METRES * mesh->grid.per_metre, MAX_STRIDE),
                     g_new0 (int, mesh->grid.columns * mesh->grid.rows) };
}

void
vt_fences_clear (VtFences *fences)
{
  g_clear_pointer (&fences->cells, g_free);
}

/* A fence that faces as the wall nearest @centre does, or any way if none is within @reach. */
static VtFence
face_like_wall (const VtMesh *mesh, VtPoint centre, double reach)
{
  guint32 wall = vt_mesh_find_wall (mesh, centre, -1, reach);

  if (wall == VT_NONE)
    return (VtFence){ .x = G_MAXINT8 };

  VtPoint along = vt_point_sub (mesh->points[mesh->vertices[wall].next], mesh->points[wall]);
  VtPoint normal = vt_point_scale (vt_point_perpendicular (vt_point_unit (along)), G_MAXINT8);

  return (VtFence){ .x = (gint8) round (normal.x), .y = (gint8) round (normal.y) };
}

/* Threads that race here store the same bits. */
VtFence
vt_fences_put_up (const VtFences *fences, guint column, guint row)
{
  const VtMesh *mesh = fences->mesh;
  const VtGrid *grid = &mesh->grid;
  double cell = 1 / grid->per_metre, reach = (0.5 + fences->stride + MARGIN) * cell;
  VtPoint corner = vt_point_advance (grid->origin, vt_point (column, row), cell);
  VtPoint centre = vt_point_advance (corner, vt_point (0.5, 0.5), cell);
  VtBounds near = { vt_point_advance (centre, vt_point (1, 1), -reach),
                    vt_point_advance (centre, vt_point (1, 1), reach) };
  VtFence fence = face_like_wall (mesh, centre, G_SQRT2 * reach);
  VtPoint normal = vt_point (fence.x, fence.y);
  double walls = vt_mesh_measure_walls_along (mesh, near, corner, normal) * grid->per_metre;
  VtPoint foremost =
      vt_point (fence.x > 0 ? near.max.x : near.min.x, fence.y > 0 ? near.max.y : near.min.y);
  VtMeshSpot spot;

  /* With no wall in it, the ground in front is all inside or all outside. */
  fence.offset = vt_mesh_locate (mesh, foremost, &spot)
                     ? (gint16) MAX (ceil (walls + MARGIN * G_MAXINT8), G_MININT16)
                     : G_MAXINT16;
  g_atomic_int_set (&fences->cells[row * grid->columns + column], fence.bits);
  return fence;
}
