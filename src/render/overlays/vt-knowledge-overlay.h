/* What the selected bot knows: where its team last noticed each enemy, where it looks for the flag,
 * and its own condition. */
#pragma once

#include "render/gl/vt-sprites.h"
#include "render/gl/vt-strokes.h"

void vt_knowledge_overlay_add (VtStrokes *strokes, const VtRenderFrame *frame);

/* They keep clear of the VtBounds in @taken, and add their own. */
void vt_knowledge_overlay_add_words (VtSprites *sprites, const VtRenderFrame *frame, GArray *taken);
