/* What moves on the minimap: the bots, and the ground that the camera sees. */
#pragma once

#include "app/model/vt-selection.h"
#include "charts/vt-floor-plan.h"
#include "render/geometry/vt-camera.h"
#include "replay/vt-recording.h"

/* The living are darts that point where they face, and the fallen are crosses. */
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
