/* The Minimap panel: the minimap, with buttons to move and save the markers. */
#pragma once

#include "app/model/vt-workbench.h"

#define VT_TYPE_MINIMAP_PANEL (vt_minimap_panel_get_type ())
G_DECLARE_FINAL_TYPE (VtMinimapPanel, vt_minimap_panel, VT, MINIMAP_PANEL, GtkBox)

GtkWidget *vt_minimap_panel_new (VtWorkbench *workbench);
