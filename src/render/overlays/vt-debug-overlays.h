/* The boxes of objects and of the spatial tree, and a frozen frustum. */
#pragma once

#include "render/gl/vt-strokes.h"

/* @inside tells for each object whether it is drawn. @frozen, unless NULL, leads from the world to
 * the clip space that they were culled in. */
void vt_debug_overlays_add (VtStrokes *strokes,
                            const VtRenderFrame *frame,
                            const guint8 *inside,
                            const graphene_matrix_t *frozen);
