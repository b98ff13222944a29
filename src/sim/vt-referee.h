/* The flag, and the end of the match: the last phase of a tick. */
#pragma once

#include "sim/vt-world.h"

void vt_referee_judge (VtMatch *match);
