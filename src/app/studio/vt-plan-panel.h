/* The Plan panel: the plan view with its tools, menus and status line. */
#pragma once

#include "app/model/vt-workbench.h"

#define VT_TYPE_PLAN_PANEL (vt_plan_panel_get_type ())
G_DECLARE_FINAL_TYPE (VtPlanPanel, vt_plan_panel, VT, PLAN_PANEL, GtkBox)

GtkWidget *vt_plan_panel_new (VtWorkbench *workbench);
