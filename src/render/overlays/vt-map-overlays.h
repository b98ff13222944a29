/* What is drawn about the map itself: the flag's sites, its skeleton and navigation mesh, and the
 * sky above it. */
#pragma once

#include "render/gl/vt-strokes.h"

void vt_map_overlays_add (VtStrokes *strokes, const VtRenderFrame *frame);

/* Adds nothing unless the horizon is in the picture. */
void vt_map_overlays_add_sky (VtStrokes *strokes, const VtRenderFrame *frame, double distance);

/* The values at the two ends of VT_RAMP_MEASURE when it shows @measure. */
void
vt_map_overlays_get_range (const VtSpace *space, VtDrawSkeleton measure, double *low, double *high);
