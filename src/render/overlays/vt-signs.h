/* Words and symbols that stand at places of the map: its labels, chokepoints and hot spots. */
#pragma once

#include "charts/vt-icons.h"
#include "render/gl/vt-sprites.h"
#include "render/overlays/vt-heat.h"

/* What lettering and icons stand on. */
#define VT_PLATE ((VtColour){ 0.07, 0.08, 0.1, 0.86 })

/* @badges is from vt_badges_lay_out(). */
void vt_signs_add (VtSprites *sprites,
                   const VtRenderFrame *frame,
                   const VtHeat *heat,
                   const GArray *badges);

/* @size units across, with a dark halo. */
VtSprite vt_signs_get_symbol (VtSprites *sprites, VtSymbol symbol, VtColour colour, int size);
