/* The key to what is shown, along the bottom of the picture. */
#pragma once

#include "render/overlays/vt-signs.h"

/* Returns the height that it takes, in units. */
double vt_legend_add (VtSprites *sprites, const VtRenderFrame *frame, const VtHeat *heat);
