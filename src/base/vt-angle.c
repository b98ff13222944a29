#include "base/vt-angle.h"

#include <float.h>

/* Enough for either series to reach the last bit of a double. */
#define SERIES_TERMS 10

VtPoint
vt_direction_from_degrees (double degrees)
{
  double quarters = floor (degrees / 90 + 0.5);
  double angle = (degrees - quarters * 90) * VT_RADIANS_PER_DEGREE;
  VtPoint direction = { 1, 1 };

  for (int n = 2 * SERIES_TERMS; n > 0; n -= 2)
    {
      direction.x = 1 - direction.x * angle * angle / (n * (n - 1));
      direction.y = 1 - direction.y * angle * angle / (n * (n + 1));
    }
  direction.y *= angle;

  for (int turns = (int) (quarters - 4 * floor (quarters / 4)); turns > 0; turns--)
    direction = vt_point_perpendicular (direction);
  return direction;
}

/* In degrees, for a @tangent from 0 to 1. Halving the angle thrice makes the series short. */
static double
arc_tangent (double tangent)
{
  double sum = 0;

  for (int i = 0; i < 3; i++)
    tangent /= 1 + sqrt (1 + tangent * tangent);
  for (int n = 2 * SERIES_TERMS - 1; n > 0; n -= 2)
    sum = 1.0 / n - sum * tangent * tangent;
  return 8 * tangent * sum / VT_RADIANS_PER_DEGREE;
}

double
vt_direction_to_degrees (VtPoint direction)
{
  double x = fabs (direction.x), y = fabs (direction.y);

  if (x == 0 && y == 0)
    return 0;

  double degrees = y <= x ? arc_tangent (y / x) : 90 - arc_tangent (x / y);
  if (direction.x < 0)
    degrees = 180 - degrees;
  return direction.y < 0 ? -degrees : degrees;
}

/* A parabola stands in for the arc tangent. */
double
vt_direction_to_rough_degrees (VtPoint direction)
{
  double x = fabs (direction.x), y = fabs (direction.y);
  double tangent = MIN (x, y) / MAX (MAX (x, y), DBL_TRUE_MIN);
  double degrees = tangent * (45 + 15.64 * (1 - tangent));

  degrees = y <= x ? degrees : 90 - degrees;
  degrees = direction.x < 0 ? 180 - degrees : degrees;
  return direction.y < 0 ? -degrees : degrees;
}
