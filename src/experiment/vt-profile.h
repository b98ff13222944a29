/* Why a player won or lost: what its bots did, summed over matches. */
#pragma once

#include "experiment/vt-heatmap.h"

/* Passage widths: under 3 m, under 6 m, under 12 m, and wider. */
#define VT_N_WIDTH_BANDS 4

/* One second of match time, summed over the matches that were still on in it. */
typedef struct
{
  guint64 matches;
  guint64 team_ticks; /* of all the team's bots, alive or dead */
  guint64 state_ticks[VT_N_STATES];
} VtProfileSecond;

typedef struct
{
  guint64 matches;
  guint64 bot_ticks;
  guint64 state_ticks[VT_N_STATES];
  guint64 kills_by_state[VT_N_STATES], deaths_by_state[VT_N_STATES];
  guint64 kills_by_width[VT_N_WIDTH_BANDS], deaths_by_width[VT_N_WIDTH_BANDS];

  /* By rule_line, below n_lines: the bot ticks in which that rule decided. 0 is "no rule". */
  guint64 *line_ticks;
  guint n_lines;

  VtProfileSecond *seconds;
  guint n_seconds;

  /* For each of the plan's maps, as red and as blue. Only an experiment on two files keeps them
   * for each player, so each may be NULL. */
  VtHeatmap *(*heatmaps)[VT_N_TEAMS];
  guint n_maps;
} VtProfile;

/* "under 3 m" and the like, in the user's language. */
char *vt_width_band_describe (guint band);

/* In metres; the last band ends at infinity. */
double vt_width_band_start (guint band);

/* A new heatmap of both sides together on @map, or NULL. */
VtHeatmap *vt_profile_sum_heatmaps (const VtProfile *profile, guint map);

/* Adds the counters of @other, but not its heatmaps. */
void vt_profile_add (VtProfile *profile, const VtProfile *other);

/* The copy has heatmaps of its own. */
VtProfile vt_profile_copy (const VtProfile *profile);
void vt_profile_clear (VtProfile *profile);

/* Makes room for lines up to @line. */
void vt_profile_reserve_line (VtProfile *profile, guint line);

/* Makes room for that @second, and returns it. */
VtProfileSecond *vt_profile_reserve_second (VtProfile *profile, guint second);

/* The bot ticks in which the rule at @line decided. */
guint64 vt_profile_get_line_ticks (const VtProfile *profile, guint line);
