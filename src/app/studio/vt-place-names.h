/* What the name of a place makes it, and names for new ones. */
#pragma once

#include "map/vt-map-conversion.h"

/* VT_MARKER_FLAG for every flag site, and VT_N_MARKERS for a label. */
VtMarker vt_place_classify (const char *name);

/* A name for another place like the one called @name: that itself if it is free, or else with the
 * next free number. NULL if the map has no room for one more, as for a base. */
char *vt_place_name_another (const VtMapDocument *document, const char *name);

/* @name with west for east, north for south, red for blue, and the other way round. */
char *vt_place_name_opposite (const char *name, gboolean across, gboolean down);
