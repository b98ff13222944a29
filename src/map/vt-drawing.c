#include "map/vt-drawing.h"

#include "map/vt-map-limits.h"

/* How far straight pieces may stray from a curve: in the file's units, but within these shares of
 * the curve's length, so that small curves keep their area and huge ones stay cheap. */
#define FLATNESS 0.015
#define MIN_RELATIVE_FLATNESS 0.00005
#define MAX_RELATIVE_FLATNESS 0.0014
#define MAX_CURVE_PIECES 256

/* Where the controls of a cubic lie for it to be a quarter circle. */
#define KAPPA 0.5522847498307936

/* Pairs of edges that the search for crossings may look at. */
#define MAX_EDGE_PAIRS 300000000

/* Filling a shape may test each of its faces against each of its edges. */
#define MAX_FILL_STEPS 1e9

static VtPoint
turn_and_stretch (VtTransform transform, VtPoint vector)
{
  return vt_point_advance (vt_point_scale (transform.across, vector.x), transform.down, vector.y);
}

VtPoint
vt_transform_apply (VtTransform transform, VtPoint point)
{
  return vt_point_add (turn_and_stretch (transform, point), transform.offset);
}

VtTransform
vt_transform_chain (VtTransform outer, VtTransform inner)
{
  return (VtTransform){ turn_and_stretch (outer, inner.across),
                        turn_and_stretch (outer, inner.down),
                        vt_transform_apply (outer, inner.offset) };
}

VtDrawing *
vt_drawing_new (void)
{
  VtDrawing *drawing = g_new0 (VtDrawing, 1);

  drawing->points = g_array_new (FALSE, FALSE, sizeof (VtPoint));
  drawing->rings = g_array_new (FALSE, FALSE, sizeof (VtRing));
  drawing->shapes = g_array_new (FALSE, FALSE, sizeof (VtShape));
  drawing->transform = VT_TRANSFORM_IDENTITY;
  return drawing;
}

void
vt_drawing_free (VtDrawing *drawing)
{
  g_array_unref (drawing->points);
  g_array_unref (drawing->rings);
  g_array_unref (drawing->shapes);
  g_free (drawing);
}

static VtPoint
point_at (const VtDrawing *drawing, guint index)
{
  return g_array_index (drawing->points, VtPoint, index);
}

static guint
count_pending (const VtDrawing *drawing)
{
  return drawing->points->len - drawing->ring_start;
}

/* Keeps one point more than the limit, so that the reader can tell. */
static void
add_point (VtDrawing *drawing, VtPoint point)
{
  guint count = drawing->points->len;

  if (count_pending (drawing) > 0 && vt_point_equal (point, point_at (drawing, count - 1)))
    return;
  if (count <= VT_MAP_MAX_VERTICES)
    g_array_append_val (drawing->points, point);
}

void
vt_drawing_line_to (VtDrawing *drawing, VtPoint end)
{
  add_point (drawing, vt_transform_apply (drawing->transform, end));
}

/* Wang's bound on the equal steps that keep a cubic within a tolerance. */
static guint
count_pieces (const VtPoint *curve)
{
  double length = vt_point_distance (curve[0], curve[1]) + vt_point_distance (curve[1], curve[2])
                  + vt_point_distance (curve[2], curve[3]);
  double tolerance =
      CLAMP (FLATNESS, length * MIN_RELATIVE_FLATNESS, length * MAX_RELATIVE_FLATNESS);
  double first_bend = vt_point_distance (vt_point_lerp (curve[0], curve[2], 0.5), curve[1]);
  double second_bend = vt_point_distance (vt_point_lerp (curve[1], curve[3], 0.5), curve[2]);
  double pieces = ceil (sqrt (1.5 * MAX (first_bend, second_bend) / tolerance));

  return pieces > 1 ? MIN (pieces, MAX_CURVE_PIECES) : 1;
}

void
vt_drawing_curve_to (VtDrawing *drawing, VtPoint control1, VtPoint control2, VtPoint end)
{
  VtPoint curve[4] = { [1] = vt_transform_apply (drawing->transform, control1),
                       [2] = vt_transform_apply (drawing->transform, control2),
                       [3] = vt_transform_apply (drawing->transform, end) };
  guint pieces;

  curve[0] = count_pending (drawing) > 0 ? point_at (drawing, drawing->points->len - 1) : curve[1];
  pieces = count_pieces (curve);
  for (guint i = 1; i < pieces; i++)
    {
      double share = (double) i / pieces;
      VtPoint a = vt_point_lerp (curve[0], curve[1], share);
      VtPoint b = vt_point_lerp (curve[1], curve[2], share);
      VtPoint c = vt_point_lerp (curve[2], curve[3], share);

      add_point (drawing,
                 vt_point_lerp (vt_point_lerp (a, b, share), vt_point_lerp (b, c, share), share));
    }
  add_point (drawing, curve[3]);
}

void
vt_drawing_add_box (VtDrawing *drawing, VtPoint half_size, VtPoint radii)
{
  static const VtPoint signs[] = { { -1, -1 }, { 1, -1 }, { 1, 1 }, { -1, 1 } };

  for (guint i = 0; i < G_N_ELEMENTS (signs); i++)
    {
      VtPoint corner = vt_point (signs[i].x * half_size.x, signs[i].y * half_size.y);
      VtPoint on_side = vt_point (corner.x, corner.y - signs[i].y * radii.y);
      VtPoint on_top = vt_point (corner.x - signs[i].x * radii.x, corner.y);
      VtPoint start = i % 2 == 0 ? on_side : on_top, end = i % 2 == 0 ? on_top : on_side;

      vt_drawing_line_to (drawing, start);
      vt_drawing_curve_to (drawing, vt_point_lerp (start, corner, KAPPA),
                           vt_point_lerp (end, corner, KAPPA), end);
    }
  vt_drawing_end_ring (drawing, TRUE);
}

gboolean
vt_drawing_has_returned (const VtDrawing *drawing)
{
  return count_pending (drawing) > 1
         && vt_point_distance (point_at (drawing, drawing->ring_start),
                               point_at (drawing, drawing->points->len - 1))
                < 1e-4;
}

void
vt_drawing_end_ring (VtDrawing *drawing, gboolean keep)
{
  VtRing ring = { drawing->ring_start, count_pending (drawing), drawing->shapes->len };

  if (drawing->points->len > VT_MAP_MAX_VERTICES)
    return;
  if (ring.count > 1
      && vt_point_equal (point_at (drawing, ring.first),
                         point_at (drawing, ring.first + ring.count - 1)))
    ring.count--;
  if (keep && ring.count > 0)
    {
      g_array_append_val (drawing->rings, ring);
      drawing->ring_start += ring.count;
    }
  g_array_set_size (drawing->points, drawing->ring_start);
}

void
vt_drawing_end_shape (VtDrawing *drawing, gboolean is_window, guint line)
{
  VtShape shape = { drawing->shape_start, drawing->rings->len - drawing->shape_start, is_window,
                    line };

  if (shape.n_rings > 0)
    g_array_append_val (drawing->shapes, shape);
  drawing->shape_start = drawing->rings->len;
}

typedef struct
{
  VtPoint left, right;
} Edge;

static int
compare_edges (gconstpointer first, gconstpointer second)
{
  const Edge *a = first, *b = second;

  return (a->left.x > b->left.x) - (a->left.x < b->left.x);
}

static gboolean
straddles (const Edge *edge, const Edge *line)
{
  return vt_point_orient (line->left, line->right, edge->left)
             * vt_point_orient (line->left, line->right, edge->right)
         < 0;
}

/* Each ring and each crossing can make a face. */
static gboolean
is_slow_to_fill (const VtDrawing *drawing, guint crossings)
{
  double steps = 0, most_edges = 0;

  for (guint i = 0; i < drawing->shapes->len; i++)
    {
      VtShape shape = g_array_index (drawing->shapes, VtShape, i);
      const VtRing *first = &g_array_index (drawing->rings, VtRing, shape.first_ring);
      const VtRing *last = first + shape.n_rings - 1;
      double edges = last->first + last->count - first->first;

      steps += edges * shape.n_rings;
      most_edges = MAX (most_edges, edges);
    }
  return steps + most_edges * crossings > MAX_FILL_STEPS;
}

gboolean
vt_drawing_is_tangled (const VtDrawing *drawing)
{
  g_autoptr (GArray) edges = g_array_new (FALSE, FALSE, sizeof (Edge));
  guint crossings = 0, pairs = 0;

  for (guint i = 0; i < drawing->rings->len; i++)
    {
      VtRing ring = g_array_index (drawing->rings, VtRing, i);

      for (guint k = 0; k < ring.count; k++)
        {
          VtPoint a = point_at (drawing, ring.first + k);
          VtPoint b = point_at (drawing, ring.first + (k + 1) % ring.count);
          Edge edge = a.x < b.x ? (Edge){ a, b } : (Edge){ b, a };

          g_array_append_val (edges, edge);
        }
    }

  g_array_sort (edges, compare_edges);
  for (guint i = 0; i < edges->len; i++)
    {
      const Edge *edge = &g_array_index (edges, Edge, i), *end = edge + (edges->len - i);

      for (const Edge *other = edge + 1; other < end && other->left.x < edge->right.x; other++)
        {
          crossings += straddles (edge, other) && straddles (other, edge);
          pairs++;
        }
      if (crossings > VT_MAP_MAX_CROSSINGS || pairs > MAX_EDGE_PAIRS)
        return TRUE;
    }
  return is_slow_to_fill (drawing, crossings);
}
