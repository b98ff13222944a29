/* Finding bots that flap: that swap back and forth between two rules, many times in a row, without
 * keeping to either for more than half a second. */
#pragma once

#include "replay/vt-recording.h"

/* The flapping of one player's bots between two rules. */
typedef struct
{
  guint player;   /* in one match the team; in an experiment, an index into its players */
  guint lines[2]; /* rising; 0 is "no rule" */
  guint64 swaps;  /* by all bots, in all bouts */

  /* The longest bout: */
  VtTeam team;
  guint number; /* of the bot, from 1 */
  guint first_tick, last_tick;
  guint bout_swaps;
  guint64 match; /* its number in an experiment's plan */
} VtFlap;

/* Watches one bot. Start with its team and number, and all else zero. */
typedef struct
{
  VtTeam team;
  guint number;
  guint line, line_before;
  guint first_tick, last_tick, swaps; /* of the bout in progress */
} VtFlapDetector;

/* Tells @detector that from @tick on its bot follows the rule at @line; telling it again does no
 * harm. A bout that this ends goes into @flaps, an array of VtFlap. */
void vt_flap_detector_feed (VtFlapDetector *detector, guint tick, guint line, GArray *flaps);

/* Call it when the match is over, for the bout in progress. */
void vt_flap_detector_finish (VtFlapDetector *detector, GArray *flaps);

/* Adds @flap to the entry of @flaps that has its player and lines, or appends it. */
void vt_flaps_add (GArray *flaps, const VtFlap *flap);

/* An array of the VtFlap in what has been recorded so far. */
GArray *vt_flaps_from_recording (const VtRecording *recording);

/* Sentences that give the lines, the longest bout and the cure, in the user's language. */
char *vt_flap_describe (const VtFlap *flap);

/* The cure alone. */
const char *vt_flap_get_cure (void);
