#include "navigation/vt-atlas.h"

#include "navigation/vt-lighting.h"

/* An atlas takes 12 bytes for each pair of corners, and time in proportion to corners times links.
 * If that work is slight it is done at once; otherwise each tree waits until it is needed. */
#define MAX_CORNERS 2560
#define MAX_BEAMS 300000
#define MAX_WORK 16000000
#define SLIGHT_WORK 1000000

struct _VtAtlas
{
  const VtGraph *graph;
  VtLighting lighting; /* by every cone */
  VtTree **trees;      /* from each corner; atomic */
};

static const VtTree *
get_tree (VtAtlas *atlas, guint32 corner)
{
  VtTree *tree = g_atomic_pointer_get (&atlas->trees[corner]);

  if (G_LIKELY (tree != NULL))
    return tree;

  /* Another thread may be growing the very same tree. */
  tree = vt_tree_new (atlas->graph, &(VtTangent){ 0, corner }, 1, NULL);
  if (!g_atomic_pointer_compare_and_exchange (&atlas->trees[corner], NULL, tree))
    vt_tree_free (tree);
  return g_atomic_pointer_get (&atlas->trees[corner]);
}

VtAtlas *
vt_atlas_new (const VtGraph *graph)
{
  const VtMesh *mesh = graph->mesh;
  guint64 work = (guint64) mesh->n_corners * graph->first_links[2 * mesh->n_corners];
  VtSweep *sweep = &vt_workspace_get ()->sweep;
  VtAtlas *atlas;

  if (mesh->n_corners > MAX_CORNERS || graph->n_beams > MAX_BEAMS || work > MAX_WORK)
    return NULL;

  atlas = g_new (VtAtlas, 1);
  atlas->graph = graph;
  atlas->trees = g_new0 (VtTree *, mesh->n_corners);
  vt_lighting_init (&atlas->lighting);
  for (guint32 cone = 0; cone < 2 * mesh->n_corners; cone++)
    {
      vt_sweep_begin_in_cone (sweep, mesh, cone / 2, cone % 2);
      vt_sweep_finish (sweep, mesh);
      vt_lighting_add (&atlas->lighting, mesh, sweep, cone / 2);
    }
  vt_lighting_file (&atlas->lighting, mesh, vt_point (0, 0));

  for (guint32 corner = 0; corner < mesh->n_corners && work <= SLIGHT_WORK; corner++)
    get_tree (atlas, corner);
  return atlas;
}

void
vt_atlas_free (VtAtlas *atlas)
{
  for (guint32 corner = 0; corner < atlas->graph->mesh->n_corners; corner++)
    g_clear_pointer (&atlas->trees[corner], vt_tree_free);
  vt_lighting_clear (&atlas->lighting);
  g_free (atlas->trees);
  g_free (atlas);
}

static void
find_tangents (const VtAtlas *atlas, VtSweep *sweep, const VtMeshSpot *spot, VtTangents *tangents)
{
  const VtMesh *mesh = atlas->graph->mesh;
  guint n_lights, count = 0;
  const VtLight *lights;

  if (G_UNLIKELY (spot->vertex != VT_NONE))
    {
      vt_tangents_sweep (tangents, sweep, mesh, spot);
      return;
    }

  lights = vt_lighting_at (&atlas->lighting, spot->triangle, spot->point, &n_lights);
  vt_tangents_reset (tangents, n_lights);
  for (guint i = 0; i < n_lights; i++)
    {
      VtPoint source = mesh->points[lights[i].source];

      tangents->items[count] =
          (VtTangent){ vt_point_distance (source, spot->point), lights[i].source };
      count += vt_light_reaches (&lights[i], mesh, source, spot->point);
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
vt_atlas_search (VtAtlas *atlas,
                 VtWorkspace *workspace,
                 const VtMeshSpot *from,
                 const VtMeshSpot *to,
                 VtPath *path)
{
  const VtMesh *mesh = atlas->graph->mesh;
  const VtTangents *starts = &workspace->starts, *ends = &workspace->ends;
  double best = INFINITY, best_rest = INFINITY, least_bound = INFINITY;
  const VtTree *best_tree = NULL;
  guint likeliest = 0;

  find_tangents (atlas, &workspace->sweep, from, &workspace->starts);
  find_tangents (atlas, &workspace->sweep, to, &workspace->ends);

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
      tree = get_tree (atlas, end.corner);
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
