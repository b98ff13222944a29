/* Point location in a mesh in near-constant time, by jump and walk from a grid. */
#pragma once

#include "navigation/vt-mesh.h"

/* The last steps of vt_mesh_new(). */
void vt_mesh_build_grid (VtMesh *mesh);

/* FALSE if @point is outside the region by however little. Walls are inside. */
gboolean vt_mesh_locate (const VtMesh *mesh, VtPoint point, VtMeshSpot *spot);

/* The cell that @point is in, or VT_NONE. */
static inline guint32
vt_grid_cell_at (const VtGrid *grid, VtPoint point)
{
  double x = (point.x - grid->origin.x) * grid->per_metre;
  double y = (point.y - grid->origin.y) * grid->per_metre;

  if (G_LIKELY (x >= 0 && x < grid->columns && y >= 0 && y < grid->rows))
    return (guint32) y * grid->columns + (guint32) x;
  return VT_NONE;
}

/* TRUE only if no wall is anywhere near the line, which is inside. FALSE says nothing. */
static inline gboolean
vt_grid_is_open (const VtGrid *grid, VtPoint from, VtPoint to)
{
  guint32 cell = vt_grid_cell_at (grid, from);
  double reach = (cell != VT_NONE ? grid->cells[cell].clearance : 0) - 1;

  return (fabs (to.x - from.x) * grid->per_metre < reach)
         & (fabs (to.y - from.y) * grid->per_metre < reach);
}
