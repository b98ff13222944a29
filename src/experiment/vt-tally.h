/* The running sums of an experiment. Rows go in one at a time, in seed order, and count once their
 * round is whole; so the sums, and the moment of stopping, do not depend on who played them. */
#pragma once

#include "experiment/vt-observation.h"
#include "experiment/vt-results.h"
#include "experiment/vt-typical.h"
#include "statistics/vt-statistics.h"

typedef struct
{
  VtRecord by_side[VT_N_TEAMS], by_reason[VT_N_REASONS];
  VtPairSample score, difference;
} VtCandidateSums;

/* What VtFindings are made from. */
typedef struct
{
  VtCandidateSums *candidates;
  VtPairSample *matchups;
  VtPairSample *differences; /* for each matchup, from the baseline's against the same opponent */
  VtPairSample red_score;
  guint64 winners[VT_WINNER_DRAW + 1], reasons[VT_N_REASONS];
  guint64 matches, ticks, bot_ticks;
} VtSums;

typedef struct
{
  VtTypical wins, losses;
} VtExamples;

typedef struct
{
  VtPlan *plan;
  guint64 rounds;  /* but those of the confirmation */
  guint64 matches; /* all that were added */
  guint64 next;    /* no match numbered below this is still to come */
  gboolean decided;

  VtSums overall, *by_map;
  VtSums confirmation; /* of a sweep's best value and baseline, in further rounds */
  VtOutcome *round;    /* the outcomes so far of the round in progress */

  VtExamples *examples; /* for each candidate */
  VtExamples changes;   /* A's matches that went better, or worse, than B's with the same luck */

  GArray *flaps;         /* of VtFlap */
  VtProfile *profiles;   /* for each player */
  VtHeatmap **heatmaps;  /* for each map that can be played: the heat that is in no profile */
  VtMapSurvey **surveys; /* likewise, if the kind judges maps */
} VtTally;

VtTally *vt_tally_new (VtPlan *plan);
void vt_tally_free (VtTally *tally);

/* Moves @number on to the first match from there that is to be played. FALSE if there is none, or
 * none until more rows are in. */
gboolean vt_tally_find_match (const VtTally *tally, guint64 *number);

/* @row is the one that is due. @observation is NULL for a row that was not played just now. */
void vt_tally_add (VtTally *tally, const VtRow *row, const VtObservation *observation);

/* Whether all rounds but those of a confirmation are in, or the question is decided. */
gboolean vt_tally_has_all_rounds (const VtTally *tally);

/* The candidate with the most points; of equals, the baseline or else the first. */
guint vt_sums_find_best (const VtSums *sums, const VtPlan *plan);

/* The findings so far. */
VtResults *vt_results_new (const VtTally *tally);
