/* Measuring what a search has found, on seeds that no search uses: the only source of a reported
 * score. Each claim gets a paired test against its baseline, with Bonferroni's correction for being
 * one of several. */
#pragma once

#include "experiment/vt-results.h"
#include "search/vt-search.h"

/* That @rules do better than @baseline. Without a baseline: that they score more than a half. */
typedef struct
{
  VtRules *rules, *baseline;
} VtClaim;

/* What came of a claim. Immutable, and shared by threads. */
typedef struct
{
  VtTestBed *bed;
  VtRules *rules, *baseline;
  VtEstimate score, baseline_score; /* the latter is NaN without a baseline */
  VtEstimate difference;            /* corrected; without a baseline, the score less a half */
  gboolean is_confirmed;            /* its whole interval is above 0 */
  VtEstimate *by_map;               /* the difference on each map, corrected for the maps too */

  /* A match that the rules win and the baseline loses, or the nearest to that; if it has none, the
   * rules did better in no match. */
  gboolean has_example;
  VtTrial example;
  VtTeam example_side;
} VtGain;

/* The trials that suit a confirmation at the end of a search with @budget on @bed. */
guint vt_confirmation_count_trials (const VtTestBed *bed, guint64 budget);

/* Plays all @claims in the same @n_trials fresh trials, and gives a VtGain for each; or NULL if the
 * search is cancelled. A file that several claims name is played once. @comparisons is how many
 * claims the whole search may put to the test, these included. */
GPtrArray *vt_confirm (VtSearch *search,
                       VtTestBed *bed,
                       const VtClaim *claims,
                       guint n_claims,
                       guint n_trials,
                       guint comparisons,
                       GError **error);

/* One claim, which is the search's only one, in as many trials as suit the matches played. */
VtGain *vt_confirm_one (VtSearch *search, VtTestBed *bed, VtClaim claim, GError **error);

/* With no figures yet, for whoever has stored them. */
VtGain *vt_gain_new (VtTestBed *bed, VtClaim claim);
VtGain *vt_gain_ref (VtGain *gain);
void vt_gain_unref (VtGain *gain);

/* For checkpoints: the figures of @gain, floating; and the gain again, for the same bed and claim.
 */
GVariant *vt_gain_save (const VtGain *gain);
VtGain *vt_gain_restore (GVariant *saved, VtTestBed *bed, VtClaim claim);

/* The file to keep: the rules if they are confirmed, and else the baseline. */
VtRules *vt_gain_get_best (const VtGain *gain);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtGain, vt_gain_unref)
