/* The three parts of a tick: sense, decide, act. Private to this layer. */
#pragma once

#include "sim/mind/vt-mind.h"

void vt_tick_sense (VtMatch *match);

/* Leaves an order in @mind for each living bot of the team. @explanations may be NULL; see
 * vt_match_step_explained(). */
void vt_tick_decide (const VtMatch *match,
                     VtTeam colour,
                     VtTeamMind *mind,
                     VtExplanation **explanations);

/* Carries out the orders of the match's own minds. */
void vt_tick_act (VtMatch *match);

/* Folds what bots and flag have just done into the match's hash. */
void vt_tick_update_hash (VtMatch *match);
