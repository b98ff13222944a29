/* Coming to life: at the start of a match, and again after a death. */
#pragma once

#include "sim/vt-world.h"

/* Puts a bot on its starting spot, unhurt and with nothing in mind. It decides in the next tick. */
void vt_life_begin (VtMatch *match, guint index);

/* Brings back the fallen whose time has come. */
void vt_life_respawn (VtMatch *match);
