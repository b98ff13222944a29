/* The shadows of all that stands still, under one sun. Immutable once the ground is baked.
 *
 * A shadow map is a picture of the heightfield from above that holds, for each texel, the height
 * below which the sun is hidden. It is found by one sweep away from the sun. Where bots can walk it
 * gives way to the light that they sense, so that the picture never misleads about the game. */
#pragma once

#include "render/terrain/vt-props.h"
#include "space/vt-space.h"

/* Texel (column, row) has its middle half a texel inside the heightfield's bounds. */
typedef struct
{
  guint columns, rows;
  float texel;            /* metres */
  VtPoint step;           /* the same along each side, exactly */
  graphene_point3d_t sun; /* the unit vector to it */

  guint16 *heights; /* from the lowest, at 0, to the highest */
  float lowest, highest;

  /* For baking only. */
  guint8 *lights;  /* on the ground, from 0 in full shade to 255 */
  float *surround; /* the mean height of what is nearby, which hides the sky */
} VtShadowMap;

/* A @draft has a sixth of the texels. */
VtShadowMap *vt_shadow_map_new (const VtSpace *space,
                                guint sun,
                                const VtTerrain *terrain,
                                const VtHeightfield *heightfield,
                                const VtProps *props,
                                gboolean draft);
void vt_shadow_map_free (VtShadowMap *shadow_map);

/* Frees what is for baking only. */
void vt_shadow_map_trim (VtShadowMap *shadow_map);

/* Metres from the heightfield's corner to the middle of texel (@column, @row). */
static inline VtPoint
vt_shadow_map_locate (const VtShadowMap *shadow_map, guint column, guint row)
{
  return vt_point ((column + 0.5) * shadow_map->step.x, (row + 0.5) * shadow_map->step.y);
}
