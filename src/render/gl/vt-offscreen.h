/* An OpenGL context that needs no display: surfaceless EGL. */
#pragma once

#include <glib.h>

typedef struct _VtOffscreen VtOffscreen;

/* It is current in the calling thread until it is freed. */
VtOffscreen *vt_offscreen_new (GError **error);
void vt_offscreen_free (VtOffscreen *offscreen);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtOffscreen, vt_offscreen_free)
