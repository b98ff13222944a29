/* What moves on the minimap: the bots, and the ground that the camera sees. */
#pragma once

#include "app/model/vt-selection.h"
#include "charts/vt-floor-plan.h"
#include "render/geometry/vt-camera.h"
#include "replay/vt-recording.h"

/* The living are darts that point where they face, and the fallen are crosses. */
/* A ring at each place where the flag may begin, if there are several. */
void
vt_minimap_draw_sites (const VtFloorPlan *plan, cairo_t *cr, const VtSpace *space, VtTheme theme);

void vt_minimap_draw_bots (const VtFloorPlan *plan,
                           cairo_t *cr,
                           const VtRecording *recording,
                           guint tick,
                           VtSelection *selection,
                           VtTheme theme);

void vt_minimap_draw_camera (const VtFloorPlan *plan,
                             cairo_t *cr,
                             const VtCamera *camera,
                             VtTheme theme);
