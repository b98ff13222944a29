/* The words that reach beyond one bot and one tick: since(), count() and rank_by(). */
#pragma once

#include "sim/mind/vt-mind.h"

/* Before a team decides: notes for each living bot which conditions of since() hold. */
void vt_slots_remember (const VtMatch *match, VtTeam colour, VtTeamMind *mind);

double vt_slots_read_since (VtAgent *agent, const VtRuleSlot *slot);
double vt_slots_read_count (VtAgent *agent, const VtRuleSlot *slot);
double vt_slots_read_rank (VtAgent *agent, const VtRuleSlot *slot);
