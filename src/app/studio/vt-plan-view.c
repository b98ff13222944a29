#include "app/studio/vt-plan-view.h"

#include <glib/gi18n.h>

#include "app/model/vt-signal.h"
#include "app/studio/vt-hit-testing.h"
#include "app/studio/vt-plan-drawing.h"
#include "app/widgets/vt-keys.h"
#include "app/widgets/vt-theme.h"

/* Pixels. */
#define MARGIN 16
#define SCROLL_STEP 30

#define ZOOM_STEP 1.2
#define MIN_SCALE 0.02 /* pixels a metre */
#define MAX_SCALE 200

struct _VtPlanView
{
  GtkDrawingArea parent_instance;

  VtInputs *inputs;
  VtDisplay *display;
  VtOpenMap *map; /* whose document the sketch has; NULL until the view is first shown */
  GSignalGroup *map_signals;
  VtSketch *sketch;
  VtGesture *gesture;
  double grid; /* metres */

  VtFloorPlan plan; /* in metres */
  gboolean is_fitted;
  int top; /* of the widget in its window, when it was last laid out */
  VtPoint pointer;
  gboolean has_pointer, is_panning;
  guint hovered;

  cairo_surface_t *shapes; /* kept until the plan, the theme or this document changes */
  VtMapDocument *shapes_document;
};

static guint changed_signal, rename_signal;

G_DEFINE_FINAL_TYPE (VtPlanView, vt_plan_view, GTK_TYPE_DRAWING_AREA)

static VtPoint
get_size (VtPlanView *self)
{
  return vt_point (gtk_widget_get_allocated_width (GTK_WIDGET (self)),
                   gtk_widget_get_allocated_height (GTK_WIDGET (self)));
}

static VtPoint
to_units (VtPlanView *self, VtPoint pixel)
{
  return vt_point_scale (vt_floor_plan_to_metres (&self->plan, pixel),
                         1 / self->sketch->document->scale);
}

VtPoint
vt_plan_view_locate (VtPlanView *self, VtPoint point)
{
  return vt_floor_plan_to_surface (&self->plan,
                                   vt_point_scale (point, self->sketch->document->scale));
}

static const char *
choose_cursor (VtPlanView *self, VtHandle handle)
{
  static const char *const arrows[] = { "ew-resize", "nwse-resize", "ns-resize", "nesw-resize" };
  VtPoint outwards;

  if (self->is_panning)
    return "grabbing";
  if (self->sketch->tool > VT_TOOL_POINTS)
    return "crosshair";
  if (handle.kind != VT_HANDLE_SIZE)
    return handle.kind != VT_HANDLE_NONE ? "grab" : self->hovered != 0 ? "move" : "default";
  outwards =
      vt_point_sub (handle.point, vt_bounds_centre (vt_sketch_get_selection_bounds (self->sketch)));
  if (handle.side.x != 0 && handle.side.y != 0)
    return arrows[outwards.x * outwards.y > 0 ? 1 : 3];
  return arrows[(int) round (vt_direction_to_degrees (outwards) / 45 + 8) % 4];
}

/* Shows what a press would take hold of. */
static void
hover (VtPlanView *self)
{
  VtSketch *sketch = self->sketch;
  GdkWindow *window = gtk_widget_get_window (GTK_WIDGET (self));
  VtHandle handle = vt_handles_find (sketch, sketch->pointer);
  const VtMapItem *item = NULL;
  g_autoptr (GdkCursor) cursor = NULL;

  if (self->has_pointer && sketch->tool <= VT_TOOL_POINTS && handle.kind == VT_HANDLE_NONE)
    item = vt_document_hit (sketch->document, sketch->pointer, sketch->pixel);
  self->hovered = item != NULL ? item->id : 0;
  if (window == NULL)
    return;
  cursor = gdk_cursor_new_from_name (gdk_window_get_display (window), choose_cursor (self, handle));
  gdk_window_set_cursor (window, cursor);
}

void
vt_plan_view_update (VtPlanView *self)
{
  double scale = self->sketch->document->scale;

  self->sketch->grid = self->grid / scale;
  self->sketch->pixel = 1 / (self->plan.scale * scale);
  if (self->gesture->kind == VT_GESTURE_NONE)
    hover (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, changed_signal, 0);
}

static void
forget_shapes (VtPlanView *self)
{
  g_clear_pointer (&self->shapes, cairo_surface_destroy);
  vt_plan_view_update (self);
}

void
vt_plan_view_set_grid (VtPlanView *self, double grid)
{
  self->grid = grid;
  forget_shapes (self);
}

static void
fit (VtPlanView *self)
{
  VtBounds bounds = vt_document_get_bounds (self->sketch->document);
  double scale = self->sketch->document->scale;
  VtPoint size = get_size (self);

  self->plan = vt_floor_plan_fit (
      (VtBounds){ vt_point_scale (bounds.min, scale), vt_point_scale (bounds.max, scale) },
      (VtBox){ MARGIN, MARGIN, size.x - 2 * MARGIN, size.y - 2 * MARGIN });
  self->is_fitted = TRUE;
  forget_shapes (self);
}

void
vt_plan_view_pan (VtPlanView *self, VtPoint pixels)
{
  self->plan.box.x += pixels.x;
  self->plan.box.y += pixels.y;
  self->is_fitted = FALSE;
  forget_shapes (self);
}

void
vt_plan_view_zoom (VtPlanView *self, double factor)
{
  VtPoint pixel = self->has_pointer ? self->pointer : vt_point_scale (get_size (self), 0.5);
  VtPoint metres = vt_floor_plan_to_metres (&self->plan, pixel);

  if (factor == 0)
    {
      fit (self);
      return;
    }
  self->plan.scale = CLAMP (self->plan.scale * factor, MIN_SCALE, MAX_SCALE);
  vt_plan_view_pan (self, vt_point_sub (pixel, vt_floor_plan_to_surface (&self->plan, metres)));
}

/* A view that is hidden waits, since tracing a large picture takes a while. */
static void
follow_map (VtPlanView *self)
{
  VtOpenMap *map = vt_inputs_get_drawn_map (self->inputs);
  const VtMapDocument *document;
  gboolean is_other;

  if (map == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  document = vt_open_map_get_document (map);
  is_other = map != self->map || document->scale != self->sketch->before->scale;
  if (is_other)
    {
      self->map = map;
      g_signal_group_set_target (self->map_signals, map);
      vt_sketch_select (self->sketch, 0);
    }
  if (is_other || !vt_map_document_is_same (document, self->sketch->before))
    {
      vt_gesture_cancel (self->gesture);
      vt_sketch_set_document (self->sketch, document);
    }
  if (is_other)
    fit (self);
  vt_plan_view_update (self);
}

static void
commit (gpointer view, const VtMapDocument *document)
{
  VtPlanView *self = view;

  if (self->map != NULL)
    vt_open_map_edit (self->map, document);
}

static void
draw_shapes (VtPlanView *self, cairo_t *cr, VtTheme theme)
{
  const VtMapDocument *document = self->sketch->document;

  if (self->shapes == NULL || !vt_map_document_is_same (document, self->shapes_document))
    {
      VtPoint size = get_size (self);
      g_auto (VtCanvas) canvas = { 0 };

      g_clear_pointer (&self->shapes, cairo_surface_destroy);
      g_clear_pointer (&self->shapes_document, vt_map_document_free);
      self->shapes_document = vt_map_document_copy (document);
      self->shapes = gdk_window_create_similar_surface (gtk_widget_get_window (GTK_WIDGET (self)),
                                                        CAIRO_CONTENT_COLOR, size.x, size.y);
      canvas = vt_canvas_make (cairo_create (self->shapes), theme, NULL);
      vt_plan_draw_shapes (&canvas, &self->plan, document, self->grid);
      cairo_destroy (canvas.cr);
    }
  cairo_set_source_surface (cr, self->shapes, 0, 0);
  cairo_paint (cr);
}

static gboolean
vt_plan_view_draw (GtkWidget *widget, cairo_t *cr)
{
  VtPlanView *self = VT_PLAN_VIEW (widget);
  g_auto (VtCanvas) canvas = vt_canvas_make (cr, vt_widget_get_theme (widget), NULL);
  VtPoint size = get_size (self);
  const VtFieldPicture *field = vt_display_get_field (self->display);
  const VtMapFault *fault;

  if (self->map == NULL)
    return GDK_EVENT_PROPAGATE;
  fault = vt_open_map_get_fault (self->map);
  draw_shapes (self, cr, canvas.theme);
  if (field != NULL && fault == NULL)
    vt_plan_draw_field (&canvas, &self->plan, field, vt_point (8, size.y - 4));
  if (fault != NULL)
    vt_plan_draw_fault (&canvas, &self->plan, fault);
  else if (self->map == vt_inputs_get_map (self->inputs))
    vt_plan_draw_placed_markers (&canvas, &self->plan, vt_inputs_get_setup (self->inputs)->space);
  vt_plan_draw_places (&canvas, &self->plan, self->sketch->document);
  vt_plan_draw_editing (&canvas, &self->plan, self->gesture, self->hovered);
  vt_plan_draw_ruler (&canvas, &self->plan, vt_point (size.x - 10, size.y - 7));
  if (gtk_widget_has_visible_focus (widget))
    gtk_render_focus (gtk_widget_get_style_context (widget), cr, 1, 1, size.x - 2, size.y - 2);
  return GDK_EVENT_PROPAGATE;
}

/* When a message comes or goes above the view, the map stays where it is under the pointer. */
static gboolean
vt_plan_view_configure_event (GtkWidget *widget, GdkEventConfigure *event)
{
  VtPlanView *self = VT_PLAN_VIEW (widget);
  int old_top = self->top;

  gtk_widget_translate_coordinates (widget, gtk_widget_get_toplevel (widget), 0, 0, NULL,
                                    &self->top);
  if (self->has_pointer && self->top != old_top)
    self->plan.box.y += old_top - self->top;
  else if (self->is_fitted && (!self->has_pointer || self->shapes == NULL))
    fit (self);
  forget_shapes (self);
  return GDK_EVENT_PROPAGATE;
}

static VtDragFlags
get_flags (GdkModifierType state)
{
  return (state & GDK_SHIFT_MASK ? VT_DRAG_EVEN : 0)
         | (state & GDK_CONTROL_MASK ? VT_DRAG_FREE : 0);
}

/* GTK sends a double click as two plain presses, with one of its own type behind the second. */
static guint
count_clicks (void)
{
  g_autoptr (GdkEvent) next = gdk_event_peek ();

  return next != NULL && next->type == GDK_2BUTTON_PRESS ? 2 : 1;
}

static gboolean
vt_plan_view_button_press_event (GtkWidget *widget, GdkEventButton *event)
{
  VtPlanView *self = VT_PLAN_VIEW (widget);
  VtSketch *sketch = self->sketch;
  guint clicks = count_clicks ();
  const VtMapItem *item;

  if (event->type != GDK_BUTTON_PRESS)
    return GDK_EVENT_STOP;
  gtk_widget_grab_focus (widget);
  self->pointer = vt_point (event->x, event->y);
  sketch->pointer = to_units (self, self->pointer);
  item = vt_document_hit (sketch->document, sketch->pointer, sketch->pixel);
  if (gdk_event_triggers_context_menu ((GdkEvent *) event))
    {
      gboolean handled;

      if (!vt_gesture_cancel (self->gesture))
        {
          if (item != NULL && !vt_sketch_is_selected (sketch, item->id))
            vt_sketch_select (sketch, item->id);
          g_signal_emit_by_name (self, "popup-menu", &handled);
        }
    }
  else if (event->button == GDK_BUTTON_MIDDLE)
    self->is_panning = TRUE;
  else if (event->button == GDK_BUTTON_PRIMARY)
    {
      vt_gesture_press (self->gesture, sketch->pointer, get_flags (event->state), clicks);
      if (clicks > 1 && sketch->tool <= VT_TOOL_POINTS && vt_gesture_cancel (self->gesture))
        g_signal_emit (self, rename_signal, 0);
    }
  vt_plan_view_update (self);
  return GDK_EVENT_STOP;
}

static gboolean
vt_plan_view_motion_notify_event (GtkWidget *widget, GdkEventMotion *event)
{
  VtPlanView *self = VT_PLAN_VIEW (widget);
  VtPoint step = vt_point_sub (vt_point (event->x, event->y), self->pointer);
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (gtk_widget_get_toplevel (widget)));

  /* The tools' keys work wherever the plan is under the pointer, unless text is being typed. */
  if (!self->has_pointer && !GTK_IS_EDITABLE (focus) && !GTK_IS_TEXT_VIEW (focus))
    gtk_widget_grab_focus (widget);
  self->pointer = vt_point (event->x, event->y);
  self->has_pointer = TRUE;
  if (self->is_panning)
    vt_plan_view_pan (self, step);
  vt_display_set_pointer (self->display, vt_floor_plan_to_metres (&self->plan, self->pointer));
  vt_gesture_move (self->gesture, to_units (self, self->pointer), get_flags (event->state));
  vt_plan_view_update (self);
  return GDK_EVENT_STOP;
}

static gboolean
vt_plan_view_button_release_event (GtkWidget *widget, GdkEventButton *event)
{
  VtPlanView *self = VT_PLAN_VIEW (widget);
  gboolean is_label =
      self->gesture->kind == VT_GESTURE_PLACE && self->sketch->tool == VT_TOOL_LABEL;

  self->is_panning &= event->button != GDK_BUTTON_MIDDLE;
  if (event->button == GDK_BUTTON_PRIMARY)
    vt_gesture_release (self->gesture);
  vt_plan_view_update (self);
  if (is_label)
    g_signal_emit (self, rename_signal, 0);
  return GDK_EVENT_STOP;
}

static gboolean
vt_plan_view_leave_notify_event (GtkWidget *widget, GdkEventCrossing *event)
{
  VT_PLAN_VIEW (widget)->has_pointer = FALSE;
  vt_plan_view_update (VT_PLAN_VIEW (widget));
  return GDK_EVENT_PROPAGATE;
}

/* A wheel zooms, as in the 3D view. Two fingers pan, and zoom with Ctrl. */
static gboolean
vt_plan_view_scroll_event (GtkWidget *widget, GdkEventScroll *event)
{
  VtPlanView *self = VT_PLAN_VIEW (widget);
  GdkDevice *device = gdk_event_get_source_device ((GdkEvent *) event);
  VtPoint delta = { (event->direction == GDK_SCROLL_RIGHT) - (event->direction == GDK_SCROLL_LEFT),
                    (event->direction == GDK_SCROLL_DOWN) - (event->direction == GDK_SCROLL_UP) };

  gdk_event_get_scroll_deltas ((GdkEvent *) event, &delta.x, &delta.y);
  self->pointer = vt_point (event->x, event->y);
  self->has_pointer = TRUE;
  if (delta.x != 0
      || (gdk_device_get_source (device) == GDK_SOURCE_TOUCHPAD
          && !(event->state & GDK_CONTROL_MASK)))
    vt_plan_view_pan (self, vt_point_scale (delta, -SCROLL_STEP));
  else
    vt_plan_view_zoom (self, pow (ZOOM_STEP, -delta.y));
  return GDK_EVENT_STOP;
}

static void
vt_plan_view_dispose (GObject *object)
{
  g_clear_object (&VT_PLAN_VIEW (object)->map_signals);
  G_OBJECT_CLASS (vt_plan_view_parent_class)->dispose (object);
}

static void
vt_plan_view_finalize (GObject *object)
{
  VtPlanView *self = VT_PLAN_VIEW (object);

  g_clear_pointer (&self->shapes, cairo_surface_destroy);
  g_clear_pointer (&self->shapes_document, vt_map_document_free);
  vt_gesture_free (self->gesture);
  vt_sketch_free (self->sketch);
  G_OBJECT_CLASS (vt_plan_view_parent_class)->finalize (object);
}

static void
vt_plan_view_class_init (VtPlanViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = vt_plan_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = vt_plan_view_finalize;
  widget_class->draw = vt_plan_view_draw;
  widget_class->configure_event = vt_plan_view_configure_event;
  widget_class->button_press_event = vt_plan_view_button_press_event;
  widget_class->motion_notify_event = vt_plan_view_motion_notify_event;
  widget_class->button_release_event = vt_plan_view_button_release_event;
  widget_class->leave_notify_event = vt_plan_view_leave_notify_event;
  widget_class->scroll_event = vt_plan_view_scroll_event;
  changed_signal = VT_SIGNAL_NEW (klass, "changed", 0);
  rename_signal = VT_SIGNAL_NEW (klass, "rename", 0);
}

static void
vt_plan_view_init (VtPlanView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->sketch = vt_sketch_new (commit, self);
  self->gesture = vt_gesture_new (self->sketch);
  self->plan.scale = 1;
  self->map_signals = g_signal_group_new (VT_TYPE_OPEN_MAP);
  g_signal_group_connect_swapped (self->map_signals, "notify::document", G_CALLBACK (follow_map),
                                  self);
  gtk_widget_set_size_request (widget, 160, 120);
  gtk_widget_set_can_focus (widget, TRUE);
  gtk_widget_add_events (widget, GDK_BUTTON_PRESS_MASK | GDK_BUTTON_RELEASE_MASK
                                     | GDK_POINTER_MOTION_MASK | GDK_LEAVE_NOTIFY_MASK
                                     | GDK_SCROLL_MASK | GDK_SMOOTH_SCROLL_MASK);
  vt_keys_come_first (widget);
  atk_object_set_name (gtk_widget_get_accessible (widget), _("Plan of the map"));
  g_signal_connect (self, "style-updated", G_CALLBACK (forget_shapes), NULL);
  g_signal_connect_after (self, "map", G_CALLBACK (follow_map), NULL);
}

VtPlanView *
vt_plan_view_new (VtWorkbench *workbench)
{
  VtPlanView *self = g_object_new (VT_TYPE_PLAN_VIEW, "visible", TRUE, "expand", TRUE, NULL);

  self->inputs = vt_workbench_get_inputs (workbench);
  self->display = vt_workbench_get_display (workbench);
  VT_FOLLOW (self, self->inputs, "notify::drawn-map", follow_map);
  VT_FOLLOW (self, self->display, "notify::field", vt_plan_view_update);
  return self;
}

VtGesture *
vt_plan_view_get_gesture (VtPlanView *self)
{
  return self->gesture;
}

gboolean
vt_plan_view_has_pointer (VtPlanView *self)
{
  return self->has_pointer;
}
