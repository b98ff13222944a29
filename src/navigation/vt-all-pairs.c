#include "navigation/vt-all-pairs.h"

#include "navigation/vt-visibility-index.h"

/* The table takes 12 bytes for each pair of corners, and time in proportion to corners times links.
 * Each tree waits until it is needed. */
#define MAX_CORNERS 2560
#define MAX_BEAMS 300000
#define MAX_WORK 16000000

struct _VtAllPairs
{
  const VtGraph *graph;
  VtVisibilityIndex visibility; /* by every cone */
  VtTree **trees;               /* from each corner; atomic */
};

static const VtTree *
get_tree (VtAllPairs *all_pairs, guint32 corner)
{
  VtTree *tree = g_atomic_pointer_get (&all_pairs->trees[corner]);

  if (G_LIKELY (tree != NULL))
    return tree;

  /* Another thread may be growing the very same tree. */
  tree = vt_tree_new (all_pairs->graph, &(VtTangent){ 0, corner }, 1, NULL);
  if (!g_atomic_pointer_compare_and_exchange (&all_pairs->trees[corner], NULL, tree))
    vt_tree_free (tree);
  return g_atomic_pointer_get (&all_pairs->trees[corner]);
}

VtAllPairs *
vt_all_pairs_new (const VtGraph *graph)
{
  const VtMesh *mesh = graph->mesh;
  guint64 work = (guint64) mesh->n_corners * graph->first_links[2 * mesh->n_corners];
  VtExpansion *expansion = &vt_workspace_get ()->expansion;
  VtAllPairs *all_pairs;

  if (mesh->n_corners > MAX_CORNERS || graph->n_beams > MAX_BEAMS || work > MAX_WORK)
    return NULL;

  all_pairs = g_new (VtAllPairs, 1);
  all_pairs->graph = graph;
  all_pairs->trees = g_new0 (VtTree *, mesh->n_corners);
  vt_visibility_index_init (&all_pairs->visibility);
  for (guint32 cone = 0; cone < 2 * mesh->n_corners; cone++)
    {
      vt_expansion_begin_in_cone (expansion, mesh, cone / 2, cone % 2);
      vt_expansion_finish (expansion, mesh);
      vt_visibility_index_add (&all_pairs->visibility, mesh, expansion, cone / 2);
    }
  vt_visibility_index_finish (&all_pairs->visibility, mesh, vt_point (0, 0));
  return all_pairs;
}

void
vt_all_pairs_forget (VtAllPairs *all_pairs)
{
  for (guint32 corner = 0; corner < all_pairs->graph->mesh->n_corners; corner++)
    g_clear_pointer (&all_pairs->trees[corner], vt_tree_free);
}

void
vt_all_pairs_free (VtAllPairs *all_pairs)
{
  vt_all_pairs_forget (all_pairs);
  vt_visibility_index_clear (&all_pairs->visibility);
  g_free (all_pairs->trees);
  g_free (all_pairs);
}

static void
find_tangents (const VtAllPairs *all_pairs,
               VtExpansion *expansion,
               const VtMeshSpot *spot,
               VtTangents *tangents)
{
  const VtMesh *mesh = all_pairs->graph->mesh;
  guint n_wedges, count = 0;
  const VtWedge *wedges;

  if (G_UNLIKELY (spot->vertex != VT_NONE))
    {
      vt_tangents_find (tangents, expansion, mesh, spot);
      return;
    }

  wedges = vt_visibility_index_at (&all_pairs->visibility, spot->triangle, spot->point, &n_wedges);
  vt_tangents_reset (tangents, n_wedges);
  for (guint i = 0; i < n_wedges; i++)
    {
      VtPoint source = mesh->points[wedges[i].source];

      tangents->items[count] =
          (VtTangent){ vt_point_distance (source, spot->point), wedges[i].source };
      count += vt_wedge_contains (&wedges[i], mesh, source, spot->point);
    }
  tangents->count = count;
}

/* The least length from the start to the root of @tree. */
static inline double
measure (const VtTangents *starts, const VtTree *tree)
{
  double least = INFINITY;

  for (guint i = 0; i < starts->count; i++)
    {
      double length = starts->items[i].length + tree->distances[starts->items[i].corner];

      least = MIN (length, least);
    }
  return least;
}

double
vt_all_pairs_search (VtAllPairs *all_pairs,
                     VtWorkspace *workspace,
                     const VtMeshSpot *from,
                     const VtMeshSpot *to,
                     VtPath *path)
{
  const VtMesh *mesh = all_pairs->graph->mesh;
  const VtTangents *starts = &workspace->starts, *ends = &workspace->ends;
  double best = INFINITY, best_rest = INFINITY, least_bound = INFINITY;
  const VtTree *best_tree = NULL;
  guint likeliest = 0;

  find_tangents (all_pairs, &workspace->expansion, from, &workspace->starts);
  find_tangents (all_pairs, &workspace->expansion, to, &workspace->ends);
  vt_graph_bias_tangents (all_pairs->graph, to->point, &workspace->ends);

  /* The last corner that would be best if nothing were in the way comes first, to rule others out.
   */
  for (guint i = 0; i < ends->count; i++)
    {
      double bound = ends->items[i].length
                     + vt_point_distance (from->point, mesh->points[ends->items[i].corner]);

      likeliest = bound < least_bound ? i : likeliest;
      least_bound = MIN (bound, least_bound);
    }
  for (guint i = 0; i < ends->count; i++)
    {
      VtTangent end = ends->items[i == 0 ? likeliest : i == likeliest ? 0 : i];
      const VtTree *tree;
      double rest;

      if (end.length + vt_point_distance (from->point, mesh->points[end.corner]) >= best)
        continue;
      tree = get_tree (all_pairs, end.corner);
      rest = measure (starts, tree);
      if (rest + end.length < best)
        {
          best = rest + end.length;
          best_rest = rest;
          best_tree = tree;
        }
    }

  for (guint i = 0; path != NULL && best_tree != NULL; i++)
    if (starts->items[i].length + best_tree->distances[starts->items[i].corner] == best_rest)
      {
        vt_tree_climb (best_tree, mesh, starts->items[i].corner, path);
        break;
      }
  return best;
}
