#include "space/vt-shelter.h"

/* The share of the radius that is looked at, so that a wall which the bot leans on hides nothing.
 */
#define SHOULDER 0.97

/* An edge is found to within the radius over 2 to this power. */
#define BISECTIONS 6

/* Metres. A bot makes full use of a corner as near as the first, and none of one beyond the second.
 */
#define NEAR_CORNER 1.5
#define FAR_CORNER 4

/* Metres from @point to the wall that hides it from @eye; infinite if none does. */
static double
find_wall (const VtSight *sight, VtPoint point, VtPoint eye)
{
  double range = vt_point_distance (point, eye);
  double free = vt_sight_cast (sight, point, vt_point_unit (vt_point_sub (eye, point)), range);

  return free < range - 1e-6 ? free : INFINITY;
}

/* The share of the line from @a to @b that is hidden from @eye, given find_wall() for both ends.
 * Lowers @corner to the metres from the line to the edge that crosses it, if one does. */
static double
measure_hidden (const VtSight *sight,
                VtPoint eye,
                VtPoint a,
                VtPoint b,
                double a_wall,
                double b_wall,
                double *corner)
{
  double hidden = 0, seen = 1, wall = a_wall;

  if (isfinite (a_wall) == isfinite (b_wall))
    return isfinite (a_wall) ? 1 : 0;
  if (isfinite (b_wall))
    return measure_hidden (sight, eye, b, a, b_wall, a_wall, corner);

  for (guint i = 0; i < BISECTIONS; i++)
    {
      double middle = (hidden + seen) / 2;
      double found = find_wall (sight, vt_point_lerp (a, b, middle), eye);

      *(isfinite (found) ? &hidden : &seen) = middle;
      wall = isfinite (found) ? found : wall;
    }
  *corner = MIN (*corner, wall);
  return (hidden + seen) / 2;
}

double
vt_shelter_measure (const VtSight *sight, double radius, VtPoint at, VtPoint from)
{
  VtPoint across = vt_point_perpendicular (vt_point_unit (vt_point_sub (from, at)));
  double middle = find_wall (sight, at, from), hidden = 0, corner = INFINITY;

  for (int side = -1; side <= 1; side += 2)
    {
      VtPoint shoulder = vt_point_advance (at, across, side * SHOULDER * radius);

      hidden += measure_hidden (sight, from, at, shoulder, middle,
                                find_wall (sight, shoulder, from), &corner)
                / 2;
    }

  /* A line of sight that grazes a corner halves the bots at both its ends. But the one by the
   * corner leans out and shows less, while the other cannot use it until its middle is hidden. */
  double by_near = 1 - (1 - hidden) * (1 - hidden), by_far = MAX (0, 2 * hidden - 1);
  double nearness = CLAMP ((FAR_CORNER - corner) / (FAR_CORNER - NEAR_CORNER), 0, 1);
  return by_far + nearness * (by_near - by_far);
}
