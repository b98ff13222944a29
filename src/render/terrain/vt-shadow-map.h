/* The shadow map of all that stands still, computed by one sweep away from the sun. Immutable once
 * built.
 *
 * It is a picture of the heightfield from above that holds, for each texel, the height below which
 * the sun is hidden. Any point of the world is in shadow if it is lower than that. */
#pragma once

#include "render/terrain/vt-props.h"

/* The direction to the sun, in metres for each metre towards the left of the map. */
#define VT_SUN_RISE 0.9f
#define VT_SUN_SOUTH 0.55f

/* Texel (column, row) has its middle half a texel inside the heightfield's bounds. */
typedef struct
{
  guint columns, rows;
  float texel;     /* metres */
  float *shade;    /* the shadow map */
  float *surround; /* the mean height of what is nearby, which hides the sky; for painting only */
} VtShadowMap;

VtShadowMap *vt_shadow_map_new (const VtHeightfield *heightfield, const VtProps *props);
void vt_shadow_map_free (VtShadowMap *shadow_map);

/* The unit vector to the sun. */
graphene_point3d_t vt_sun_direction (void);
