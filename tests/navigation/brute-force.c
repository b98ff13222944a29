#include "brute-force.h"

#include "base/vt-angle.h"
#include "base/vt-geos.h"
#include "navigation/vt-side.h"

/* Visits each wall of @region, from a to b. */
#define FOR_EACH_WALL(region, a, b)                                                                \
  for (const VtRing *ring = (region)->rings; ring != (region)->rings + (region)->n_rings; ring++)  \
    for (const VtPoint *first = (region)->points + ring->first, *(a) = first + ring->count - 1,    \
                       *(b) = first;                                                               \
         (b) < first + ring->count; (a) = (b)++)

static VtPoint
random_in_square (VtRandom *random, double size, double step)
{
  double x = vt_random_range (random, 0, size);
  double y = vt_random_range (random, 0, size);

  return step > 0 ? vt_point (round (x / step) * step, round (y / step) * step) : vt_point (x, y);
}

static guint
draw_shape (VtRandom *random, Shapes shapes, VtPoint points[24])
{
  gboolean is_whole = shapes == SHAPES_CELLS || shapes == SHAPES_LATTICE;
  VtPoint at = random_in_square (random, RANDOM_MAP_SIZE, is_whole ? 1 : 0);
  guint count = shapes == SHAPES_CURVES ? 24 : shapes == SHAPES_LATTICE ? 3 : 4;
  double turn = vt_random_range (random, 0, 360), size = vt_random_range (random, 0.5, 2.5);
  double squash = shapes == SHAPES_SLIVERS ? 1.0 / (1 << vt_random_below (random, 22)) : 0.6;

  for (guint i = 0; i < count; i++)
    {
      VtPoint spoke = vt_direction_from_degrees (360.0 * i / count);

      if (shapes == SHAPES_CELLS)
        spoke = vt_point (i == 1 || i == 2, i >= 2);
      else if (shapes == SHAPES_LATTICE)
        spoke = random_in_square (random, 3, 1);
      else
        spoke = vt_point_rotate (vt_point (spoke.x * size, spoke.y * size * squash),
                                 vt_direction_from_degrees (turn));
      points[i] = vt_point_add (at, spoke);
    }
  return count;
}

static GEOSGeometry *
polygon_new (VtPoint *points, guint count, VtPoint origin)
{
  for (guint i = 0; i < count; i++)
    points[i] = vt_point_add (points[i], origin);
  return GEOSGeom_createPolygon_r (vt_geos (), vt_geos_ring (points, count), NULL, 0);
}

VtRegion *
random_region_new (VtRandom *random, Shapes shapes, VtPoint origin)
{
  const guint most[N_SHAPES] = { 16, 70, 30, 16, 6 };
  const double size = RANDOM_MAP_SIZE;
  VtPoint points[24] = { { 0, 0 }, { size, 0 }, { size, size }, { 0, size } };
  g_autoptr (GEOSGeometry) area = polygon_new (points, 4, origin);

  for (guint left = 1 + vt_random_below (random, most[shapes]); left > 0; left--)
    {
      guint count = draw_shape (random, shapes, points);
      g_autoptr (GEOSGeometry) shape = polygon_new (points, count, origin);

      if (GEOSisValid_r (vt_geos (), shape) == 1)
        {
          g_autoptr (GEOSGeometry) before = area;

          area = GEOSDifference_r (vt_geos (), before, shape);
          g_assert_nonnull (area);
        }
    }
  return vt_geos_to_region (area);
}

VtPoint
random_point (VtRandom *random, const VtRegion *region)
{
  guint kind = vt_random_below (random, 6), index = vt_random_below (random, region->n_points);
  VtPoint origin = vt_region_bounds (region).min;

  if (kind == 0)
    return region->points[index];
  if (kind == 1)
    return vt_point_lerp (region->points[index], region->points[(index + 1) % region->n_points],
                          vt_random_below (random, 9) / 8.0);
  return vt_point_add (origin, random_in_square (random, RANDOM_MAP_SIZE + 1, kind < 4 ? 0.5 : 0));
}

static gboolean
is_on (VtPoint point, VtPoint a, VtPoint b)
{
  return vt_point_dot (vt_point_sub (a, point), vt_point_sub (b, point)) <= 0
         && vt_side (a, b, point) == 0;
}

static gboolean
separates (VtPoint a, VtPoint b, VtPoint p, VtPoint q)
{
  double side_p = vt_side (a, b, p), side_q = vt_side (a, b, q);

  return (side_p < 0 && side_q > 0) || (side_p > 0 && side_q < 0);
}

gboolean
brute_contains (const VtRegion *region, VtPoint point)
{
  gboolean inside = FALSE;

  FOR_EACH_WALL (region, a, b)
  {
    if (is_on (point, *a, *b))
      return TRUE;
    if ((a->y > point.y) != (b->y > point.y) && (vt_side (*a, *b, point) > 0) == (b->y > a->y))
      inside = !inside;
  }
  return inside;
}

gboolean
brute_is_pinch (const VtRegion *region, VtPoint point)
{
  guint leaving = 0;

  FOR_EACH_WALL (region, a, b) { leaving += is_on (point, *a, *b) && !vt_point_equal (point, *b); }
  return leaving > 1;
}

double
brute_wall_distance (const VtRegion *region, VtPoint point)
{
  double least = INFINITY;

  FOR_EACH_WALL (region, a, b)
  {
    least = MIN (least, vt_point_distance (point, vt_point_on_segment (point, *a, *b)));
  }
  return least;
}

/* Turning left round @centre from the direction of @start, whether @p comes strictly before @q. */
static gboolean
comes_before (VtPoint centre, VtPoint start, VtPoint p, VtPoint q)
{
  VtPoint points[2] = { p, q };
  gboolean late[2];

  for (guint i = 0; i < 2; i++)
    {
      double side = vt_side (centre, start, points[i]);

      late[i] = side < 0 || (side == 0 && is_on (centre, start, points[i]));
    }
  return late[0] != late[1] ? late[1] : vt_side (centre, p, q) > 0;
}

/* Whether one wedge of the region at @centre holds the directions to both @from and @to. A point
 * where rings touch belongs only to a wedge of half a turn or more. */
static gboolean
passes (const VtRegion *region, VtPoint centre, VtPoint from, VtPoint to)
{
  gboolean is_end = vt_point_equal (centre, from) || vt_point_equal (centre, to);
  VtPoint arriving[32], leaving[32];
  guint n_arriving = 0, n_leaving = 0;

  FOR_EACH_WALL (region, a, b)
  {
    if (is_on (centre, *a, *b) && !vt_point_equal (centre, *a))
      arriving[n_arriving++] = *a;
    if (is_on (centre, *a, *b) && !vt_point_equal (centre, *b))
      leaving[n_leaving++] = *b;
  }
  for (guint i = 0; i < n_leaving && n_arriving > 0; i++)
    {
      VtPoint end = arriving[0];

      for (guint j = 1; j < n_arriving; j++)
        if (comes_before (centre, leaving[i], arriving[j], end))
          end = arriving[j];
      if ((vt_point_equal (centre, from) || !comes_before (centre, leaving[i], end, from))
          && (vt_point_equal (centre, to) || !comes_before (centre, leaving[i], end, to))
          && (!is_end || n_leaving == 1 || vt_side (end, centre, leaving[i]) <= 0))
        return TRUE;
    }
  return n_leaving == 0;
}

gboolean
brute_is_clear (const VtRegion *region, VtPoint from, VtPoint to)
{
  if (vt_point_equal (from, to))
    return TRUE;

  FOR_EACH_WALL (region, a, b)
  {
    if (separates (*a, *b, from, to) && separates (from, to, *a, *b))
      return FALSE;
  }
  for (guint i = 0; i < region->n_points; i++)
    if (is_on (region->points[i], from, to) && !passes (region, region->points[i], from, to))
      return FALSE;
  return passes (region, from, from, to) && passes (region, to, from, to);
}

double
brute_cast (const VtRegion *region, VtPoint from, VtPoint direction, double range)
{
  VtPoint to = vt_point_advance (from, direction, range);

  FOR_EACH_WALL (region, a, b)
  {
    if (separates (*a, *b, from, to) && separates (from, to, *a, *b))
      {
        double distance =
            vt_point_orient (from, *a, *b) / vt_point_cross (direction, vt_point_sub (*b, *a));

        range = MIN (range, distance);
      }
  }
  return range;
}

double *
brute_distances (const VtRegion *region, VtPoint goal)
{
  const VtPoint *points = region->points;
  double *distances = g_new (double, region->n_points);
  g_autofree gboolean *done = g_new0 (gboolean, region->n_points);
  double distance = 0;

  for (guint i = 0; i < region->n_points; i++)
    distances[i] = INFINITY;
  for (VtPoint at = goal;;)
    {
      int next = -1;

      for (guint i = 0; i < region->n_points; i++)
        {
          double through = distance + vt_point_distance (at, points[i]);

          if (through < distances[i] && brute_is_clear (region, at, points[i]))
            distances[i] = through;
          if (!done[i] && distances[i] < (next < 0 ? INFINITY : distances[next]))
            next = i;
        }
      if (next < 0)
        return distances;
      done[next] = TRUE;
      at = points[next];
      distance = distances[next];
    }
}

double
brute_path (const VtRegion *region, const double *distances, VtPoint from, VtPoint goal)
{
  double least = brute_is_clear (region, from, goal) ? vt_point_distance (from, goal) : INFINITY;

  for (guint i = 0; i < region->n_points; i++)
    {
      double through = vt_point_distance (from, region->points[i]) + distances[i];

      if (through < least && brute_is_clear (region, from, region->points[i]))
        least = through;
    }
  return least;
}
