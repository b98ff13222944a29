/* Traces the outlines of square cells. Cells that meet only at a corner are not joined. */
#include "map/vt-map-private.h"

#include "map/vt-map-limits.h"

#define UNNUMBERED G_MAXUINT32

typedef struct
{
  int stride;     /* the cells have a blocked border, one cell wide */
  guint32 *parts; /* 0 if blocked; else the number, from 1, of the connected part */
  guint8 *traced; /* whether the top edge is in a ring */
  GArray *points;
  GArray *rings;
  double scale;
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
      VtPoint corner = vt_point_scale (vt_point (x, y), tracer->scale);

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

gboolean
vt_map_set_cells (VtMap *map, const guint8 *passable, guint columns, guint rows, GError **error)
{
  int stride = columns + 2, count = stride * (rows + 2);
  g_autofree guint32 *parts = g_new0 (guint32, count);
  g_autofree guint8 *traced = g_new0 (guint8, count);
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (VtPoint));
  g_autoptr (GArray) rings = g_array_new (FALSE, FALSE, sizeof (VtRing));
  g_autoptr (GArray) stack = g_array_new (FALSE, FALSE, sizeof (int));
  Tracer tracer = { stride, parts, traced, points, rings, map->scale };
  VtBounds bounds = { .max = vt_point_scale (vt_point (columns, rows), map->scale) };
  guint n_parts = 0, n_blocked = 0;

  if (!vt_map_set_bounds (map, bounds, error))
    return FALSE;
  for (guint y = 0; y < rows; y++)
    for (guint x = 0; x < columns; x++)
      if (passable[y * columns + x])
        parts[(y + 1) * stride + x + 1] = UNNUMBERED;
      else
        n_blocked++;

  for (int cell = stride; cell < count; cell++)
    {
      if (parts[cell] == UNNUMBERED)
        number_part (&tracer, cell, ++n_parts, stack);
      if (parts[cell] != 0 && parts[cell - stride] == 0 && !traced[cell])
        trace_ring (&tracer, cell);
      if (points->len > VT_MAP_MAX_VERTICES)
        return vt_map_refuse_vertices (map, error);
    }

  map->walkable = collect_region (&tracer);
  map->n_shapes = map->walkable->n_rings;
  map->obstacle_area = n_blocked * map->scale * map->scale;
  return TRUE;
}
