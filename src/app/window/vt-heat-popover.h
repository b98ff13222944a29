/* Chooses the heatmap on the ground, and filters it by team, state and time. */
#pragma once

#include "app/model/vt-workbench.h"

#define VT_TYPE_HEAT_POPOVER (vt_heat_popover_get_type ())
G_DECLARE_FINAL_TYPE (VtHeatPopover, vt_heat_popover, VT, HEAT_POPOVER, GtkPopover)

GtkWidget *vt_heat_popover_new (VtWorkbench *workbench);
