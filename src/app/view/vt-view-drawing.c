/* How the view draws: its OpenGL context, and what goes into a frame. */

#include "app/view/vt-view-private.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "render/camera/vt-picking.h"
#include "render/gl/vt-gl.h"

/* The share of a frame's time that is left when the rest of the window has had its own. */
#define FRAME_SHARE 0.85

void
vt_view_show_error (VtView *self, const GError *error)
{
  g_autofree char *text = NULL;

  if (error != NULL)
    text =
        g_strdup_printf (_("There is no 3D view: %s\n\nEverything else still works; the Minimap "
                              "shows where the bots are."),
                            error->message);
  gtk_label_set_text (self->error_label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->error_label), error != NULL);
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
    .field = self->field,
    .selection = (const guint *) (gconstpointer) self->selection->data,
    .n_selected = self->selection->len,
    .knowledge = vt_view_get_knowledge (self),
    .place = self->place,
    .title = self->title,
    .rate = get_rate (self),
  };

  frame.camera.aspect = (double) frame.width / frame.height;
  return frame;
}

VtBounds
vt_view_get_band (VtView *self)
{
  VtBounds band = { self->pressed, self->pressed };

  vt_bounds_include (&band, self->pointer);
  return self->drag == VT_DRAG_SELECT && self->dragged ? band : (VtBounds){ 0 };
}

gboolean
vt_view_update_readout (VtView *self)
{
  g_autofree char *old = g_steal_pointer (&self->readout);

  if (self->scene != NULL && self->hovering && self->drag == VT_DRAG_NONE)
    {
      VtRenderFrame frame = vt_view_get_frame (self);

      self->readout = vt_pick_describe (&frame, self->pointer);
    }
  return g_strcmp0 (old, self->readout) != 0;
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
  frame.moving = self->drawn_moving = vt_view_is_moving (self, now);
  if (frame.moving)
    {
      frame.fidelity = vt_adaptive_quality_get_fidelity (&self->adaptive);
      self->began_at = now - vt_gl_canvas_allow_lag (VT_GL_CANVAS (area));
    }

  glGetIntegerv (GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
  if (!vt_renderer_draw (self->renderer, &frame, framebuffer, &error))
    vt_view_show_error (self, error);
  vt_view_count_frame (self, now);

  self->stale = vt_renderer_is_refining (self->renderer);
  if (self->stale || frame.moving)
    vt_view_start_clock (self);
  return TRUE;
}

/* Only now has GTK put a picture on screen. */
static void
on_after_paint (GdkFrameClock *clock, VtView *self)
{
  const int *values = self->options.values;
  gint64 began_at = self->began_at;

  if (began_at == 0)
    return;

  /* Side by side, all pictures must fit into a frame. */
  for (const VtView *other = self->linked; other != self; other = other->linked)
    if (other->drawn_moving)
      began_at = MIN (began_at, other->drawn_at);
  vt_adaptive_quality_report (
      &self->adaptive, (double) (g_get_monotonic_time () - began_at) / G_USEC_PER_SEC,
      MIN (values[VT_DRAW_TARGET_RATE], values[VT_DRAW_RATE_CAP]) / FRAME_SHARE,
      values[VT_DRAW_RATE_CAP]);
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
  vt_view_show_error (self, error);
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
  vt_view_fit_camera (self, (double) allocation->width / allocation->height);
  if (!vt_camera_equal (&self->rig.camera, &self->announced_camera))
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

GdkPixbuf *
vt_view_capture (VtView *self, guint width, guint height, GError **error)
{
  VtCameraRig rig = self->rig;
  VtRenderFrame frame;

  if (self->scene == NULL || self->renderer == NULL)
    {
      vt_error_at (error, VT_ERROR_FAILED, NULL, 0, 0, _("there is no 3D view to save"));
      return NULL;
    }

  /* An overview is fitted to the picture's shape. */
  vt_camera_rig_set_aspect (&rig, self->scene, (double) width / height);
  frame = vt_view_get_frame (self);
  frame.camera = rig.camera;
  frame.width = width;
  frame.height = height;
  frame.scale = vt_picture_suggest_scale (width, height);
  gtk_gl_area_make_current (self->area);
  return vt_renderer_capture (self->renderer, &frame, error);
}
