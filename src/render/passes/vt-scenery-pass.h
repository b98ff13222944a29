/* Draws what stands still: the terrain in its level of detail, the props and their glass. */
#pragma once

#include "render/gl/vt-gl.h"
#include "render/overlays/vt-heat.h"

typedef struct _VtSceneryPass VtSceneryPass;

/* Hands @scenery to OpenGL. */
VtSceneryPass *vt_scenery_pass_new (VtScenery *scenery);
void vt_scenery_pass_free (VtSceneryPass *pass);

const VtScenery *vt_scenery_pass_get_scenery (const VtSceneryPass *pass);

/* Must come before drawing. Returns whether that is a change. */
gboolean vt_scenery_pass_set_sun (VtSceneryPass *pass, guint sun);

void vt_scenery_pass_set_heat (VtSceneryPass *pass, const VtHeat *heat);

/* Binds the textures, of which other passes use the shadow map. @filter is for pictures that
 * are seen smaller than they are. */
void vt_scenery_pass_bind (VtSceneryPass *pass, GLenum filter);

/* Chooses the triangles of the objects that are @inside, as seen from @camera, and counts them. */
void vt_scenery_pass_choose (VtSceneryPass *pass,
                             const VtRenderFrame *frame,
                             const VtCamera *camera,
                             const guint8 *inside,
                             VtDrawCounts *counts);

/* Replaces all that the bound framebuffer holds. */
void vt_scenery_pass_draw (VtSceneryPass *pass, VtShaders *shaders, VtFeatures features);

/* The same as that with no features and no mipmaps, but quicker on a software renderer. The
 * framebuffer must be writable. */
void
vt_scenery_pass_draw_plainly (VtSceneryPass *pass, VtShaders *shaders, guint width, guint height);

/* After all that can be seen through it. */
void vt_scenery_pass_draw_glass (VtSceneryPass *pass, VtShaders *shaders);
