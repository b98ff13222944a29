/* Samples beside an edge take it as their nearest; two sweeps then hand the nearest edges on from
 * neighbour to neighbour. The sign comes from counting the edges that cross each row. */
#include "map/vt-depths.h"

#define NO_EDGE G_MAXUINT

/* In samples, from the grid's origin. */
typedef struct
{
  VtPoint from, to;
} Edge;

typedef struct
{
  int columns, rows;
  const Edge *edges;
  guint *nearest;
  float *squares; /* of the distances to the nearest edges */
  guint8 *flips;  /* whether an odd number of edges pass just left of the sample */
} Field;

static inline void
offer_edge (Field *field, int x, int y, guint edge)
{
  int index = y * field->columns + x;
  VtPoint sample = vt_point (x, y);
  float square;

  if (edge == NO_EDGE || edge == field->nearest[index])
    return;
  square = vt_point_distance_squared (
      sample, vt_point_on_segment (sample, field->edges[edge].from, field->edges[edge].to));
  if (square < field->squares[index])
    {
      field->squares[index] = square;
      field->nearest[index] = edge;
    }
}

static void
plant_edge (Field *field, guint index)
{
  Edge edge = field->edges[index];
  int steps = 1 + (int) vt_point_distance (edge.from, edge.to);
  int top = ceil (MIN (edge.from.y, edge.to.y)), bottom = ceil (MAX (edge.from.y, edge.to.y));

  for (int step = 0; step <= steps; step++)
    {
      VtPoint point = vt_point_lerp (edge.from, edge.to, (double) step / steps);
      int x = CLAMP (point.x, 0, field->columns - 2), y = CLAMP (point.y, 0, field->rows - 2);

      for (int corner = 0; corner < 4; corner++)
        offer_edge (field, x + corner % 2, y + corner / 2, index);
    }

  for (int y = MAX (top, 0); y < MIN (bottom, field->rows); y++)
    {
      double share = (y - edge.from.y) / (edge.to.y - edge.from.y);
      double x = ceil (vt_point_lerp (edge.from, edge.to, share).x);

      field->flips[y * field->columns + (int) CLAMP (x, 0, field->columns - 1)] ^= 1;
    }
}

/* Downwards if @step is 1, upwards if it is -1. */
static void
sweep (Field *field, int step)
{
  int columns = field->columns;

  for (int y = step > 0 ? 1 : field->rows - 2; y >= 0 && y < field->rows; y += step)
    {
      const guint *row = &field->nearest[y * columns], *before = row - step * columns;

      for (int x = 0; x < columns; x++)
        {
          int left = MAX (x - 1, 0), right = MIN (x + 1, columns - 1);

          offer_edge (field, x, y, before[left]);
          offer_edge (field, x, y, before[x]);
          offer_edge (field, x, y, before[right]);
          offer_edge (field, x, y, row[left]);
        }
      for (int x = columns - 2; x >= 0; x--)
        offer_edge (field, x, y, row[x + 1]);
    }
}

static Edge *
list_edges (const VtTerrain *grid, const VtRegion *region)
{
  Edge *edges = g_new (Edge, region->n_points);

  for (const VtRing *ring = region->rings; ring != region->rings + region->n_rings; ring++)
    for (guint i = 0; i < ring->count; i++)
      {
        VtPoint point = vt_point_sub (region->points[ring->first + i], grid->origin);

        point = vt_point_scale (point, 1 / grid->spacing);
        edges[ring->first + i].to = point;
        edges[ring->first + (i + 1) % ring->count].from = point;
      }
  return edges;
}

float *
vt_depths_measure (const VtTerrain *grid, const VtRegion *region)
{
  guint count = grid->columns * grid->rows;
  g_autofree Edge *edges = region->n_rings > 0 ? list_edges (grid, region) : NULL;
  g_autofree guint *nearest = g_new (guint, count);
  g_autofree guint8 *flips = g_new0 (guint8, count);
  float *depths = g_new (float, count);
  Field field = { grid->columns, grid->rows, edges, nearest, depths, flips };
  gboolean inside = FALSE;

  for (guint i = 0; i < count; i++)
    {
      nearest[i] = NO_EDGE;
      depths[i] = grid->columns * grid->columns + grid->rows * grid->rows;
    }
  for (guint i = 0; edges != NULL && i < region->n_points; i++)
    plant_edge (&field, i);
  sweep (&field, 1);
  sweep (&field, -1);

  for (guint i = 0; i < count; i++)
    {
      inside ^= flips[i];
      depths[i] = sqrtf (depths[i]) * (inside ? -grid->spacing : grid->spacing);
    }
  return depths;
}
