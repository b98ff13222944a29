/* The walls near a point, found in a bounding volume hierarchy: how far off they are, which is the
 * nearest, and a point on that one that is truly inside the mesh's region. */
#pragma once

#include "navigation/vt-locate.h"

/* One of the last steps of vt_mesh_new(). */
void vt_mesh_build_boxes (VtMesh *mesh);

/* The nearest wall of @component (or of any, if -1) within @reach metres, or VT_NONE. */
guint32 vt_mesh_find_wall (const VtMesh *mesh, VtPoint point, int component, double reach);

/* Metres from @point to the nearest wall, or 0 if there is none. */
double vt_mesh_measure_clearance (const VtMesh *mesh, VtPoint point);

/* The greatest dot product of @direction with the way from @origin to a point of a wall within
 * @bounds, or -INFINITY if there is none. */
double vt_mesh_measure_walls_along (const VtMesh *mesh,
                                    VtBounds bounds,
                                    VtPoint origin,
                                    VtPoint direction);

/* The point of @wall nearest @point, moved the least that undoes rounding, so that
 * vt_mesh_locate() finds it on this side of the wall. */
VtPoint vt_mesh_rest_on_wall (const VtMesh *mesh, guint32 wall, VtPoint point);

/* As vt_mesh_locate(), but a point that is outside only by rounding is moved inside. */
static inline gboolean
vt_mesh_settle (const VtMesh *mesh, VtPoint point, VtMeshSpot *spot)
{
  guint32 cell, wall;

  if (G_LIKELY (vt_mesh_locate (mesh, point, spot)))
    return TRUE;

  cell = vt_grid_cell_at (&mesh->grid, point);
  if (cell == VT_NONE || !mesh->grid.cells[cell].is_walled)
    return FALSE;

  wall = vt_mesh_find_wall (mesh, point, -1, mesh->tolerance);
  return wall != VT_NONE && vt_mesh_locate (mesh, vt_mesh_rest_on_wall (mesh, wall, point), spot);
}

/* The point of @wall nearest @point, up to rounding. */
static inline VtPoint
vt_mesh_project (const VtMesh *mesh, guint32 wall, VtPoint point)
{
  return vt_point_on_segment (point, mesh->points[wall], mesh->points[mesh->vertices[wall].next]);
}
