/* Tactical point selection: scoring the map's points to pick one to explore, or one to hide at. */
#pragma once

#include "sim/mind/vt-mind.h"

/* A point near the bot that its team has not visited lately. */
VtPoint vt_tactical_points_find_unexplored (const VtAgent *agent);

/* A point that @bot can run to, further from @threat and if possible out of its sight. */
VtPoint vt_tactical_points_find_refuge (const VtMatch *match, guint bot, VtPoint threat);

/* A point further by path from @from than @bot is, or else where it stands. */
VtPoint vt_tactical_points_find_further (const VtMatch *match, guint bot, VtPoint from);
