/* One team's half of the Teams panel: its bots at the playhead, in the pane of the selection, and a
 * menu of overlays for the whole team. */
#pragma once

#include "app/model/vt-workbench.h"

GtkWidget *vt_team_list_new (VtWorkbench *workbench, VtTeam team);
