#include "map/raster/vt-cells.h"

#include "base/vt-geos.h"
#include "map/vt-map-limits.h"
#include "map/vt-map-private.h"

#define UNNUMBERED G_MAXUINT32

typedef struct
{
  int stride;     /* the cells have a blocked border, one cell wide */
  guint32 *parts; /* 0 if blocked; else the number, from 1, of the connected part */
  guint8 *traced; /* whether the top edge is in a ring */
  GArray *points;
  GArray *rings;
} Tracer;

static void
number_part (Tracer *tracer, int start, guint32 part, GArray *stack)
{
  const int steps[] = { 1, -1, tracer->stride, -tracer->stride };

  tracer->parts[start] = part;
  g_array_append_val (stack, start);
  while (stack->len > 0)
    {
      int cell = g_array_index (stack, int, stack->len - 1);

      g_array_set_size (stack, stack->len - 1);
      for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
        {
          int next = cell + steps[i];

          if (tracer->parts[next] == UNNUMBERED)
            {
              tracer->parts[next] = part;
              g_array_append_val (stack, next);
            }
        }
    }
}

/* Walks from the top edge of @start with the part on the right hand. Where the part touches itself
 * at a corner the walk turns left, so that it closes there and no ring touches itself. */
static void
trace_ring (Tracer *tracer, int start)
{
  /* East, south, west, north; and the corner of a cell at which an edge of that heading ends. */
  const int steps[] = { 1, tracer->stride, -1, -tracer->stride };
  static const int ends[][2] = { { 1, 0 }, { 1, 1 }, { 0, 1 }, { 0, 0 } };
  guint32 part = tracer->parts[start];
  VtRing ring = { .first = tracer->points->len, .polygon = part - 1 };
  int cell = start, heading = 0;

  do
    {
      int left = (heading + 3) % 4, ahead = cell + steps[heading];
      gboolean turns_left = tracer->parts[ahead + steps[left]] == part;
      int x = cell % tracer->stride - 1 + ends[heading][0];
      int y = cell / tracer->stride - 1 + ends[heading][1];
      VtPoint corner = vt_point (x, y);

      tracer->traced[cell] |= heading == 0;
      if (!turns_left && tracer->parts[ahead] == part)
        {
          cell = ahead;
          continue;
        }
      g_array_append_val (tracer->points, corner);
      cell = turns_left ? ahead + steps[left] : cell;
      heading = turns_left ? left : (heading + 1) % 4;
    }
  while (cell != start || heading != 0);

  ring.count = tracer->points->len - ring.first;
  g_array_append_val (tracer->rings, ring);
}

/* A part's shell is always found before its holes. */
static int
compare_rings (gconstpointer first, gconstpointer second)
{
  const VtRing *a = first, *b = second;

  return a->polygon != b->polygon ? (int) a->polygon - (int) b->polygon
                                  : (int) a->first - (int) b->first;
}

static VtRegion *
collect_region (Tracer *tracer)
{
  g_autoptr (GArray) points =
      g_array_sized_new (FALSE, FALSE, sizeof (VtPoint), tracer->points->len);

  g_array_sort (tracer->rings, compare_rings);
  for (guint i = 0; i < tracer->rings->len; i++)
    {
      VtRing *ring = &g_array_index (tracer->rings, VtRing, i);

      g_array_append_vals (points, &g_array_index (tracer->points, VtPoint, ring->first),
                           ring->count);
      ring->first = points->len - ring->count;
    }
  return vt_region_new_take (points, tracer->rings);
}

VtRegion *
vt_cells_trace (const guint8 *cells, guint columns, guint rows)
{
  int stride = columns + 2, count = stride * (rows + 2);
  g_autofree guint32 *parts = g_new0 (guint32, count);
  g_autofree guint8 *traced = g_new0 (guint8, count);
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (VtPoint));
  g_autoptr (GArray) rings = g_array_new (FALSE, FALSE, sizeof (VtRing));
  g_autoptr (GArray) stack = g_array_new (FALSE, FALSE, sizeof (int));
  Tracer tracer = { stride, parts, traced, points, rings };
  guint n_parts = 0;

  for (guint y = 0; y < rows; y++)
    for (guint x = 0; x < columns; x++)
      if (cells[y * columns + x])
        parts[(y + 1) * stride + x + 1] = UNNUMBERED;

  for (int cell = stride; cell < count; cell++)
    {
      if (parts[cell] == UNNUMBERED)
        number_part (&tracer, cell, ++n_parts, stack);
      if (parts[cell] != 0 && parts[cell - stride] == 0 && !traced[cell])
        trace_ring (&tracer, cell);
      if (points->len > VT_MAP_MAX_VERTICES)
        return NULL;
    }
  return collect_region (&tracer);
}

gboolean
vt_cells_lay_floor (VtMap *map,
                    const guint8 *passable,
                    guint columns,
                    guint rows,
                    guint density,
                    GError **error)
{
  VtBounds bounds = { .max = vt_map_snap (
                          map, vt_point_scale (vt_point (columns, rows), 1.0 / density)) };
  g_autoptr (VtRegion) traced = NULL;
  g_autoptr (GEOSGeometry) geometry = NULL;
  double n_blocked;

  if (!vt_map_set_bounds (map, bounds, error))
    return FALSE;
  traced = vt_cells_trace (passable, columns, rows);
  if (traced == NULL)
    return vt_map_refuse_vertices (map->name, error);
  n_blocked = (double) columns * rows - vt_region_area (traced);
  for (guint i = 0; i < traced->n_points; i++)
    traced->points[i] = vt_map_snap (map, vt_point_scale (traced->points[i], 1.0 / density));

  /* In the order that the same floor would have as a drawing. */
  geometry = vt_geos_from_region (traced);
  map->walkable = vt_geos_to_region (geometry);
  map->n_shapes = map->walkable->n_rings;
  map->obstacle_area = n_blocked * map->scale * map->scale / (density * density);
  return TRUE;
}

guint
vt_cells_fill (guint8 *cells, guint columns, guint rows, guint start, guint8 value)
{
  g_autoptr (GArray) seeds = g_array_new (FALSE, FALSE, sizeof (guint));
  guint8 old = cells[start];
  guint count = 0;

  g_assert (old != value);
  g_array_append_val (seeds, start);
  while (seeds->len > 0)
    {
      guint first = g_array_index (seeds, guint, seeds->len - 1), end = first;
      guint y = first / columns;

      g_array_set_size (seeds, seeds->len - 1);
      if (cells[first] != old)
        continue;
      while (first > y * columns && cells[first - 1] == old)
        first--;
      while (end < (y + 1) * columns && cells[end] == old)
        end++;
      memset (&cells[first], value, end - first);
      count += end - first;

      /* One seed for each run beside this one. */
      for (int side = y > 0 ? -1 : 1; side <= (y + 1 < rows ? 1 : -1); side += 2)
        for (guint i = first; i < end; i++)
          {
            guint beside = i + side * (int) columns;

            if (cells[beside] == old && (i == first || cells[beside - 1] != old))
              g_array_append_val (seeds, beside);
          }
    }
  return count;
}
