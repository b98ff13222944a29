/* Short steps that surely meet no wall, told by one look-up even right beside a wall.
 *
 * Each cell of a mesh's grid has a fence: a straight line with all the walls near the cell behind
 * it. The ground in front is convex, so a step that begins and ends there is clear. A fence is put
 * up when its cell is first asked about, and depends on nothing but the mesh. Threads may share
 * them. */
#pragma once

#include "navigation/vt-locate.h"

/* In cells from the cell's own corner, a point is in front if its dot product with the normal is
 * over the offset. All zeros is a fence that is not yet up. */
typedef union
{
  struct
  {
    gint8 x, y;
    gint16 offset;
  };
  int bits;
} VtFence;

typedef struct
{
  const VtMesh *mesh;
  double stride; /* the most cells that a step may go in either coordinate */
  int *cells;    /* the bits of each fence */
} VtFences;

/* The result must not outlive @mesh. */
VtFences vt_fences_new (const VtMesh *mesh);
void vt_fences_clear (VtFences *fences);

/* The slow half of vt_fences_allow(). */
VtFence vt_fences_put_up (const VtFences *fences, guint column, guint row) __attribute__ ((cold));

/* TRUE only if the line is inside, and clear of the walls by more than rounding. FALSE says
 * nothing.
 */
static inline gboolean
vt_fences_allow (const VtFences *fences, VtPoint from, VtPoint to)
{
  const VtGrid *grid = &fences->mesh->grid;
  VtPoint start = vt_point_scale (vt_point_sub (from, grid->origin), grid->per_metre);
  VtPoint step = vt_point_scale (vt_point_sub (to, from), grid->per_metre);

  if (!(start.x >= 0 && start.x < grid->columns && start.y >= 1 && start.y < grid->rows - 1
        && fabs (step.x) < fences->stride && fabs (step.y) < fences->stride))
    return FALSE;

  int column = (int) start.x, row = (int) start.y;
  const int *cell = &fences->cells[row * grid->columns + column];
  VtFence fence = { .bits = g_atomic_int_get (cell) };

  /* A later step will ask about the next row, which is far off in memory. */
  __builtin_prefetch (step.y > 0 ? cell + grid->columns : cell - grid->columns);
  if (G_UNLIKELY (fence.bits == 0))
    fence = vt_fences_put_up (fences, column, row);

  VtPoint normal = vt_point (fence.x, fence.y);
  double ahead = vt_point_dot (normal, vt_point_sub (start, vt_point (column, row)));
  double ahead_after = ahead + vt_point_dot (normal, step);

  return MIN (ahead, ahead_after) > fence.offset;
}
