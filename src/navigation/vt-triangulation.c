#include "navigation/vt-triangulation.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "base/vt-error.h"
#include "base/vt-random.h"
#include "navigation/vt-side.h"

/* Points are inserted in rounds, each about four times the size of the one before. */
#define N_ROUNDS 10

typedef struct
{
  guint64 key;
  VtPoint point;
  guint index;
} SortedPoint;

static VtPoint
origin_of (const VtTriangulation *self, guint32 edge)
{
  return self->points[self->edges[edge].origin];
}

static VtPoint
apex_of (const VtTriangulation *self, guint32 edge)
{
  return origin_of (self, self->edges[edge].next ^ 1);
}

static guint32
add_edge (VtTriangulation *self, guint32 from, guint32 to)
{
  guint32 edge = self->n_edges;

  self->edges[self->n_edges++] = (VtHalfEdge){ from, VT_NONE, FALSE };
  self->edges[self->n_edges++] = (VtHalfEdge){ to, VT_NONE, FALSE };
  self->leaving[from] = edge;
  return edge;
}

static void
join (VtTriangulation *self, guint32 a, guint32 b, guint32 c)
{
  self->edges[a].next = b;
  self->edges[b].next = c;
  self->edges[c].next = a;
}

/* Makes @edge the other diagonal of its two triangles. */
static void
flip (VtTriangulation *self, guint32 edge)
{
  VtHalfEdge *edges = self->edges;
  guint32 a = edges[edge].next, b = edges[a].next;
  guint32 c = edges[edge ^ 1].next, d = edges[c].next;

  self->leaving[edges[a].origin] = a;
  self->leaving[edges[c].origin] = c;
  edges[edge].origin = edges[d].origin;
  edges[edge ^ 1].origin = edges[b].origin;
  join (self, edge, b, c);
  join (self, edge ^ 1, d, a);
}

/* Only where rounding leaves no doubt, so that flipping comes to an end. */
static gboolean
breaks_circle_rule (const VtTriangulation *self, guint32 edge)
{
  VtPoint beyond = apex_of (self, edge ^ 1);
  VtPoint p[3] = { vt_point_sub (origin_of (self, edge), beyond),
                   vt_point_sub (origin_of (self, edge ^ 1), beyond),
                   vt_point_sub (apex_of (self, edge), beyond) };
  double sum = 0, size = 0;

  for (guint i = 0; i < 3; i++)
    {
      VtPoint a = p[(i + 1) % 3], b = p[(i + 2) % 3];
      double lift = vt_point_dot (p[i], p[i]);

      sum += lift * vt_point_cross (a, b);
      size += lift * (fabs (a.x * b.y) + fabs (a.y * b.x));
    }
  return sum > 2e-15 * size + 1e-250;
}

static gboolean
is_fixed (const VtTriangulation *self, guint32 edge)
{
  const VtHalfEdge *a = &self->edges[edge], *b = &self->edges[edge ^ 1];

  return a->is_wall || b->is_wall || a->next == VT_NONE || b->next == VT_NONE;
}

static void
flip_and_doubt (VtTriangulation *self, guint32 edge, GArray *doubtful)
{
  guint32 a = self->edges[edge].next, c = self->edges[edge ^ 1].next;
  guint32 around[4] = { a, self->edges[a].next, c, self->edges[c].next };

  flip (self, edge);
  g_array_append_vals (doubtful, around, 4);
}

static void
restore_circle_rule (VtTriangulation *self, GArray *doubtful)
{
  for (guint i = 0; i < doubtful->len; i++)
    {
      guint32 edge = g_array_index (doubtful, guint32, i);

      if (!is_fixed (self, edge) && breaks_circle_rule (self, edge))
        flip_and_doubt (self, edge, doubtful);
    }
  g_array_set_size (doubtful, 0);
}

/* An edge of a triangle that holds @point. A walk that always preferred one way could circle. */
static guint32
walk_to (const VtTriangulation *self, guint32 edge, VtPoint point)
{
  VtRandom random = { edge };

  if (vt_side (origin_of (self, edge), origin_of (self, edge ^ 1), point) < 0)
    edge ^= 1;
  for (;;)
    {
      guint32 exits[2] = { self->edges[edge].next, self->edges[self->edges[edge].next].next };
      guint coin = vt_random_below (&random, 2);
      guint32 first = exits[coin], second = exits[!coin];

      if (vt_side (origin_of (self, first), origin_of (self, first ^ 1), point) < 0)
        edge = first ^ 1;
      else if (vt_side (origin_of (self, second), origin_of (self, second ^ 1), point) < 0)
        edge = second ^ 1;
      else
        return edge;
    }
}

static void
insert_point (VtTriangulation *self, guint32 index, guint32 near, GArray *doubtful)
{
  VtPoint point = self->points[index];
  guint32 sides[3], spokes[3];

  sides[0] = walk_to (self, near, point);
  sides[1] = self->edges[sides[0]].next;
  sides[2] = self->edges[sides[1]].next;
  for (guint i = 0; i < 3; i++)
    spokes[i] = add_edge (self, index, self->edges[sides[i]].origin);
  for (guint i = 0; i < 3; i++)
    join (self, spokes[i], sides[i], spokes[(i + 1) % 3] ^ 1);

  /* A point on an edge has made a flat triangle. */
  for (guint i = 0; i < 3; i++)
    if (vt_side (origin_of (self, sides[i]), origin_of (self, sides[i] ^ 1), point) == 0)
      flip_and_doubt (self, sides[i], doubtful);
  g_array_append_vals (doubtful, sides, 3);
  restore_circle_rule (self, doubtful);
}

/* The edge from @from that runs along the way to @to, or else has that way in its triangle. */
static guint32
edge_towards (const VtTriangulation *self, guint32 from, VtPoint to)
{
  VtPoint point = self->points[from];
  guint32 edge = self->leaving[from];

  while (vt_side (point, origin_of (self, edge ^ 1), to) < 0
         || vt_side (point, apex_of (self, edge), to) >= 0)
    edge = vt_triangulation_turn_left (self, edge);
  return edge;
}

/* Flips away the edges that cross the way from the origin of @edge to the next point on the line to
 * @to. FALSE if one of them is a wall. */
static gboolean
clear_way (VtTriangulation *self, guint32 edge, VtPoint to, GArray *doubtful)
{
  g_auto (GQueue) crossing = G_QUEUE_INIT;
  VtPoint from = origin_of (self, edge);

  for (edge = self->edges[edge].next;;)
    {
      double side;

      if (is_fixed (self, edge))
        return FALSE;
      g_queue_push_tail (&crossing, GUINT_TO_POINTER (edge));
      side = vt_side (from, to, apex_of (self, edge ^ 1));
      if (side == 0)
        break;
      edge = self->edges[edge ^ 1].next;
      if (side < 0)
        edge = self->edges[edge].next;
    }

  while (crossing.length > 0)
    {
      VtPoint a, b;

      edge = GPOINTER_TO_UINT (g_queue_pop_head (&crossing));
      a = apex_of (self, edge ^ 1);
      b = apex_of (self, edge);
      if (vt_side (a, b, origin_of (self, edge)) > 0
          && vt_side (a, b, origin_of (self, edge ^ 1)) < 0)
        {
          double side_a = vt_side (from, to, a), side_b = vt_side (from, to, b);

          flip (self, edge);
          g_array_append_val (doubtful, edge);
          if (MIN (side_a, side_b) >= 0 || MAX (side_a, side_b) <= 0)
            continue;
        }
      g_queue_push_tail (&crossing, GUINT_TO_POINTER (edge));
    }
  return TRUE;
}

/* The wall comes in pieces where other rings touch it. */
static gboolean
insert_wall (VtTriangulation *self, guint32 from, guint32 to, GArray *doubtful)
{
  VtPoint end = self->points[to];

  while (from != to)
    {
      guint32 edge = edge_towards (self, from, end);

      if (vt_side (self->points[from], origin_of (self, edge ^ 1), end) == 0)
        {
          self->edges[edge].is_wall = TRUE;
          from = self->edges[edge ^ 1].origin;
        }
      else if (!clear_way (self, edge, end, doubtful))
        return FALSE;
    }
  restore_circle_rule (self, doubtful);
  return TRUE;
}

static int
compare_points (const void *first, const void *second)
{
  const SortedPoint *a = first, *b = second;

  if (a->key != b->key)
    return a->key < b->key ? -1 : 1;
  if (a->point.x != b->point.x)
    return a->point.x < b->point.x ? -1 : 1;
  if (a->point.y != b->point.y)
    return a->point.y < b->point.y ? -1 : 1;
  return (a->index > b->index) - (a->index < b->index);
}

/* The place of @point along a Z-shaped curve through the square of @size at @corner. */
static guint64
curve_key (VtPoint point, VtPoint corner, double size)
{
  guint64 x = (guint64) ((point.x - corner.x) / size * 0xfffff);
  guint64 y = (guint64) ((point.y - corner.y) / size * 0xfffff);
  guint64 key = 0;

  for (guint bit = 0; bit < 20; bit++)
    key |= (x >> bit & 1) << 2 * bit | (y >> bit & 1) << (2 * bit + 1);
  return key;
}

/* Takes in the points and lays the frame. Returns the index that each of the region's points has.
 */
static guint32 *
take_points (VtTriangulation *self, const VtRegion *region)
{
  VtBounds box = region->n_points > 0 ? vt_region_bounds (region) : (VtBounds){ 0 };
  double size = MAX (MAX (vt_bounds_size (box).x, vt_bounds_size (box).y), 1);
  g_autofree SortedPoint *sorted = g_new (SortedPoint, region->n_points + 1);
  guint32 *indices = g_new (guint32, region->n_points);
  guint32 frame, sides[4], diagonal;

  for (guint i = 0; i < region->n_points; i++)
    sorted[i] = (SortedPoint){ curve_key (region->points[i], box.min, size), region->points[i], i };
  qsort (sorted, region->n_points, sizeof *sorted, compare_points);
  for (guint i = 0; i < region->n_points; i++)
    {
      if (i == 0 || !vt_point_equal (sorted[i].point, sorted[i - 1].point))
        self->points[self->n_points++] = sorted[i].point;
      indices[sorted[i].index] = self->n_points - 1;
    }

  frame = self->n_points;
  self->points[frame] = vt_point (box.min.x - size, box.min.y - size);
  self->points[frame + 1] = vt_point (box.max.x + size, box.min.y - size);
  self->points[frame + 2] = vt_point (box.max.x + size, box.max.y + size);
  self->points[frame + 3] = vt_point (box.min.x - size, box.max.y + size);
  for (guint i = 0; i < 4; i++)
    sides[i] = add_edge (self, frame + i, frame + (i + 1) % 4);
  diagonal = add_edge (self, frame, frame + 2);
  join (self, sides[0], sides[1], diagonal ^ 1);
  join (self, diagonal, sides[2], sides[3]);
  return indices;
}

/* Random rounds keep the flips few, and the order within a round keeps the walks short. */
static void
insert_points (VtTriangulation *self, GArray *doubtful)
{
  for (int round = N_ROUNDS; round >= 0; round--)
    for (guint i = 0; i < self->n_points; i++)
      if (__builtin_ctzll (vt_hash_mix (0, i) | 1u << 2 * N_ROUNDS) / 2 == round)
        insert_point (self, i, self->n_edges - 1, doubtful);
}

/* Beyond this range, the products in vt_side() could overflow or underflow. */
static gboolean
is_workable (double coordinate)
{
  return coordinate == 0 || (fabs (coordinate) > 1e-100 && fabs (coordinate) < 1e11);
}

VtTriangulation *
vt_triangulation_new (const VtRegion *region, GCancellable *cancellable, GError **error)
{
  g_autoptr (VtTriangulation) self = g_new0 (VtTriangulation, 1);
  g_autoptr (GArray) doubtful = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autofree guint32 *indices = NULL;

  for (guint i = 0; i < region->n_points; i++)
    if (!is_workable (region->points[i].x) || !is_workable (region->points[i].y))
      {
        g_set_error_literal (error, VT_ERROR, VT_ERROR_LIMIT,
                             _ ("the map has coordinates too large or too small to work with"));
        return NULL;
      }

  self->points = g_new (VtPoint, region->n_points + 4);
  self->leaving = g_new (guint32, region->n_points + 4);
  self->edges = g_new (VtHalfEdge, 6 * (gsize) region->n_points + 10);
  indices = take_points (self, region);
  insert_points (self, doubtful);

  for (guint i = 0; i < region->n_rings; i++)
    {
      const VtRing *ring = &region->rings[i];

      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;
      for (guint j = 0; j < ring->count; j++)
        if (!insert_wall (self, indices[ring->first + j],
                          indices[ring->first + (j + 1) % ring->count], doubtful))
          {
            vt_triangulation_refuse (error);
            return NULL;
          }
    }
  return g_steal_pointer (&self);
}

void
vt_triangulation_free (VtTriangulation *triangulation)
{
  g_free (triangulation->points);
  g_free (triangulation->leaving);
  g_free (triangulation->edges);
  g_free (triangulation);
}

gboolean
vt_triangulation_refuse (GError **error)
{
  g_set_error_literal (error, VT_ERROR, VT_ERROR_INVALID,
                       _ ("the outlines of the walkable area cross each other"));
  return FALSE;
}
