/* The middle of the window: a 3D view for each pane, kept in step with the workbench.
 *
 * It adds the actions camera-reset, camera-top-down, camera-follow, camera-action, camera-walk,
 * camera-tour, focus-view, link-cameras and export-view. */
#pragma once

#include "app/model/vt-workbench.h"

#define VT_TYPE_STAGE (vt_stage_get_type ())
G_DECLARE_FINAL_TYPE (VtStage, vt_stage, VT, STAGE, GtkGrid)

GtkWidget *vt_stage_new (VtWorkbench *workbench);
