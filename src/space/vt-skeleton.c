#include "space/vt-skeleton-private.h"

#define CELLS_PER_TRIANGLE 4
#define MIN_CELLS 16000
#define MAX_CELLS 400000

/* The search for a tile's node goes on through nodes this share of their width worse than the
 * best, to get over the ripples that sampling leaves. */
#define SEARCH_SLACK 0.02
#define MAX_SEARCH 64

/* How far inside the clearance circle of @node @point is. A point belongs to the node where this
 * is greatest, which is where it comes to by moving straight away from its nearest wall. */
static double
depth_in (const VtSkeleton *skeleton, guint node, VtPoint point)
{
  return skeleton->nodes[node].width / 2
         - vt_point_distance (point, skeleton->nodes[node].position);
}

/* Only follows links, so it stays in the passage that it starts in. */
static guint
climb (const VtSkeleton *skeleton, guint node, VtPoint point)
{
  const VtAdjacency *neighbours = &skeleton->neighbours;
  double best = depth_in (skeleton, node, point);

  for (guint from = G_MAXUINT, previous; from != node;)
    {
      previous = from;
      from = node;
      for (guint e = neighbours->starts[from]; e < neighbours->starts[from + 1]; e++)
        {
          if (neighbours->entries[e] == previous)
            continue;

          double depth = depth_in (skeleton, neighbours->entries[e], point);
          if (depth > best)
            {
              best = depth;
              node = neighbours->entries[e];
            }
        }
    }
  return node;
}

/* @visits has, for each node, the @visit that came to it last. */
static guint
search_node (const VtSkeleton *skeleton, guint start, VtPoint point, guint *visits, guint visit)
{
  const VtAdjacency *neighbours = &skeleton->neighbours;
  guint queue[MAX_SEARCH] = { climb (skeleton, start, point) };
  guint count = 1, found = queue[0];
  double best = depth_in (skeleton, found, point);

  visits[found] = visit;
  for (guint i = 0; i < count; i++)
    for (guint e = neighbours->starts[queue[i]]; e < neighbours->starts[queue[i] + 1]; e++)
      {
        guint node = neighbours->entries[e];

        if (visits[node] == visit || count == MAX_SEARCH)
          continue;
        visits[node] = visit;

        double depth = depth_in (skeleton, node, point);
        if (depth > best - SEARCH_SLACK * skeleton->nodes[node].width)
          queue[count++] = node;
        if (depth > best)
          {
            best = depth;
            found = node;
          }
      }
  return found;
}

static void
map_tiles (VtSkeleton *skeleton, const guint *anchors)
{
  guint n_cells = CLAMP (CELLS_PER_TRIANGLE * skeleton->axis->n_triangles, MIN_CELLS, MAX_CELLS);
  g_autofree guint *visits = g_new0 (guint, skeleton->n_nodes);

  skeleton->tiles = vt_tiles_new (skeleton->axis, n_cells,
                                  vt_bounds_centre (skeleton->axis->bounds), vt_point (1, 0));
  skeleton->tile_nodes = g_new (guint, skeleton->tiles->n_tiles);
  for (guint p = 0; p < skeleton->tiles->n_tiles; p++)
    {
      const VtTile *tile = &skeleton->tiles->tiles[p];
      skeleton->tile_nodes[p] =
          search_node (skeleton, anchors[tile->triangle], tile->position, visits, p + 1);
    }
}

static guint
count_components (const VtSkeleton *skeleton)
{
  g_autofree guint *sets = vt_sets_new (skeleton->n_nodes);
  guint count = skeleton->n_nodes;

  for (guint i = 0; i < skeleton->n_links; i++)
    count -= vt_sets_join (sets, skeleton->links[i].a, skeleton->links[i].b);
  return count;
}

VtSkeleton *
vt_skeleton_new (const VtRegion *walkable, GCancellable *cancellable, GError **error)
{
  VtMedialAxis *axis = vt_medial_new (walkable, cancellable, error);

  if (axis == NULL)
    return NULL;

  VtSkeleton *skeleton = g_new0 (VtSkeleton, 1);
  skeleton->axis = axis;

  g_autofree guint *anchors = vt_skeleton_lay_branches (skeleton);
  skeleton->n_components = count_components (skeleton);
  vt_skeleton_measure (skeleton);
  map_tiles (skeleton, anchors);
  return skeleton;
}

void
vt_skeleton_free (VtSkeleton *skeleton)
{
  if (skeleton == NULL)
    return;
  for (guint b = 0; b < skeleton->n_branches; b++)
    g_free (skeleton->branches[b].stations);
  g_free (skeleton->branches);
  g_free (skeleton->nodes);
  g_free (skeleton->links);
  vt_adjacency_clear (&skeleton->neighbours);
  g_array_unref (skeleton->junctions);
  g_free (skeleton->tile_nodes);
  vt_tiles_free (skeleton->tiles);
  vt_medial_free (skeleton->axis);
  g_free (skeleton);
}

const VtSkeletonNode *
vt_skeleton_get_nodes (const VtSkeleton *skeleton, guint *count)
{
  *count = skeleton->n_nodes;
  return skeleton->nodes;
}

const VtSkeletonLink *
vt_skeleton_get_links (const VtSkeleton *skeleton, guint *count)
{
  *count = skeleton->n_links;
  return skeleton->links;
}

guint
vt_skeleton_count_components (const VtSkeleton *skeleton)
{
  return skeleton->n_components;
}

guint
vt_skeleton_count_loops (const VtSkeleton *skeleton)
{
  return skeleton->n_links + skeleton->n_components - skeleton->n_nodes;
}

const VtSkeletonNode *
vt_skeleton_node_at (const VtSkeleton *skeleton, VtPoint point)
{
  int tile = vt_tiles_find (skeleton->tiles, point);

  return tile < 0 ? NULL : &skeleton->nodes[climb (skeleton, skeleton->tile_nodes[tile], point)];
}
