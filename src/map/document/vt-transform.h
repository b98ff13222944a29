/* Affine transforms of the plane. */
#pragma once

#include "base/vt-angle.h"

/* x' = x * across.x + y * down.x + offset.x, and likewise for y. */
typedef struct
{
  VtPoint across, down, offset;
} VtTransform;

#define VT_TRANSFORM_IDENTITY ((VtTransform){ .across = { 1, 0 }, .down = { 0, 1 } })

/* Without the offset. */
static inline VtPoint
vt_transform_vector (VtTransform transform, VtPoint vector)
{
  return vt_point_advance (vt_point_scale (transform.across, vector.x), transform.down, vector.y);
}

static inline VtPoint
vt_transform_apply (VtTransform transform, VtPoint point)
{
  return vt_point_add (vt_transform_vector (transform, point), transform.offset);
}

/* First @inner, then @outer. */
static inline VtTransform
vt_transform_chain (VtTransform outer, VtTransform inner)
{
  return (VtTransform){ vt_transform_vector (outer, inner.across),
                        vt_transform_vector (outer, inner.down),
                        vt_transform_apply (outer, inner.offset) };
}

static inline VtTransform
vt_transform_translation (VtPoint offset)
{
  return (VtTransform){ { 1, 0 }, { 0, 1 }, offset };
}

/* Keeps @anchor in place. A negative factor mirrors, and two make a half turn. */
static inline VtTransform
vt_transform_scaling (VtPoint anchor, VtPoint factors)
{
  return (VtTransform){ { factors.x, 0 },
                        { 0, factors.y },
                        { anchor.x * (1 - factors.x), anchor.y * (1 - factors.y) } };
}

/* Clockwise on screen, about @centre. */
static inline VtTransform
vt_transform_rotation (VtPoint centre, double degrees)
{
  VtPoint turn = vt_direction_from_degrees (fmod (degrees, 360));

  return (VtTransform){ turn, vt_point_perpendicular (turn),
                        vt_point_sub (centre, vt_point_rotate (centre, turn)) };
}
