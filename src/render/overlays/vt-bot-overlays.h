/* What is drawn on the ground and in the air about the bots. */
#pragma once

#include "render/gl/vt-strokes.h"
#include "render/overlays/vt-trails.h"

/* Fields of view, trails, plans, and the rings of the flag and the selection. */
void vt_bot_overlays_add_ground (VtStrokes *strokes, VtTrails *trails, const VtRenderFrame *frame);

/* Attack lines and shots. */
void vt_bot_overlays_add_air (VtStrokes *strokes, const VtRenderFrame *frame);
