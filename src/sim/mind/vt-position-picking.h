/* Position picking: finding the best spot for a place that a rule file defines. */
#pragma once

#include "rules/vt-place.h"
#include "sim/mind/vt-mind.h"

/* The agent's spot for @place. A bot keeps it for as long as it goes on asking, but checks once a
 * second whether the team has learnt more of a flag at the centre, or whether a bot there has moved
 * off or spoilt the spot. Having found none, it looks again as often. */
VtPick vt_position_pick (VtAgent *agent, const VtPlace *place);

/* Whether a team-mate of the agent has picked @spot, or one too near it. */
gboolean vt_position_is_taken (const VtAgent *agent, VtPoint spot);

/* The words "place" and "spot", for the vocabulary. */
extern const VtTargetWord vt_place_word, vt_spot_word;
