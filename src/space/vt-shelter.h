/* How much of a bot the walls hide from a point, by bisecting for their edges across its width. */
#pragma once

#include "navigation/vt-sight.h"

/* See vt_space_shelter(). */
double vt_shelter_measure (const VtSight *sight, double radius, VtPoint at, VtPoint from);
