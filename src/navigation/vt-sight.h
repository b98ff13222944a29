/* What can be seen, and shot, from where. Immutable once built, and shared by threads. */
#pragma once

#include <gio/gio.h>

#include "base/vt-region.h"

typedef struct _VtSight VtSight;

/* @open is the area that sight passes through; it is not kept. */
VtSight *vt_sight_new (const VtRegion *open, GCancellable *cancellable, GError **error);
void vt_sight_free (VtSight *sight);

/* Exact, and the same in both directions. */
gboolean vt_sight_is_clear (const VtSight *sight, VtPoint from, VtPoint to);

/* The same for points that are not on a wall, and quicker for a line that has moved little. It
 * tries the wall in @suspect first, and leaves there the one that blocks it. Begin with 0. */
gboolean vt_sight_is_clear_of (const VtSight *sight, VtPoint from, VtPoint to, guint32 *suspect);

/* The two ends of a @wall that has been a suspect. */
void vt_sight_get_wall (const VtSight *sight, guint32 wall, VtPoint ends[2]);

/* Metres from @from along the unit vector @direction to the first wall, at most @range. */
double vt_sight_cast (const VtSight *sight, VtPoint from, VtPoint direction, double range);

/* Square metres visible from @from within @range; 0 inside an obstacle. */
double vt_sight_visible_area (const VtSight *sight, VtPoint from, double range);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtSight, vt_sight_free)
