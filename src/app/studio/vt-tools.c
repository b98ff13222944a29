#include "app/studio/vt-tools.h"

#include <glib/gi18n.h>

#include "app/studio/vt-hit-testing.h"
#include "app/studio/vt-place-names.h"
#include "map/vt-floor.h"

/* Pixels. */
#define SHAKE 3
#define CLOSING_REACH 7

static const VtToolInfo tools[VT_N_TOOLS] = {
  /* clang-format off */
  [VT_TOOL_SELECT] = { "select", N_ ("Select"),
    N_ ("Click or drag to select; Shift adds. Drag to move, or a handle to resize or turn."), 'v' },
  [VT_TOOL_POINTS] = { "points", N_ ("Edit Points"),
    N_ ("Drag a corner of a shape, or the middle of an edge for a new one. Delete removes it."), 'a' },
  [VT_TOOL_BOX] = { "box", N_ ("Box"),
    N_ ("Drag from corner to corner. Shift makes a square, and Ctrl does not snap."), 'b' },
  [VT_TOOL_ELLIPSE] = { "ellipse", N_ ("Ellipse"),
    N_ ("Drag across the ellipse. Shift makes a circle, and Ctrl does not snap."), 'e' },
  [VT_TOOL_POLYGON] = { "polygon", N_ ("Polygon"),
    N_ ("Click each corner, and the first again or Enter to close. Backspace takes one back."), 'g' },
  [VT_TOOL_RED_BASE] = { "red-base", N_ ("Red Base"), N_ ("Click where red starts."), 'r' },
  [VT_TOOL_BLUE_BASE] = { "blue-base", N_ ("Blue Base"), N_ ("Click where blue starts."), 'u' },
  [VT_TOOL_FLAG] = { "flag", N_ ("Flag Site"),
    N_ ("Click to add a site. Each match puts the flag on one of them."), 'f' },
  [VT_TOOL_LABEL] = { "label", N_ ("Label"), N_ ("Click to name a place for the rules."), 't' },
  /* clang-format on */
};

const VtToolInfo *
vt_tool_get_info (VtTool tool)
{
  return &tools[tool];
}

VtGesture *
vt_gesture_new (VtSketch *sketch)
{
  VtGesture *gesture = g_new0 (VtGesture, 1);

  gesture->sketch = sketch;
  gesture->corners = g_array_new (FALSE, FALSE, sizeof (VtPoint));
  return gesture;
}

void
vt_gesture_free (VtGesture *gesture)
{
  g_array_unref (gesture->corners);
  g_free (gesture);
}

static VtPoint
snap (const VtGesture *gesture, VtPoint point, VtDragFlags flags)
{
  return flags & VT_DRAG_FREE ? point : vt_sketch_snap (gesture->sketch, point);
}

/* @offset along the nearest axis or diagonal. */
static VtPoint
straighten (VtPoint offset)
{
  double most = MAX (fabs (offset.x), fabs (offset.y));

  return most > 0 ? vt_point (most * round (offset.x / most), most * round (offset.y / most))
                  : offset;
}

static void
select_new_shape (VtSketch *sketch, guint id)
{
  vt_sketch_select (sketch, id);
  vt_sketch_apply_role (sketch, sketch->role);
}

/* With no outline, a wall round all else is taken for it. */
static gboolean
serves_as_outline (const VtMapDocument *document, const VtMapItem *wall)
{
  for (guint i = 0; i < document->items->len; i++)
    {
      const VtMapItem *item = document->items->pdata[i];

      if (item->kind != VT_ITEM_PLACE
          && (item->role == VT_ROLE_OUTLINE
              || !vt_bounds_enclose (vt_item_get_bounds (wall), vt_item_get_bounds (item))))
        return FALSE;
    }
  return TRUE;
}

static void
cut_walls (VtMapDocument *document, const VtMapItem *window)
{
  VtBounds bounds = vt_item_get_bounds (window);

  for (guint i = document->items->len; i-- > 0;)
    {
      const VtMapItem *wall = document->items->pdata[i];
      g_autoptr (VtRegion) rest = NULL;

      if (wall->kind != VT_ITEM_PLACE && wall->role == VT_ROLE_WALL
          && vt_bounds_overlap (bounds, vt_item_get_bounds (wall))
          && !serves_as_outline (document, wall))
        rest = vt_floor_cut_shape (wall, window);
      if (rest != NULL)
        vt_map_document_break_up (document, wall->id, rest);
    }
}

/* A wall would hide a window, so one that has just been drawn, and its twin, cut their openings. */
static void
open_new_windows (VtSketch *sketch)
{
  g_autoptr (VtMapDocument) drawn = vt_map_document_copy (sketch->document);

  for (guint i = 0; i < drawn->items->len; i++)
    {
      const VtMapItem *item = drawn->items->pdata[i];

      if (item->id > sketch->before->last_id && item->role == VT_ROLE_WINDOW)
        cut_walls (sketch->document, item);
    }
}

static void
draw_shape (VtGesture *gesture, VtDragFlags flags)
{
  VtSketch *sketch = gesture->sketch;
  VtPoint start = snap (gesture, gesture->start, flags), size = vt_point_sub (gesture->aim, start);
  double most = MAX (fabs (size.x), fabs (size.y));
  VtMapItem shape;

  if (flags & VT_DRAG_EVEN)
    size = vt_point (copysign (most, size.x), copysign (most, size.y));
  if (size.x == 0 || size.y == 0)
    return;
  shape =
      vt_map_item_in_bounds (sketch->tool == VT_TOOL_BOX ? VT_ITEM_BOX : VT_ITEM_ELLIPSE,
                             sketch->role, vt_bounds_between (start, vt_point_add (start, size)));
  select_new_shape (sketch, vt_map_document_add (sketch->document, &shape));
}

static void
put_place (VtGesture *gesture)
{
  VtSketch *sketch = gesture->sketch;
  VtMarker marker = sketch->tool - VT_TOOL_RED_BASE;
  /* Translators: the name of a new label, which a rule may use. */
  const char *like = marker < VT_N_MARKERS ? vt_marker_name (marker) : _("place");
  g_autofree char *name =
      marker < VT_MARKER_FLAG ? g_strdup (like) : vt_place_name_another (sketch->document, like);

  if (name != NULL)
    vt_sketch_select (sketch, vt_map_document_set_place (sketch->document, name, gesture->aim));
}

/* The corner of the pressed item that is nearest the pointer lands on the grid. */
static void
move_selection (VtGesture *gesture, VtDragFlags flags)
{
  VtSketch *sketch = gesture->sketch;
  VtBounds bounds = vt_item_get_bounds (vt_map_document_get (sketch->before, gesture->item));
  VtPoint middle = vt_bounds_centre (bounds);
  VtPoint corner = { gesture->start.x < middle.x ? bounds.min.x : bounds.max.x,
                     gesture->start.y < middle.y ? bounds.min.y : bounds.max.y };
  VtPoint offset = vt_point_sub (sketch->pointer, gesture->start);

  offset = vt_point_sub (snap (gesture, vt_point_add (corner, offset), flags), corner);
  if (flags & VT_DRAG_EVEN)
    offset = straighten (offset);
  if (vt_point_length (offset) > 0)
    vt_sketch_apply_transform (sketch, vt_transform_translation (offset));
}

static void
aim (VtGesture *gesture, VtPoint point, VtDragFlags flags)
{
  const GArray *corners = gesture->corners;

  gesture->sketch->pointer = point;
  gesture->aim = snap (gesture, point, flags);
  if (corners->len > 0 && (flags & VT_DRAG_EVEN))
    {
      VtPoint last = g_array_index (corners, VtPoint, corners->len - 1);

      gesture->aim = vt_point_add (last, straighten (vt_point_sub (gesture->aim, last)));
    }
}

void
vt_gesture_move (VtGesture *gesture, VtPoint point, VtDragFlags flags)
{
  VtSketch *sketch = gesture->sketch;

  aim (gesture, point, flags);
  gesture->has_moved |= vt_point_distance (point, gesture->start) > SHAKE * sketch->pixel;
  if (gesture->kind <= VT_GESTURE_BAND
      || (!gesture->has_moved && gesture->kind != VT_GESTURE_PLACE))
    return;
  vt_sketch_restart (sketch);
  if (gesture->kind == VT_GESTURE_MOVE)
    move_selection (gesture, flags);
  else if (gesture->kind == VT_GESTURE_SHAPE)
    draw_shape (gesture, flags);
  else if (gesture->kind == VT_GESTURE_PLACE)
    put_place (gesture);
  else if (sketch->selection->len > 0)
    vt_handle_drag (sketch, &gesture->handle, point, flags);
  /* Of two twins, the one that was taken hold of leads, wherever it is dragged. */
  sketch->pointer = gesture->start;
  vt_sketch_preview (sketch);
  if (gesture->kind == VT_GESTURE_SHAPE)
    open_new_windows (sketch);
  sketch->pointer = point;
}

gboolean
vt_gesture_close (VtGesture *gesture)
{
  VtSketch *sketch = gesture->sketch;
  GArray *corners = gesture->corners;

  if (corners->len < 3)
    return corners->len > 0;
  select_new_shape (sketch, vt_map_document_add_polygon (sketch->document, sketch->role,
                                                         (VtPoint *) corners->data, corners->len));
  g_array_set_size (corners, 0);
  vt_sketch_preview (sketch);
  open_new_windows (sketch);
  vt_sketch_commit (sketch);
  return TRUE;
}

static void
add_corner (VtGesture *gesture, guint clicks)
{
  GArray *corners = gesture->corners;
  const VtPoint *points = (VtPoint *) corners->data;

  if (corners->len > 0
      && vt_point_distance (gesture->aim, points[corners->len - 1])
             <= SHAKE * gesture->sketch->pixel)
    {
      if (clicks > 1)
        vt_gesture_close (gesture);
    }
  else if (corners->len > 0
           && (vt_point_equal (gesture->aim, points[0])
               || vt_point_distance (gesture->start, points[0])
                      <= CLOSING_REACH * gesture->sketch->pixel))
    vt_gesture_close (gesture);
  else
    {
      vt_sketch_select (gesture->sketch, 0);
      g_array_append_val (corners, gesture->aim);
    }
}

static VtGestureKind
take_hold (VtGesture *gesture, VtDragFlags flags, guint clicks)
{
  VtSketch *sketch = gesture->sketch;
  const VtMapItem *item = vt_document_hit (sketch->document, gesture->start, sketch->pixel);

  gesture->handle = vt_handles_find (sketch, gesture->start);
  if (gesture->handle.kind == VT_HANDLE_CORNER || gesture->handle.kind == VT_HANDLE_CONTROL)
    sketch->node = gesture->handle.node;
  if (gesture->handle.kind != VT_HANDLE_NONE)
    return VT_GESTURE_HANDLE;
  sketch->node = -1;
  if (item == NULL && !(flags & VT_DRAG_EVEN))
    vt_sketch_select (sketch, 0);
  if (item == NULL)
    return VT_GESTURE_BAND;

  gesture->item = item->id;
  if (flags & VT_DRAG_EVEN)
    vt_sketch_toggle (sketch, item->id);
  else if (clicks > 1 || !vt_sketch_is_selected (sketch, item->id))
    vt_sketch_select (sketch, item->id);
  if (clicks > 1 && item->kind != VT_ITEM_PLACE && !(flags & VT_DRAG_EVEN))
    sketch->tool = VT_TOOL_POINTS;
  return vt_sketch_is_selected (sketch, item->id) ? VT_GESTURE_MOVE : VT_GESTURE_NONE;
}

void
vt_gesture_press (VtGesture *gesture, VtPoint point, VtDragFlags flags, guint clicks)
{
  VtTool tool = gesture->sketch->tool;

  gesture->start = point;
  gesture->has_moved = FALSE;
  gesture->kind = VT_GESTURE_NONE;
  aim (gesture, point, flags);
  if (tool <= VT_TOOL_POINTS)
    gesture->kind = take_hold (gesture, flags, clicks);
  else if (tool == VT_TOOL_POLYGON)
    add_corner (gesture, clicks);
  else if (tool < VT_TOOL_POLYGON)
    gesture->kind = VT_GESTURE_SHAPE;
  else if (clicks == 1)
    gesture->kind = VT_GESTURE_PLACE;
  vt_gesture_move (gesture, point, flags);
}

void
vt_gesture_release (VtGesture *gesture)
{
  VtSketch *sketch = gesture->sketch;

  if (gesture->kind == VT_GESTURE_BAND && gesture->has_moved)
    vt_sketch_select_within (sketch, vt_bounds_between (gesture->start, sketch->pointer));
  gesture->kind = VT_GESTURE_NONE;
  vt_sketch_commit (sketch);
}

gboolean
vt_gesture_cancel (VtGesture *gesture)
{
  gboolean is_under_way = gesture->kind != VT_GESTURE_NONE || gesture->corners->len > 0;

  gesture->kind = VT_GESTURE_NONE;
  g_array_set_size (gesture->corners, 0);
  vt_sketch_restart (gesture->sketch);
  return is_under_way;
}

gboolean
vt_gesture_take_back (VtGesture *gesture)
{
  if (gesture->corners->len == 0)
    return FALSE;
  g_array_set_size (gesture->corners, gesture->corners->len - 1);
  return TRUE;
}
