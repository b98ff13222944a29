/* The pictures of the ground, painted once so that drawing it takes a single look-up. */
#pragma once

#include "render/terrain/vt-sunlight.h"

/* The relief from above, as large as @sunlight. Red, green and blue are its colour in full light,
 * and alpha is the share of that light which a shadow takes away. */
GdkPixbuf *
vt_paint_ground (const VtTerrain *terrain, const VtRelief *relief, const VtSunlight *sunlight);

/* The terrain's own detail texture or else a grain, with alpha, and middle grey on average. */
GdkPixbuf *vt_paint_detail (const VtTerrain *terrain);
