/* Words and symbols that stand at places of the map: its labels, chokepoints and hot spots. */
#pragma once

#include "render/overlays/vt-heat.h"
#include "render/overlays/vt-symbols.h"

/* Adds a box of @size to the VtBounds in @taken, and returns its top left corner. That is @corner,
 * or the first place below it where the box overlaps no other. */
VtPoint vt_signs_take_room (GArray *taken, VtPoint corner, VtPoint size);

/* Leaves out the labels that would overlap a box in @taken, and adds the others' boxes to it. */
void vt_signs_add_labels (VtSprites *sprites, const VtRenderFrame *frame, GArray *taken);

void vt_signs_add_symbols (VtSprites *sprites, const VtRenderFrame *frame, const VtHeat *heat);
