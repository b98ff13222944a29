/* Comparing a distance by path with a limit, tick after tick, mostly without finding the path.
 *
 * By the triangle inequality, an end that moves along a clear line changes the distance by no more
 * than that line's length. So the memo keeps bounds, which widen until the limit lies between them,
 * and only then is the distance measured again. */
#pragma once

#include "space/vt-space.h"

/* All zeros is an empty memo. */
typedef struct
{
  VtPoint from, to;
  double distance; /* as last measured; 0 if there was no path */
  double slack;    /* the most that it can have changed since */
} VtDistanceMemo;

/* The distance by path, or any other on the same side of @limit. */
double vt_distance_memo_measure (VtDistanceMemo *memo,
                                 const VtSpace *space,
                                 VtPoint from,
                                 VtPoint to,
                                 double limit);
