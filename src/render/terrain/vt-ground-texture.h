/* Bakes the ground's colour, light and shadow into one texture, a lightmap with the colour in it,
 * so that drawing the ground takes a single look-up. */
#pragma once

#include "render/terrain/vt-shadow-map.h"

/* The heightfield from above, as large as @shadow_map. Red, green and blue are its
 * colour in full light, and alpha is the share of that light which a shadow takes away. */
GdkPixbuf *vt_bake_ground_texture (const VtTerrain *terrain,
                                   const VtHeightfield *heightfield,
                                   const VtShadowMap *shadow_map);

/* The terrain's own detail texture or else a grain, middle grey on average. Its colour is for level
 * ground, and its alpha for cliffs. */
GdkPixbuf *vt_bake_detail_texture (const VtTerrain *terrain);
