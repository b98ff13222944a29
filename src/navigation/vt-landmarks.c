#include "navigation/vt-landmarks.h"

#define N_LANDMARKS 16

/* A corner's distance from each landmark, or 0 from one that it has no way to. */
typedef struct
{
  float to[N_LANDMARKS];
} Distances;

struct _VtLandmarks
{
  const VtGraph *graph;
  Distances *distances;
  double slack; /* what single precision may have added to an estimate */
};

/* The search runs from the goal, so that parents lead along the path in its own direction. */
typedef struct
{
  const VtLandmarks *landmarks;
  VtWorkspace *workspace;
  VtPoint target;
  Distances low, high; /* bounds on the target's distances */
  double best;
  guint32 last;
} Search;

static int
component_of_corner (const VtMesh *mesh, guint32 corner)
{
  return mesh->components[mesh->vertices[corner].wall / 3];
}

/* In each component, the corner that is furthest from all landmarks so far. */
static void
choose_landmarks (const VtMesh *mesh, const double *nearest, GArray *roots)
{
  for (guint i = 0; i < roots->len; i++)
    g_array_index (roots, VtTangent, i).cone = VT_NONE;
  for (guint32 corner = 0; corner < mesh->n_corners; corner++)
    {
      guint component = component_of_corner (mesh, corner);
      VtTangent *root;

      while (roots->len <= component)
        g_array_append_vals (roots, &(VtTangent){ .cone = VT_NONE }, 1);
      root = &g_array_index (roots, VtTangent, component);
      if (root->cone == VT_NONE || nearest[corner] > nearest[root->cone / 2])
        root->cone = 2 * corner;
    }
  for (guint i = roots->len; i-- > 0;)
    if (g_array_index (roots, VtTangent, i).cone == VT_NONE)
      g_array_remove_index_fast (roots, i);
}

VtLandmarks *
vt_landmarks_new (const VtGraph *graph)
{
  const VtMesh *mesh = graph->mesh;
  VtLandmarks *landmarks = g_new0 (VtLandmarks, 1);
  g_autofree double *nearest = g_new0 (double, mesh->n_corners);
  g_autoptr (GArray) roots = g_array_new (FALSE, FALSE, sizeof (VtTangent));

  landmarks->graph = graph;
  landmarks->distances = g_aligned_alloc (mesh->n_corners, sizeof (Distances), sizeof (Distances));
  for (guint i = 0; i < N_LANDMARKS; i++)
    {
      g_autoptr (VtTree) tree = NULL;

      choose_landmarks (mesh, nearest, roots);
      tree = vt_tree_new (graph, (VtTangent *) (gpointer) roots->data, roots->len, NULL);
      for (guint32 corner = 0; corner < mesh->n_corners; corner++)
        {
          double distance = isfinite (tree->distances[corner]) ? tree->distances[corner] : 0;

          landmarks->distances[corner].to[i] = (float) distance;
          landmarks->slack = MAX (landmarks->slack, 1e-6 * distance);
          nearest[corner] = i == 0 ? distance : MIN (nearest[corner], distance);
        }
    }
  return landmarks;
}

void
vt_landmarks_free (VtLandmarks *landmarks)
{
  g_aligned_free (landmarks->distances);
  g_free (landmarks);
}

static void
bound_target (Search *search, const VtTangents *tangents)
{
  Distances low, high;

  for (guint i = 0; i < N_LANDMARKS; i++)
    {
      low.to[i] = G_MAXFLOAT;
      high.to[i] = -G_MAXFLOAT;
    }
  for (guint j = 0; j < tangents->count; j++)
    {
      const Distances *distances = &search->landmarks->distances[tangents->items[j].cone / 2];
      float length = (float) tangents->items[j].length;

      for (guint i = 0; i < N_LANDMARKS; i++)
        {
          low.to[i] = MIN (low.to[i], distances->to[i] + length);
          high.to[i] = MAX (high.to[i], distances->to[i] - length);
        }
    }
  search->low = low;
  search->high = high;
}

/* By the triangle inequality. It is folded in halves so that the compiler can use vectors. */
static inline double
estimate (const Search *search, guint32 corner)
{
  const Distances *distances = &search->landmarks->distances[corner];
  double straight =
      vt_point_distance (search->landmarks->graph->mesh->points[corner], search->target);
  float bounds[N_LANDMARKS], most[4];
  double bound;

  for (guint i = 0; i < N_LANDMARKS; i++)
    bounds[i] = MAX (search->low.to[i] - distances->to[i], distances->to[i] - search->high.to[i]);
  for (guint i = 0; i < 4; i++)
    most[i] = MAX (MAX (bounds[i], bounds[i + 4]), MAX (bounds[i + 8], bounds[i + 12]));
  bound = MAX (MAX (most[0], most[1]), MAX (most[2], most[3])) - search->landmarks->slack;
  return MAX (straight, bound);
}

static inline VtVisit *
visit_of (Search *search, guint32 corner)
{
  VtVisit *visit = &search->workspace->visits[corner];

  if (visit->stamp != search->workspace->stamp)
    *visit = (VtVisit){ INFINITY, estimate (search, corner), INFINITY, VT_NONE,
                        search->workspace->stamp };
  return visit;
}

static inline void
offer (Search *search, guint32 cone, double distance, guint32 parent)
{
  VtVisit *visit = visit_of (search, cone / 2);

  if (distance >= visit->distance || distance + visit->estimate > search->best)
    return;

  visit->distance = distance;
  visit->parent = parent;
  if (distance + visit->last_leg < search->best)
    {
      search->best = distance + visit->last_leg;
      search->last = cone / 2;
    }
  vt_heap_push (&search->workspace->heap, distance + visit->estimate, cone);
}

double
vt_landmarks_search (const VtLandmarks *landmarks,
                     VtWorkspace *workspace,
                     VtPoint from,
                     VtPath *path)
{
  const VtGraph *graph = landmarks->graph;
  const VtMesh *mesh = graph->mesh;
  Search search = { landmarks, workspace, from, .best = INFINITY, .last = VT_NONE };

  vt_workspace_begin_search (workspace, mesh->n_corners);
  bound_target (&search, &workspace->starts);
  for (guint i = 0; i < workspace->starts.count; i++)
    visit_of (&search, workspace->starts.items[i].cone / 2)->last_leg =
        workspace->starts.items[i].length;
  for (guint i = 0; i < workspace->ends.count; i++)
    offer (&search, workspace->ends.items[i].cone ^ 1, workspace->ends.items[i].length, VT_NONE);

  while (workspace->heap.count > 0 && workspace->heap.entries[0].key < search.best)
    {
      VtHeapEntry at = vt_heap_pop (&workspace->heap);
      VtVisit visit = workspace->visits[at.item / 2];

      if (at.key > visit.distance + visit.estimate)
        continue;
      for (guint32 i = graph->first_links[at.item]; i < graph->first_links[at.item + 1]; i++)
        offer (&search, graph->links[i].onward, visit.distance + graph->links[i].length,
               at.item / 2);
    }

  for (guint32 corner = search.last; path != NULL && corner != VT_NONE;
       corner = workspace->visits[corner].parent)
    vt_path_append (path, mesh->points[corner]);
  return search.best;
}
