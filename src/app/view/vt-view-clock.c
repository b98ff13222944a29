/* When the view draws: it moves the camera frame by frame, and keeps to the frame rate cap. */
#include "app/view/vt-view-private.h"

/* Microseconds. */
#define SETTLE_TIME 150000 /* after which a camera counts as still */
#define LONGEST_STEP 250000
#define CAP_SLACK 6000 /* the frame clock does not tick just when a frame is due */

gboolean
vt_view_is_moving (const VtView *self, gint64 now)
{
  return now - self->moved_at < SETTLE_TIME;
}

static gboolean
is_due (const VtView *self)
{
  return g_get_monotonic_time () + CAP_SLACK >= self->due_at;
}

static gboolean
on_clock (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  VtView *self = data;
  gint64 now = g_get_monotonic_time ();
  gboolean busy = FALSE;

  if (self->scene != NULL)
    {
      vt_view_update_controls (self);
      busy = vt_camera_rig_advance (&self->rig, self->scene,
                                    (double) MIN (now - self->advanced_at, LONGEST_STEP)
                                        / G_USEC_PER_SEC);
      vt_view_update_camera (self);
    }
  self->advanced_at = now;

  self->stale |= self->drawn_moving && !vt_view_is_moving (self, now);
  if (self->stale && is_due (self))
    vt_gl_canvas_queue_render (VT_GL_CANVAS (self->area));

  if ((busy || self->stale || self->drawn_moving) && gtk_widget_get_mapped (widget))
    return G_SOURCE_CONTINUE;
  self->clock_callback = 0;
  return G_SOURCE_REMOVE;
}

void
vt_view_start_clock (VtView *self)
{
  if (self->clock_callback != 0 || self->area == NULL)
    return;
  self->advanced_at = g_get_monotonic_time ();
  self->clock_callback =
      gtk_widget_add_tick_callback (GTK_WIDGET (self->area), on_clock, self, NULL);
}

void
vt_view_invalidate (VtView *self)
{
  if (self->area == NULL || self->lacks_gl)
    return;
  self->stale = TRUE;
  if (is_due (self))
    vt_gl_canvas_queue_render (VT_GL_CANVAS (self->area));
  else
    vt_view_start_clock (self);
}

/* A pause between two frames is no part of the frame rate. */
void
vt_view_count_frame (VtView *self, gint64 now)
{
  gint64 interval = G_USEC_PER_SEC / self->options.values[VT_DRAW_RATE_CAP];

  if (now - self->drawn_at < MAX (LONGEST_STEP, 2 * interval))
    self->intervals[self->n_intervals++ % VT_RATE_FRAMES] = now - self->drawn_at;
  if (self->drawn_at == 0)
    self->first_camera = self->rig.camera;
  self->drawn_at = now;
  self->due_at = now - self->due_at < interval ? self->due_at + interval : now + interval / 2;
  self->due_at = MIN (self->due_at, now + interval + CAP_SLACK);
}

int
vt_view_get_followed (VtView *self)
{
  return self->rig.mode == VT_CAMERA_RIG_FOLLOW ? (int) self->rig.followed : self->awaited_bot;
}

static void
announce_camera (VtView *self)
{
  gboolean moved = !vt_camera_equal (&self->announced_camera, &self->rig.camera);

  if (!moved && self->announced_followed == vt_view_get_followed (self))
    return;

  /* The first picture is no movement, and deserves full detail. Its camera may have been fitted to
   * the window too late to be announced beforehand. */
  if (moved && self->drawn_at > 0 && !vt_camera_equal (&self->first_camera, &self->rig.camera))
    self->moved_at = g_get_monotonic_time ();
  self->announced_camera = self->rig.camera;
  self->announced_followed = vt_view_get_followed (self);
  vt_view_invalidate (self);
  g_signal_emit_by_name (self, "camera-changed");
}

void
vt_view_fit_camera (VtView *self, double aspect)
{
  vt_camera_rig_set_aspect (&self->rig, self->scene, aspect);
  self->shared_camera = self->rig.camera;
}

void
vt_view_take_camera (VtView *self, const VtView *other)
{
  vt_camera_rig_take (&self->rig, &other->rig);
  vt_view_fit_camera (self, self->rig.camera.aspect);
  announce_camera (self);
}

/* A view leads from the moment that it has somewhere to go. If it waited for its first step, a
 * linked view that is still gliding could step first, and so take the lead back. */
static gboolean
is_leading (const VtView *self)
{
  return self->rig.mode != VT_CAMERA_RIG_FREE
         || !vt_camera_equal (&self->rig.camera, &self->rig.goal)
         || !vt_camera_equal (&self->rig.camera, &self->shared_camera);
}

void
vt_view_update_camera (VtView *self)
{
  vt_view_start_clock (self);
  announce_camera (self);
  if (!is_leading (self))
    return;

  self->shared_camera = self->rig.camera;
  for (VtView *other = self->linked; other != self; other = other->linked)
    if (other->scene != NULL)
      vt_view_take_camera (other, self);
}
