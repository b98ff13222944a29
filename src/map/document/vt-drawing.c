#include "map/document/vt-drawing.h"

#include "map/vt-map-limits.h"

/* How far straight pieces may stray from a curve: in the file's units, but within these shares of
 * the curve's length, so that small curves keep their area and huge ones stay cheap. */
#define FLATNESS 0.015
#define MIN_RELATIVE_FLATNESS 0.00005
#define MAX_RELATIVE_FLATNESS 0.0014
#define MAX_CURVE_PIECES 256

/* Pairs of edges that the search for crossings may look at. */
#define MAX_EDGE_PAIRS 300000000

/* Filling a shape may test each of its faces against each of its edges. */
#define MAX_FILL_STEPS 1e9

VtDrawing *
vt_drawing_new (void)
{
  VtDrawing *drawing = g_new0 (VtDrawing, 1);

  drawing->points = g_array_new (FALSE, FALSE, sizeof (VtPoint));
  drawing->rings = g_array_new (FALSE, FALSE, sizeof (VtRing));
  drawing->shapes = g_array_new (FALSE, FALSE, sizeof (VtShape));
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

/* Keeps one point more than the limit, so that the caller can tell. */
static void
add_point (VtDrawing *drawing, VtPoint point)
{
  guint count = drawing->points->len;

  if (count <= VT_MAP_MAX_VERTICES && !vt_point_equal (point, point_at (drawing, count - 1)))
    g_array_append_val (drawing->points, point);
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

static void
add_curve (VtDrawing *drawing, const VtPoint *curve)
{
  guint pieces = count_pieces (curve);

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

static void
add_ring (VtDrawing *drawing, const VtNode *nodes, guint count)
{
  VtRing ring = { .first = drawing->points->len, .polygon = drawing->shapes->len };

  g_array_append_val (drawing->points, nodes[0].point);
  for (guint i = 1; i < count; i++)
    if (nodes[i].kind == VT_NODE_CONTROL)
      {
        g_assert (i + 1 < count);
        add_curve (drawing, (VtPoint[]){ nodes[i - 1].point, nodes[i].point, nodes[i + 1].point,
                                         nodes[(i + 2) % count].point });
        i += 2;
      }
    else
      add_point (drawing, nodes[i].point);

  ring.count = drawing->points->len - ring.first;
  if (ring.count > 1 && drawing->points->len <= VT_MAP_MAX_VERTICES
      && vt_point_equal (nodes[0].point, point_at (drawing, drawing->points->len - 1)))
    g_array_set_size (drawing->points, ring.first + --ring.count);
  g_array_append_val (drawing->rings, ring);
}

void
vt_drawing_add (VtDrawing *drawing, const VtMapItem *item)
{
  g_autoptr (GArray) list = vt_map_item_list_nodes (item);
  const VtNode *nodes = (VtNode *) list->data;
  VtShape shape = { item, drawing->rings->len };

  for (guint first = 0, end = 1; end <= list->len; end++)
    if (end == list->len || nodes[end].kind == VT_NODE_START)
      {
        add_ring (drawing, nodes + first, end - first);
        shape.n_rings++;
        first = end;
      }
  g_assert (shape.n_rings > 0);
  g_array_append_val (drawing->shapes, shape);
}

VtRegion
vt_drawing_get_rings (const VtDrawing *drawing, guint shape)
{
  VtShape found = g_array_index (drawing->shapes, VtShape, shape);

  return (VtRegion){ (VtPoint *) drawing->points->data, drawing->points->len,
                     &g_array_index (drawing->rings, VtRing, found.first_ring), found.n_rings };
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
