/* Asking a bot's rules, and turning the one that fires into an order. */
#pragma once

#include "sim/mind/vt-mind.h"

/* Leaves the order in the agent's mind. If the bot decides for the first time or changes its rule,
 * the caller gets the reasons in @explanation, unless that is NULL. */
void vt_decision_make (VtAgent *agent, VtExplanation **explanation);

/* What the bot would decide, and why. */
VtExplanation *vt_decision_explain (VtAgent *agent);

/* The target or waypoint of @rule that does not exist just now, or NULL. */
const VtTarget *vt_decision_find_missing (VtAgent *agent, const VtRule *rule);
