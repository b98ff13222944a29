/* A field knows the way from every corner to its goal, and for each triangle the few corners that
 * the ways from its points can start with. */

#include "navigation/vt-lighting.h"
#include "navigation/vt-navigation-private.h"

struct _VtField
{
  const VtNavigation *navigation;
  VtPoint goal;
  VtMeshSpot spot;
  VtTree *tree;        /* NULL if the goal is outside */
  VtLighting lighting; /* by corners, and by the goal as VT_NONE */
};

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
spread (VtField *field, VtSweep *sweep, guint32 source, double distance, double *known)
{
  const VtMesh *mesh = field->navigation->mesh;
  double margin = 1000 * mesh->tolerance - distance;

  for (guint i = 0; i < sweep->n_beams; i++)
    {
      VtBeam beam = sweep->beams[i];
      guint32 left = vt_mesh_origin (mesh, beam.edge), right = vt_mesh_end (mesh, beam.edge);

      if (beam.edge >= mesh->n_edges)
        continue;
      if (i >= sweep->n_first
          && (is_beaten (mesh, sweep->source, known[left] + margin, left, right, beam.right)
              || is_beaten (mesh, sweep->source, known[right] + margin, right, left, beam.left)))
        sweep->beams[i].edge = VT_NONE;
      else
        vt_sweep_advance (sweep, mesh, beam, mesh->n_edges);
    }

  for (guint i = 0; i < sweep->n_seen; i++)
    {
      double through = distance + vt_point_distance (sweep->source, mesh->points[sweep->seen[i]]);

      known[sweep->seen[i]] = MIN (known[sweep->seen[i]], through);
    }
  vt_lighting_add (&field->lighting, mesh, sweep, source);
}

static void
light_up (VtField *field, VtSweep *sweep, GArray *order)
{
  const VtMesh *mesh = field->navigation->mesh;
  const VtTree *tree = field->tree;
  g_autofree double *known = g_new (double, mesh->n_vertices);

  for (guint32 vertex = 0; vertex < mesh->n_vertices; vertex++)
    known[vertex] = vertex < mesh->n_corners ? tree->distances[vertex] : INFINITY;
  vt_sweep_begin_at_spot (sweep, mesh, &field->spot);
  spread (field, sweep, VT_NONE, 0, known);

  for (guint i = 0; i < order->len; i++)
    {
      guint32 corner = g_array_index (order, guint32, i), parent = tree->parents[corner];
      VtPoint before = parent == VT_NONE ? field->spot.point : mesh->points[parent];

      /* No path bends here if the shortest way to this corner does not graze it. */
      if (known[corner] + 1000 * mesh->tolerance < tree->distances[corner])
        continue;
      vt_sweep_begin_in_cone (sweep, mesh, corner, !vt_corner_find_cone (mesh, corner, before));
      spread (field, sweep, corner, tree->distances[corner], known);
    }
}

VtField *
vt_field_new (const VtNavigation *navigation, VtPoint goal)
{
  const VtMesh *mesh = navigation->mesh;
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (guint32));
  VtWorkspace *workspace = vt_workspace_get ();
  VtField *field = g_new0 (VtField, 1);

  field->navigation = navigation;
  field->goal = goal;
  if (!vt_mesh_settle (mesh, goal, &field->spot))
    return field;

  vt_tangents_sweep (&workspace->ends, &workspace->sweep, mesh, &field->spot);
  field->tree =
      vt_tree_new (navigation->graph, workspace->ends.items, workspace->ends.count, order);
  vt_lighting_init (&field->lighting);
  light_up (field, &workspace->sweep, order);
  vt_lighting_file (&field->lighting, mesh, field->spot.point);
  return field;
}

void
vt_field_free (VtField *field)
{
  g_clear_pointer (&field->tree, vt_tree_free);
  vt_lighting_clear (&field->lighting);
  g_free (field);
}

/* Lowers @length to the shortest way from @point by a light of @triangle, whose source is @first.
 */
static inline void
try_triangle (const VtField *field, guint32 triangle, VtPoint point, double *length, guint32 *first)
{
  const VtMesh *mesh = field->navigation->mesh;
  guint count;
  const VtLight *lights = vt_lighting_at (&field->lighting, triangle, point, &count);
  const double unlit[2] = { INFINITY, 0 };

  for (guint i = 0; i < count; i++)
    {
      gboolean is_goal = lights[i].source == VT_NONE;
      VtPoint source = is_goal ? field->spot.point : mesh->points[lights[i].source];
      double through = vt_point_distance (point, source)
                       + (is_goal ? 0 : field->tree->distances[lights[i].source])
                       + unlit[vt_light_reaches (&lights[i], mesh, source, point)];

      *first ^= (*first ^ lights[i].source) & -(guint32) (through < *length);
      *length = MIN (through, *length);
    }
}

double
vt_field_find_path (const VtField *field, VtPoint from, VtPath *path)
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

  if (path != NULL)
    vt_tree_climb (field->tree, mesh, first, path);
  return vt_path_end (path, field->goal, length);
}
