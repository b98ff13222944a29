/* The searches of perception, for large teams. They give just what trying every pair would. */
#pragma once

#include "sim/vt-world.h"

/* Finds what each bot of @team spots, and notes which of @enemies the team sees or hears. */
void vt_crowd_senses_look (VtMatch *match, const VtTeamState *team, const VtTeamState *enemies);

/* Finds for each bot of @team the nearest enemy that the team knows of. */
void vt_crowd_senses_recall (VtMatch *match, const VtTeamState *team);
