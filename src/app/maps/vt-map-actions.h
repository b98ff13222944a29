/* The commands that make or change the map and the game's settings. */
#pragma once

#include "app/model/vt-workbench.h"

/* Adds app.new-maze, app.import-map, app.game-settings and the actions that edit the map. */
void vt_map_actions_add (VtWorkbench *workbench);
