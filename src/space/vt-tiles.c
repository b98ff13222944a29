#include "space/vt-tiles.h"

/* In cells: how far rounding may put a point on a wall outside it. */
#define MARGIN 1e-7

typedef struct
{
  int first, last;
} Span;

static Span
span_of (double low, double high, guint count)
{
  return (Span){ MAX (0, floor (low - MARGIN)), MIN (count - 1.0, floor (high + MARGIN)) };
}

static VtPoint
cell_middle (const VtTiles *self, guint cell)
{
  guint row = cell / self->columns;
  VtPoint offset = { cell % self->columns - (self->columns - 1) / 2.0,
                     row - (self->rows - 1) / 2.0 };

  return vt_point_advance (self->centre, vt_point_rotate (offset, self->heading), self->spacing);
}

/* The columns of @row that the convex outline through @count @points, in cells, reaches into. */
static Span
columns_met (const VtTiles *self, const VtPoint *points, guint count, int row)
{
  double low = INFINITY, high = -INFINITY;

  for (guint i = 0; i < (count == 2 ? 1 : count); i++)
    {
      VtPoint a = points[i], b = points[(i + 1) % count];
      double top = MAX (MIN (a.y, b.y), row - MARGIN);
      double bottom = MIN (MAX (a.y, b.y), row + 1 + MARGIN);

      if (top > bottom)
        continue;

      double x1 = a.y == b.y ? a.x : a.x + (b.x - a.x) * ((top - a.y) / (b.y - a.y));
      double x2 = a.y == b.y ? b.x : a.x + (b.x - a.x) * ((bottom - a.y) / (b.y - a.y));
      low = MIN (low, MIN (x1, x2));
      high = MAX (high, MAX (x1, x2));
    }
  return low <= high ? span_of (low, high, self->columns) : (Span){ 0, -1 };
}

static void
get_side (const VtTiles *self, guint t, guint side, VtPoint ends[2])
{
  ends[0] = vt_tiles_to_grid (self, vt_medial_corner (self->axis, t, side));
  ends[1] = vt_tiles_to_grid (self, vt_medial_corner (self->axis, t, vt_side_next (side)));
}

static void
mark_wall (VtTiles *self, guint t, guint side)
{
  VtPoint ends[2];

  get_side (self, t, side, ends);

  Span rows = span_of (MIN (ends[0].y, ends[1].y), MAX (ends[0].y, ends[1].y), self->rows);
  for (int row = rows.first; row <= rows.last; row++)
    {
      Span columns = columns_met (self, ends, 2, row);

      for (int column = columns.first; column <= columns.last; column++)
        self->cells[row * self->columns + column] = VT_CELL_SHARED;
    }
}

static gboolean
holds (const VtTiles *self, guint t, VtPoint point)
{
  double slack = -1e-9 * self->spacing * self->spacing;

  return vt_medial_orient (self->axis, t, 0, point) >= slack
         && vt_medial_orient (self->axis, t, 1, point) >= slack
         && vt_medial_orient (self->axis, t, 2, point) >= slack;
}

/* Lists @t in the wall cells that it reaches into, and gives a tile to each other cell whose
 * middle it holds. */
static void
cover_triangle (VtTiles *self, guint t, GArray *entries, GArray *tiles)
{
  VtPoint corners[3];
  VtBounds bounds = vt_bounds_empty ();

  for (guint i = 0; i < 3; i++)
    {
      corners[i] = vt_tiles_to_grid (self, vt_medial_corner (self->axis, t, i));
      vt_bounds_include (&bounds, corners[i]);
    }

  Span rows = span_of (bounds.min.y, bounds.max.y, self->rows);
  for (int row = rows.first; row <= rows.last; row++)
    {
      Span columns = columns_met (self, corners, 3, row);

      for (int column = columns.first; column <= columns.last; column++)
        {
          VtPair entry = { row * self->columns + column, t };

          if (self->cells[entry.a] == VT_CELL_SHARED)
            g_array_append_val (entries, entry);
          else if (self->cells[entry.a] == VT_CELL_EMPTY
                   && holds (self, t, cell_middle (self, entry.a)))
            {
              VtTile tile = { cell_middle (self, entry.a), t, FALSE };

              self->cells[entry.a] = tiles->len;
              g_array_append_val (tiles, tile);
            }
        }
    }
}

static VtPoint
nearest_in_triangle (const VtTiles *self, guint t, VtPoint point)
{
  VtPoint nearest = vt_medial_corner (self->axis, t, 0);

  if (holds (self, t, point))
    return point;
  for (guint side = 0; side < 3; side++)
    {
      VtPoint on_side = vt_point_on_segment (point, vt_medial_corner (self->axis, t, side),
                                             vt_medial_corner (self->axis, t, vt_side_next (side)));
      if (vt_point_distance_squared (on_side, point) < vt_point_distance_squared (nearest, point))
        nearest = on_side;
    }

  /* A hair inside, where nobody doubts that it is in the region. */
  return vt_point_lerp (nearest, vt_medial_centroid (self->axis, t), 1e-8);
}

static gboolean
side_meets_cell (const VtTiles *self, guint t, guint side, guint cell)
{
  int column = cell % self->columns;
  VtPoint ends[2];

  get_side (self, t, side, ends);

  Span columns = columns_met (self, ends, 2, cell / self->columns);
  return columns.first <= column && column <= columns.last;
}

/* @slots has, for each triangle, one more than its latest entry. */
static void
split_cell (VtTiles *self, guint cell, guint *slots, guint *sets, GArray *tiles)
{
  guint first = self->triangles.starts[cell], end = self->triangles.starts[cell + 1];
  guint first_tile = tiles->len;
  VtPoint middle = cell_middle (self, cell);

  for (guint e = first; e < end; e++)
    {
      guint t = self->triangles.entries[e];

      slots[t] = e + 1;
      for (guint side = 0; side < 3; side++)
        {
          int u = self->axis->triangles[t].neighbours[side];
          if (u >= 0 && slots[u] > first && side_meets_cell (self, t, side, cell))
            vt_sets_join (sets, e, slots[u] - 1);
        }
    }
  for (guint e = first; e < end; e++)
    {
      guint t = self->triangles.entries[e], leader = vt_sets_find (sets, e);
      VtTile offer = { nearest_in_triangle (self, t, middle), t, TRUE };

      self->entry_tiles[e] = leader == e ? tiles->len : self->entry_tiles[leader];
      if (leader == e)
        g_array_append_val (tiles, offer);

      VtTile *tile = &g_array_index (tiles, VtTile, self->entry_tiles[e]);
      if (vt_point_distance_squared (offer.position, middle)
          < vt_point_distance_squared (tile->position, middle))
        *tile = offer;
    }
  if (tiles->len == first_tile + 1)
    self->cells[cell] = first_tile;
}

static void
lay_grid (VtTiles *self, guint n_cells)
{
  VtPoint size = vt_bounds_size (self->axis->bounds), reach = { 0, 0 };

  /* The odd factor keeps round coordinates off the cells' edges. */
  self->spacing =
      1.00137 * MAX (sqrt (size.x * size.y / n_cells), MAX (size.x, size.y) * 8 / n_cells);
  if (!(self->spacing > 0))
    self->spacing = 1;
  for (guint i = 0; i < self->axis->n_points; i++)
    {
      VtPoint offset = vt_tiles_to_frame (self, self->axis->points[i]);

      reach = vt_point (MAX (reach.x, fabs (offset.x)), MAX (reach.y, fabs (offset.y)));
    }
  self->columns = 2 * (guint) ceil (reach.x / self->spacing) + 1;
  self->rows = 2 * (guint) ceil (reach.y / self->spacing) + 1;
  self->per_metre = 1 / self->spacing;
  self->middle = vt_point (self->columns / 2.0, self->rows / 2.0);
}

VtTiles *
vt_tiles_new (const VtMedialAxis *axis, guint n_cells, VtPoint centre, VtPoint heading)
{
  VtTiles *self = g_new0 (VtTiles, 1);
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (VtPair));
  g_autoptr (GArray) tiles = g_array_new (FALSE, FALSE, sizeof (VtTile));

  self->axis = axis;
  self->centre = centre;
  self->heading = heading;
  lay_grid (self, n_cells);
  n_cells = self->columns * self->rows;
  self->cells = g_new (int, n_cells);
  for (guint cell = 0; cell < n_cells; cell++)
    self->cells[cell] = VT_CELL_EMPTY;
  for (guint t = 0; t < axis->n_triangles; t++)
    for (guint side = 0; side < 3; side++)
      if (axis->triangles[t].neighbours[side] < 0)
        mark_wall (self, t, side);
  for (guint t = 0; t < axis->n_triangles; t++)
    cover_triangle (self, t, entries, tiles);

  g_autofree guint *slots = g_new0 (guint, axis->n_triangles);
  g_autofree guint *sets = vt_sets_new (entries->len);

  self->triangles = vt_adjacency_new (n_cells, entries, FALSE);
  self->entry_tiles = g_new (guint, entries->len);
  for (guint cell = 0; cell < n_cells; cell++)
    if (self->cells[cell] == VT_CELL_SHARED)
      split_cell (self, cell, slots, sets, tiles);
  self->n_tiles = tiles->len;
  self->tiles = g_array_steal (tiles, NULL);
  return self;
}

void
vt_tiles_free (VtTiles *tiles)
{
  if (tiles == NULL)
    return;
  vt_adjacency_clear (&tiles->triangles);
  g_free (tiles->entry_tiles);
  g_free (tiles->cells);
  g_free (tiles->tiles);
  g_free (tiles);
}

static gboolean
has_wall (const VtTiles *self, guint cell)
{
  return self->triangles.starts[cell] < self->triangles.starts[cell + 1];
}

/* The entry of @cell whose triangle is nearest @point, if that is within @reach; else -1. */
static int
find_entry (const VtTiles *self, guint cell, VtPoint point, double reach)
{
  guint first = self->triangles.starts[cell], end = self->triangles.starts[cell + 1];
  int best = -1;

  for (guint e = first; e < end; e++)
    if (holds (self, self->triangles.entries[e], point))
      return e;
  for (guint e = first; e < end && reach > 0; e++)
    {
      double distance =
          vt_point_distance (point, nearest_in_triangle (self, self->triangles.entries[e], point));
      if (distance < reach)
        {
          reach = distance;
          best = e;
        }
    }
  return best;
}

static int
find_tile_by_wall (const VtTiles *self, guint cell, VtPoint point, double reach)
{
  int entry = find_entry (self, cell, point, reach);
  return entry < 0 ? -1 : (int) self->entry_tiles[entry];
}

int
vt_tiles_find (const VtTiles *tiles, VtPoint point)
{
  int cell = vt_tiles_find_cell (tiles, point);

  if (cell < 0)
    return -1;
  return has_wall (tiles, cell) ? find_tile_by_wall (tiles, cell, point, 0) : tiles->cells[cell];
}

int
vt_tiles_find_in_shared (const VtTiles *tiles, guint cell, VtPoint point)
{
  return find_tile_by_wall (tiles, cell, point, INFINITY);
}

/* Walks the straight line from the position of @tile, which no wall meets, to @point. */
static guint
walk_to (const VtTiles *self, const VtTile *tile, VtPoint point)
{
  const VtMedialAxis *axis = self->axis;
  guint t = tile->triangle;
  int previous = -1;

  for (guint steps = 0; steps < axis->n_triangles; steps++)
    {
      double soonest = INFINITY;
      int next = -1;

      for (guint side = 0; side < 3; side++)
        {
          int neighbour = axis->triangles[t].neighbours[side];
          double end = vt_medial_orient (axis, t, side, point);

          if (neighbour < 0 || neighbour == previous || end >= 0)
            continue;

          double start = MAX (0, vt_medial_orient (axis, t, side, tile->position));
          if (start / (start - end) < soonest)
            {
              soonest = start / (start - end);
              next = neighbour;
            }
        }
      if (next < 0)
        break;
      previous = t;
      t = next;
    }
  return t;
}

int
vt_tiles_find_triangle (const VtTiles *tiles, VtPoint point)
{
  int cell = vt_tiles_find_cell (tiles, point);

  if (cell < 0)
    return -1;
  if (has_wall (tiles, cell))
    return tiles->triangles.entries[find_entry (tiles, cell, point, INFINITY)];
  if (tiles->cells[cell] < 0)
    return -1;
  return walk_to (tiles, &tiles->tiles[tiles->cells[cell]], point);
}

static void
add_link (GArray *links, guint known_from, int a, int b)
{
  VtPair link = { a, b };

  if (a < 0 || b < 0)
    return;
  for (guint i = known_from; i < links->len; i++)
    if (g_array_index (links, VtPair, i).a == link.a
        && g_array_index (links, VtPair, i).b == link.b)
      return;
  g_array_append_val (links, link);
}

static int
find_tile_in (const VtTiles *self, guint cell, VtPoint point)
{
  return has_wall (self, cell) ? find_tile_by_wall (self, cell, point, 0) : self->cells[cell];
}

static void
link_cells (const VtTiles *self, guint a, guint b, GArray *links)
{
  const VtAdjacency *table = &self->triangles;
  guint known_from = links->len;

  if (!has_wall (self, a) || !has_wall (self, b))
    {
      VtPoint between = vt_point_lerp (cell_middle (self, a), cell_middle (self, b), 0.5);
      add_link (links, known_from, find_tile_in (self, a, between),
                find_tile_in (self, b, between));
      return;
    }

  /* Both rows are sorted, and a triangle that is in both joins its two tiles. */
  for (guint i = table->starts[a], j = table->starts[b];
       i < table->starts[a + 1] && j < table->starts[b + 1];)
    {
      if (table->entries[i] == table->entries[j])
        add_link (links, known_from, self->entry_tiles[i], self->entry_tiles[j]);
      if (table->entries[i] < table->entries[j])
        i++;
      else
        j++;
    }
}

VtAdjacency
vt_tiles_link (const VtTiles *tiles)
{
  g_autoptr (GArray) links = g_array_new (FALSE, FALSE, sizeof (VtPair));
  guint n_cells = tiles->columns * tiles->rows;

  for (guint cell = 0; cell < n_cells; cell++)
    {
      if (tiles->cells[cell] == VT_CELL_EMPTY)
        continue;
      if ((cell + 1) % tiles->columns != 0)
        link_cells (tiles, cell, cell + 1, links);
      if (cell + tiles->columns < n_cells)
        link_cells (tiles, cell, cell + tiles->columns, links);
    }
  return vt_adjacency_new (tiles->n_tiles, links, TRUE);
}
