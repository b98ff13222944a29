/* The shadow map of all that stands still, computed once. Immutable once built.
 *
 * It is a picture of the relief from above that holds, for each texel, the height below which the
 * sun is hidden. Any point of the world is in shadow if it is lower than that. */
#pragma once

#include "render/terrain/vt-props.h"

/* The direction to the sun, in metres for each metre towards the left of the map. */
#define VT_SUN_RISE 0.9f
#define VT_SUN_SOUTH 0.55f

/* Texel (column, row) has its middle half a texel inside the relief's bounds. */
typedef struct
{
  guint columns, rows;
  float texel;     /* metres */
  float *shade;    /* the shadow map */
  float *surround; /* the mean height of what is nearby, which hides the sky; for painting only */
} VtSunlight;

VtSunlight *vt_sunlight_new (const VtRelief *relief, const VtProps *props);
void vt_sunlight_free (VtSunlight *sunlight);

/* The unit vector to the sun. */
graphene_point3d_t vt_sun_direction (void);
