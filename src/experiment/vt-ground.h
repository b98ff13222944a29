/* How living bots' time is spread over the arena, in cells of 2 m. */
#pragma once

#include "sim/vt-match.h"

#define VT_GROUND_CELL_SIZE 2.0 /* metres */

/* The share of living bots' time that the ground in use holds. */
#define VT_GROUND_TIME_SHARE 0.95

/* The cells that the bots of one match stood in. Start with all zeros. */
typedef struct
{
  GArray *stays;
  guint *latest; /* for each bot, its last stay, from 1 */
} VtTrail;

/* Adds the latest tick of @match. */
void vt_trail_extend (VtTrail *trail, const VtMatch *match);
void vt_trail_clear (VtTrail *trail);

/* The sum of the trails on one map, which is the same in any order. */
typedef struct _VtGround VtGround;

VtGround *vt_ground_new (const VtSpace *space);
VtGround *vt_ground_copy (const VtGround *ground);
void vt_ground_free (VtGround *ground);
void vt_ground_add (VtGround *ground, const VtTrail *trail);

/* The bot ticks in the cell that holds @point. */
guint64 vt_ground_get_ticks (const VtGround *ground, VtPoint point);

/* The least share of the arena's cells that holds VT_GROUND_TIME_SHARE of the time; NaN before any
 * match. A cell is the arena's if a bot can stand somewhere in it. @least_ticks, which may be NULL,
 * receives the ticks of the quietest cell among them. */
double vt_ground_measure_use (const VtGround *ground, guint64 *least_ticks);
