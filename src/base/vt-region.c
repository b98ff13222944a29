#include "base/vt-region.h"

void
vt_region_free (VtRegion *region)
{
  if (region == NULL)
    return;
  g_free (region->points);
  g_free (region->rings);
  g_free (region);
}

double
vt_ring_area (const VtPoint *points, guint count)
{
  double twice = 0;

  for (guint i = 2; i < count; i++)
    twice += vt_point_orient (points[0], points[i - 1], points[i]);
  return twice / 2;
}

double
vt_region_area (const VtRegion *region)
{
  double area = 0;

  for (guint r = 0; r < region->n_rings; r++)
    area += vt_ring_area (region->points + region->rings[r].first, region->rings[r].count);
  return area;
}

VtBounds
vt_region_bounds (const VtRegion *region)
{
  VtBounds bounds = vt_bounds_empty ();

  for (guint i = 0; i < region->n_points; i++)
    vt_bounds_include (&bounds, region->points[i]);
  return bounds;
}

gboolean
vt_region_contains (const VtRegion *region, VtPoint point)
{
  gboolean inside = FALSE;

  for (guint r = 0; r < region->n_rings; r++)
    {
      const VtPoint *ring = region->points + region->rings[r].first;
      guint count = region->rings[r].count;

      for (guint i = 0, previous = count - 1; i < count; previous = i++)
        {
          VtPoint a = ring[previous], b = ring[i];
          if ((a.y > point.y) != (b.y > point.y)
              && (vt_point_orient (a, b, point) > 0) == (b.y > a.y))
            inside = !inside;
        }
    }
  return inside;
}

VtRegion *
vt_region_new_take (GArray *points, GArray *rings)
{
  VtRegion *region = g_new (VtRegion, 1);

  region->n_points = points->len;
  region->points = g_array_steal (points, NULL);
  region->n_rings = rings->len;
  region->rings = g_array_steal (rings, NULL);
  return region;
}
