/* The Versions panel: every saved version of a rule file, with notes, differences and scores. */
#pragma once

#include "app/model/vt-workbench.h"

#define VT_TYPE_VERSIONS_PANEL (vt_versions_panel_get_type ())
G_DECLARE_FINAL_TYPE (VtVersionsPanel, vt_versions_panel, VT, VERSIONS_PANEL, GtkStack)

GtkWidget *vt_versions_panel_new (VtWorkbench *workbench);
