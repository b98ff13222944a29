/* Words and symbols that stand at places of the map: its labels, chokepoints and hot spots. */
#pragma once

#include "render/overlays/vt-heat.h"
#include "render/overlays/vt-symbols.h"

/* @badges is from vt_badges_lay_out(). */
void vt_signs_add (VtSprites *sprites,
                   const VtRenderFrame *frame,
                   const VtHeat *heat,
                   const GArray *badges);
