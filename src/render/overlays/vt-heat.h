/* A heatmap or a field as it is shown: a picture to lay on the ground, and its hot spots. */
#pragma once

#include "charts/vt-palette.h"
#include "render/scene/vt-frame.h"

#define VT_MAX_HEAT_SYMBOLS 24

/* Start with all zeros. */
typedef struct
{
  VtHeatmap *heatmap;    /* NULL when none is shown */
  VtFieldPicture *field; /* likewise */
  VtDrawHeatmap choice;
  gboolean shown[VT_N_HEAT_KINDS];
  gboolean is_difference;

  guint8 *pixels; /* premultiplied RGBA; NULL when neither is shown */
  guint columns, rows;
  VtBounds bounds;
  VtHotSpot spots[VT_N_HEAT_KINDS][VT_MAX_HEAT_SYMBOLS];
  guint n_spots[VT_N_HEAT_KINDS];
} VtHeat;

/* Brings @heat in line with @frame, and returns whether that changed it. */
gboolean vt_heat_update (VtHeat *heat, const VtRenderFrame *frame);
void vt_heat_clear (VtHeat *heat);

VtRamp vt_heat_get_ramp (const VtHeat *heat, VtHeatKind kind);
