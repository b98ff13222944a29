/* How living bots' time is spread over the arena: the sum of the trails on one map. */
#pragma once

#include "experiment/vt-trail.h"
#include "replay/vt-packing.h"
#include "statistics/vt-estimate.h"

/* The share of living bots' time that the ground in use holds. */
#define VT_GROUND_TIME_SHARE 0.95

typedef struct _VtGround VtGround;

VtGround *vt_ground_new (const VtSpace *space);
VtGround *vt_ground_copy (const VtGround *ground);
void vt_ground_free (VtGround *ground);

/* @round counts the seeds, from 0. */
void vt_ground_add (VtGround *ground, const VtTrail *trail, guint64 round);

/* For a study. Unpacking fills a new @ground of the same map. */
void vt_ground_pack (GByteArray *to, const VtGround *ground);
void vt_ground_unpack (VtUnpacker *from, VtGround *ground);

/* The bot ticks in the cell that holds @point. */
guint64 vt_ground_get_ticks (const VtGround *ground, VtPoint point);

/* The least share of the arena's cells that holds VT_GROUND_TIME_SHARE of the time; NaN before any
 * match. A cell is the arena's if a bot can stand somewhere in it. @least_ticks, which may be NULL,
 * receives the ticks of the quietest cell among them. */
double vt_ground_measure_use (const VtGround *ground, guint64 *least_ticks);

/* That share on @after less that on @before, which had the same rounds. The interval is from the
 * delete-a-group jackknife, and holds together with as many @comparisons. */
VtEstimate vt_ground_compare_use (const VtGround *before, const VtGround *after, guint comparisons);
