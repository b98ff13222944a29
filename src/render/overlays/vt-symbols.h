/* The charts' symbols as sprites, for badges, signs and the legend. */
#pragma once

#include "charts/vt-icons.h"
#include "render/gl/vt-sprites.h"

/* What lettering and icons stand on. */
#define VT_PLATE ((VtColour){ 0.07, 0.08, 0.1, 0.86 })

/* @size units across, with a dark halo. */
VtSprite vt_symbol_sprite (VtSprites *sprites, VtSymbol symbol, VtColour colour, int size);
