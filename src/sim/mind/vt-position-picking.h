/* Position picking: finding the best spot for a place that a rule file defines. */
#pragma once

#include "rules/vt-place.h"
#include "sim/mind/vt-mind.h"

/* The agent's spot for @place. A bot keeps its answer for a second at a time. It then keeps a spot
 * for as long as it goes on asking, the spot passes "where", and the centre has not moved off. */
VtPick vt_position_pick (VtAgent *agent, const VtPlace *place);

/* Whether a team-mate of the agent has picked @spot, or one too near it. */
gboolean vt_position_is_taken (const VtAgent *agent, VtPoint spot);

/* The words "place" and "spot", for the vocabulary. */
extern const VtTargetWord vt_place_word, vt_spot_word;
