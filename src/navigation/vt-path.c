#include "navigation/vt-path.h"

#include <string.h>

void
vt_path_reserve (VtPath *path, guint count)
{
  if (count <= path->capacity)
    return;

  path->capacity = MAX (2 * count, 16);
  path->points = g_renew (VtPoint, path->points, path->capacity);
}

void
vt_path_assign (VtPath *path, const VtPath *source)
{
  vt_path_reserve (path, source->n_points);
  path->n_points = source->n_points;
  if (source->n_points > 0)
    memmove (path->points, source->points, source->n_points * sizeof (VtPoint));
}

double
vt_path_length (const VtPath *path)
{
  double length = 0;

  for (guint i = 1; i < path->n_points; i++)
    length += vt_point_distance (path->points[i - 1], path->points[i]);
  return length;
}

void
vt_path_clear (VtPath *path)
{
  g_free (path->points);
  *path = (VtPath){ 0 };
}

VtPoint
vt_path_point_at (const VtPath *path, double distance)
{
  g_assert (path->n_points > 0);
  for (guint i = 1; i < path->n_points; i++)
    {
      double leg = vt_point_distance (path->points[i - 1], path->points[i]);

      if (distance < leg)
        return vt_point_lerp (path->points[i - 1], path->points[i], distance / leg);
      distance -= leg;
    }
  return path->points[path->n_points - 1];
}
