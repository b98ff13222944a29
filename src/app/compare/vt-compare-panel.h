/* The Compare panel: runs experiments in the background, after each edit or on request, and keeps
 * their results. */
#pragma once

#include "app/model/vt-workbench.h"

#define VT_TYPE_COMPARE_PANEL (vt_compare_panel_get_type ())
G_DECLARE_FINAL_TYPE (VtComparePanel, vt_compare_panel, VT, COMPARE_PANEL, GtkBox)

/* Adds the actions app.compare, app.what-if, app.stop-comparing and app.export-results. */
GtkWidget *vt_compare_panel_new (VtWorkbench *workbench);
