/* The debugger of places: each candidate of the selected bot's place, as a cross in the colour of
 * the part of "where" that rejects it, or as a disc in that of its score. */
#pragma once

#include "render/gl/vt-sprites.h"
#include "render/gl/vt-strokes.h"

void vt_place_overlay_add (VtStrokes *strokes, const VtRenderFrame *frame);

/* At the right edge, from @y down. */
void vt_place_overlay_add_legend (VtSprites *sprites, const VtRenderFrame *frame, double y);

/* Why the candidate at @point of the map passes or fails; NULL if none is painted there. */
char *vt_place_overlay_describe (const VtRenderFrame *frame, VtPoint point);
