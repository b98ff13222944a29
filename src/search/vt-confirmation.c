#include "search/vt-confirmation.h"

#include "statistics/vt-statistics.h"

/* A confirmation of one file against its baseline costs a sixth of the budget, within these. */
#define BUDGET_PER_TRIAL (6 * 2 * VT_TRIAL_MATCHES)
#define LEAST_TRIALS 200
#define MOST_TRIALS 10000

#define BATCH_TRIALS 64

/* The sums for one claim. */
typedef struct
{
  guint rules, baseline; /* into the distinct files */
  VtPairSample score, baseline_score, difference;
  VtPairSample *by_map;
  int example_lead; /* in half points */
} Tally;

guint
vt_confirmation_count_trials (const VtTestBed *bed, guint64 budget)
{
  guint trials = CLAMP (budget / BUDGET_PER_TRIAL, LEAST_TRIALS, MOST_TRIALS);
  guint cycle = bed->maps->len * MAX (bed->opponents->len, 1);

  return (trials + cycle - 1) / cycle * cycle;
}

VtGain *
vt_gain_ref (VtGain *gain)
{
  return g_atomic_rc_box_acquire (gain);
}

static void
clear_gain (gpointer data)
{
  VtGain *gain = data;

  vt_test_bed_unref (gain->bed);
  vt_rules_unref (gain->rules);
  g_clear_pointer (&gain->baseline, vt_rules_unref);
  g_free (gain->by_map);
}

void
vt_gain_unref (VtGain *gain)
{
  g_atomic_rc_box_release_full (gain, clear_gain);
}

VtGain *
vt_gain_new (VtTestBed *bed, VtClaim claim)
{
  VtGain *gain = g_atomic_rc_box_new0 (VtGain);

  gain->bed = vt_test_bed_ref (bed);
  gain->rules = vt_rules_ref (claim.rules);
  gain->baseline = claim.baseline != NULL ? vt_rules_ref (claim.baseline) : NULL;
  gain->by_map = g_new0 (VtEstimate, bed->maps->len);
  return gain;
}

GVariant *
vt_gain_save (const VtGain *gain)
{
  const VtEstimate overall[] = { gain->score, gain->baseline_score, gain->difference };

  return g_variant_new ("(@ay@aybbuutu)",
                        g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, overall, sizeof overall, 1),
                        g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, gain->by_map,
                                                   gain->bed->maps->len * sizeof (VtEstimate), 1),
                        gain->is_confirmed, gain->has_example, gain->example.map,
                        gain->example.opponent, gain->example.seed, gain->example_side);
}

VtGain *
vt_gain_restore (GVariant *saved, VtTestBed *bed, VtClaim claim)
{
  VtGain *gain = vt_gain_new (bed, claim);
  g_autoptr (GVariant) overall = NULL;
  g_autoptr (GVariant) by_map = NULL;
  VtEstimate estimates[3];

  g_variant_get (saved, "(@ay@aybbuutu)", &overall, &by_map, &gain->is_confirmed,
                 &gain->has_example, &gain->example.map, &gain->example.opponent,
                 &gain->example.seed, &gain->example_side);
  g_assert (g_variant_get_size (overall) == sizeof estimates);
  g_assert (g_variant_get_size (by_map) == bed->maps->len * sizeof (VtEstimate));
  g_variant_store (overall, estimates);
  g_variant_store (by_map, gain->by_map);
  gain->score = estimates[0];
  gain->baseline_score = estimates[1];
  gain->difference = estimates[2];
  return gain;
}

VtRules *
vt_gain_get_best (const VtGain *gain)
{
  return gain->is_confirmed || gain->baseline == NULL ? gain->rules : gain->baseline;
}

static gboolean
play_alike (gconstpointer a, gconstpointer b)
{
  return g_str_equal (vt_rules_get_checksum (a), vt_rules_get_checksum (b));
}

static guint
enter (GPtrArray *files, VtRules *rules)
{
  guint index = files->len;

  if (!g_ptr_array_find_with_equal_func (files, rules, play_alike, &index))
    g_ptr_array_add (files, rules);
  return MIN (index, files->len - 1);
}

static void
add_round (VtPairSample *sample, int points)
{
  vt_pair_sample_add (sample, points);
  vt_pair_sample_end_round (sample);
}

/* @outcomes are those of one trial: each file's, from each side. */
static void
count_trial (Tally *tally, VtGain *gain, VtTrial trial, const VtOutcome *outcomes)
{
  int points = 0, baseline_points = 0;

  for (VtTeam side = 0; side < VT_N_TEAMS; side++)
    {
      const VtOutcome *other = &outcomes[tally->baseline * VT_TRIAL_MATCHES + side];
      int own = vt_outcome_get_points (&outcomes[tally->rules * VT_TRIAL_MATCHES + side], side);
      int baseline = gain->baseline != NULL ? vt_outcome_get_points (other, side) : 1;

      /* Of two that are as good, the one as red: that is where the user's file mostly plays. */
      int lead = 2 * (own - baseline) - (side != VT_TEAM_RED);

      points += own;
      baseline_points += baseline;
      if (lead > tally->example_lead)
        {
          tally->example_lead = lead;
          gain->has_example = TRUE;
          gain->example = trial;
          gain->example_side = side;
        }
    }
  add_round (&tally->score, points);
  if (gain->baseline != NULL)
    add_round (&tally->baseline_score, baseline_points);
  add_round (&tally->difference, points - baseline_points);
  add_round (&tally->by_map[trial.map], points - baseline_points);
}

static void
judge (VtGain *gain, const Tally *tally, guint comparisons)
{
  guint n_maps = gain->bed->maps->len;

  gain->score = vt_pair_sample_estimate (&tally->score, VT_SAMPLE_SCORE, (VtCoverage){ 0 });
  gain->baseline_score =
      vt_pair_sample_estimate (&tally->baseline_score, VT_SAMPLE_SCORE, (VtCoverage){ 0 });
  gain->difference = vt_pair_sample_estimate (&tally->difference, VT_SAMPLE_DIFFERENCE,
                                              (VtCoverage){ .comparisons = comparisons });
  gain->is_confirmed = vt_verdict_of (gain->difference, 0) == VT_VERDICT_A;
  for (guint map = 0; map < n_maps; map++)
    gain->by_map[map] =
        vt_pair_sample_estimate (&tally->by_map[map], VT_SAMPLE_DIFFERENCE,
                                 (VtCoverage){ .comparisons = comparisons * n_maps });
}

GPtrArray *
vt_confirm (VtSearch *search,
            VtTestBed *bed,
            const VtClaim *claims,
            guint n_claims,
            guint n_trials,
            guint comparisons,
            GError **error)
{
  g_autoptr (GPtrArray) gains = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_gain_unref);
  g_autoptr (GPtrArray) files = g_ptr_array_new ();
  g_autofree Tally *tallies = g_new0 (Tally, n_claims);
  g_autofree VtPairSample *by_map = g_new0 (VtPairSample, (gsize) n_claims * bed->maps->len);
  guint64 first = vt_search_take_trials (search, TRUE, n_trials);

  for (guint i = 0; i < n_claims; i++)
    {
      VtGain *gain = vt_gain_new (bed, claims[i]);
      VtRules *baseline = claims[i].baseline;

      g_ptr_array_add (gains, gain);
      tallies[i].rules = enter (files, gain->rules);
      tallies[i].baseline = baseline != NULL ? enter (files, baseline) : 0;
      tallies[i].by_map = &by_map[(gsize) i * bed->maps->len];
    }

  gsize trial_matches = (gsize) files->len * VT_TRIAL_MATCHES;
  g_autofree VtJob *jobs = g_new0 (VtJob, BATCH_TRIALS * trial_matches);
  g_autofree VtOutcome *outcomes = g_new (VtOutcome, BATCH_TRIALS * trial_matches);

  for (guint done = 0; done < n_trials; done += BATCH_TRIALS)
    {
      guint count = MIN (n_trials - done, BATCH_TRIALS);
      VtTrial trials[BATCH_TRIALS];

      for (guint t = 0; t < count; t++)
        {
          trials[t] = vt_search_get_trial (search, bed, TRUE, first + done + t);
          for (guint match = 0; match < trial_matches; match++)
            jobs[t * trial_matches + match].setup = vt_test_bed_get_setup (
                bed, trials[t], files->pdata[match / VT_TRIAL_MATCHES], match % VT_TRIAL_MATCHES);
        }
      if (!vt_search_play (search, TRUE, jobs, count * trial_matches, outcomes, NULL))
        {
          vt_search_set_error_if_cancelled (search, error);
          return NULL;
        }
      for (guint t = 0; t < count; t++)
        for (guint i = 0; i < n_claims; i++)
          count_trial (&tallies[i], gains->pdata[i], trials[t], &outcomes[t * trial_matches]);
    }

  for (guint i = 0; i < n_claims; i++)
    judge (gains->pdata[i], &tallies[i], MAX (comparisons, n_claims));
  return g_steal_pointer (&gains);
}

VtGain *
vt_confirm_one (VtSearch *search, VtTestBed *bed, VtClaim claim, GError **error)
{
  guint n_trials = vt_confirmation_count_trials (bed, vt_search_get_progress (search).played);
  g_autoptr (GPtrArray) gains = vt_confirm (search, bed, &claim, 1, n_trials, 1, error);

  return gains != NULL ? vt_gain_ref (gains->pdata[0]) : NULL;
}
