#include "navigation/vt-nearest.h"

/* In a finely drawn round arena, the way to the wall could cross every triangle. */
#define MAX_LOOK_DEPTH 64

#define WALLS_PER_LEAF 4

typedef struct
{
  const VtMesh *mesh;
  VtPoint point;
  int component;
  double squared; /* the distance to beat */
  guint32 wall;
} WallSearch;

static int
component_of_wall (const VtMesh *mesh, guint32 wall)
{
  return mesh->components[mesh->vertices[wall].wall / 3];
}

/* Vertices that are near in number are near in space, so the walls need no sorting. */
void
vt_mesh_build_boxes (VtMesh *mesh)
{
  mesh->n_leaves = 1u << g_bit_storage (mesh->n_vertices / WALLS_PER_LEAF);
  mesh->boxes = g_new (VtWallBox, 2 * mesh->n_leaves);
  for (guint i = 0; i < 2 * mesh->n_leaves; i++)
    mesh->boxes[i] = (VtWallBox){ vt_bounds_empty (), G_MAXINT, -1 };

  for (guint32 wall = 0; wall < mesh->n_vertices; wall++)
    for (guint node = mesh->n_leaves + wall / WALLS_PER_LEAF; node > 0; node /= 2)
      {
        VtWallBox *box = &mesh->boxes[node];

        vt_bounds_include (&box->bounds, mesh->points[wall]);
        vt_bounds_include (&box->bounds, mesh->points[mesh->vertices[wall].next]);
        box->lowest = MIN (box->lowest, component_of_wall (mesh, wall));
        box->highest = MAX (box->highest, component_of_wall (mesh, wall));
      }
}

static double
squared_distance_to_box (const WallSearch *search, guint node)
{
  const VtWallBox *box = &search->mesh->boxes[node];

  if (search->component >= 0
      && (search->component < box->lowest || search->component > box->highest))
    return INFINITY;
  return vt_bounds_distance_squared (box->bounds, search->point);
}

static void
search_leaf (WallSearch *search, guint leaf)
{
  const VtMesh *mesh = search->mesh;
  guint32 end = MIN ((leaf + 1) * WALLS_PER_LEAF, mesh->n_vertices);

  for (guint32 wall = leaf * WALLS_PER_LEAF; wall < end; wall++)
    {
      VtPoint foot = vt_mesh_project (mesh, wall, search->point);
      double squared = vt_point_distance_squared (foot, search->point);

      if (squared < search->squared
          && (search->component < 0 || search->component == component_of_wall (mesh, wall)))
        {
          search->squared = squared;
          search->wall = wall;
        }
    }
}

static void
search_node (WallSearch *search, guint node)
{
  double squared[2];
  guint nearer;

  if (node >= search->mesh->n_leaves)
    {
      search_leaf (search, node - search->mesh->n_leaves);
      return;
    }

  squared[0] = squared_distance_to_box (search, 2 * node);
  squared[1] = squared_distance_to_box (search, 2 * node + 1);
  nearer = squared[1] < squared[0];
  if (squared[nearer] < search->squared)
    search_node (search, 2 * node + nearer);
  if (squared[!nearer] < search->squared)
    search_node (search, 2 * node + !nearer);
}

guint32
vt_mesh_find_wall (const VtMesh *mesh, VtPoint point, int component, double reach)
{
  WallSearch search = { mesh, point, component, reach * reach, VT_NONE };

  search_node (&search, 1);
  return search.wall;
}

/* Lowers @squared to the nearest wall that is, or lies beyond, the triangle's side @edge. Every
 * vertex that is met lowers it too, so the sides that are crossed are chords of an empty circle,
 * and none is crossed twice. FALSE if that takes more than @depth triangles in a row. */
static gboolean
look_beyond (const VtMesh *mesh, guint32 edge, VtPoint point, guint depth, double *squared)
{
  guint32 twin = mesh->edges[edge].twin;
  VtPoint foot = vt_point_on_segment (point, mesh->edges[vt_edge_next (edge)].apex,
                                      mesh->edges[vt_edge_previous (edge)].apex);
  double to_edge = vt_point_distance_squared (foot, point);

  if (to_edge >= *squared)
    return TRUE;
  if (twin >= mesh->n_edges)
    {
      *squared = to_edge;
      return TRUE;
    }

  double to_apex = vt_point_distance_squared (mesh->edges[twin].apex, point);
  *squared = MIN (*squared, to_apex);
  return depth > 0 && look_beyond (mesh, vt_edge_next (twin), point, depth - 1, squared)
         && look_beyond (mesh, vt_edge_previous (twin), point, depth - 1, squared);
}

static gboolean
look_around (const VtMesh *mesh, guint32 triangle, VtPoint point, double *squared)
{
  *squared = INFINITY;
  for (guint32 edge = 3 * triangle; edge < 3 * triangle + 3; edge++)
    *squared = fmin (*squared, vt_point_distance_squared (mesh->edges[edge].apex, point));
  for (guint32 edge = 3 * triangle; edge < 3 * triangle + 3; edge++)
    if (!look_beyond (mesh, edge, point, MAX_LOOK_DEPTH, squared))
      return FALSE;
  return TRUE;
}

/* From inside, a few triangles lead to the nearest wall, which is quicker than the boxes. */
double
vt_mesh_measure_clearance (const VtMesh *mesh, VtPoint point)
{
  double squared;
  VtMeshSpot spot;

  if (vt_mesh_locate (mesh, point, &spot) && look_around (mesh, spot.triangle, point, &squared))
    return sqrt (squared);

  guint32 wall = vt_mesh_find_wall (mesh, point, -1, INFINITY);
  return wall == VT_NONE ? 0 : vt_point_distance (point, vt_mesh_project (mesh, wall, point));
}

/* Narrows @shares to those of the way from @from to @to that lie between @low and @high. */
static void
clip_shares (double shares[2], double from, double to, double low, double high)
{
  if (from != to)
    {
      shares[0] = MAX (shares[0], ((from < to ? low : high) - from) / (to - from));
      shares[1] = MIN (shares[1], ((from < to ? high : low) - from) / (to - from));
    }
  else if (from < low || from > high)
    shares[1] = -1;
}

static double
measure_node_along (const VtMesh *mesh,
                    guint node,
                    VtBounds bounds,
                    VtPoint origin,
                    VtPoint direction)
{
  VtBounds box = mesh->boxes[node].bounds;
  double most = -INFINITY;

  if (box.min.x > bounds.max.x || box.max.x < bounds.min.x || box.min.y > bounds.max.y
      || box.max.y < bounds.min.y)
    return most;
  if (node < mesh->n_leaves)
    return fmax (measure_node_along (mesh, 2 * node, bounds, origin, direction),
                 measure_node_along (mesh, 2 * node + 1, bounds, origin, direction));

  guint32 first = (node - mesh->n_leaves) * WALLS_PER_LEAF;
  for (guint32 wall = first; wall < MIN (first + WALLS_PER_LEAF, mesh->n_vertices); wall++)
    {
      VtPoint a = mesh->points[wall], b = mesh->points[mesh->vertices[wall].next];
      double shares[2] = { 0, 1 };

      clip_shares (shares, a.x, b.x, bounds.min.x, bounds.max.x);
      clip_shares (shares, a.y, b.y, bounds.min.y, bounds.max.y);
      for (guint i = 0; i < 2 && shares[0] <= shares[1]; i++)
        most = fmax (
            most, vt_point_dot (vt_point_sub (vt_point_lerp (a, b, shares[i]), origin), direction));
    }
  return most;
}

double
vt_mesh_measure_walls_along (const VtMesh *mesh, VtBounds bounds, VtPoint origin, VtPoint direction)
{
  return measure_node_along (mesh, 1, bounds, origin, direction);
}

/* Whether vt_mesh_locate() would find @point in the triangle of @edges, or one joined to it. */
static gboolean
holds (const VtMesh *mesh, const VtEdge *edges, VtPoint point)
{
  for (guint i = 0; i < 3; i++)
    if (vt_point_equal (edges[i].apex, point))
      return mesh->vertices[edges[i].apex_vertex].home == edges[i].apex_vertex;

  return vt_side (edges[0].apex, edges[1].apex, point) >= 0
         && vt_side (edges[1].apex, edges[2].apex, point) >= 0
         && vt_side (edges[2].apex, edges[0].apex, point) >= 0;
}

VtPoint
vt_mesh_rest_on_wall (const VtMesh *mesh, guint32 wall, VtPoint point)
{
  const VtEdge *edges = &mesh->edges[mesh->vertices[wall].wall / 3 * 3];
  VtPoint foot = vt_mesh_project (mesh, wall, point);
  VtPoint middle;

  if (holds (mesh, edges, foot))
    return foot;

  middle = vt_point_lerp (vt_point_lerp (edges[0].apex, edges[1].apex, 0.5), edges[2].apex, 1. / 3);
  for (int exponent = 45; exponent >= 0; exponent -= 3)
    {
      VtPoint moved = vt_point_lerp (foot, middle, 1 / (double) ((guint64) 1 << exponent));

      if (holds (mesh, edges, moved))
        return moved;
    }

  /* The triangle is so thin that there are no numbers for the points inside it. */
  return mesh->points[wall];
}
