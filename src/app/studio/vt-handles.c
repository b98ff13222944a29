#include "app/studio/vt-handles.h"

#include "app/studio/vt-hit-testing.h"

/* Pixels. */
#define REACH 6
#define TURN_STEM 22
#define MIN_EDGE 24 /* shorter edges have no handle in their middle */

#define TURN_STEP 15 /* degrees */

/* The rectangle around the selection. That of a box or an ellipse turns with it. */
typedef struct
{
  VtTransform axes; /* from the middle of the rectangle to the map */
  VtPoint half;
  const VtMapItem *owner; /* that box or ellipse, or NULL */
} Frame;

static Frame
get_frame (const VtSketch *sketch)
{
  const VtMapItem *item = vt_sketch_get_single (sketch);
  VtBounds bounds = vt_sketch_get_selection_bounds (sketch);

  if (item != NULL && (item->kind == VT_ITEM_BOX || item->kind == VT_ITEM_ELLIPSE))
    return (Frame){ item->frame, item->half_size, item };
  return (Frame){ vt_transform_translation (vt_bounds_centre (bounds)),
                  vt_point_scale (vt_bounds_size (bounds), 0.5) };
}

static VtPoint
locate_side (const Frame *frame, VtPoint side)
{
  return vt_transform_apply (frame->axes,
                             vt_point (side.x * frame->half.x, side.y * frame->half.y));
}

static void
list_frame_handles (const VtSketch *sketch, GArray *handles)
{
  Frame frame = get_frame (sketch);
  VtPoint top = locate_side (&frame, vt_point (0, -1));
  VtHandle turn = {
    VT_HANDLE_TURN,
    vt_point_advance (top, vt_point_unit (frame.axes.down), -TURN_STEM * sketch->pixel), top
  };
  VtPoint pixels = { 2 * frame.half.x * vt_point_length (frame.axes.across) / sketch->pixel,
                     2 * frame.half.y * vt_point_length (frame.axes.down) / sketch->pixel };

  if (!(frame.half.x > 0 || frame.half.y > 0))
    return;
  for (int y = -1; y <= 1; y++)
    for (int x = -1; x <= 1; x++)
      {
        VtPoint point = locate_side (&frame, vt_point (x, y));

        if ((x != 0 || y != 0) && (x != 0 || pixels.x >= MIN_EDGE)
            && (y != 0 || pixels.y >= MIN_EDGE))
          g_array_append_vals (handles, &(VtHandle){ VT_HANDLE_SIZE, point, point, { x, y } }, 1);
      }
  g_array_append_val (handles, turn);
}

/* The handles of the corner @index, and of the edge or the curve that leaves it for @end. */
static void
list_edge_handles (const VtNode *nodes,
                   guint index,
                   gboolean is_curve,
                   VtPoint end,
                   double pixel,
                   GArray *handles)
{
  VtPoint start = nodes[index].point, middle = vt_point_lerp (start, end, 0.5);

  if (is_curve)
    {
      VtPoint first = nodes[index + 1].point, second = nodes[index + 2].point;
      VtHandle controls[] = { { VT_HANDLE_CONTROL, first, start, .node = index + 1 },
                              { VT_HANDLE_CONTROL, second, end, .node = index + 2 } };

      g_array_append_vals (handles, controls, G_N_ELEMENTS (controls));
      middle = vt_point_lerp (middle, vt_point_lerp (first, second, 0.5), 0.75);
    }
  if (vt_point_distance (start, end) >= MIN_EDGE * pixel)
    g_array_append_vals (handles, &(VtHandle){ VT_HANDLE_EDGE, middle, middle, .node = index }, 1);
  g_array_append_vals (handles, &(VtHandle){ VT_HANDLE_CORNER, start, start, .node = index }, 1);
}

static void
list_node_handles (const VtMapItem *shape, double pixel, GArray *handles)
{
  g_autoptr (GArray) list = vt_map_item_list_nodes (shape);
  const VtNode *nodes = (VtNode *) list->data;

  for (guint i = 0, first = 0, next; i < list->len; i = next)
    {
      gboolean is_curve = i + 1 < list->len && nodes[i + 1].kind == VT_NODE_CONTROL, closes;

      first = nodes[i].kind == VT_NODE_START ? i : first;
      next = i + (is_curve ? 3 : 1);
      closes = next == list->len || nodes[next].kind == VT_NODE_START;
      list_edge_handles (nodes, i, is_curve, nodes[closes ? first : next].point, pixel, handles);
    }
}

GArray *
vt_handles_list (const VtSketch *sketch)
{
  GArray *handles = g_array_new (FALSE, FALSE, sizeof (VtHandle));
  const VtMapItem *single = vt_sketch_get_single (sketch);

  if (sketch->tool == VT_TOOL_SELECT && sketch->selection->len > 0)
    list_frame_handles (sketch, handles);
  else if (sketch->tool == VT_TOOL_POINTS && single != NULL && single->kind != VT_ITEM_PLACE)
    list_node_handles (single, sketch->pixel, handles);
  return handles;
}

static VtHandle
find_within (const VtSketch *sketch, VtPoint point, double reach)
{
  g_autoptr (GArray) handles = vt_handles_list (sketch);
  VtHandle nearest = { VT_HANDLE_NONE };

  for (guint i = 0; i < handles->len; i++)
    {
      VtHandle handle = g_array_index (handles, VtHandle, i);

      if (vt_point_distance (handle.point, point) <= reach)
        {
          nearest = handle;
          reach = vt_point_distance (handle.point, point);
        }
    }
  return nearest;
}

VtHandle
vt_handles_find (const VtSketch *sketch, VtPoint point)
{
  return find_within (sketch, point, REACH * sketch->pixel);
}

/* Whether the one selected item is its own twin, and so must stay symmetric. */
static gboolean
is_centrepiece (const VtSketch *sketch, const VtTwins *twins)
{
  const VtMapItem *item = vt_sketch_get_single (sketch);

  return item != NULL && vt_twins_find (twins, sketch->document, item) == item;
}

static gboolean
reverses (const VtTwins *twins, VtPoint axis)
{
  return vt_point_dot (vt_transform_vector (twins->image, axis), axis) < 0;
}

/* Along one axis of the frame: by how much it grows when its @side goes to @place. It stops short
 * of turning over. */
static double
measure_growth (double side, double anchor, double half, double place, double least)
{
  return side != 0 && half > 0 ? MAX (side * (place - anchor), least) / fabs (side * half - anchor)
                               : 1;
}

static void
resize (VtSketch *sketch, VtPoint side, VtPoint point, VtDragFlags flags)
{
  Frame frame = get_frame (sketch);
  VtTransform axes = frame.axes, growth;
  VtTwins twins = vt_twins_new (sketch->symmetry, sketch->before);
  gboolean is_centred = is_centrepiece (sketch, &twins);
  VtPoint from_middle = vt_point_sub (point, axes.offset), factors;
  double area = vt_point_cross (axes.across, axes.down);
  double least = sketch->grid > 0 && !(flags & VT_DRAG_FREE) ? sketch->grid : sketch->pixel;
  VtPoint anchor = { is_centred && reverses (&twins, axes.across) ? 0 : -side.x * frame.half.x,
                     is_centred && reverses (&twins, axes.down) ? 0 : -side.y * frame.half.y };

  if (area == 0)
    return;
  factors.x = measure_growth (side.x, anchor.x, frame.half.x,
                              vt_point_cross (from_middle, axes.down) / area,
                              least / vt_point_length (axes.across));
  factors.y = measure_growth (side.y, anchor.y, frame.half.y,
                              vt_point_cross (axes.across, from_middle) / area,
                              least / vt_point_length (axes.down));
  if (flags & VT_DRAG_EVEN)
    factors.x = factors.y = MAX (fabs (side.x) * factors.x, fabs (side.y) * factors.y);
  if (frame.owner == NULL)
    {
      vt_sketch_apply_transform (sketch,
                                 vt_transform_scaling (vt_transform_apply (axes, anchor), factors));
      return;
    }
  growth = vt_transform_scaling (anchor, factors);
  vt_map_document_resize (sketch->document, frame.owner->id,
                          (VtBounds){ vt_transform_apply (growth, vt_point_scale (frame.half, -1)),
                                      vt_transform_apply (growth, frame.half) });
}

static void
turn (VtSketch *sketch, VtPoint from, VtPoint to, gboolean snaps)
{
  VtPoint middle = get_frame (sketch).axes.offset;
  double start = vt_direction_to_degrees (vt_point_sub (from, middle));
  double end = vt_direction_to_degrees (vt_point_sub (to, middle));

  if (snaps)
    end = TURN_STEP * round (end / TURN_STEP);
  vt_sketch_apply_transform (sketch, vt_transform_rotation (middle, end - start));
}

static guint
move_node (VtSketch *sketch, guint id, const VtHandle *handle, VtPoint point)
{
  if (handle->kind == VT_HANDLE_EDGE)
    return vt_map_document_insert_node (sketch->document, id, handle->node, point);
  vt_map_document_move_node (sketch->document, id, handle->node, point);
  return handle->node;
}

/* In a shape that is its own twin, the handle's image goes along. */
static void
reshape (VtSketch *sketch, const VtHandle *handle, VtPoint point)
{
  guint id = vt_sketch_get_single (sketch)->id, n_nodes;
  VtTwins twins = vt_twins_new (sketch->symmetry, sketch->before);
  VtPoint image = vt_transform_apply (twins.image, point);
  VtHandle twin = { VT_HANDLE_NONE };

  if (is_centrepiece (sketch, &twins))
    twin = find_within (sketch, vt_transform_apply (twins.image, handle->point), twins.tolerance);
  vt_map_document_make_polygon (sketch->document, id);
  if (twin.kind != handle->kind || twin.node == handle->node)
    {
      sketch->node =
          move_node (sketch, id, handle,
                     twin.kind == handle->kind ? vt_point_lerp (point, image, 0.5) : point);
      return;
    }
  /* The later node goes first, since a new one shifts those after it. */
  if (twin.node > handle->node)
    move_node (sketch, id, &twin, image);
  sketch->node = move_node (sketch, id, handle, point);
  n_nodes = vt_sketch_get_single (sketch)->n_nodes;
  if (twin.node < handle->node)
    move_node (sketch, id, &twin, image);
  sketch->node += vt_sketch_get_single (sketch)->n_nodes - n_nodes;
}

void
vt_handle_drag (VtSketch *sketch, const VtHandle *handle, VtPoint point, VtDragFlags flags)
{
  VtPoint snapped = flags & VT_DRAG_FREE ? point : vt_sketch_snap (sketch, point);

  if (handle->kind == VT_HANDLE_SIZE)
    resize (sketch, handle->side, snapped, flags);
  else if (handle->kind == VT_HANDLE_TURN)
    turn (sketch, handle->point, point,
          (flags & VT_DRAG_EVEN) || (sketch->grid > 0 && !(flags & VT_DRAG_FREE)));
  else
    reshape (sketch, handle, snapped);
}
