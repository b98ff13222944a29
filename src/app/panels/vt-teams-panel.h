/* The Teams panel: who is alive, how healthy, in which state, and who has the flag. */
#pragma once

#include "app/model/vt-workbench.h"

GtkWidget *vt_teams_panel_new (VtWorkbench *workbench);
