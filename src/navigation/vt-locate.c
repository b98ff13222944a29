#include "navigation/vt-locate.h"

#define MIN_CELLS (1 << 15)
#define CELLS_PER_TRIANGLE 6

/* In cells: how near a wall may come before it counts as touching. Far more than rounding. */
#define TOUCH 0.01

#define PLAIN_STEPS 12
#define MAX_CLEARANCE 63

/* Walks from @triangle to one that holds @point, and gives the point's side of its three edges. */
static inline guint32
walk (const VtMesh *mesh, guint32 triangle, VtPoint point, double sides[3])
{
  for (guint32 coin = 1;; coin = coin * 1664525 + 1013904223)
    {
      const VtEdge *edges = &mesh->edges[3 * triangle];
      guint beyond;

      sides[0] = vt_side (edges[1].apex, edges[2].apex, point);
      sides[1] = vt_side (edges[2].apex, edges[0].apex, point);
      sides[2] = vt_side (edges[0].apex, edges[1].apex, point);
      beyond = (sides[0] < 0) | (sides[1] < 0) << 1 | (sides[2] < 0) << 2;
      if (beyond == 0)
        return triangle;

      /* Of two ways on, always taking the same could go round in circles. */
      triangle = edges[coin >> 31 ? 31 - __builtin_clz (beyond) : __builtin_ctz (beyond)].twin / 3;
    }
}

/* Moves @spot towards its triangle in plain arithmetic. FALSE if that is far, or left in doubt. */
static inline gboolean
walk_plainly (const VtMesh *mesh, VtMeshSpot *spot)
{
  double doubt = vt_side_doubt (mesh->span);
  VtPoint point = spot->point;
  guint32 triangle = spot->triangle;

  for (guint i = 0; i < PLAIN_STEPS; i++)
    {
      const VtEdge *edges = &mesh->edges[3 * triangle];
      double first = vt_point_orient (point, edges[1].apex, edges[2].apex);
      double second = vt_point_orient (point, edges[2].apex, edges[0].apex);
      double third = vt_point_orient (point, edges[0].apex, edges[1].apex);
      double least = MIN (MIN (first, second), third);

      spot->triangle = triangle;
      if (least > doubt)
        return TRUE;
      if (least > -doubt)
        break;
      triangle = edges[(first > least) + ((first > least) & (second > least))].twin / 3;
    }
  return FALSE;
}

/* A spot that is on an edge or a vertex goes to the inside, if there is one. */
G_GNUC_NO_INLINE static void
walk_exactly (const VtMesh *mesh, VtMeshSpot *spot)
{
  const VtEdge *edges;
  double sides[3];

  spot->triangle = walk (mesh, spot->triangle, spot->point, sides);
  if (G_LIKELY (sides[0] * sides[1] * sides[2] != 0))
    return;

  edges = &mesh->edges[3 * spot->triangle];
  for (guint i = 0; i < 3; i++)
    if (vt_point_equal (edges[i].apex, spot->point) && edges[i].apex_vertex < mesh->n_vertices)
      {
        *spot = vt_mesh_spot_of_vertex (mesh, mesh->vertices[edges[i].apex_vertex].home);
        return;
      }
  for (guint i = 0; i < 3; i++)
    if (sides[i] == 0)
      spot->triangle = MIN (spot->triangle, edges[i].twin / 3);
}

gboolean
vt_mesh_locate (const VtMesh *mesh, VtPoint point, VtMeshSpot *spot)
{
  guint32 cell = vt_grid_cell_at (&mesh->grid, point);

  if (cell == VT_NONE)
    return FALSE;

  *spot = (VtMeshSpot){ point, mesh->grid.cells[cell].triangle, VT_NONE };
  if (!mesh->grid.cells[cell].is_held && !walk_plainly (mesh, spot))
    walk_exactly (mesh, spot);
  return spot->triangle < mesh->n_triangles;
}

static void
mark_wall (VtGrid *grid, VtPoint from, VtPoint to)
{
  VtPoint a = vt_point_scale (vt_point_sub (from, grid->origin), grid->per_metre);
  VtPoint b = vt_point_scale (vt_point_sub (to, grid->origin), grid->per_metre);
  double top = MIN (a.y, b.y), bottom = MAX (a.y, b.y);

  for (guint row = top - TOUCH; row <= (guint) (bottom + TOUCH); row++)
    {
      double enter = a.x, leave = b.x;

      if (bottom - top > TOUCH)
        {
          double slope = (b.x - a.x) / (b.y - a.y);

          enter = a.x + slope * (CLAMP (row - TOUCH, top, bottom) - a.y);
          leave = a.x + slope * (CLAMP (row + 1 + TOUCH, top, bottom) - a.y);
        }
      for (guint column = MIN (enter, leave) - TOUCH;
           column <= (guint) (MAX (enter, leave) + TOUCH); column++)
        grid->cells[row * grid->columns + column].is_walled = TRUE;
    }
}

/* One of the two passes of a chessboard distance transform. The border cells are all outside. */
static void
spread_clearances (VtGrid *grid, int step)
{
  gssize width = grid->columns, count = width * (grid->rows - 2) - 2;
  VtCell *cell = &grid->cells[step > 0 ? width + 1 : width + count];

  for (gssize i = 0; i < count; i++, cell += step)
    {
      const VtCell *before = cell - step * width;
      int least = MIN (MIN (before[-1].clearance, before[0].clearance),
                       MIN (before[1].clearance, cell[-step].clearance));

      cell->clearance = MIN (cell->clearance, least + 1);
    }
}

/* Whether @triangle holds the square within @reach of the point whose @sides walk() gave. */
static gboolean
holds_square (const VtMesh *mesh, guint32 triangle, const double sides[3], double reach)
{
  const VtEdge *edges = &mesh->edges[3 * triangle];

  for (guint i = 0; i < 3; i++)
    {
      VtPoint along = vt_point_sub (edges[(i + 1) % 3].apex, edges[(i + 2) % 3].apex);

      if (sides[i] <= reach * (fabs (along.x) + fabs (along.y)))
        return FALSE;
    }
  return TRUE;
}

void
vt_mesh_build_grid (VtMesh *mesh)
{
  const VtPoint *frame = &mesh->points[mesh->n_vertices];
  VtGrid *grid = &mesh->grid;
  VtBounds bounds = vt_bounds_empty ();
  double n_cells = MAX (MIN_CELLS, CELLS_PER_TRIANGLE * (double) mesh->n_triangles);
  guint32 triangle = 0;
  VtPoint size;
  double cell;

  vt_bounds_include (&bounds, vt_point_lerp (frame[0], frame[2], 0.5));
  for (guint i = 0; i < mesh->n_vertices; i++)
    vt_bounds_include (&bounds, mesh->points[i]);
  size = vt_bounds_size (bounds);
  cell = MAX (sqrt (size.x * size.y / n_cells), (size.x + size.y) / 8192);
  cell = MAX (cell, 2 * mesh->tolerance / TOUCH);

  grid->origin = vt_point (bounds.min.x - 1.5 * cell, bounds.min.y - 1.5 * cell);
  grid->per_metre = 1 / cell;
  grid->columns = (guint) (size.x / cell) + 4;
  grid->rows = (guint) (size.y / cell) + 4;
  grid->cells = g_new0 (VtCell, grid->columns * grid->rows);
  for (guint i = 0; i < mesh->n_vertices; i++)
    mark_wall (grid, mesh->points[i], mesh->points[mesh->vertices[i].next]);

  for (guint row = 0; row < grid->rows; row++)
    for (guint i = 0; i < grid->columns; i++)
      {
        guint column = row % 2 ? grid->columns - 1 - i : i;
        VtCell *at = &grid->cells[row * grid->columns + column];
        VtPoint centre = vt_point_advance (grid->origin, vt_point (column + 0.5, row + 0.5), cell);
        double sides[3];

        triangle = walk (mesh, triangle, centre, sides);
        g_assert (triangle < 1 << 24);
        at->triangle = triangle;
        at->is_held = holds_square (mesh, triangle, sides, (0.5 + TOUCH) * cell);
        at->clearance = triangle < mesh->n_triangles && !at->is_walled ? MAX_CLEARANCE : 0;
      }
  spread_clearances (grid, 1);
  spread_clearances (grid, -1);
}
