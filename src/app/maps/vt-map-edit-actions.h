/* Moving bases and flag: plays each move at once, and saves the markers beside the map. */
#pragma once

#include "app/model/vt-workbench.h"

/* Adds app.new-map, save-map, save-map-as, revert-map, undo-map, redo-map and move-markers. */
void vt_map_edit_actions_add (VtWorkbench *workbench);
