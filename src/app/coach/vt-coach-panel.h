/* The Coach panel, beside Compare: leagues, and what words are worth, with a chart that grows as
 * they run. It gives the application "breed" and "stop-breeding". */
#pragma once

#include "app/model/vt-workbench.h"

GtkWidget *vt_coach_panel_new (VtWorkbench *workbench);
