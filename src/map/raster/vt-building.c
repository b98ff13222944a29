#include "map/raster/vt-building.h"

#include "base/vt-point.h"
#include "map/raster/vt-cells.h"

/* The widest door, as a share of the longer side of all that is drawn. */
#define DOOR 0.125

/* A building's floor is at least these shares of the picture, and of all enclosed floor. */
#define MIN_SHARE_OF_PICTURE 0.08
#define MIN_SHARE_OF_ENCLOSED 0.6

enum
{
  WITHIN,
  ROOMY,
  OUTSIDE,
  COUNTED,
  CHOSEN,
};

/* Turns @distances, which are 0 at the sources and large elsewhere, into the steps of a king from
 * the nearest source. */
static void
spread (guint16 *distances, int columns, int rows)
{
  for (int step = 1; step >= -1; step -= 2)
    for (int y = step > 0 ? 0 : rows - 1; y >= 0 && y < rows; y += step)
      for (int x = step > 0 ? 0 : columns - 1; x >= 0 && x < columns; x += step)
        {
          guint16 *row = &distances[y * columns];
          int left = MAX (x - 1, 0), right = MIN (x + 1, columns - 1);
          int nearest = row[step > 0 ? left : right];

          if (y - step >= 0 && y - step < rows)
            {
              const guint16 *before = &distances[(y - step) * columns];

              nearest = MIN (MIN (nearest, before[x]), MIN (before[left], before[right]));
            }
          row[x] = MIN (row[x], nearest + 1);
        }
}

static guint
choose_reach (const guint8 *passable, guint columns, guint rows)
{
  VtBounds drawn = vt_bounds_empty ();
  VtPoint size;

  for (guint y = 0; y < rows; y++)
    for (guint x = 0; x < columns; x++)
      if (!passable[y * columns + x])
        vt_bounds_include (&drawn, vt_point (x, y));
  size = vt_bounds_size (drawn);
  return MAX (0, ceil (MAX (size.x, size.y) * DOOR / 2));
}

/* WITHIN or OUTSIDE for each cell. The brush has @reach cells on each side of its middle one. */
static guint8 *
find_outside (const guint8 *passable, guint columns, guint rows, guint reach)
{
  guint rim = reach + 1, stride = columns + 2 * rim, height = rows + 2 * rim;
  guint count = stride * height;
  g_autofree guint16 *distances = g_new (guint16, count);
  g_autofree guint8 *padded = g_new (guint8, count);
  guint8 *cells = g_new (guint8, columns * rows);

  memset (distances, 0x7f, count * sizeof (guint16));
  for (guint i = 0; i < columns * rows; i++)
    if (!passable[i])
      distances[(i / columns + rim) * stride + i % columns + rim] = 0;
  spread (distances, stride, height);
  for (guint i = 0; i < count; i++)
    padded[i] = distances[i] > reach ? ROOMY : WITHIN;
  vt_cells_fill (padded, stride, height, 0, OUTSIDE);

  for (guint i = 0; i < count; i++)
    distances[i] = padded[i] == OUTSIDE ? 0 : G_MAXINT16;
  spread (distances, stride, height);
  for (guint i = 0; i < columns * rows; i++)
    cells[i] =
        distances[(i / columns + rim) * stride + i % columns + rim] <= reach ? OUTSIDE : WITHIN;
  return cells;
}

guint8 *
vt_building_find (const guint8 *passable, guint columns, guint rows, gboolean shut_doors)
{
  guint reach = shut_doors ? choose_reach (passable, columns, rows) : 0;
  g_autofree guint8 *cells = find_outside (passable, columns, rows, reach);
  guint count = columns * rows, largest = 0, start = 0, n_enclosed = 0, n_floor = 0;

  for (guint i = 0; i < count; i++)
    {
      guint size = cells[i] == WITHIN ? vt_cells_fill (cells, columns, rows, i, COUNTED) : 0;

      n_enclosed += cells[i] == COUNTED && passable[i];
      if (size > largest)
        {
          largest = size;
          start = i;
        }
    }
  if (largest == 0)
    return NULL;

  vt_cells_fill (cells, columns, rows, start, CHOSEN);
  for (guint i = 0; i < count; i++)
    {
      cells[i] = cells[i] == CHOSEN;
      n_floor += cells[i] && passable[i];
    }
  if (n_floor < MIN_SHARE_OF_PICTURE * count || n_floor < MIN_SHARE_OF_ENCLOSED * n_enclosed)
    return NULL;
  return g_steal_pointer (&cells);
}
