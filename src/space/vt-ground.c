#include "space/vt-ground.h"

#include "navigation/vt-heap.h"

/* Metres; on a very small or very large map the number of cells decides instead. */
#define TILE_SIZE 0.9
#define MIN_CELLS 4000
#define MAX_CELLS 120000

typedef union
{
  float value;
  int bits;
} FloatBits;

static void
mark_arena (VtGround *ground)
{
  g_auto (VtVicinity) vicinity = vt_vicinity_new (ground);

  vt_vicinity_gather (
      &vicinity, vt_navigation_nearest (ground->navigation, ground->axis->points[0], ground->arena),
      INFINITY);
  ground->in_arena = g_new0 (guint8, ground->tiles->n_tiles);
  for (guint i = 0; i < vicinity.tiles->len; i++)
    ground->in_arena[g_array_index (vicinity.tiles, guint, i)] = TRUE;
}

gboolean
vt_ground_lay (VtGround *ground, GCancellable *cancellable, GError **error)
{
  ground->axis = vt_medial_new (vt_navigation_get_area (ground->navigation), cancellable, error);
  if (ground->axis == NULL)
    return FALSE;

  VtPoint size = vt_bounds_size (ground->axis->bounds);
  double n_cells = size.x * size.y / (TILE_SIZE * TILE_SIZE);

  ground->tiles = vt_tiles_new (ground->axis, CLAMP (n_cells, MIN_CELLS, MAX_CELLS));
  ground->links = vt_tiles_link (ground->tiles);
  ground->openness = g_new0 (int, ground->tiles->n_tiles);
  mark_arena (ground);
  return TRUE;
}

void
vt_ground_clear (VtGround *ground)
{
  g_clear_pointer (&ground->openness, g_free);
  g_clear_pointer (&ground->in_arena, g_free);
  vt_adjacency_clear (&ground->links);
  g_clear_pointer (&ground->tiles, vt_tiles_free);
  g_clear_pointer (&ground->axis, vt_medial_free);
}

guint
vt_ground_tile_at (const VtGround *ground, VtPoint point)
{
  int tile = vt_tiles_find_near (ground->tiles, point);

  if (G_UNLIKELY (tile < 0))
    tile = vt_tiles_find_near (ground->tiles,
                               vt_navigation_nearest (ground->navigation, point, ground->arena));
  return MAX (tile, 0);
}

/* Threads that race here store the same bits. */
double
vt_ground_openness (const VtGround *ground, guint tile)
{
  FloatBits area = { .bits = g_atomic_int_get (&ground->openness[tile]) };

  if (G_UNLIKELY (area.bits == 0))
    {
      area.value = vt_sight_visible_area (ground->sight, vt_ground_position (ground, tile),
                                          ground->sight_range);
      g_atomic_int_set (&ground->openness[tile], area.bits);
    }
  return area.value;
}

double
vt_ground_clearance (const VtGround *ground, VtPoint point)
{
  const VtSkeletonNode *node = vt_skeleton_node_at (ground->skeleton, point);

  return node == NULL ? 0 : MAX (0, node->width / 2 - vt_point_distance (point, node->position));
}

/* Away from walls, a line between those of two neighbours is taken to be as clear as theirs. */
static gboolean
sees_corner (const VtGround *ground, const VtWay *ways, const guint8 *settled, guint tile)
{
  VtPoint position = vt_ground_position (ground, tile), corner = ways[tile].corner;
  gboolean on_left = FALSE, on_right = FALSE;

  for (guint e = ground->links.starts[tile]; e < ground->links.starts[tile + 1]; e++)
    {
      guint neighbour = ground->links.entries[e];

      if (settled[neighbour] && vt_point_equal (ways[neighbour].corner, corner))
        {
          double side = vt_point_orient (corner, position, vt_ground_position (ground, neighbour));

          on_left |= side >= 0;
          on_right |= side <= 0;
        }
    }
  return (on_left && on_right && !ground->tiles->tiles[tile].by_wall)
         || vt_navigation_is_clear (ground->navigation, position, corner);
}

/* The way of @tile was a neighbour's, and a wall is in it: go by the best settled neighbour. */
static void
turn_corner (const VtGround *ground, VtWay *ways, const guint8 *settled, guint tile)
{
  VtPoint position = vt_ground_position (ground, tile);
  double best = INFINITY;

  for (guint e = ground->links.starts[tile]; e < ground->links.starts[tile + 1]; e++)
    {
      guint neighbour = ground->links.entries[e];
      VtPoint corner = vt_ground_position (ground, neighbour);

      if (!settled[neighbour])
        continue;

      VtWay way = { corner, vt_way_length (&ways[neighbour], corner), ways[neighbour].source };
      if (vt_way_length (&way, position) < best)
        {
          best = vt_way_length (&way, position);
          ways[tile] = way;
        }
    }
}

static void
offer_way (const VtGround *ground, VtWay *ways, VtHeap *heap, guint tile, const VtWay *way)
{
  VtPoint position = vt_ground_position (ground, tile);
  double length = vt_way_length (way, position);

  if (length < vt_way_length (&ways[tile], position))
    {
      ways[tile] = *way;
      vt_heap_push (heap, length, tile);
    }
}

/* Lazy Theta*: a tile takes its neighbour's corner on trust, and looks when its turn comes. */
VtWay *
vt_ground_flood (const VtGround *ground, const VtPoint *sources, guint n_sources)
{
  guint n_tiles = ground->tiles->n_tiles;
  VtWay *ways = g_new (VtWay, n_tiles);
  g_autofree guint8 *settled = g_new0 (guint8, n_tiles);
  g_auto (VtHeap) heap = { 0 };

  for (guint tile = 0; tile < n_tiles; tile++)
    ways[tile] = (VtWay){ .rest = INFINITY };
  for (guint i = 0; i < n_sources; i++)
    offer_way (ground, ways, &heap, vt_ground_tile_at (ground, sources[i]),
               &(VtWay){ sources[i], 0, i });
  while (heap.count > 0)
    {
      guint tile = vt_heap_pop (&heap).item;

      if (settled[tile])
        continue;
      if (!sees_corner (ground, ways, settled, tile))
        turn_corner (ground, ways, settled, tile);
      settled[tile] = TRUE;
      for (guint e = ground->links.starts[tile]; e < ground->links.starts[tile + 1]; e++)
        if (!settled[ground->links.entries[e]])
          offer_way (ground, ways, &heap, ground->links.entries[e], &ways[tile]);
    }
  return ways;
}

VtVicinity
vt_vicinity_new (const VtGround *ground)
{
  return (VtVicinity){ ground, g_array_new (FALSE, FALSE, sizeof (guint)),
                       g_new0 (guint, ground->tiles->n_tiles) };
}

void
vt_vicinity_clear (VtVicinity *vicinity)
{
  g_clear_pointer (&vicinity->tiles, g_array_unref);
  g_clear_pointer (&vicinity->visits, g_free);
}

void
vt_vicinity_gather (VtVicinity *vicinity, VtPoint centre, double radius)
{
  const VtGround *ground = vicinity->ground;
  guint start = vt_ground_tile_at (ground, centre);

  g_array_set_size (vicinity->tiles, 0);
  g_array_append_val (vicinity->tiles, start);
  vicinity->visits[start] = ++vicinity->visit;
  for (guint i = 0; i < vicinity->tiles->len; i++)
    {
      guint tile = g_array_index (vicinity->tiles, guint, i);

      for (guint e = ground->links.starts[tile]; e < ground->links.starts[tile + 1]; e++)
        {
          guint next = ground->links.entries[e];

          if (vicinity->visits[next] != vicinity->visit
              && vt_point_distance_squared (vt_ground_position (ground, next), centre)
                     < radius * radius)
            {
              vicinity->visits[next] = vicinity->visit;
              g_array_append_val (vicinity->tiles, next);
            }
        }
    }
}
