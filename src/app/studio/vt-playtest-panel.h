/* The Playtest panel: which field lies over the map, how the map plays, and what an edit changed.
 */
#pragma once

#include "app/model/vt-workbench.h"

#define VT_TYPE_PLAYTEST_PANEL (vt_playtest_panel_get_type ())
G_DECLARE_FINAL_TYPE (VtPlaytestPanel, vt_playtest_panel, VT, PLAYTEST_PANEL, GtkBox)

GtkWidget *vt_playtest_panel_new (VtWorkbench *workbench);
