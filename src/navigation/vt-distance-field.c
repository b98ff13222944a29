/* A shortest path map: the way from every corner to one goal, and for each triangle the few
 * corners that the ways from its points can start with. */

#include "navigation/vt-navigation-private.h"

struct _VtDistanceField
{
  const VtNavigation *navigation;
  VtPoint goal;
  VtMeshSpot spot;
  VtTree *tree;                  /* NULL if the goal is outside */
  VtVisibilityIndex *visibility; /* by cones, and by the goal as VT_NONE */
};

/* Metres within which two ways count as equally long, so that both are kept. */
static double
get_slack (const VtDistanceField *field)
{
  return 1000 * field->navigation->mesh->tolerance + 2 * field->navigation->graph->max_bias;
}

/* Whether the way by @near, an end of the beam's edge, is the shorter all across the beam. It is
 * enough to compare them where the ray through @bound, the one further from @near, meets the edge.
 */
static gboolean
is_beaten (const VtMesh *mesh,
           VtPoint source,
           double handicap,
           guint32 near,
           guint32 far,
           guint32 bound)
{
  VtPoint a = vt_point_sub (mesh->points[near], source),
          b = vt_point_sub (mesh->points[far], source);
  VtPoint ray = vt_point_sub (mesh->points[bound], source), along = vt_point_sub (b, a);
  double slant = vt_point_cross (along, ray), squared = vt_point_dot (along, along);
  double share = 1;

  if (slant * slant > 1e-10 * squared * vt_point_dot (ray, ray))
    share = CLAMP (vt_point_cross (ray, a) / slant, 0, 1);
  return handicap + share * sqrt (squared) < vt_point_length (vt_point_advance (a, along, share));
}

/* Follows the beams from a source that is @distance from the goal for as long as they may be the
 * shortest way. @known holds the least distance found so far for each vertex. */
static void
spread (VtDistanceField *field,
        VtExpansion *expansion,
        guint32 source,
        double distance,
        double *known)
{
  const VtMesh *mesh = field->navigation->mesh;
  double margin = get_slack (field) - distance;

  for (guint i = 0; i < expansion->n_beams; i++)
    {
      VtBeam beam = expansion->beams[i];
      guint32 left = vt_mesh_origin (mesh, beam.edge), right = vt_mesh_end (mesh, beam.edge);

      if (beam.edge >= mesh->n_edges)
        continue;
      if (i >= expansion->n_first
          && (is_beaten (mesh, expansion->source, known[left] + margin, left, right, beam.right)
              || is_beaten (mesh, expansion->source, known[right] + margin, right, left,
                            beam.left)))
        expansion->beams[i].edge = VT_NONE;
      else
        vt_expansion_advance (expansion, mesh, beam, mesh->n_edges);
    }

  for (guint i = 0; i < expansion->n_seen; i++)
    {
      double through =
          distance + vt_point_distance (expansion->source, mesh->points[expansion->seen[i]]);

      known[expansion->seen[i]] = MIN (known[expansion->seen[i]], through);
    }
  vt_visibility_index_add (field->visibility, mesh, expansion, source);
}

static void
expand_all (VtDistanceField *field, VtExpansion *expansion, GArray *order)
{
  const VtMesh *mesh = field->navigation->mesh;
  const VtTree *tree = field->tree;
  g_autofree double *known = g_new (double, mesh->n_vertices);

  for (guint32 vertex = 0; vertex < mesh->n_vertices; vertex++)
    known[vertex] = vertex < mesh->n_corners ? tree->distances[vertex] : INFINITY;
  vt_expansion_begin_at_spot (expansion, mesh, &field->spot);
  spread (field, expansion, VT_NONE, 0, known);

  for (guint i = 0; i < order->len; i++)
    {
      guint32 corner = g_array_index (order, guint32, i), parent = tree->parents[corner];
      VtPoint before = parent == VT_NONE ? field->spot.point : mesh->points[parent];
      guint cone;

      /* No path bends here if the shortest way to this corner does not graze it. */
      if (known[corner] + get_slack (field) < tree->distances[corner])
        continue;
      cone = !vt_corner_find_cone (mesh, corner, before);
      vt_expansion_begin_in_cone (expansion, mesh, corner, cone);
      spread (field, expansion, 2 * corner + cone, tree->distances[corner], known);
    }
}

VtDistanceField *
vt_distance_field_new (const VtNavigation *navigation, VtPoint goal)
{
  const VtMesh *mesh = navigation->mesh;
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (guint32));
  VtWorkspace *workspace = vt_workspace_get ();
  VtDistanceField *field = g_new0 (VtDistanceField, 1);

  field->navigation = navigation;
  field->goal = goal;
  if (!vt_mesh_settle (mesh, goal, &field->spot))
    return field;

  vt_tangents_find (&workspace->ends, &workspace->expansion, mesh, NULL, &field->spot);
  vt_graph_bias_tangents (navigation->graph, field->spot.point, &workspace->ends);
  field->tree =
      vt_tree_new (navigation->graph, workspace->ends.items, workspace->ends.count, order);
  field->visibility = vt_visibility_index_new ();
  expand_all (field, &workspace->expansion, order);
  vt_visibility_index_finish (field->visibility, mesh, field->spot.point);
  return field;
}

void
vt_distance_field_free (VtDistanceField *field)
{
  g_clear_pointer (&field->tree, vt_tree_free);
  g_clear_pointer (&field->visibility, vt_visibility_index_free);
  g_free (field);
}

/* Lowers @length to the shortest way from @point by a wedge of @triangle, whose source is @first.
 */
static inline void
try_triangle (const VtDistanceField *field,
              guint32 triangle,
              VtPoint point,
              double *length,
              guint32 *first)
{
  const VtMesh *mesh = field->navigation->mesh;
  guint count;
  const VtWedge *wedges = vt_visibility_index_at (field->visibility, triangle, point, &count);
  const double unseen[2] = { INFINITY, 0 };

  for (guint i = 0; i < count; i++)
    {
      gboolean is_goal = wedges[i].source == VT_NONE;
      VtPoint source = is_goal ? field->spot.point : mesh->points[wedges[i].source / 2];
      double through = vt_point_distance (point, source)
                       + (is_goal ? 0 : field->tree->distances[wedges[i].source / 2])
                       + unseen[vt_wedge_contains (&wedges[i], mesh, source, point)];

      *first ^= (*first ^ wedges[i].source) & -(guint32) (through < *length);
      *length = MIN (through, *length);
    }
}

double
vt_distance_field_find_path (const VtDistanceField *field, VtPoint from, VtPath *path)
{
  const VtMesh *mesh = field->navigation->mesh;
  double length = INFINITY;
  guint32 first = VT_NONE;
  VtMeshSpot start;

  vt_path_begin (path, from);
  if (field->tree == NULL || !vt_mesh_settle (mesh, from, &start))
    return vt_path_end (path, field->goal, INFINITY);

  if (vt_point_equal (start.point, field->spot.point))
    length = 0;
  else if (G_LIKELY (start.vertex == VT_NONE))
    try_triangle (field, start.triangle, start.point, &length, &first);
  else
    for (guint32 edge = mesh->vertices[start.vertex].wall; edge < mesh->n_edges;
         edge = mesh->edges[edge].left)
      try_triangle (field, edge / 3, start.point, &length, &first);

  if (path != NULL && first != VT_NONE)
    vt_tree_climb (field->tree, mesh, first / 2, path);
  return vt_path_end (path, field->goal, length);
}
