/* What is drawn on the ground and in the air about the bots: trails, plans, fields of view, attack
 * lines, shots, and the rings of the flag and the selection. */
#pragma once

#include "render/vt-strokes.h"
#include "render/vt-trails.h"

void vt_bot_overlays_add (VtStrokes *strokes, VtTrails *trails, const VtRenderFrame *frame);
