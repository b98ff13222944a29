/* What an experiment has found so far. Immutable, and shared by threads.
 *
 * A score runs from 0 to 1, and a draw is half. */
#pragma once

#include "experiment/vt-flapping.h"
#include "experiment/vt-map-survey.h"
#include "experiment/vt-plan.h"
#include "experiment/vt-profile.h"

typedef enum
{
  VT_VERDICT_UNDECIDED,
  VT_VERDICT_A,
  VT_VERDICT_B,
} VtVerdict;

/* Matches, as one player saw them. */
typedef struct
{
  guint64 wins, losses, draws;
} VtRecord;

/* How a candidate did, over all maps or on one. */
typedef struct
{
  VtRecord record;
  VtRecord by_side[VT_N_TEAMS];
  VtRecord by_reason[VT_N_REASONS];
  VtEstimate score;

  /* Its score less the baseline's, paired by seed. Only in a paired design. */
  VtEstimate difference;

  /* Elo points above the field's mean. Only in a round robin. */
  VtEstimate rating;
} VtStanding;

/* The findings over all maps, or on one. */
typedef struct
{
  VtStanding *standings; /* for each candidate */
  VtEstimate *matchups;  /* for each of the plan's matchups: its player's score */

  /* Paired: for each opponent, A's score less B's. */
  VtEstimate *differences;

  guint best; /* the candidate with the highest score */

  VtEstimate red_score; /* side advantage; not for a branch */
  guint64 red_wins, blue_wins, draws;
  guint64 reasons[VT_N_REASONS];
  guint64 matches, ticks, bot_ticks;
  double ground_used; /* see vt_ground_measure_use(); NaN unless measured, on one map */
} VtFindings;

/* A match worth watching. */
typedef struct
{
  const char *name; /* in JSON: "typical_win", "typical_loss", "gained" or "lost" */
  guint player;     /* whose win or loss it is */
  char *title;      /* in the user's language */
  VtRow row;
} VtHighlight;

struct _VtResults
{
  VtPlan *plan;
  guint64 rounds, matches;
  gboolean complete;   /* FALSE while live, and when cancelled */
  gboolean sequential; /* the intervals are those that stay valid under repeated looks */

  /* The figure that answers the question; the kind chooses it. */
  VtEstimate headline;
  VtVerdict verdict;
  char *sentence; /* the verdict in plain words */

  VtFindings overall;
  VtFindings *by_map;

  /* The candidate with the highest score, unless the kind singles out another. */
  guint best;

  /* In a round robin: the second best, and the best one's rating less its. */
  guint runner_up;
  VtEstimate lead;

  /* If the kind confirms: the best one's standing on fresh seeds. Its score has no pairs until
   * then. */
  VtStanding confirmation;

  VtProfile *profiles;   /* for each player; they cover no match that was only read from a file */
  GArray *flaps;         /* of VtFlap, in those same matches */
  VtHeatmap **heatmaps;  /* for each map, of all bots; each may be NULL */
  VtMapSurvey **surveys; /* likewise, if the kind judges maps */

  VtHighlight *highlights;
  guint n_highlights;
};

/* Fills in up to this many @spots, each on open ground, for a @map that has a heatmap. */
#define VT_N_DEADLY_PLACES 5
guint vt_results_find_deadly_places (const VtResults *results, guint map, VtHotSpot *spots);

VtResults *vt_results_ref (VtResults *results);
void vt_results_unref (VtResults *results);

/* For a win matrix: the score of @player against @opponent, with no pairs if they never met. */
VtEstimate vt_results_get_matchup (const VtResults *results, guint player, guint opponent);

/* The candidates from the highest score down. Free it with g_free(). */
guint *vt_results_rank (const VtResults *results);

/* Of the candidates but @excluded, the one with the highest score times @sign. */
guint vt_results_find_extreme (const VtResults *results, guint excluded, int sign);

static inline const char *
vt_results_label (const VtResults *results, guint player)
{
  return results->plan->players[player].label;
}

/* A if @estimate is clearly above @even, and B if it is clearly below. */
VtVerdict vt_verdict_of (VtEstimate estimate, double even);

/* The name in JSON; never translated. */
const char *vt_verdict_name (VtVerdict verdict);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtResults, vt_results_unref)
