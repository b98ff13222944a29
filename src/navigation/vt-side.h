/* The orientation predicate: which side of a line a point is on, exact by floating-point
 * expansions. Every decision of this layer about what touches or crosses what is made here, so that
 * no two of them can contradict each other.
 *
 * "Left" in this layer is the side where vt_point_orient() is positive. */
#pragma once

#include "base/vt-point.h"

/* The slow half of vt_side(). */
double vt_side_exactly (VtPoint a, VtPoint b, VtPoint c) G_GNUC_CONST __attribute__ ((cold));

/* Positive if @c is left of the line from @a to @b, negative if right, and 0 only if on it. */
static inline double
vt_side (VtPoint a, VtPoint b, VtPoint c)
{
  double left = (b.x - a.x) * (c.y - a.y);
  double right = (b.y - a.y) * (c.x - a.x);

  /* Each product is off by little more than three roundings. */
  if (G_LIKELY (fabs (left - right) >= 3.4e-16 * fabs (left + right)))
    return left - right;
  return vt_side_exactly (a, b, c);
}

/* For inner loops: vt_point_orient() has the sign of vt_side() if it is further than this from 0,
 * for points that differ by no more than @span in either coordinate. */
static inline double
vt_side_doubt (double span)
{
  return 1e-15 * span * span;
}
