/* When a team was last at each patrol point, or set out for it.
 *
 * Most rule files never ask, so a visit is only noted, and is put down to its point when one does.
 * That changes no answer, so a mind may ask. */
#pragma once

#include "space/vt-space.h"

typedef struct _VtVisits VtVisits;

/* @space must outlive the result. A point that is yet to be visited has the tick @never. */
VtVisits *vt_visits_new (const VtSpace *space, int never);
VtVisits *vt_visits_copy (const VtVisits *visits);
void vt_visits_free (VtVisits *visits);

/* @tick is no earlier than the last that was noted. */
void vt_visits_note (VtVisits *visits, VtPoint position, int tick);

/* One for each patrol point, good until the next visit is noted. */
const int *vt_visits_get_ticks (VtVisits *visits);
