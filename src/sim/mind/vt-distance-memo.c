#include "sim/mind/vt-distance-memo.h"

/* Metres; far more than rounding can add to a path or take from it. */
#define ROUNDING 0.001

/* Likewise, more than the share by which breaking ties lengthens a path. */
#define TIE_BREAKING 1e-5

static inline gboolean
has_gone_straight (const VtSpace *space, VtPoint before, VtPoint now)
{
  return vt_point_equal (before, now)
         || vt_navigation_is_clear (vt_space_get_navigation (space), before, now);
}

double
vt_distance_memo_measure (VtDistanceMemo *memo,
                          const VtSpace *space,
                          VtPoint from,
                          VtPoint to,
                          double limit)
{
  double least = vt_point_distance (from, to) - ROUNDING;

  if (least > limit)
    return least;

  memo->slack += vt_point_distance (memo->from, from) + vt_point_distance (memo->to, to);
  if (memo->distance > 0 && fabs (memo->distance - limit) > memo->slack
      && has_gone_straight (space, memo->from, from) && has_gone_straight (space, memo->to, to))
    {
      memo->from = from;
      memo->to = to;
      return memo->distance;
    }

  double distance = vt_space_distance (space, from, to);
  double kept = isfinite (distance) ? distance : 0;

  *memo = (VtDistanceMemo){ from, to, kept, ROUNDING + TIE_BREAKING * kept };
  return distance;
}
