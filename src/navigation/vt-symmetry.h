/* The symmetry that swaps the two bases, and tie-breaking that respects it.
 *
 * Just two isometries swap two points: the half turn about their middle, and the mirror between
 * them. Ties are broken by perturbation: each cost gains a trifle that varies from place to place,
 * but is the same for a thing and its image. So both teams break a tie alike wherever the ground
 * is alike, whatever order the map's corners come in and whatever lies elsewhere on it. */
#pragma once

#include "base/vt-point.h"

/* All zeros breaks no ties. */
typedef struct
{
  VtPoint centre;
  VtPoint axis;       /* the unit vector from red's base to blue's */
  gboolean is_mirror; /* or else a half turn */
  double per_metre;   /* one over the map's diagonal */
} VtSymmetry;

static inline VtPoint
vt_symmetry_apply (const VtSymmetry *symmetry, VtPoint point)
{
  VtPoint inwards = vt_point_sub (symmetry->centre, point);

  return symmetry->is_mirror
             ? vt_point_advance (point, symmetry->axis, 2 * vt_point_dot (inwards, symmetry->axis))
             : vt_point_advance (point, inwards, 2);
}

/* From -1 to 1 on the map. It is the same at a point and its image, and seldom at any other two;
 * the factors are odd ones so that no drawing lines up with it. */
static inline double
vt_symmetry_potential (const VtSymmetry *symmetry, VtPoint point)
{
  VtPoint offset = vt_point_scale (vt_point_sub (point, symmetry->centre), symmetry->per_metre);
  double along = vt_point_dot (symmetry->axis, offset);
  double across = vt_point_cross (symmetry->axis, offset);

  return symmetry->is_mirror ? 0.83 * across + 0.31 * fabs (along)
                             : along * (0.71 * along + 0.59 * across) + 0.23 * across * across;
}

/* The perturbation of a step of @length: between 0 and that. Under a half turn, a way from base to
 * base is the image of another way walked backwards, so the sense of rotation must count too. */
static inline double
vt_symmetry_bias (const VtSymmetry *symmetry, VtPoint from, VtPoint to, double length)
{
  double potential = vt_symmetry_potential (symmetry, vt_point_lerp (from, to, 0.5));

  if (symmetry->is_mirror)
    return length * (0.5 + 0.5 * potential);
  return length * (0.5 + 0.2 * potential)
         - 0.3 * symmetry->per_metre * vt_point_orient (symmetry->centre, from, to);
}

/* @point, moved by a hair off any line that it lies right on, as its image would be. */
static inline VtPoint
vt_symmetry_nudge (const VtSymmetry *symmetry, VtPoint point)
{
  VtPoint outwards = vt_point_sub (point, symmetry->centre);
  VtPoint way = symmetry->is_mirror
                    ? vt_point_advance (outwards, vt_point_perpendicular (symmetry->axis), 7.3)
                    : vt_point_rotate (outwards, vt_point (0.31, 1));

  return vt_point_advance (point, way, 1e-9);
}
