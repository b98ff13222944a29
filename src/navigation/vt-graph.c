#include "navigation/vt-graph.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"

/* A prime, so that a sample falls in step with no pattern of corners. */
#define SAMPLE_STRIDE 127

/* Breaking ties lengthens a path by at most this share: far more than rounding, and far less than
 * matters. Each line counts as this many metres more, so that no path stops at a corner that it
 * passes in a straight line. */
#define BIAS 1e-6
#define METRES_PER_LINE 0.01

static void
link_cone (VtGraph *graph, VtExpansion *expansion, guint32 cone, GArray *links)
{
  const VtMesh *mesh = graph->mesh;

  vt_expansion_begin_in_cone (expansion, mesh, cone / 2, cone % 2);
  vt_expansion_finish (expansion, mesh);
  graph->n_beams += expansion->n_beams;
  for (guint i = 0; i < expansion->n_seen; i++)
    {
      guint32 other = expansion->seen[i];
      int arrival =
          other < mesh->n_corners ? vt_corner_find_cone (mesh, other, expansion->source) : -1;

      if (arrival >= 0
          && vt_corner_find_cone (mesh, cone / 2, mesh->points[other]) == (int) cone % 2)
        {
          VtLink link = { vt_point_distance (expansion->source, mesh->points[other]),
                          2 * other + !arrival };

          g_array_append_val (links, link);
        }
    }
  graph->first_links[cone + 1] = links->len;
}

gboolean
vt_graph_would_exceed (const VtMesh *mesh, gsize n_beams)
{
  VtExpansion *expansion = &vt_workspace_get ()->expansion;
  gsize sampled = 0;

  for (guint32 cone = 0; cone < 2 * mesh->n_corners && sampled <= n_beams / SAMPLE_STRIDE;
       cone += SAMPLE_STRIDE)
    {
      vt_expansion_begin_in_cone (expansion, mesh, cone / 2, cone % 2);
      vt_expansion_finish (expansion, mesh);
      sampled += expansion->n_beams;
    }
  return sampled > n_beams / SAMPLE_STRIDE;
}

VtGraph *
vt_graph_new (const VtMesh *mesh, GCancellable *cancellable, GError **error)
{
  g_autoptr (VtGraph) graph = g_new0 (VtGraph, 1);
  g_autoptr (GArray) links = g_array_new (FALSE, FALSE, sizeof (VtLink));
  VtExpansion *expansion = &vt_workspace_get ()->expansion;
  gboolean too_many = vt_graph_would_exceed (mesh, VT_MAX_BEAMS);

  graph->mesh = mesh;
  graph->first_links = g_new0 (guint32, 2 * mesh->n_corners + 1);
  for (guint32 cone = 0; cone < 2 * mesh->n_corners && !too_many; cone++)
    {
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;
      link_cone (graph, expansion, cone, links);
      too_many = links->len > VT_MAX_LINKS || graph->n_beams > VT_MAX_BEAMS;
    }
  if (too_many)
    {
      g_set_error (error, VT_ERROR, VT_ERROR_LIMIT,
                   _("too many corners are in sight of each other: the limit is %u million lines "
                     "between them, crossing %u million triangles; smooth the walls or remove "
                     "small obstacles"),
                      VT_MAX_LINKS / 1000000, VT_MAX_BEAMS / 1000000);
      return NULL;
    }
  graph->links = g_array_steal (links, NULL);
  return g_steal_pointer (&graph);
}

void
vt_graph_free (VtGraph *graph)
{
  g_free (graph->first_links);
  g_free (graph->links);
  g_free (graph);
}

static inline double
bias_line (const VtGraph *graph, VtPoint from, VtPoint to, double length)
{
  return BIAS * (vt_symmetry_bias (&graph->symmetry, from, to, length) + METRES_PER_LINE);
}

double
vt_graph_measure_line (const VtGraph *graph, VtPoint from, VtPoint to)
{
  double length = vt_point_distance (from, to);

  return graph->max_bias > 0 ? length + bias_line (graph, from, to, length) : length;
}

static void
measure_links (VtGraph *graph, gboolean backwards)
{
  const VtPoint *points = graph->mesh->points;

  for (guint32 cone = 0; cone < 2 * graph->mesh->n_corners; cone++)
    for (guint32 i = graph->first_links[cone]; i < graph->first_links[cone + 1]; i++)
      {
        VtPoint ends[2] = { points[cone / 2], points[graph->links[i].onward / 2] };

        graph->links[i].length = vt_graph_measure_line (graph, ends[backwards], ends[!backwards]);
      }
}

VtGraph *
vt_graph_new_reversed (const VtGraph *graph)
{
  VtGraph *reversed = g_memdup2 (graph, sizeof *graph);
  gsize n_cones = 2 * (gsize) graph->mesh->n_corners;

  reversed->first_links = g_memdup2 (graph->first_links, (n_cones + 1) * sizeof (guint32));
  reversed->links = g_memdup2 (graph->links, graph->first_links[n_cones] * sizeof (VtLink));
  measure_links (reversed, TRUE);
  return reversed;
}

void
vt_graph_break_ties (VtGraph *graph, const VtSymmetry *symmetry)
{
  g_assert (graph->max_bias == 0 && symmetry->per_metre > 0);

  graph->symmetry = *symmetry;
  graph->max_bias = BIAS * (1 / symmetry->per_metre + METRES_PER_LINE);
  measure_links (graph, FALSE);
}

void
vt_graph_bias_tangents (const VtGraph *graph, VtPoint goal, VtTangents *tangents)
{
  for (guint i = 0; i < tangents->count && graph->max_bias > 0; i++)
    tangents->items[i].length += bias_line (
        graph, goal, graph->mesh->points[tangents->items[i].cone / 2], tangents->items[i].length);
}

static inline void
offer (VtTree *tree, VtHeap *heap, guint32 corner, double distance, guint32 parent)
{
  if (distance < tree->distances[corner])
    {
      tree->distances[corner] = distance;
      tree->parents[corner] = parent;
      vt_heap_push (heap, distance, corner);
    }
}

VtTree *
vt_tree_new (const VtGraph *graph, const VtTangent *roots, guint count, GArray *order)
{
  guint n_corners = graph->mesh->n_corners;
  VtTree *tree = g_new (VtTree, 1);
  g_auto (VtHeap) heap = { 0 };

  tree->distances = g_new (double, n_corners);
  tree->parents = g_new (guint32, n_corners);
  for (guint i = 0; i < n_corners; i++)
    tree->distances[i] = INFINITY;
  for (guint i = 0; i < count; i++)
    offer (tree, &heap, roots[i].cone / 2, roots[i].length, VT_NONE);

  while (heap.count > 0)
    {
      VtHeapEntry at = vt_heap_pop (&heap);

      if (at.key > tree->distances[at.item])
        continue;
      if (order != NULL)
        g_array_append_val (order, at.item);
      for (guint32 i = graph->first_links[2 * at.item]; i < graph->first_links[2 * at.item + 2];
           i++)
        offer (tree, &heap, graph->links[i].onward / 2, at.key + graph->links[i].length, at.item);
    }
  return tree;
}

void
vt_tree_free (VtTree *tree)
{
  g_free (tree->distances);
  g_free (tree->parents);
  g_free (tree);
}

void
vt_tree_climb (const VtTree *tree, const VtMesh *mesh, guint32 corner, VtPath *path)
{
  for (; corner != VT_NONE; corner = tree->parents[corner])
    vt_path_append (path, mesh->points[corner]);
}
