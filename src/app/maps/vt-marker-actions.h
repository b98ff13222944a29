/* Moving bases and flag: plays each move at once, and saves the markers beside the map. */
#pragma once

#include "app/model/vt-workbench.h"

/* Adds app.move-markers, app.save-markers and app.revert-markers. */
void vt_marker_actions_add (VtWorkbench *workbench);
