/* The maze is a grid of tiles: cells where both coordinates are even, posts where both are odd, and
 * walls between. Whatever is done to a tile is done to its opposite through the centre too. */
#include "map/vt-maze.h"

#include "base/vt-random.h"
#include "map/dia/vt-dia-writer.h"
#include "map/vt-map.h"

#define WALL_THICKNESS 1.0

/* How often digging goes on from the newest cell, which makes long corridors, and not from any. */
#define PERSISTENCE 0.8

/* Fewer, if the maze has no room to keep them so many corridors' widths apart. */
#define N_FLAG_SITES 7
#define LEAST_SITE_GAP 2

typedef enum
{
  TILE_SOLID,
  TILE_OPEN,
  TILE_WINDOW,
} Tile;

typedef struct
{
  int width, height;
  guint8 *tiles;
  double corridor;
  VtRandom random;
} Maze;

static const int directions[][2] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };

VtMazeOptions
vt_maze_options_default (void)
{
  return (VtMazeOptions){
    .columns = 15, .rows = 11, .seed = 1, .corridor = 4, .openings = 0.15, .windows = 0.15
  };
}

static gboolean
is_tile (const Maze *maze, int x, int y, Tile tile)
{
  return x >= 0 && y >= 0 && x < maze->width && y < maze->height
         && maze->tiles[y * maze->width + x] == tile;
}

static guint
count_neighbours (const Maze *maze, int x, int y, Tile tile)
{
  guint count = 0;

  for (guint i = 0; i < G_N_ELEMENTS (directions); i++)
    count += is_tile (maze, x + directions[i][0], y + directions[i][1], tile);
  return count;
}

static void
set_tile (Maze *maze, int index, Tile tile)
{
  maze->tiles[index] = tile;
  maze->tiles[maze->width * maze->height - 1 - index] = tile;
}

/* Opens the one, two or four cells in the middle, and lists them in @cells. */
static void
clear_centre (Maze *maze, GArray *cells)
{
  int middle_x = maze->width / 2, middle_y = maze->height / 2;

  for (int y = middle_y - middle_y % 2; y <= middle_y + middle_y % 2; y++)
    for (int x = middle_x - middle_x % 2; x <= middle_x + middle_x % 2; x++)
      {
        int index = y * maze->width + x;

        set_tile (maze, index, TILE_OPEN);
        if (x % 2 == 0 && y % 2 == 0)
          g_array_append_val (cells, index);
      }
}

/* Grows a tree of corridors from the centre to every cell. */
static void
dig (Maze *maze)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (int));

  clear_centre (maze, cells);
  while (cells->len > 0)
    {
      guint chosen = vt_random_unit (&maze->random) < PERSISTENCE
                         ? cells->len - 1
                         : vt_random_below (&maze->random, cells->len);
      int cell = g_array_index (cells, int, chosen), steps[4], step;
      guint n_steps = 0;

      for (guint i = 0; i < G_N_ELEMENTS (directions); i++)
        if (is_tile (maze, cell % maze->width + 2 * directions[i][0],
                     cell / maze->width + 2 * directions[i][1], TILE_SOLID))
          steps[n_steps++] = directions[i][1] * maze->width + directions[i][0];
      if (n_steps == 0)
        {
          g_array_remove_index (cells, chosen);
          continue;
        }
      step = steps[vt_random_below (&maze->random, n_steps)];
      set_tile (maze, cell + step, TILE_OPEN);
      cell += 2 * step;
      set_tile (maze, cell, TILE_OPEN);
      g_array_append_val (cells, cell);
    }
}

/* Turns @share of the solid walls into @tile. The width is odd, so walls have the odd indices. */
static void
change_walls (Maze *maze, double share, Tile tile)
{
  g_autoptr (GArray) walls = g_array_new (FALSE, FALSE, sizeof (int));

  for (int index = 1; index < maze->width * maze->height / 2; index += 2)
    if (maze->tiles[index] == TILE_SOLID)
      g_array_append_val (walls, index);
  for (guint left = round (share * walls->len); left > 0; left--)
    {
      guint chosen = vt_random_below (&maze->random, walls->len);

      set_tile (maze, g_array_index (walls, int, chosen), tile);
      g_array_remove_index_fast (walls, chosen);
    }
}

static void
remove_lone_posts (Maze *maze)
{
  for (int y = 1; y < maze->height; y += 2)
    for (int x = 1; x < maze->width; x += 2)
      if (count_neighbours (maze, x, y, TILE_OPEN) == 4)
        set_tile (maze, y * maze->width + x, TILE_OPEN);
}

/* Metres to the start of the tile in this column or row. */
static double
measure_offset (const Maze *maze, int tile)
{
  int walls = tile / 2;

  return walls * WALL_THICKNESS + (tile - walls) * maze->corridor;
}

static VtBounds
measure_tiles (const Maze *maze, int x, int y, int across, int down)
{
  return (VtBounds){ { measure_offset (maze, x), measure_offset (maze, y) },
                     { measure_offset (maze, x + across), measure_offset (maze, y + down) } };
}

/* The length of the run of solid tiles that starts at this one; 0 if none starts here. */
static int
measure_run (const Maze *maze, int x, int y, const int *direction)
{
  int length = 0;

  if (is_tile (maze, x - direction[0], y - direction[1], TILE_SOLID))
    return 0;
  while (is_tile (maze, x + length * direction[0], y + length * direction[1], TILE_SOLID))
    length++;
  return length;
}

/* Each straight wall is one box, so that it is easy to change in Dia. */
static void
draw_walls (const Maze *maze, VtMapDocument *document)
{
  for (int y = 0; y < maze->height; y++)
    for (int x = 0; x < maze->width; x++)
      {
        int across = measure_run (maze, x, y, directions[0]);
        int down = measure_run (maze, x, y, directions[1]);

        if (across > 1 || (across == 1 && down == 1))
          vt_map_document_add_box (document, VT_ROLE_WALL, measure_tiles (maze, x, y, across, 1));
        if (down > 1)
          vt_map_document_add_box (document, VT_ROLE_WALL, measure_tiles (maze, x, y, 1, down));
      }
}

static VtPoint
measure_centre (const Maze *maze, int index)
{
  return vt_bounds_centre (measure_tiles (maze, index % maze->width, index / maze->width, 1, 1));
}

/* Tiles walked from the first cell to each, by breadth-first search; 0 for that one and for walls.
 */
static int *
count_steps (const Maze *maze)
{
  guint n_tiles = maze->width * maze->height;
  int *steps = g_new0 (int, n_tiles);
  g_autofree int *queue = g_new0 (int, n_tiles);

  for (int done = 0, queued = 1; done < queued; done++)
    for (guint i = 0; i < G_N_ELEMENTS (directions); i++)
      {
        int x = queue[done] % maze->width + directions[i][0];
        int y = queue[done] / maze->width + directions[i][1];
        int index = y * maze->width + x;

        if (is_tile (maze, x, y, TILE_OPEN) && index > 0 && steps[index] == 0)
          {
            steps[index] = steps[queue[done]] + 1;
            queue[queued++] = index;
          }
      }
  return steps;
}

/* Adds pairs of opposite cells, far from the other sites and about equally far from both bases. */
static void
mark_flag_sites (const Maze *maze, VtMapDocument *document, VtPoint centre)
{
  g_autofree int *steps = count_steps (maze);
  int last = maze->width * maze->height - 1;
  VtPoint sites[N_FLAG_SITES] = { centre };

  for (guint count = 1; count < N_FLAG_SITES; count += 2)
    {
      double most = LEAST_SITE_GAP * maze->corridor;
      int best = 0;

      for (int index = 2; index < last / 2; index += 2)
        {
          double worth = INFINITY;

          for (guint i = 0; i < count; i++)
            worth = MIN (worth, vt_point_distance (measure_centre (maze, index), sites[i]));
          worth -= ABS (steps[index] - steps[last - index]) * maze->corridor / 3;
          if (index / maze->width % 2 == 0 && worth > most)
            {
              most = worth;
              best = index;
            }
        }
      if (best == 0)
        return;
      for (guint i = count; i < count + 2; i++)
        {
          g_autofree char *name = g_strdup_printf ("%s %u", vt_marker_name (VT_MARKER_FLAG), i + 1);

          sites[i] = measure_centre (maze, i == count ? best : last - best);
          vt_map_document_set_place (document, name, sites[i]);
        }
    }
}

static char *
write_maze (const Maze *maze)
{
  g_autoptr (VtMapDocument) document = vt_map_document_new ();
  VtBounds arena = measure_tiles (maze, 0, 0, maze->width, maze->height);
  VtPoint first = measure_centre (maze, 0);
  VtPoint markers[VT_N_MARKERS] = { first, vt_point_sub (arena.max, first),
                                    vt_bounds_centre (arena) };

  vt_map_document_add_box (document, VT_ROLE_OUTLINE, arena);
  draw_walls (maze, document);
  for (int y = 0; y < maze->height; y++)
    for (int x = 0; x < maze->width; x++)
      if (is_tile (maze, x, y, TILE_WINDOW))
        vt_map_document_add_box (document, VT_ROLE_WINDOW, measure_tiles (maze, x, y, 1, 1));
  for (VtMarker marker = 0; marker < VT_N_MARKERS; marker++)
    vt_map_document_set_place (document, vt_marker_name (marker), markers[marker]);
  mark_flag_sites (maze, document, markers[VT_MARKER_FLAG]);
  return vt_dia_write (document);
}

char *
vt_maze_generate (const VtMazeOptions *options)
{
  int width = 2 * options->columns - 1, height = 2 * options->rows - 1;
  g_autofree guint8 *tiles = g_new0 (guint8, width * height);
  /* In whole centimetres, so that boxes which meet are written alike. */
  Maze maze = { width, height, tiles, round (100 * options->corridor) / 100,
                vt_random_new (options->seed, 0) };

  dig (&maze);
  change_walls (&maze, options->openings, TILE_OPEN);
  change_walls (&maze, options->windows, TILE_WINDOW);
  remove_lone_posts (&maze);
  return write_maze (&maze);
}
