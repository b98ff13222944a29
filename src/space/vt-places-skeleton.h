/* The places that are read off the skeleton: local extremes of its width and turn, and its forks
 * and ends. */
#pragma once

#include "space/vt-space.h"
#include "space/vt-thinning.h"

/* An array of VtPlace, of which some may crowd each other or be outside the arena. */
GArray *vt_skeleton_list_places (const VtSkeleton *skeleton, VtPlaceKind kind);
