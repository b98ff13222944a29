/* A GtkGLArea that is quick on a software renderer too.
 *
 * Once a window holds a GL context, GDK redraws all of it for every frame, panels included, and
 * composes it through OpenGL. Without a GPU that costs several times what the picture does. There
 * the context therefore belongs to a hidden window, and the picture is read back and painted with
 * cairo. Either way, "render" draws into the bound framebuffer, which has depth and stencil. */
#pragma once

#include <gtk/gtk.h>

#define VT_TYPE_GL_CANVAS (vt_gl_canvas_get_type ())
G_DECLARE_FINAL_TYPE (VtGLCanvas, vt_gl_canvas, VT, GL_CANVAS, GtkGLArea)

/* In place of gtk_gl_area_queue_render(). */
void vt_gl_canvas_queue_render (VtGLCanvas *self);

/* For a handler of "render": the picture may be shown a frame late, so that a software renderer's
 * threads can draw it while the window is painted. Returns the microseconds that this frame has
 * waited for the last such picture. */
gint64 vt_gl_canvas_allow_lag (VtGLCanvas *self);
