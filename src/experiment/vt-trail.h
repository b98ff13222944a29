/* What one match shows of its map: where bots stood, where they met, and which team came first. */
#pragma once

#include "sim/vt-match.h"

#define VT_GROUND_CELL_SIZE 2.0 /* metres */

/* Ticks that a living bot spent in one cell of the ground, without a break. */
typedef struct
{
  guint cell, ticks;
} VtStay;

typedef struct
{
  guint first_ticks[VT_N_EVENT_KINDS]; /* of its bots' events; 0 for never */
  guint kills;
  guint shots_taken;
  double shelter, light; /* of the bot that was shot at, summed over those shots */
} VtTeamTrail;

/* Start with all zeros. */
typedef struct
{
  GArray *stays; /* of VtStay */
  guint *latest; /* for each bot, its last stay, from 1 */
  guint site;    /* at which the flag began */

  gboolean has_contact;
  VtPoint shooter, target; /* in the first shot */
  VtTeamTrail teams[VT_N_TEAMS];
} VtTrail;

/* Adds the latest tick of @match. */
void vt_trail_extend (VtTrail *trail, const VtMatch *match);
void vt_trail_clear (VtTrail *trail);

/* The cells along a side of so many @metres. */
static inline guint
vt_ground_count_cells (double metres)
{
  return MAX (ceil (metres / VT_GROUND_CELL_SIZE), 1);
}

/* The cell of a map with these @bounds that holds @point, or the nearest; they go row by row. */
static inline guint
vt_ground_find_cell (VtBounds bounds, VtPoint point)
{
  VtPoint size = vt_bounds_size (bounds);
  guint columns = vt_ground_count_cells (size.x), rows = vt_ground_count_cells (size.y);
  double column = (point.x - bounds.min.x) / VT_GROUND_CELL_SIZE;
  double row = (point.y - bounds.min.y) / VT_GROUND_CELL_SIZE;

  return (guint) CLAMP (row, 0, rows - 1) * columns + (guint) CLAMP (column, 0, columns - 1);
}
