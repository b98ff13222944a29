/* Draws frames into any framebuffer. It belongs to the OpenGL context that is current when it is
 * made, which must be current for every call.
 *
 * In the best quality each picture is drawn whole, with multisampling. In the fast one the scenery
 * of a still camera is kept, smoothed over a few frames, and only what moves is drawn on top. */
#pragma once

#include "render/vt-adaptive-quality.h"

/* Pixels, for each of width and height. */
#define VT_MIN_PICTURE_SIZE 16
#define VT_MAX_PICTURE_SIZE 8192

typedef struct _VtRenderer VtRenderer;

/* Fails without OpenGL 3.3. */
VtRenderer *vt_renderer_new (GError **error);
void vt_renderer_free (VtRenderer *renderer);

gboolean vt_renderer_is_software (const VtRenderer *renderer);

/* @framebuffer has depth and stencil, and the frame's size. Arranges the frame's scene. */
gboolean vt_renderer_draw (VtRenderer *renderer,
                           const VtRenderFrame *frame,
                           guint framebuffer,
                           GError **error);

/* Whether drawing the last frame again would make it smoother. */
gboolean vt_renderer_is_refining (const VtRenderer *renderer);

/* Of the last frame. */
VtDrawCounts vt_renderer_get_counts (const VtRenderer *renderer);

/* The finished picture of @frame; the best one, if the quality is automatic. */
GdkPixbuf *vt_renderer_capture (VtRenderer *renderer, const VtRenderFrame *frame, GError **error);

/* The scale of lettering and badges that suits a picture of that size. */
static inline double
vt_picture_suggest_scale (guint width, guint height)
{
  return CLAMP (floor (MIN (width / 400.0, height / 250.0)) / 4, 1, 4);
}

/* Writes @picture atomically. */
gboolean vt_picture_save_png (GdkPixbuf *picture, GFile *file, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtRenderer, vt_renderer_free)
