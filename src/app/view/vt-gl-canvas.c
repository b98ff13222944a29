#include "app/view/vt-gl-canvas.h"

#include "render/gl/vt-gl.h"

struct _VtGLCanvas
{
  GtkGLArea parent_instance;

  /* On a software renderer only. */
  GdkWindow *hidden;
  VtFramebuffer target;
  cairo_surface_t *picture;
  gboolean needs_render;
  gboolean may_lag;   /* for the picture that is being rendered */
  gboolean is_unread; /* the target is newer than the picture */
  gint64 wait;
};

G_DEFINE_FINAL_TYPE (VtGLCanvas, vt_gl_canvas, GTK_TYPE_GL_AREA)

void
vt_gl_canvas_queue_render (VtGLCanvas *self)
{
  self->needs_render = TRUE;
  gtk_gl_area_queue_render (GTK_GL_AREA (self));
}

gint64
vt_gl_canvas_allow_lag (VtGLCanvas *self)
{
  self->may_lag = TRUE;
  return self->wait;
}

static GdkGLContext *
open_context (GdkWindow *window, GError **error)
{
  g_autoptr (GdkGLContext) context = gdk_window_create_gl_context (window, error);

  if (context == NULL)
    return NULL;
  gdk_gl_context_set_required_version (context, 3, 3);
  return gdk_gl_context_realize (context, error) ? g_steal_pointer (&context) : NULL;
}

static GdkGLContext *
vt_gl_canvas_create_context (GtkGLArea *area)
{
  VtGLCanvas *self = VT_GL_CANVAS (area);
  GdkWindowAttr attributes = {
    .width = 1, .height = 1, .wclass = GDK_INPUT_OUTPUT, .window_type = GDK_WINDOW_TEMP
  };
  GdkGLContext *context;

  self->hidden = gdk_window_new (NULL, &attributes, 0);
  context = open_context (self->hidden, NULL);
  if (context != NULL)
    {
      gdk_gl_context_make_current (context);
      if (vt_gl_is_software () && epoxy_has_gl_extension ("GL_MESA_pack_invert"))
        return context;
      gdk_gl_context_clear_current ();
      g_object_unref (context);
    }

  g_clear_pointer (&self->hidden, gdk_window_destroy);
  return GTK_GL_AREA_CLASS (vt_gl_canvas_parent_class)->create_context (area);
}

/* Waits for the renderer's threads. */
static void
read_picture (VtGLCanvas *self)
{
  gtk_gl_area_make_current (GTK_GL_AREA (self));
  cairo_surface_flush (self->picture);
  glBindFramebuffer (GL_FRAMEBUFFER, self->target.framebuffer);
  glPixelStorei (GL_PACK_INVERT_MESA, GL_TRUE);
  glReadPixels (0, 0, self->target.width, self->target.height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                cairo_image_surface_get_data (self->picture));
  glPixelStorei (GL_PACK_INVERT_MESA, GL_FALSE);
  cairo_surface_mark_dirty (self->picture);
  self->is_unread = FALSE;
}

static void
render (VtGLCanvas *self, guint width, guint height)
{
  GtkGLArea *area = GTK_GL_AREA (self);
  gboolean handled;

  self->needs_render = self->may_lag = FALSE;
  gtk_gl_area_make_current (area);
  vt_framebuffer_bind (&self->target, width, height, 0);
  g_signal_emit_by_name (area, "render", gtk_gl_area_get_context (area), &handled);
  glFlush ();
  self->is_unread = TRUE;
}

static gboolean
vt_gl_canvas_draw (GtkWidget *widget, cairo_t *cr)
{
  VtGLCanvas *self = VT_GL_CANVAS (widget);
  guint scale = gtk_widget_get_scale_factor (widget);
  guint width = scale * gtk_widget_get_allocated_width (widget);
  guint height = scale * gtk_widget_get_allocated_height (widget);
  gboolean is_resized = self->target.width != width || self->target.height != height;
  gint64 start = g_get_monotonic_time ();

  /* GtkGLArea would write the error, under the view's own words for it. */
  if (gtk_gl_area_get_error (GTK_GL_AREA (self)) != NULL)
    return GDK_EVENT_PROPAGATE;
  if (self->hidden == NULL)
    return GTK_WIDGET_CLASS (vt_gl_canvas_parent_class)->draw (widget, cr);

  if (is_resized)
    {
      g_clear_pointer (&self->picture, cairo_surface_destroy);
      self->picture = gdk_window_create_similar_image_surface (
          gtk_widget_get_window (widget), CAIRO_FORMAT_RGB24, width, height, scale);
    }
  else if (self->is_unread)
    read_picture (self);
  self->wait = g_get_monotonic_time () - start;

  if (is_resized || self->needs_render)
    render (self, width, height);
  if (self->is_unread && self->may_lag && !is_resized)
    gtk_widget_queue_draw (widget);
  else if (self->is_unread)
    read_picture (self);

  cairo_set_source_surface (cr, self->picture, 0, 0);
  cairo_paint (cr);
  return GDK_EVENT_PROPAGATE;
}

static void
vt_gl_canvas_unrealize (GtkWidget *widget)
{
  VtGLCanvas *self = VT_GL_CANVAS (widget);

  if (self->hidden != NULL)
    {
      gtk_gl_area_make_current (GTK_GL_AREA (self));
      vt_framebuffer_clear (&self->target);
    }
  GTK_WIDGET_CLASS (vt_gl_canvas_parent_class)->unrealize (widget);
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  g_clear_pointer (&self->hidden, gdk_window_destroy);
}

static void
vt_gl_canvas_class_init (VtGLCanvasClass *class)
{
  GTK_GL_AREA_CLASS (class)->create_context = vt_gl_canvas_create_context;
  GTK_WIDGET_CLASS (class)->draw = vt_gl_canvas_draw;
  GTK_WIDGET_CLASS (class)->unrealize = vt_gl_canvas_unrealize;
}

static void
vt_gl_canvas_init (VtGLCanvas *self)
{
  GtkGLArea *area = GTK_GL_AREA (self);

  gtk_gl_area_set_required_version (area, 3, 3);
  gtk_gl_area_set_auto_render (area, FALSE);
  gtk_gl_area_set_has_depth_buffer (area, TRUE);
  gtk_gl_area_set_has_stencil_buffer (area, TRUE);
}
