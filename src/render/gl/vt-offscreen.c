#include "render/gl/vt-offscreen.h"

#include <epoxy/egl.h>
#include <glib/gi18n.h>

#include "base/vt-error.h"

struct _VtOffscreen
{
  EGLDisplay display;
  EGLContext context;
};

static gboolean
open_context (VtOffscreen *offscreen)
{
  static const EGLint attributes[] = {
    EGL_CONTEXT_MAJOR_VERSION,
    3,
    EGL_CONTEXT_MINOR_VERSION,
    3,
    EGL_CONTEXT_OPENGL_PROFILE_MASK,
    EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
    EGL_NONE,
  };

  if (!epoxy_has_egl ()
      || !epoxy_has_egl_extension (EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless"))
    return FALSE;
  offscreen->display = eglGetPlatformDisplayEXT (EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
  if (!eglInitialize (offscreen->display, NULL, NULL) || !eglBindAPI (EGL_OPENGL_API))
    return FALSE;
  offscreen->context =
      eglCreateContext (offscreen->display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes);
  return offscreen->context != EGL_NO_CONTEXT
         && eglMakeCurrent (offscreen->display, EGL_NO_SURFACE, EGL_NO_SURFACE, offscreen->context);
}

VtOffscreen *
vt_offscreen_new (GError **error)
{
  g_autoptr (VtOffscreen) offscreen = g_new0 (VtOffscreen, 1);

  if (open_context (offscreen))
    return g_steal_pointer (&offscreen);
  vt_error_at (error, VT_ERROR_FAILED, NULL, 0, 0,
               _("there is no OpenGL 3.3 that works without a display; on Debian, install "
                 "libegl1, libegl-mesa0 and libgl1-mesa-dri"));
  return NULL;
}

/* The display is shared by the whole process, so it stays open. */
void
vt_offscreen_free (VtOffscreen *offscreen)
{
  if (offscreen->context != EGL_NO_CONTEXT)
    {
      eglMakeCurrent (offscreen->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
      eglDestroyContext (offscreen->display, offscreen->context);
    }
  g_free (offscreen);
}
