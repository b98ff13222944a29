/* The States panel: charts of the match on screen, up to the playhead. */
#pragma once

#include "app/model/vt-workbench.h"

#define VT_TYPE_STATES_PANEL (vt_states_panel_get_type ())
G_DECLARE_FINAL_TYPE (VtStatesPanel, vt_states_panel, VT, STATES_PANEL, GtkBox)

/* Adds the action app.export-states. */
GtkWidget *vt_states_panel_new (VtWorkbench *workbench);
