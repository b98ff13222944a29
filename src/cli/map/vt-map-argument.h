/* What the map commands share: the map that their first argument names. */
#pragma once

#include "cli/vt-play-options.h"

/* Parses @call with @entries and --set, then loads the map and prints its warnings. The map need
 * not be playable. @settings may be NULL. */
VtMap *vt_map_argument_load (VtCall *call,
                             const GOptionEntry *entries,
                             VtSettings *settings,
                             GError **error);
