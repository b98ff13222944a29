#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "navigation/vt-erosion.h"
#include "navigation/vt-mesh-builder.h"
#include "navigation/vt-navigation-private.h"

/* Past either of these, corners get half as many pieces, but no fewer than MIN_PIECES. */
#define EASY_POINTS 200000
#define EASY_BEAMS 60000000
#define MIN_PIECES 2

/* What the corners see is kept if it is no more than this. */
#define INDEXED_BEAMS 500000

/* A symmetry is tried on about so many walls. One whose image misses every wall by this many
 * metres counts for nothing. */
#define SYMMETRY_SAMPLES 2000
#define SYMMETRY_MISS 0.5

/* A number that no other navigation has had. */
static guint
take_serial (void)
{
  static int last;

  return g_atomic_int_add (&last, 1) + 1;
}

/* Takes @area. The result has a mesh, and is yet to be linked. */
static VtNavigation *
navigation_begin (VtRegion *area, GCancellable *cancellable, GError **error)
{
  g_autoptr (VtNavigation) navigation = g_new0 (VtNavigation, 1);

  navigation->serial = take_serial ();
  navigation->area = area;
  navigation->mesh = vt_mesh_new (area, cancellable, error);
  return navigation->mesh != NULL ? g_steal_pointer (&navigation) : NULL;
}

/* Takes @begun, and passes on NULL. */
static VtNavigation *
navigation_link (VtNavigation *begun, GCancellable *cancellable, GError **error)
{
  g_autoptr (VtNavigation) navigation = begun;

  if (navigation == NULL)
    return NULL;
  navigation->fences = vt_fences_new (navigation->mesh);
  navigation->graph = vt_graph_new (navigation->mesh, cancellable, error);
  if (navigation->graph == NULL)
    return NULL;
  if (navigation->graph->n_beams <= INDEXED_BEAMS)
    navigation->cones = vt_tangents_index_cones (navigation->mesh);
  navigation->hub_labels = vt_hub_labels_new (navigation->graph);
  if (navigation->hub_labels == NULL)
    navigation->landmarks = vt_landmarks_new (navigation->graph);
  return g_steal_pointer (&navigation);
}

VtNavigation *
vt_navigation_new (VtRegion *area, GCancellable *cancellable, GError **error)
{
  return navigation_link (navigation_begin (area, cancellable, error), cancellable, error);
}

VtNavigation *
vt_navigation_new_for_radius (const VtRegion *walkable,
                              double radius,
                              guint *pieces,
                              GCancellable *cancellable,
                              GError **error)
{
  for (;; *pieces /= 2)
    {
      gboolean is_last = radius <= 0 || *pieces / 2 < MIN_PIECES;
      double n_points = radius > 0 ? vt_region_count_eroded_points (walkable, *pieces) : 0;
      VtNavigation *navigation;
      VtRegion *area;

      if (!is_last && n_points > EASY_POINTS)
        continue;
      if (n_points > VT_MAX_AREA_POINTS)
        {
          g_set_error (error, VT_ERROR, VT_ERROR_LIMIT,
                       _("the walls have too many corners: rounded for the bots' radius, they would pass the limit of %u points"),
                          VT_MAX_AREA_POINTS);
          return NULL;
        }
      area = vt_region_erode (walkable, radius, *pieces, cancellable, error);
      navigation = area != NULL ? navigation_begin (area, cancellable, error) : NULL;
      if (navigation == NULL || is_last || !vt_graph_would_exceed (navigation->mesh, EASY_BEAMS))
        return navigation_link (navigation, cancellable, error);
      vt_navigation_free (navigation);
    }
}

void
vt_navigation_free (VtNavigation *navigation)
{
  g_clear_pointer (&navigation->cones, vt_visibility_index_free);
  g_clear_pointer (&navigation->hub_labels, vt_hub_labels_free);
  g_clear_pointer (&navigation->landmarks, vt_landmarks_free);
  g_clear_pointer (&navigation->graph, vt_graph_free);
  vt_fences_clear (&navigation->fences);
  g_clear_pointer (&navigation->mesh, vt_mesh_free);
  vt_region_free (navigation->area);
  g_free (navigation);
}

double
vt_navigation_measure_symmetry (const VtNavigation *navigation, const VtSymmetry *symmetry)
{
  const VtMesh *mesh = navigation->mesh;
  double matched = 0, total = G_MINDOUBLE;

  for (guint32 wall = 0; wall < mesh->n_vertices; wall += 1 + mesh->n_vertices / SYMMETRY_SAMPLES)
    {
      VtPoint a = mesh->points[wall], b = mesh->points[mesh->vertices[wall].next];
      VtPoint image = vt_symmetry_apply (symmetry, vt_point_lerp (a, b, 0.381));
      guint32 twin = vt_mesh_find_wall (mesh, image, -1, SYMMETRY_MISS);
      double length = vt_point_distance (a, b);

      total += length;
      if (twin != VT_NONE)
        matched +=
            length
            * (1 - vt_point_distance (image, vt_mesh_project (mesh, twin, image)) / SYMMETRY_MISS);
    }
  return matched / total;
}

void
vt_navigation_break_ties (VtNavigation *navigation, const VtSymmetry *symmetry)
{
  navigation->serial = take_serial ();
  vt_graph_break_ties (navigation->graph, symmetry);
  if (navigation->hub_labels != NULL)
    vt_hub_labels_update (navigation->hub_labels);
}

const VtRegion *
vt_navigation_get_area (const VtNavigation *navigation)
{
  return navigation->area;
}

GArray *
vt_navigation_list_triangles (const VtNavigation *navigation)
{
  const VtMesh *mesh = navigation->mesh;
  GArray *points = g_array_sized_new (FALSE, FALSE, sizeof (VtPoint), mesh->n_edges);

  for (guint32 edge = 0; edge < mesh->n_edges; edge++)
    g_array_append_val (points, mesh->edges[edge].apex);
  return points;
}

int
vt_navigation_component_at (const VtNavigation *navigation, VtPoint point)
{
  const VtMesh *mesh = navigation->mesh;
  VtMeshSpot spot;

  return vt_mesh_settle (mesh, point, &spot) ? mesh->components[spot.triangle] : -1;
}

VtPoint
vt_navigation_nearest (const VtNavigation *navigation, VtPoint point, int component)
{
  const VtMesh *mesh = navigation->mesh;
  guint32 wall;
  VtMeshSpot spot;

  if (vt_mesh_locate (mesh, point, &spot)
      && (component < 0 || component == mesh->components[spot.triangle]))
    return point;

  wall = vt_mesh_find_wall (mesh, point, component, INFINITY);
  return wall == VT_NONE ? point : vt_mesh_rest_on_wall (mesh, wall, point);
}

double
vt_navigation_clearance (const VtNavigation *navigation, VtPoint point)
{
  return vt_mesh_measure_clearance (navigation->mesh, point);
}

gboolean
vt_navigation_is_clear (const VtNavigation *navigation, VtPoint from, VtPoint to)
{
  return vt_fences_allow (&navigation->fences, from, to)
         || vt_mesh_is_clear (navigation->mesh, from, to, NULL);
}

VtPoint
vt_navigation_slide (const VtNavigation *navigation, VtPoint from, VtPoint to)
{
  return vt_fences_allow (&navigation->fences, from, to)
             ? to
             : vt_mesh_slide (navigation->mesh, from, to);
}

double
vt_navigation_find_path (const VtNavigation *navigation, VtPoint from, VtPoint to, VtPath *path)
{
  const VtMesh *mesh = navigation->mesh;
  VtWorkspace *workspace;
  VtMeshSpot start, end;
  double length;

  vt_path_begin (path, from);
  if (!vt_mesh_settle (mesh, from, &start) || !vt_mesh_settle (mesh, to, &end)
      || mesh->components[start.triangle] != mesh->components[end.triangle])
    return vt_path_end (path, to, INFINITY);
  if (vt_mesh_trace (mesh, &start, end.point) == VT_NONE)
    return vt_path_end (path, to, vt_point_distance (from, to));

  workspace = vt_workspace_get ();
  vt_tangents_find (&workspace->starts, &workspace->expansion, mesh, navigation->cones, &start);
  vt_tangents_find (&workspace->ends, &workspace->expansion, mesh, navigation->cones, &end);
  vt_graph_bias_tangents (navigation->graph, end.point, &workspace->ends);
  length =
      navigation->hub_labels != NULL
          ? vt_hub_labels_search (navigation->hub_labels, workspace, start.point, end.point, path)
          : vt_landmarks_search (navigation->landmarks, workspace, start.point, path);
  return vt_path_end (path, to, length);
}

double
vt_navigation_recall_distance (const VtNavigation *navigation, VtPoint from, VtPoint to)
{
  VtPathMemo *memo = vt_workspace_find_memo (vt_workspace_get (), from, to);

  if (memo->serial != navigation->serial || !vt_point_equal (memo->from, from)
      || !vt_point_equal (memo->to, to))
    *memo = (VtPathMemo){ from, to, vt_navigation_find_path (navigation, from, to, NULL),
                          navigation->serial };
  return memo->length;
}
