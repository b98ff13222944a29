/* Where bots start. */
#pragma once

#include "sim/vt-world.h"

/* Gives every bot its position and heading for tick 0. */
void vt_spawn_place (VtMatch *match);
