/* What pointer and keys do in the view: selecting, moving markers, steering, hovering. */

#include "app/view/vt-view-private.h"

#include "render/camera/vt-picking.h"

#define CLICK_SLACK 4   /* units that the pointer may move during a click */
#define TURN_RATE 0.3   /* degrees a unit */
#define WHEEL_ZOOM 0.18 /* the logarithm of one notch's factor */

static VtPoint
get_share (VtView *self)
{
  VtRenderFrame frame = vt_view_get_frame (self);

  return vt_render_frame_to_share (&frame, self->pointer);
}

static graphene_point3d_t
find_ground (VtView *self)
{
  graphene_point3d_t point;

  vt_scene_find_ground (self->scene, &self->rig.camera, get_share (self), &point);
  return point;
}

static VtDrag
choose_drag (VtView *self, const GdkEventButton *event)
{
  VtRenderFrame frame = vt_view_get_frame (self);
  int marker = self->markers_movable ? vt_pick_marker (&frame, self->pointer) : -1;

  if (self->rig.mode == VT_CAMERA_RIG_WALK || event->button == GDK_BUTTON_MIDDLE)
    return VT_DRAG_TURN;
  if (event->button == GDK_BUTTON_SECONDARY)
    return event->state & GDK_SHIFT_MASK ? VT_DRAG_TURN : VT_DRAG_PAN;
  if (marker < 0)
    return VT_DRAG_SELECT;
  vt_scene_hold_marker (self->scene, marker, vt_world_to_map (self->scene->actors[marker].foot));
  return VT_DRAG_MARKER;
}

static void
double_click (VtView *self, guint button)
{
  VtRenderFrame frame = vt_view_get_frame (self);
  int bot = vt_pick_bot (&frame, self->pointer);

  if (button == GDK_BUTTON_SECONDARY)
    vt_camera_rig_go_to (&self->rig, self->scene, vt_world_to_map (self->grabbed));
  else if (button == GDK_BUTTON_MIDDLE)
    vt_camera_rig_look_at (&self->rig, self->scene, self->grabbed);
  else if (bot != VT_NO_BOT)
    vt_camera_rig_follow (&self->rig, self->scene, bot);
  vt_view_update_camera (self);
}

static gboolean
on_button_press (GtkWidget *area, GdkEventButton *event, VtView *self)
{
  gtk_widget_grab_focus (area);
  if (self->scene == NULL || event->button > GDK_BUTTON_SECONDARY)
    return GDK_EVENT_PROPAGATE;

  if (event->type == GDK_2BUTTON_PRESS)
    double_click (self, event->button);
  else if (event->type == GDK_BUTTON_PRESS && self->drag == VT_DRAG_NONE)
    {
      self->pointer = self->pressed = vt_point (event->x, event->y);
      self->grabbed = find_ground (self);
      self->drag = choose_drag (self, event);
      self->drag_button = event->button;
      self->dragged = FALSE;
    }
  return GDK_EVENT_STOP;
}

static void
pick (VtView *self, gboolean extend)
{
  VtRenderFrame frame = vt_view_get_frame (self);
  g_autoptr (GArray) bots = self->dragged ? vt_pick_bots_within (&frame, vt_view_get_band (self))
                                          : g_array_new (FALSE, FALSE, sizeof (guint));
  int bot = self->dragged ? VT_NO_BOT : vt_pick_bot (&frame, self->pointer);

  if (bot != VT_NO_BOT)
    g_array_append_val (bots, bot);
  g_signal_emit_by_name (self, "picked", bots, extend);
}

static void
drop_marker (VtView *self)
{
  VtPoint place = self->scene->held_position;
  guint marker = self->scene->held_marker;

  vt_scene_hold_marker (self->scene, -1, place);
  if (self->dragged)
    g_signal_emit_by_name (self, "marker-moved", marker, place.x, place.y);
}

static gboolean
on_button_release (GtkWidget *area, GdkEventButton *event, VtView *self)
{
  if (self->drag == VT_DRAG_NONE || event->button != self->drag_button || self->scene == NULL)
    return GDK_EVENT_PROPAGATE;

  if (self->drag == VT_DRAG_MARKER)
    drop_marker (self);
  else if (self->drag == VT_DRAG_SELECT || (event->button == GDK_BUTTON_PRIMARY && !self->dragged))
    pick (self, (event->state & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) != 0);
  self->drag = VT_DRAG_NONE;
  vt_view_invalidate (self);
  return GDK_EVENT_STOP;
}

static void
drag (VtView *self, VtPoint step)
{
  if (self->drag == VT_DRAG_PAN)
    vt_camera_rig_drag (&self->rig, self->scene, self->grabbed, get_share (self));
  else if (self->drag == VT_DRAG_TURN)
    vt_camera_rig_turn (&self->rig, self->scene, step.x * TURN_RATE, step.y * TURN_RATE);
  else if (self->drag == VT_DRAG_MARKER)
    vt_scene_hold_marker (self->scene, self->scene->held_marker,
                          vt_world_to_map (find_ground (self)));
  vt_view_update_camera (self);
  vt_view_invalidate (self);
}

static void
tell_place (VtView *self)
{
  VtRenderFrame frame = vt_view_get_frame (self);
  graphene_point3d_t hit;

  if (vt_scene_find_ground (self->scene, &frame.camera,
                            vt_render_frame_to_share (&frame, self->pointer), &hit))
    g_signal_emit_by_name (self, "pointed", vt_world_to_map (hit).x, vt_world_to_map (hit).y);
}

static gboolean
on_motion (GtkWidget *area, GdkEventMotion *event, VtView *self)
{
  VtPoint before = self->pointer;

  self->pointer = vt_point (event->x, event->y);
  self->hovering = event->x >= 0 && event->x < gtk_widget_get_allocated_width (area)
                   && event->y >= 0 && event->y < gtk_widget_get_allocated_height (area);
  if (self->scene == NULL)
    return GDK_EVENT_PROPAGATE;

  self->dragged |= vt_point_distance (self->pointer, self->pressed) > CLICK_SLACK;
  if (self->drag != VT_DRAG_NONE && self->dragged)
    drag (self, vt_point_sub (self->pointer, before));
  else if (vt_view_update_readout (self))
    vt_view_invalidate (self);
  if (self->field != NULL && self->drag == VT_DRAG_NONE)
    tell_place (self);
  if (self->options.values[VT_DRAW_EDGE_PAN])
    vt_view_start_clock (self);
  return GDK_EVENT_STOP;
}

static gboolean
on_leave (GtkWidget *area, GdkEventCrossing *event, VtView *self)
{
  self->hovering = FALSE;
  if (vt_view_update_readout (self))
    vt_view_invalidate (self);
  return GDK_EVENT_PROPAGATE;
}

static gboolean
on_scroll (GtkWidget *area, GdkEventScroll *event, VtView *self)
{
  double notches =
      event->direction == GDK_SCROLL_SMOOTH
          ? event->delta_y
          : (event->direction == GDK_SCROLL_DOWN) - (event->direction == GDK_SCROLL_UP);

  if (self->scene == NULL)
    return GDK_EVENT_PROPAGATE;
  self->pointer = vt_point (event->x, event->y);
  vt_camera_rig_zoom (&self->rig, self->scene, get_share (self), exp (WHEEL_ZOOM * notches));
  vt_view_update_camera (self);
  return GDK_EVENT_STOP;
}

static gboolean
on_key_press (GtkWidget *area, GdkEventKey *event, VtView *self)
{
  guint32 key = vt_view_find_key (event);

  if (self->scene == NULL || event->state & (GDK_CONTROL_MASK | GDK_MOD1_MASK | GDK_SUPER_MASK))
    return GDK_EVENT_PROPAGATE;

  if (event->keyval == GDK_KEY_Home)
    vt_camera_rig_survey (&self->rig, self->scene, 0, VT_HOME_PITCH);
  else if (event->keyval == GDK_KEY_Escape && self->rig.mode != VT_CAMERA_RIG_FREE)
    vt_camera_rig_stop (&self->rig, self->scene);
  else if (key == 0)
    return GDK_EVENT_PROPAGATE;

  self->held_keys |= key;
  vt_view_update_camera (self);
  return GDK_EVENT_STOP;
}

static gboolean
on_key_release (GtkWidget *area, GdkEventKey *event, VtView *self)
{
  self->held_keys &= ~vt_view_find_key (event);
  return GDK_EVENT_PROPAGATE;
}

static gboolean
on_focus_out (GtkWidget *area, GdkEventFocus *event, VtView *self)
{
  self->held_keys = 0;
  return GDK_EVENT_PROPAGATE;
}

void
vt_view_connect_input (VtView *self)
{
  gtk_widget_add_events (GTK_WIDGET (self->area),
                         GDK_BUTTON_PRESS_MASK | GDK_BUTTON_RELEASE_MASK | GDK_POINTER_MOTION_MASK
                             | GDK_LEAVE_NOTIFY_MASK | GDK_SCROLL_MASK | GDK_SMOOTH_SCROLL_MASK);
  g_signal_connect (self->area, "button-press-event", G_CALLBACK (on_button_press), self);
  g_signal_connect (self->area, "button-release-event", G_CALLBACK (on_button_release), self);
  g_signal_connect (self->area, "motion-notify-event", G_CALLBACK (on_motion), self);
  g_signal_connect (self->area, "leave-notify-event", G_CALLBACK (on_leave), self);
  g_signal_connect (self->area, "scroll-event", G_CALLBACK (on_scroll), self);
  g_signal_connect (self->area, "key-press-event", G_CALLBACK (on_key_press), self);
  g_signal_connect (self->area, "key-release-event", G_CALLBACK (on_key_release), self);
  g_signal_connect (self->area, "focus-out-event", G_CALLBACK (on_focus_out), self);
}
