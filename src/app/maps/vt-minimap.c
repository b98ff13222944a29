#include "app/maps/vt-minimap.h"

#include <glib/gi18n.h>

#include "app/maps/vt-minimap-drawing.h"
#include "app/model/vt-signal.h"
#include "app/widgets/vt-theme.h"

/* Pixels. */
#define MARGIN 6
#define MARKER_SIZE 13
#define GRAB_REACH 12
#define KEY_STEP 16

#define NO_MARKER VT_N_MARKERS

struct _VtMinimap
{
  GtkDrawingArea parent_instance;

  VtPlayback *playback;
  VtSelection *selection;
  VtDisplay *display;
  VtInputs *inputs;
  GtkGesture *drag;

  cairo_surface_t *floor; /* kept until the map, the size or the theme changes */
  VtMap *floor_map;
  VtMarker held;   /* being dragged, or NO_MARKER */
  VtPoint pointer; /* metres */
};

G_DEFINE_FINAL_TYPE (VtMinimap, vt_minimap, GTK_TYPE_DRAWING_AREA)

static VtRecording *
get_recording (VtMinimap *self)
{
  return vt_playback_get_recording (self->playback, vt_selection_get_pane (self->selection));
}

/* This and the functions that use it need a recording. */
static VtSpace *
get_space (VtMinimap *self)
{
  return vt_recording_get_setup (get_recording (self))->space;
}

static VtFloorPlan
get_plan (VtMinimap *self)
{
  int width = gtk_widget_get_allocated_width (GTK_WIDGET (self));
  int height = gtk_widget_get_allocated_height (GTK_WIDGET (self));

  return vt_floor_plan_fit (
      vt_space_get_map (get_space (self))->bounds,
      (VtBox){ MARGIN, MARGIN, MAX (width - 2 * MARGIN, 1), MAX (height - 2 * MARGIN, 1) });
}

static gboolean
are_markers_movable (VtMinimap *self)
{
  gboolean movable;

  g_object_get (self->display, "markers-movable", &movable, NULL);
  return movable;
}

/* While markers can be moved, the flag is shown where it starts. */
static VtPoint
locate_marker (VtMinimap *self, VtMarker marker)
{
  guint tick = vt_playback_get_tick (self->playback);

  if (marker == self->held)
    return self->pointer;
  if (marker == VT_MARKER_FLAG && !are_markers_movable (self))
    return vt_recording_get_flag (get_recording (self), tick).position;
  return vt_space_get_marker (get_space (self), marker);
}

static void
draw_marker (VtMinimap *self, const VtFloorPlan *plan, cairo_t *cr, VtMarker marker, VtTheme theme)
{
  VtPoint place = locate_marker (self, marker), centre = vt_floor_plan_to_surface (plan, place);

  if (are_markers_movable (self))
    {
      cairo_arc (cr, centre.x, centre.y, GRAB_REACH, 0, 2 * G_PI);
      vt_colour_set_source (cr, vt_colour_fade (vt_palette_ink (VT_INK_SELECTION, theme), 0.3));
      cairo_fill (cr);
    }
  vt_floor_plan_draw_marker (plan, cr, marker, place, MARKER_SIZE, theme);
}

static void
draw_floor (VtMinimap *self, const VtFloorPlan *plan, cairo_t *cr, VtTheme theme)
{
  GtkWidget *widget = GTK_WIDGET (self);
  VtMap *map = vt_space_get_map (get_space (self));

  if (self->floor == NULL || map != self->floor_map)
    {
      cairo_t *floor_cr;

      g_clear_pointer (&self->floor, cairo_surface_destroy);
      g_clear_pointer (&self->floor_map, vt_map_unref);
      self->floor_map = vt_map_ref (map);

      self->floor = gdk_window_create_similar_surface (
          gtk_widget_get_window (widget), CAIRO_CONTENT_COLOR_ALPHA,
          gtk_widget_get_allocated_width (widget), gtk_widget_get_allocated_height (widget));
      floor_cr = cairo_create (self->floor);
      vt_floor_plan_draw (plan, floor_cr, map, theme);
      cairo_destroy (floor_cr);
    }
  cairo_set_source_surface (cr, self->floor, 0, 0);
  cairo_paint (cr);
}

static gboolean
vt_minimap_draw (GtkWidget *widget, cairo_t *cr)
{
  VtMinimap *self = VT_MINIMAP (widget);
  const VtCamera *camera = vt_display_get_camera (self->display);
  VtTheme theme = vt_widget_get_theme (widget);
  VtFloorPlan plan;

  if (get_recording (self) == NULL)
    return GDK_EVENT_PROPAGATE;
  plan = get_plan (self);
  draw_floor (self, &plan, cr, theme);
  vt_minimap_draw_sites (&plan, cr, get_space (self), theme);
  if (camera != NULL)
    vt_minimap_draw_camera (&plan, cr, camera, theme);
  draw_marker (self, &plan, cr, VT_MARKER_RED_BASE, theme);
  draw_marker (self, &plan, cr, VT_MARKER_BLUE_BASE, theme);
  vt_minimap_draw_bots (&plan, cr, get_recording (self), vt_playback_get_tick (self->playback),
                        self->selection, theme);
  draw_marker (self, &plan, cr, VT_MARKER_FLAG, theme);
  if (gtk_widget_has_visible_focus (widget))
    gtk_render_focus (gtk_widget_get_style_context (widget), cr, plan.box.x, plan.box.y,
                      plan.box.width, plan.box.height);
  return GDK_EVENT_PROPAGATE;
}

static void
forget_floor (VtMinimap *self)
{
  g_clear_pointer (&self->floor, cairo_surface_destroy);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
vt_minimap_configure_event (GtkWidget *widget, GdkEventConfigure *event)
{
  forget_floor (VT_MINIMAP (widget));
  return GDK_EVENT_PROPAGATE;
}

/* Drags the held marker, or else the camera, to the place of the map nearest @pixel. */
static void
point_at (VtMinimap *self, VtPoint pixel)
{
  VtFloorPlan plan = get_plan (self);
  VtPoint place = vt_floor_plan_to_metres (&plan, pixel);

  self->pointer = vt_point (CLAMP (place.x, plan.bounds.min.x, plan.bounds.max.x),
                            CLAMP (place.y, plan.bounds.min.y, plan.bounds.max.y));
  if (self->held == NO_MARKER)
    vt_display_go_to (self->display, self->pointer);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static VtMarker
find_marker (VtMinimap *self, VtPoint pixel)
{
  VtFloorPlan plan = get_plan (self);
  VtMarker nearest = NO_MARKER;
  double reach = GRAB_REACH;

  for (VtMarker marker = 0; marker < VT_N_MARKERS; marker++)
    {
      double distance =
          vt_point_distance (pixel, vt_floor_plan_to_surface (&plan, locate_marker (self, marker)));

      if (distance < reach)
        {
          nearest = marker;
          reach = distance;
        }
    }
  return nearest;
}

static void
on_drag_begin (VtMinimap *self, double x, double y)
{
  if (get_recording (self) == NULL)
    {
      gtk_gesture_set_state (self->drag, GTK_EVENT_SEQUENCE_DENIED);
      return;
    }
  if (are_markers_movable (self))
    self->held = find_marker (self, vt_point (x, y));
  point_at (self, vt_point (x, y));
}

static void
on_drag_update (VtMinimap *self, double across, double down)
{
  VtPoint start;

  if (gtk_gesture_drag_get_start_point (GTK_GESTURE_DRAG (self->drag), &start.x, &start.y))
    point_at (self, vt_point_add (start, vt_point (across, down)));
}

static void
on_drag_end (VtMinimap *self, double across, double down)
{
  VtMarker dropped = self->held;

  self->held = NO_MARKER;
  if (dropped != NO_MARKER && (across != 0 || down != 0))
    vt_inputs_move_marker (self->inputs, dropped, self->pointer);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
vt_minimap_key_press_event (GtkWidget *widget, GdkEventKey *event)
{
  VtMinimap *self = VT_MINIMAP (widget);
  const VtCamera *camera = vt_display_get_camera (self->display);
  VtPoint step = vt_point ((event->keyval == GDK_KEY_Right) - (event->keyval == GDK_KEY_Left),
                           (event->keyval == GDK_KEY_Down) - (event->keyval == GDK_KEY_Up));
  VtFloorPlan plan;

  if (camera == NULL || get_recording (self) == NULL || vt_point_length (step) == 0)
    return GTK_WIDGET_CLASS (vt_minimap_parent_class)->key_press_event (widget, event);
  plan = get_plan (self);
  point_at (self,
            vt_point_advance (vt_floor_plan_to_surface (&plan, camera->focus), step, KEY_STEP));
  return GDK_EVENT_STOP;
}

static void
vt_minimap_finalize (GObject *object)
{
  VtMinimap *self = VT_MINIMAP (object);

  g_clear_object (&self->drag);
  g_clear_pointer (&self->floor_map, vt_map_unref);
  g_clear_pointer (&self->floor, cairo_surface_destroy);
  G_OBJECT_CLASS (vt_minimap_parent_class)->finalize (object);
}

static void
vt_minimap_class_init (VtMinimapClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = vt_minimap_finalize;
  GTK_WIDGET_CLASS (klass)->configure_event = vt_minimap_configure_event;
  GTK_WIDGET_CLASS (klass)->draw = vt_minimap_draw;
  GTK_WIDGET_CLASS (klass)->key_press_event = vt_minimap_key_press_event;
}

static void
vt_minimap_init (VtMinimap *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->held = NO_MARKER;
  gtk_widget_set_size_request (widget, 120, 80);
  gtk_widget_set_can_focus (widget, TRUE);
  atk_object_set_name (gtk_widget_get_accessible (widget), _("Map from above"));
  atk_object_set_description (gtk_widget_get_accessible (widget),
                              _("Click, or press the arrow keys, to move the camera"));

  self->drag = gtk_gesture_drag_new (widget);
  g_signal_connect_swapped (self->drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (self->drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (self->drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect (self, "style-updated", G_CALLBACK (forget_floor), NULL);
}

GtkWidget *
vt_minimap_new (VtWorkbench *workbench)
{
  VtMinimap *self = g_object_new (VT_TYPE_MINIMAP, "visible", TRUE, NULL);

  self->playback = vt_workbench_get_playback (workbench);
  self->selection = vt_workbench_get_selection (workbench);
  self->inputs = vt_workbench_get_inputs (workbench);
  self->display = vt_workbench_get_display (workbench);
  VT_FOLLOW (self, self->playback, "notify::recordings", gtk_widget_queue_draw);
  VT_FOLLOW (self, self->selection, "notify::bots", gtk_widget_queue_draw);
  VT_FOLLOW (self, self->playback, "notify::tick", gtk_widget_queue_draw);
  VT_FOLLOW (self, self->display, "notify::camera", gtk_widget_queue_draw);
  VT_FOLLOW (self, self->display, "notify::markers-movable", gtk_widget_queue_draw);
  return GTK_WIDGET (self);
}
