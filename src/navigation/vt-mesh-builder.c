#include "navigation/vt-mesh-builder.h"

#include <string.h>

#include "navigation/vt-locate.h"
#include "navigation/vt-nearest.h"

/* Radians by which a corner's cones are wider than they need be, so that rounding never makes them
 * too narrow. */
#define CONE_MARGIN 1e-7

/* A mesh in the making. The arrays have an item for each of the triangulation's half-edges. */
typedef struct
{
  VtMesh *mesh;
  const VtTriangulation *source;
  guint32 *packed;  /* its index in the mesh */
  guint32 *origins; /* its origin in the mesh */
  guint32 *order;   /* the inverse of packed */
  guint n_packed;
} Packer;

typedef struct
{
  double area;
  guint first, end; /* triangles */
} Component;

static guint32 *
new_unset (gsize count)
{
  return memset (g_new (guint32, count + 1), 0xff, (count + 1) * sizeof (guint32));
}

static void
pack_triangle (Packer *packer, guint32 edge)
{
  if (packer->packed[edge] != VT_NONE)
    return;

  for (guint i = 0; i < 3; i++, edge = packer->source->edges[edge].next)
    {
      packer->packed[edge] = packer->n_packed;
      packer->order[packer->n_packed++] = edge;
    }
}

/* Packs all that can be reached from @wall. FALSE if that includes the back of a wall. */
static gboolean
flood (Packer *packer, guint32 wall, Component *component)
{
  const VtHalfEdge *edges = packer->source->edges;
  const VtPoint *points = packer->source->points;
  const guint32 *order = packer->order;

  *component = (Component){ .first = packer->n_packed / 3 };
  pack_triangle (packer, wall);
  for (guint i = 3 * component->first; i < packer->n_packed; i++)
    {
      if (edges[order[i] ^ 1].is_wall || edges[order[i] ^ 1].next == VT_NONE)
        return FALSE;
      if (!edges[order[i]].is_wall)
        pack_triangle (packer, order[i] ^ 1);
      if (i % 3 == 0)
        component->area +=
            vt_point_orient (points[edges[order[i]].origin], points[edges[order[i + 1]].origin],
                             points[edges[order[i + 2]].origin]);
    }
  component->end = packer->n_packed / 3;
  return TRUE;
}

static int
compare_components (gconstpointer first, gconstpointer second)
{
  const Component *a = first, *b = second;

  if (a->area != b->area)
    return a->area > b->area ? -1 : 1;
  return (a->first > b->first) - (a->first < b->first);
}

static gboolean
pack_triangles (Packer *packer)
{
  const VtTriangulation *source = packer->source;
  g_autoptr (GArray) components = g_array_new (FALSE, FALSE, sizeof (Component));
  VtMesh *mesh = packer->mesh;

  for (guint32 edge = 0; edge < source->n_edges; edge++)
    {
      Component component;

      mesh->n_vertices += source->edges[edge].is_wall;
      if (!source->edges[edge].is_wall || packer->packed[edge] != VT_NONE)
        continue;
      if (!flood (packer, edge, &component))
        return FALSE;
      g_array_append_val (components, component);
    }
  mesh->n_edges = packer->n_packed;
  mesh->n_triangles = mesh->n_edges / 3;

  g_array_sort (components, compare_components);
  mesh->components = g_new (int, mesh->n_triangles);
  for (guint i = 0; i < components->len; i++)
    {
      const Component *component = &g_array_index (components, Component, i);

      for (guint triangle = component->first; triangle < component->end; triangle++)
        mesh->components[triangle] = i;
    }

  for (guint32 edge = 0; edge < source->n_edges; edge++)
    if (source->edges[edge].next != VT_NONE)
      pack_triangle (packer, edge);
  return TRUE;
}

/* The edge at the other end of the wedge that starts at @wall: the back of the wall before. */
static guint32
end_of_wedge (const VtTriangulation *source, guint32 wall)
{
  do
    wall = vt_triangulation_turn_left (source, wall);
  while (!source->edges[wall ^ 1].is_wall);
  return wall;
}

/* Makes a vertex of each wedge at @point that is a corner, or of each that is not. */
static void
add_wedges (Packer *packer, guint32 point, gboolean corners, guint *count, guint32 *home)
{
  const VtTriangulation *source = packer->source;
  VtMesh *mesh = packer->mesh;
  guint32 wall = source->leaving[point];

  do
    {
      guint32 end = source->edges[wall].is_wall ? end_of_wedge (source, wall) : VT_NONE;

      if (end != VT_NONE
          && corners
                 == (vt_side (source->points[source->edges[end ^ 1].origin], source->points[point],
                              source->points[source->edges[wall ^ 1].origin])
                     <= 0))
        {
          if (*home == VT_NONE)
            *home = *count;
          for (guint32 edge = wall; edge != end; edge = vt_triangulation_turn_left (source, edge))
            packer->origins[edge] = *count;
          mesh->points[*count] = source->points[point];
          mesh->vertices[(*count)++] = (VtVertex){ .wall = packer->packed[wall], .home = *home };
        }
      wall = vt_triangulation_turn_left (source, wall);
    }
  while (wall != source->leaving[point]);
}

static gboolean
pack_vertices (Packer *packer)
{
  const VtTriangulation *source = packer->source;
  g_autofree guint32 *homes = new_unset (source->n_points + 4);
  VtMesh *mesh = packer->mesh;
  guint count = 0;

  mesh->points = g_new (VtPoint, 3 * (gsize) mesh->n_vertices + 4);
  mesh->vertices = g_new0 (VtVertex, mesh->n_vertices);
  for (guint point = 0; point < source->n_points; point++)
    add_wedges (packer, point, TRUE, &count, &homes[point]);
  mesh->n_corners = count;
  for (guint point = 0; point < source->n_points; point++)
    add_wedges (packer, point, FALSE, &count, &homes[point]);
  for (guint point = source->n_points; point < source->n_points + 4; point++)
    {
      homes[point] = count;
      mesh->points[count++] = source->points[point];
    }

  for (guint32 edge = 0; edge < source->n_edges; edge++)
    {
      if (packer->origins[edge] == VT_NONE)
        packer->origins[edge] = homes[source->edges[edge].origin];
      if (packer->origins[edge] == VT_NONE)
        return FALSE;
    }
  return TRUE;
}

static void
pack_edges (Packer *packer)
{
  const guint32 *order = packer->order;
  VtMesh *mesh = packer->mesh;

  mesh->edges = g_aligned_alloc (packer->n_packed, sizeof (VtEdge), sizeof (VtEdge));
  for (guint32 edge = 0; edge < packer->n_packed; edge++)
    {
      guint32 next = order[vt_edge_next (edge)], previous = order[vt_edge_previous (edge)];

      mesh->edges[edge] = (VtEdge){
        .apex = mesh->points[packer->origins[previous]],
        .apex_vertex = packer->origins[previous],
        .twin = packer->packed[order[edge] ^ 1],
        .right = packer->packed[next ^ 1],
        .left = packer->packed[previous ^ 1],
      };
    }
  for (guint32 vertex = 0; vertex < mesh->n_vertices; vertex++)
    {
      mesh->vertices[vertex].next = vt_mesh_end (mesh, mesh->vertices[vertex].wall);
      mesh->vertices[mesh->vertices[vertex].next].previous = vertex;
    }
}

/* Each limit is a far point on the line of one of the corner's walls, beyond the corner. */
static void
add_cone_limits (VtMesh *mesh, double reach)
{
  VtPoint *limits = &mesh->points[mesh->n_vertices + 4];

  for (guint32 corner = 0; corner < mesh->n_corners; corner++)
    {
      guint32 neighbours[2] = { mesh->vertices[corner].previous, mesh->vertices[corner].next };
      VtPoint point = mesh->points[corner];

      for (guint cone = 0; cone < 2; cone++)
        {
          VtPoint on = vt_point_unit (vt_point_sub (point, mesh->points[neighbours[cone]]));
          VtPoint turn = vt_point (1, cone == 0 ? CONE_MARGIN : -CONE_MARGIN);

          limits[2 * corner + cone] = vt_point_advance (point, vt_point_rotate (on, turn), reach);
        }
    }
}

static gboolean
pack (VtMesh *mesh, const VtTriangulation *source)
{
  g_autofree guint32 *packed = new_unset (source->n_edges);
  g_autofree guint32 *origins = new_unset (source->n_edges);
  g_autofree guint32 *order = new_unset (source->n_edges);
  Packer packer = { mesh, source, packed, origins, order };

  if (!pack_triangles (&packer) || !pack_vertices (&packer))
    return FALSE;
  pack_edges (&packer);
  return TRUE;
}

VtMesh *
vt_mesh_new (const VtRegion *region, GCancellable *cancellable, GError **error)
{
  g_autoptr (VtTriangulation) source = vt_triangulation_new (region, cancellable, error);
  g_autoptr (VtMesh) mesh = g_new0 (VtMesh, 1);
  double magnitude;
  VtPoint diagonal;

  if (source == NULL)
    return NULL;
  if (!pack (mesh, source))
    {
      vt_triangulation_refuse (error);
      return NULL;
    }

  magnitude = vt_point_length (mesh->points[mesh->n_vertices])
              + vt_point_length (mesh->points[mesh->n_vertices + 2]);
  mesh->tolerance = 1e-8 + 1e-14 * magnitude;
  diagonal = vt_point_sub (mesh->points[mesh->n_vertices + 2], mesh->points[mesh->n_vertices]);
  mesh->span = fabs (diagonal.x) + fabs (diagonal.y);
  mesh->cone_doubt = vt_side_doubt (mesh->span + magnitude);
  add_cone_limits (mesh, magnitude);
  vt_mesh_build_grid (mesh);
  vt_mesh_build_boxes (mesh);
  return g_steal_pointer (&mesh);
}

void
vt_mesh_free (VtMesh *mesh)
{
  g_free (mesh->points);
  g_free (mesh->vertices);
  g_aligned_free (mesh->edges);
  g_free (mesh->components);
  g_free (mesh->grid.cells);
  g_free (mesh->boxes);
  g_free (mesh);
}
