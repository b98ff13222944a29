/* Shrinking the walkable area to where a bot's centre can be: its erosion by a disc. */
#pragma once

#include <gio/gio.h>

#include "base/vt-region.h"

/* The part of @walkable that is at least @radius from every wall. A quarter circle round a corner
 * becomes so many straight @pieces, with their ends on the circle. */
VtRegion *vt_region_erode (const VtRegion *walkable,
                           double radius,
                           guint pieces,
                           GCancellable *cancellable,
                           GError **error);

/* About how many points that makes, for a radius above 0. */
double vt_region_count_eroded_points (const VtRegion *walkable, guint pieces);
