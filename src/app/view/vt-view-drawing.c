/* When and how the view draws: its OpenGL context, its clock, and the adaptive. */

#include "app/view/vt-view-private.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "render/gl/vt-gl.h"

/* Microseconds. */
#define SETTLE_TIME 150000 /* after which a camera counts as still */
#define LONGEST_STEP 250000
#define CAP_SLACK 6000 /* the frame clock does not tick just when a frame is due */

/* The share of a frame's time that is left when the rest of the window has had its own. */
#define FRAME_SHARE 0.85

void
vt_view_excuse (VtView *self, const GError *error)
{
  g_autofree char *text = NULL;

  if (error != NULL)
    text =
        g_strdup_printf (_("There is no 3D view: %s\n\nEverything else still works; the Minimap "
                              "shows where the bots are."),
                            error->message);
  gtk_label_set_text (self->excuse, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->excuse), error != NULL);
  gtk_widget_set_child_visible (GTK_WIDGET (self->area), error == NULL);
}

static double
get_rate (const VtView *self)
{
  guint count = MIN (self->n_intervals, VT_RATE_FRAMES);
  gint64 total = 0;

  for (guint i = 0; i < count; i++)
    total += self->intervals[i];
  return total > 0 ? (double) count * G_USEC_PER_SEC / total : 0;
}

VtRenderFrame
vt_view_get_frame (VtView *self)
{
  GtkWidget *area = GTK_WIDGET (self->area);
  int scale = gtk_widget_get_scale_factor (area);
  VtRenderFrame frame = {
    .scene = self->scene,
    .options = &self->options,
    .camera = self->rig.camera,
    .width = scale * gtk_widget_get_allocated_width (area),
    .height = scale * gtk_widget_get_allocated_height (area),
    .scale = scale,
    .fidelity = vt_fidelity_full (),
    .heatmap = self->heatmap,
    .heatmap_title = self->heatmap_title,
    .selection = (const guint *) (gconstpointer) self->selection->data,
    .n_selected = self->selection->len,
    .title = self->title,
    .rate = get_rate (self),
  };

  frame.camera.aspect = (double) frame.width / frame.height;
  return frame;
}

static gboolean
is_moving (const VtView *self, gint64 now)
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
      vt_view_camera_touched (self);
    }
  self->advanced_at = now;

  self->stale |= self->drawn_moving && !is_moving (self, now);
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
  if (self->area == NULL)
    return;
  self->stale = TRUE;
  if (is_due (self))
    vt_gl_canvas_queue_render (VT_GL_CANVAS (self->area));
  else
    vt_view_start_clock (self);
}

/* A pause between two frames is no part of the frame rate. */
static void
count_frame (VtView *self, gint64 now)
{
  gint64 interval = G_USEC_PER_SEC / self->options.values[VT_DRAW_RATE_CAP];

  if (now - self->drawn_at < MAX (LONGEST_STEP, 2 * interval))
    self->intervals[self->n_intervals++ % VT_RATE_FRAMES] = now - self->drawn_at;
  self->drawn_at = now;
  self->due_at = now - self->due_at < interval ? self->due_at + interval : now + interval / 2;
  self->due_at = MIN (self->due_at, now + interval + CAP_SLACK);
}

static gboolean
on_render (GtkGLArea *area, GdkGLContext *context, VtView *self)
{
  gint64 now = g_get_monotonic_time ();
  g_autoptr (GError) error = NULL;
  GLint framebuffer = 0;
  VtRenderFrame frame;

  self->stale = self->drawn_moving = FALSE;
  if (self->scene == NULL || self->renderer == NULL)
    {
      glClearColor (VT_BACKDROP.red, VT_BACKDROP.green, VT_BACKDROP.blue, 1);
      glClear (GL_COLOR_BUFFER_BIT);
      return TRUE;
    }

  vt_view_update_readout (self);
  frame = vt_view_get_frame (self);
  frame.notice = self->notice;
  frame.readout = self->readout;
  frame.band = vt_view_get_band (self);
  frame.moving = self->drawn_moving = is_moving (self, now);
  if (frame.moving)
    {
      frame.fidelity = vt_adaptive_quality_get_fidelity (&self->adaptive);
      self->began_at = now;
    }

  glGetIntegerv (GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
  if (!vt_renderer_draw (self->renderer, &frame, framebuffer, &error))
    vt_view_excuse (self, error);
  count_frame (self, now);

  self->stale = vt_renderer_is_refining (self->renderer);
  if (self->stale || frame.moving)
    vt_view_start_clock (self);
  return TRUE;
}

/* Only now has a software renderer done its work, and GTK put the picture on screen. */
static void
on_after_paint (GdkFrameClock *clock, VtView *self)
{
  const int *values = self->options.values;
  gint64 began_at = self->began_at;

  if (began_at == 0)
    return;

  /* Side by side, both pictures must fit into a frame. */
  if (self->linked != NULL && self->linked->drawn_moving)
    began_at = MIN (began_at, self->linked->drawn_at);
  vt_adaptive_quality_report (
      &self->adaptive, (double) (g_get_monotonic_time () - began_at) / G_USEC_PER_SEC,
      MIN (values[VT_DRAW_TARGET_RATE], values[VT_DRAW_RATE_CAP]) / FRAME_SHARE);
  self->began_at = 0;
}

static void
on_realize (GtkWidget *area, VtView *self)
{
  g_autoptr (GError) error = NULL;

  self->after_paint_handler = g_signal_connect (gtk_widget_get_frame_clock (area), "after-paint",
                                                G_CALLBACK (on_after_paint), self);
  gtk_gl_area_make_current (self->area);
  if (gtk_gl_area_get_error (self->area) != NULL)
    vt_error_at (&error, VT_ERROR_FAILED, NULL, 0, 0,
                 _("OpenGL 3.3 is not available (%s)."),
                    gtk_gl_area_get_error (self->area)->message);
  else
    self->renderer = vt_renderer_new (&error);

  if (self->renderer != NULL && vt_renderer_is_software (self->renderer))
    self->adaptive = vt_adaptive_quality_for_software ();
  vt_view_excuse (self, error);
}

static void
on_unrealize (GtkWidget *area, VtView *self)
{
  g_clear_signal_handler (&self->after_paint_handler, gtk_widget_get_frame_clock (area));
  if (self->renderer == NULL)
    return;
  gtk_gl_area_make_current (GTK_GL_AREA (area));
  g_clear_pointer (&self->renderer, vt_renderer_free);
}

static void
on_size_allocate (GtkWidget *area, GdkRectangle *allocation, VtView *self)
{
  if (self->scene == NULL)
    return;
  vt_camera_rig_set_aspect (&self->rig, self->scene,
                            (double) allocation->width / allocation->height);
  if (!vt_camera_equal (&self->rig.camera, &self->told_camera))
    vt_view_start_clock (self);
}

void
vt_view_connect_drawing (VtView *self)
{
  g_signal_connect (self->area, "realize", G_CALLBACK (on_realize), self);
  g_signal_connect (self->area, "unrealize", G_CALLBACK (on_unrealize), self);
  g_signal_connect (self->area, "render", G_CALLBACK (on_render), self);
  g_signal_connect (self->area, "size-allocate", G_CALLBACK (on_size_allocate), self);
}

gboolean
vt_view_save_png (VtView *self, GFile *file, GError **error)
{
  g_autoptr (GdkPixbuf) picture = NULL;
  VtRenderFrame frame;

  if (self->scene == NULL || self->renderer == NULL)
    return vt_error_at (error, VT_ERROR_FAILED, NULL, 0, 0, _("there is no 3D view to save"));

  frame = vt_view_get_frame (self);
  gtk_gl_area_make_current (self->area);
  picture = vt_renderer_capture (self->renderer, &frame, error);
  return picture != NULL && vt_picture_save_png (picture, file, error);
}
