#include "space/vt-nav-grid.h"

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
mark_arena (VtNavGrid *grid)
{
  g_auto (VtFloodFill) fill = vt_flood_fill_new (grid);

  vt_flood_fill_gather (
      &fill, vt_navigation_nearest (grid->navigation, grid->axis->points[0], grid->arena),
      INFINITY);
  grid->in_arena = g_new0 (guint8, grid->tiles->n_tiles);
  for (guint i = 0; i < fill.count; i++)
    grid->in_arena[fill.tiles[i]] = TRUE;
}

static void
lay_tiles (VtNavGrid *grid, VtPoint centre, VtPoint heading)
{
  VtPoint size = vt_bounds_size (grid->axis->bounds);
  double n_cells = size.x * size.y / (TILE_SIZE * TILE_SIZE);

  grid->tiles = vt_tiles_new (grid->axis, CLAMP (n_cells, MIN_CELLS, MAX_CELLS), centre, heading);
  grid->links = vt_tiles_link (grid->tiles);
  grid->openness = g_new0 (int, grid->tiles->n_tiles);
  mark_arena (grid);
}

static void
clear_tiles (VtNavGrid *grid)
{
  g_clear_pointer (&grid->openness, g_free);
  g_clear_pointer (&grid->in_arena, g_free);
  vt_adjacency_clear (&grid->links);
  g_clear_pointer (&grid->tiles, vt_tiles_free);
}

gboolean
vt_nav_grid_lay (VtNavGrid *grid, GCancellable *cancellable, GError **error)
{
  grid->axis = vt_medial_new (vt_navigation_get_area (grid->navigation), cancellable, error);
  if (grid->axis != NULL)
    lay_tiles (grid, vt_bounds_centre (grid->axis->bounds), vt_point (1, 0));
  return grid->axis != NULL;
}

void
vt_nav_grid_align (VtNavGrid *grid)
{
  const VtSymmetry *symmetry = &grid->symmetry;
  VtPoint centre = grid->tiles->centre, image = vt_symmetry_apply (symmetry, centre);
  gboolean is_aslant = symmetry->is_mirror && fabs (symmetry->axis.x * symmetry->axis.y) > 1e-9;

  if (is_aslant || vt_point_distance (centre, image) > 1e-9)
    {
      clear_tiles (grid);
      lay_tiles (grid, vt_point_lerp (centre, image, 0.5),
                 is_aslant ? symmetry->axis : vt_point (1, 0));
    }
}

void
vt_nav_grid_clear (VtNavGrid *grid)
{
  clear_tiles (grid);
  g_clear_pointer (&grid->axis, vt_medial_free);
}

guint
vt_nav_grid_find_nearest_tile (const VtNavGrid *grid, VtPoint point)
{
  int tile = vt_tiles_find_near (grid->tiles,
                                 vt_navigation_nearest (grid->navigation, point, grid->arena));

  return MAX (tile, 0);
}

/* Threads that race here store the same bits. */
double
vt_nav_grid_openness (const VtNavGrid *grid, guint tile)
{
  FloatBits area = { .bits = g_atomic_int_get (&grid->openness[tile]) };

  if (G_UNLIKELY (area.bits == 0))
    {
      area.value =
          vt_sight_visible_area (grid->sight, vt_nav_grid_position (grid, tile), grid->sight_range);
      g_atomic_int_set (&grid->openness[tile], area.bits);
    }
  return area.value;
}

/* Metres that tell equally long ways apart by a @point of theirs. */
static double
bias_at (const VtNavGrid *grid, VtPoint point)
{
  return 1e-4 * (1 + vt_symmetry_potential (&grid->symmetry, point));
}

/* Away from walls, a line between those of two neighbours is taken to be as clear as theirs. */
static gboolean
sees_corner (const VtNavGrid *grid, const VtWay *ways, const guint8 *settled, guint tile)
{
  VtPoint position = vt_nav_grid_position (grid, tile), corner = ways[tile].corner;
  gboolean on_left = FALSE, on_right = FALSE;

  for (guint e = grid->links.starts[tile]; e < grid->links.starts[tile + 1]; e++)
    {
      guint neighbour = grid->links.entries[e];

      if (settled[neighbour] && vt_point_equal (ways[neighbour].corner, corner))
        {
          double side = vt_point_orient (corner, position, vt_nav_grid_position (grid, neighbour));

          on_left |= side >= -1e-9;
          on_right |= side <= 1e-9;
        }
    }
  return (on_left && on_right && !grid->tiles->tiles[tile].by_wall)
         || vt_navigation_is_clear (grid->navigation, position, corner);
}

/* The way of @tile was a neighbour's, and a wall is in it: go by the best settled neighbour. */
static void
turn_corner (const VtNavGrid *grid, VtWay *ways, const guint8 *settled, guint tile)
{
  VtPoint position = vt_nav_grid_position (grid, tile);
  double best = INFINITY;

  for (guint e = grid->links.starts[tile]; e < grid->links.starts[tile + 1]; e++)
    {
      guint neighbour = grid->links.entries[e];
      VtPoint corner = vt_nav_grid_position (grid, neighbour);

      if (!settled[neighbour])
        continue;

      VtWay way = { corner, vt_way_length (&ways[neighbour], corner) + bias_at (grid, corner),
                    ways[neighbour].source };
      if (vt_way_length (&way, position) < best)
        {
          best = vt_way_length (&way, position);
          ways[tile] = way;
        }
    }
}

static void
offer_way (const VtNavGrid *grid, VtWay *ways, VtHeap *heap, guint tile, const VtWay *way)
{
  VtPoint position = vt_nav_grid_position (grid, tile);
  double length = vt_way_length (way, position);

  if (length < vt_way_length (&ways[tile], position))
    {
      ways[tile] = *way;
      vt_heap_push (heap, length + bias_at (grid, position), tile);
    }
}

/* Lazy Theta*: a tile takes its neighbour's corner on trust, and looks when its turn comes. */
VtWay *
vt_nav_grid_flood (const VtNavGrid *grid, const VtPoint *sources, guint n_sources, double reach)
{
  guint n_tiles = grid->tiles->n_tiles;
  VtWay *ways = g_new (VtWay, n_tiles);
  g_autofree guint8 *settled = g_new0 (guint8, n_tiles);
  g_auto (VtHeap) heap = { 0 };

  for (guint tile = 0; tile < n_tiles; tile++)
    ways[tile] = (VtWay){ .rest = INFINITY };
  for (guint i = 0; i < n_sources; i++)
    offer_way (grid, ways, &heap, vt_nav_grid_tile_at (grid, sources[i]),
               &(VtWay){ sources[i], bias_at (grid, sources[i]), i });
  while (heap.count > 0)
    {
      guint tile = vt_heap_pop (&heap).item;

      if (settled[tile])
        continue;
      if (!sees_corner (grid, ways, settled, tile))
        turn_corner (grid, ways, settled, tile);
      settled[tile] = TRUE;
      if (vt_way_length (&ways[tile], vt_nav_grid_position (grid, tile)) > reach)
        continue;
      for (guint e = grid->links.starts[tile]; e < grid->links.starts[tile + 1]; e++)
        if (!settled[grid->links.entries[e]])
          offer_way (grid, ways, &heap, grid->links.entries[e], &ways[tile]);
    }
  return ways;
}

VtFloodFill
vt_flood_fill_new (const VtNavGrid *grid)
{
  return (VtFloodFill){ grid, g_new (guint, grid->tiles->n_tiles + 1), 0,
                        g_new0 (guint, grid->tiles->n_tiles) };
}

void
vt_flood_fill_clear (VtFloodFill *fill)
{
  g_clear_pointer (&fill->tiles, g_free);
  g_clear_pointer (&fill->visits, g_free);
}

void
vt_flood_fill_gather (VtFloodFill *fill, VtPoint centre, double radius)
{
  const VtNavGrid *grid = fill->grid;
  guint start = vt_nav_grid_tile_at (grid, centre), visit = ++fill->visit, count = 1;

  fill->tiles[0] = start;
  fill->visits[start] = visit;

  /* Each neighbour is written, and kept or not, since a branch here could not be predicted. */
  for (guint i = 0; i < count; i++)
    for (guint e = grid->links.starts[fill->tiles[i]], end = grid->links.starts[fill->tiles[i] + 1];
         e < end; e++)
      {
        guint next = grid->links.entries[e];
        gboolean is_near =
            vt_point_distance_squared (vt_nav_grid_position (grid, next), centre) < radius * radius;

        fill->tiles[count] = next;
        count += is_near & (fill->visits[next] != visit);
        fill->visits[next] = visit;
      }
  fill->count = count;
}
