/* Where bots start. */
#pragma once

#include "sim/vt-world.h"

/* Gives every bot the position and heading with which each of its lives begins. */
void vt_spawn_place (VtMatch *match);
