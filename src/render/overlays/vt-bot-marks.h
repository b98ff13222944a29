/* What marks places on the ground: under the living, the selected and the flag, and where bots died
 * and were killed from. */
#pragma once

#include "render/gl/vt-strokes.h"

void vt_bot_marks_add (VtStrokes *strokes, const VtRenderFrame *frame);
