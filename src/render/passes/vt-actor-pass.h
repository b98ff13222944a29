/* Draws the bots, bases and flag as instances of their models, and their moving shadows by
 * shadow mapping. */
#pragma once

#include "render/gl/vt-gl.h"
#include "render/scene/vt-frame.h"

typedef struct _VtActorPass VtActorPass;

VtActorPass *vt_actor_pass_new (const VtScenery *scenery);
void vt_actor_pass_free (VtActorPass *pass);

/* Takes the actors of the arranged scene, of which those that are @inside will be drawn. */
void vt_actor_pass_choose (VtActorPass *pass,
                           const VtRenderFrame *frame,
                           const guint8 *inside,
                           VtDrawCounts *counts);

/* Draws the shadow map, and leaves its framebuffer bound. */
void vt_actor_pass_cast (VtActorPass *pass,
                         VtShaders *shaders,
                         const VtRenderFrame *frame,
                         gboolean best);

/* Darkens the terrain by that map. It needs a stencil buffer of zeros. */
void vt_actor_pass_draw_shadows (VtActorPass *pass,
                                 VtShaders *shaders,
                                 const VtRenderFrame *frame,
                                 gboolean best);

void vt_actor_pass_draw_fallen (VtActorPass *pass, VtShaders *shaders);

/* All the rest. With @x_ray, bots show faintly through the scenery, unless they are a far crowd. */
void vt_actor_pass_draw (VtActorPass *pass, VtShaders *shaders, gboolean x_ray);
