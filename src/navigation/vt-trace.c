#include "navigation/vt-trace.h"

/* A step slides along at most this many walls; a rounded corner has eight. */
#define MAX_SLIDES 24

/* How far a line has got: it is about to leave a triangle by an edge, or is at a vertex. */
typedef struct
{
  guint32 edge, vertex;
} Progress;

static guint32
nearer_wall_at (const VtMesh *mesh, guint32 vertex, VtPoint point)
{
  guint32 before = mesh->vertices[vertex].previous;

  return vt_point_distance_squared (vt_mesh_project (mesh, before, point), point)
                 < vt_point_distance_squared (vt_mesh_project (mesh, vertex, point), point)
             ? before
             : vertex;
}

static inline Progress
leave_spot (const VtMesh *mesh, const VtMeshSpot *from, VtPoint to)
{
  const VtEdge *edges = &mesh->edges[3 * from->triangle];
  double sides[3];

  if (from->vertex != VT_NONE)
    return (Progress){ VT_NONE, from->vertex };

  for (guint i = 0; i < 3; i++)
    {
      sides[i] = vt_side (from->point, to, edges[i].apex);
      if (G_UNLIKELY (sides[i] == 0)
          && vt_point_dot (vt_point_sub (edges[i].apex, from->point),
                           vt_point_sub (to, from->point))
                 > 0)
        return (Progress){ VT_NONE, edges[i].apex_vertex };
    }
  return (Progress){ 3 * from->triangle + ((sides[2] < 0) & (sides[0] > 0))
                         + 2 * ((sides[0] < 0) & (sides[1] > 0)),
                     VT_NONE };
}

/* Neither edge nor vertex if the way to @to leads into the walls at @vertex. */
static Progress
leave_vertex (const VtMesh *mesh, guint32 vertex, VtPoint to)
{
  VtPoint point = mesh->points[vertex];
  guint32 edge = mesh->vertices[vertex].wall;
  guint32 right_vertex = mesh->vertices[vertex].next;
  double right = vt_side (point, mesh->points[right_vertex], to);

  for (; edge < mesh->n_edges; edge = mesh->edges[edge].left)
    {
      double left = vt_side (point, mesh->edges[edge].apex, to);

      if (right > 0 && left < 0)
        return (Progress){ vt_edge_next (edge), VT_NONE };
      if (right >= 0 && left <= 0)
        return (Progress){ VT_NONE, right == 0 ? right_vertex : mesh->edges[edge].apex_vertex };
      right = left;
      right_vertex = mesh->edges[edge].apex_vertex;
    }
  return (Progress){ VT_NONE, VT_NONE };
}

/* Crosses triangles until the line ends, meets a wall or meets a vertex. Returns the wall, and
 * leaves the vertex in @progress; either may be VT_NONE. */
static inline guint32
cross_triangles (const VtMesh *mesh, VtPoint from, VtPoint to, Progress *progress)
{
  const VtEdge *edges = mesh->edges;
  guint32 wall = vt_mesh_origin (mesh, progress->edge), edge = edges[progress->edge].twin;
  VtPoint right = mesh->points[wall], left = edges[vt_edge_previous (progress->edge)].apex;

  /* Bots ask much the same from tick to tick, so these branches are well predicted. */
  while (vt_side (to, right, left) < 0)
    {
      const VtEdge *over = &edges[edge];
      double side;

      if (edge >= mesh->n_edges)
        return wall;

      side = vt_side (to, over->apex, from);
      if (side > 0)
        {
          left = over->apex;
          edge = over->right;
        }
      else if (G_LIKELY (side < 0))
        {
          right = over->apex;
          wall = over->apex_vertex;
          edge = over->left;
        }
      else
        {
          progress->vertex = over->apex_vertex;
          break;
        }
    }
  return VT_NONE;
}

G_GNUC_NO_INLINE static guint32
trace_exactly (const VtMesh *mesh, const VtMeshSpot *from, VtPoint to)
{
  Progress progress;

  if (from->vertex == VT_NONE && vt_point_equal (from->point, to))
    return VT_NONE;

  for (progress = leave_spot (mesh, from, to);;)
    {
      guint32 vertex;

      if (progress.edge != VT_NONE)
        {
          guint32 wall = cross_triangles (mesh, from->point, to, &progress);

          if (G_LIKELY (progress.vertex == VT_NONE))
            return wall;
        }

      vertex = progress.vertex;
      if (vt_point_equal (mesh->points[vertex], to))
        return mesh->vertices[vertex].home == vertex ? VT_NONE : vertex;
      if (vt_point_dot (vt_point_sub (to, mesh->points[vertex]), vt_point_sub (to, from->point))
          < 0)
        return VT_NONE;

      progress = leave_vertex (mesh, vertex, to);
      if (progress.edge == VT_NONE && progress.vertex == VT_NONE)
        return nearer_wall_at (mesh, vertex, to);
    }
}

/* Plain arithmetic does for nearly every line. One that passes a vertex or ends on an edge, to
 * within rounding, is followed again. Points are relative to @to. */
guint32
vt_mesh_trace (const VtMesh *mesh, const VtMeshSpot *from, VtPoint to)
{
  static const guint8 after[] = { 1, 2, 0, 1 };
  const VtEdge *edges = &mesh->edges[3 * from->triangle];
  VtPoint back = vt_point_sub (from->point, to), right, left;
  double doubt = vt_side_doubt (mesh->span + fabs (back.x) + fabs (back.y));
  double first = vt_point_cross (vt_point_sub (edges[0].apex, to), back);
  double second = vt_point_cross (vt_point_sub (edges[1].apex, to), back);
  double third = vt_point_cross (vt_point_sub (edges[2].apex, to), back);
  guint exit = ((third < 0) & (first > 0)) + 2 * ((first < 0) & (second > 0));
  guint32 edge = edges[exit].twin, wall;

  if (!(MIN (MIN (fabs (first), fabs (second)), fabs (third)) > doubt))
    return trace_exactly (mesh, from, to);

  wall = edges[after[exit]].apex_vertex;
  right = vt_point_sub (edges[after[exit]].apex, to);
  left = vt_point_sub (edges[after[exit + 1]].apex, to);
  for (double beyond; (beyond = vt_point_cross (left, right)) >= -doubt;)
    {
      const VtEdge *over = &mesh->edges[edge];
      VtPoint apex = vt_point_sub (over->apex, to);
      double side = vt_point_cross (apex, back);

      if (G_UNLIKELY (beyond <= doubt))
        return trace_exactly (mesh, from, to);
      if (edge >= mesh->n_edges)
        return wall;

      if (side > doubt)
        {
          left = apex;
          edge = over->right;
        }
      else if (G_LIKELY (side < -doubt))
        {
          right = apex;
          wall = over->apex_vertex;
          edge = over->left;
        }
      else
        return trace_exactly (mesh, from, to);
    }
  return VT_NONE;
}

gboolean
vt_mesh_is_clear (const VtMesh *mesh, VtPoint from, VtPoint to, guint32 *obstacle)
{
  guint32 cell = vt_grid_cell_at (&mesh->grid, to), wall;
  VtMeshSpot start, end = { to };

  if (cell == VT_NONE)
    return FALSE;
  if (vt_grid_is_open (&mesh->grid, to, from))
    return TRUE;
  if (!vt_mesh_settle (mesh, from, &start))
    return FALSE;
  wall = vt_mesh_trace (mesh, &start, to);
  if (wall == VT_NONE)
    return TRUE;
  if (obstacle != NULL)
    *obstacle = wall;

  /* Only an end beside a wall can be outside by rounding. */
  return mesh->grid.cells[cell].is_walled && vt_mesh_settle (mesh, to, &end)
         && !vt_point_equal (end.point, to) && vt_mesh_trace (mesh, &start, end.point) == VT_NONE;
}

/* Each round goes to the point nearest @to on the wall in the way, and on from there if that is the
 * wall's end. It follows walls that are joined, so it cannot come out on their far side. */
static VtPoint
slide_along_walls (const VtMesh *mesh, VtMeshSpot spot, VtPoint to)
{
  VtPoint from = spot.point;
  double step = vt_point_distance_squared (from, to), left = step;
  guint32 resting = VT_NONE;
  VtPoint end;

  for (guint i = 0; i < MAX_SLIDES; i++)
    {
      guint32 wall = spot.vertex == VT_NONE ? vt_mesh_trace (mesh, &spot, to)
                                            : trace_exactly (mesh, &spot, to);
      guint32 next;
      VtPoint foot;

      if (wall == VT_NONE)
        return to;

      foot = vt_mesh_project (mesh, wall, to);
      if (vt_point_distance_squared (foot, to) >= left
          || vt_point_distance (foot, from) > sqrt (step) + mesh->tolerance / 2)
        break;

      left = vt_point_distance_squared (foot, to);
      resting = wall;
      next = mesh->vertices[wall].next;
      if (vt_point_equal (foot, mesh->points[wall]))
        spot = vt_mesh_spot_of_vertex (mesh, wall);
      else if (vt_point_equal (foot, mesh->points[next]))
        spot = vt_mesh_spot_of_vertex (mesh, next);
      else
        break;
    }

  if (resting == VT_NONE)
    return from;
  end = vt_mesh_rest_on_wall (mesh, resting, to);
  return vt_point_distance (end, from) <= sqrt (step) + mesh->tolerance ? end : from;
}

VtPoint
vt_mesh_slide (const VtMesh *mesh, VtPoint from, VtPoint to)
{
  VtMeshSpot start;

  if (!isfinite (to.x + to.y))
    return from;
  if (vt_grid_is_open (&mesh->grid, from, to))
    return to;
  return vt_mesh_settle (mesh, from, &start) ? slide_along_walls (mesh, start, to) : from;
}
