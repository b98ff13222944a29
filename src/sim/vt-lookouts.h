/* Choosing among the map's lookouts: somewhere new to explore, and somewhere to hide. */
#pragma once

#include "sim/vt-match-private.h"

/* Marks the lookouts that bots are at, or making for, as known to their teams. */
void vt_lookouts_note_visits (VtMatch *match);

/* A place that the bot's team has not been to for long, and that is not far. */
VtPoint vt_lookouts_find_unexplored (const VtMatch *match, guint index);

/* A place out of sight of @threat that the bot can reach without closing in on it, or failing
 * that one further from it; the bot's own position if there is neither. */
VtPoint vt_lookouts_find_refuge (const VtMatch *match, guint bot, VtPoint threat);
