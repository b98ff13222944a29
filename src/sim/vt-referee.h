/* The flag, the score and the end of the match. */
#pragma once

#include "sim/vt-world.h"

/* Lays the flag on the site that the match's luck picks; where it is hidden, teams look afresh. */
void vt_referee_place_flag (VtMatch *match);

/* Drops, picks up and captures the flag, and ends the match. */
void vt_referee_judge (VtMatch *match);
