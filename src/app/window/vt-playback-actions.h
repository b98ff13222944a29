/* The actions that move the playhead: play (a switch), restart, go-to-end, step (by so many ticks),
 * seek (to a tick), next-event (forwards for 1, back for -1), change-speed (by so many steps) and
 * go-to-divergence. */
#pragma once

#include "app/model/vt-workbench.h"

void vt_playback_actions_add (VtWorkbench *workbench);
