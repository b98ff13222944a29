/* An area of the plane: polygons with holes, in flat arrays. */
#pragma once

#include "base/vt-point.h"

/* A closed outline; its first point is not repeated. */
typedef struct
{
  guint first, count; /* into the region's points */
  guint polygon;      /* a polygon's first ring is its shell, and its holes follow */
} VtRing;

/* Valid in the OGC sense: rings never cross, but may touch at points. The area lies on the side of
 * each edge (a, b) where vt_point_orient (a, b, p) is positive. */
typedef struct
{
  VtPoint *points;
  guint n_points;
  VtRing *rings;
  guint n_rings;
} VtRegion;

#define VT_REGION_VARIANT_TYPE "aaa(dd)"

/* Empties @points, an array of VtPoint, and @rings, one of VtRing, into a new region. */
VtRegion *vt_region_new_take (GArray *points, GArray *rings);
void vt_region_free (VtRegion *region);

/* Signed: positive for a shell, negative for a hole. */
double vt_ring_area (const VtPoint *points, guint count);

double vt_region_area (const VtRegion *region);
VtBounds vt_region_bounds (const VtRegion *region);

/* Looks at every edge, so not for use in a tick. */
gboolean vt_region_contains (const VtRegion *region, VtPoint point);

/* Returns a floating reference. */
GVariant *vt_region_to_variant (const VtRegion *region);

/* @variant may come from a stranger: anything but a valid region of finite points is an error. */
VtRegion *vt_region_from_variant (GVariant *variant, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtRegion, vt_region_free)
