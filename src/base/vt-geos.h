/* The bridge to GEOS: a context for each thread, and regions to and from geometries. */
#pragma once

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

#include "base/vt-region.h"

/* The calling thread's context. */
GEOSContextHandle_t vt_geos (void);

/* Sets @error from what GEOS last complained of on this thread, and returns FALSE. */
gboolean vt_geos_fail (GError **error);

void vt_geos_free (GEOSGeometry *geometry);

/* A closed ring through @count points, at least three; the first is not repeated. */
GEOSGeometry *vt_geos_ring (const VtPoint *points, guint count);

/* An array of the VtPoint of a line string. */
GArray *vt_geos_list_points (const GEOSGeometry *line);

/* A multipolygon. */
GEOSGeometry *vt_geos_from_region (const VtRegion *region);

/* The polygons in @geometry, in a canonical order; its lines and points are left out. */
VtRegion *vt_geos_to_region (const GEOSGeometry *geometry);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GEOSGeometry, vt_geos_free)
