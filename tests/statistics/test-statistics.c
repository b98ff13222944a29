/* The statistics, against published figures and by seeded simulation. */
#include <math.h>

#include "base/vt-random.h"
#include "statistics/vt-equilibrium.h"
#include "statistics/vt-ratings.h"

static const VtCoverage once = { 0 };
static const VtCoverage sequential = { .sequential = TRUE };

/* How the two matches of a simulated pair come about. */
typedef struct
{
  double score;
  double draws;     /* the share of the largest number of draws that the score allows */
  double sameness;  /* the chance that the second match repeats the first */
  double side_edge; /* the share of the largest side advantage that the score allows */
} Model;

static guint
count_trials (void)
{
  return g_test_thorough () ? 100000 : 2500;
}

static int
play_match (VtRandom *random, double score, double draws)
{
  double half_draws = draws * MIN (score, 1 - score), luck = vt_random_unit (random);

  return luck < score - half_draws ? 2 : luck < score + half_draws ? 1 : 0;
}

static int
play_pair (VtRandom *random, Model model)
{
  double edge = model.side_edge * MIN (model.score, 1 - model.score);
  int first = play_match (random, model.score + edge, model.draws);

  if (vt_random_unit (random) < model.sameness)
    return 2 * first;
  return first + play_match (random, model.score - edge, model.draws);
}

static void
add_round (VtPairSample *sample, int points, guint copies)
{
  for (guint i = 0; i < copies; i++)
    vt_pair_sample_add (sample, points);
  vt_pair_sample_end_round (sample);
}

static VtPairSample
repeat (int points, guint pairs)
{
  VtPairSample sample = { 0 };

  for (guint i = 0; i < pairs; i++)
    add_round (&sample, points, 1);
  return sample;
}

static gboolean
covers (VtEstimate estimate, double truth)
{
  return estimate.low <= truth && truth <= estimate.high;
}

static void
test_published (void)
{
  static const int without[] = { 3, 7, 3, 5, 10, 7, 9, 9, 5, 9, 6, 3 };
  static const int with[] = { 8, 10, 5, 9, 9, 7, 9, 7, 7, 9, 8, 5 };
  VtMoments moments = { .count = 12, .freedom = 11 };
  VtEstimate estimate;

  for (int i = 0; i < 12; i++)
    moments.mean += (with[i] - without[i]) / 12.0;
  for (int i = 0; i < 12; i++)
    moments.variance += pow (with[i] - without[i] - moments.mean, 2) / 11;
  estimate = vt_moments_estimate (moments, 0, VT_ALPHA);

  g_assert_cmpfloat_with_epsilon (vt_moments_t (moments, 0), 2.3762, 5e-5);
  g_assert_cmpfloat_with_epsilon (estimate.p_value, 0.03674, 5e-6);
  g_assert_cmpfloat_with_epsilon (estimate.low, 0.1045, 5e-5);
  g_assert_cmpfloat_with_epsilon (estimate.high, 2.7288, 5e-5);
}

static void
test_no_spread (void)
{
  VtPairSample sweep = repeat (VT_PAIR_POINTS, 20), ties = repeat (2, 50), same = repeat (0, 50);
  VtEstimate estimate = vt_pair_sample_estimate (&sweep, VT_SAMPLE_SCORE, once);

  /* Clopper and Pearson's limit for 20 of 20, and the sign test. */
  g_assert_cmpfloat_with_epsilon (estimate.low, 0.8316, 5e-5);
  g_assert_cmpfloat (estimate.high, ==, 1);
  g_assert_cmpfloat_with_epsilon (estimate.p_value, 2 * pow (0.5, 20), 1e-12);

  for (int i = 0; i < 2; i++)
    {
      estimate = vt_pair_sample_estimate (&ties, VT_SAMPLE_SCORE, i ? once : sequential);
      g_assert_cmpfloat (estimate.p_value, ==, 1);
      g_assert_true (estimate.low < 0.48 && estimate.high > 0.52);
      estimate = vt_pair_sample_estimate (&same, VT_SAMPLE_DIFFERENCE, i ? once : sequential);
      g_assert_cmpfloat (estimate.p_value, ==, 1);
      g_assert_true (estimate.low < -0.04 && estimate.high > 0.04);
    }
}

/* On a map where the side decides nearly every match, five lucky pairs are no verdict. */
static void
test_few_untied (void)
{
  VtPairSample sample = repeat (2, 95);
  VtEstimate estimate;

  for (guint i = 0; i < 5; i++)
    add_round (&sample, VT_PAIR_POINTS, 1);
  estimate = vt_pair_sample_estimate (&sample, VT_SAMPLE_SCORE, once);
  g_assert_cmpfloat (estimate.p_value, ==, 0.0625);
  g_assert_true (covers (estimate, 0.5));
}

static double
measure_coverage (VtRandom *random, Model model, guint pairs, guint copies, guint trials)
{
  guint covered = 0;

  for (guint trial = 0; trial < trials; trial++)
    {
      VtPairSample sample = { 0 };

      for (guint i = 0; i < pairs; i++)
        add_round (&sample, play_pair (random, model), copies);
      covered += covers (vt_pair_sample_estimate (&sample, VT_SAMPLE_SCORE, once), model.score);
    }
  return (double) covered / trials;
}

static void
test_coverage (void)
{
  static const double scores[] = { 0.002, 0.01, 0.05, 0.2, 0.35, 0.5, 0.65, 0.8, 0.97 };
  static const guint sizes[] = { 3, 10, 30, 100, 300 };
  static const Model models[] = { { 0 }, { 0, 0.5 }, { 0, 0, 1 }, { 0, 0.2, 0, 0.8 } };
  VtRandom random = vt_random_new (1, 0);
  guint trials = count_trials ();

  for (guint s = 0; s < G_N_ELEMENTS (scores); s++)
    for (guint n = 0; n < G_N_ELEMENTS (sizes); n++)
      for (guint m = 0; m < G_N_ELEMENTS (models); m++)
        {
          Model model = models[m];
          double coverage;

          model.score = scores[s];
          coverage = measure_coverage (&random, model, sizes[n], 1, trials);
          g_test_message ("score %g, %u pairs, model %u: %.4f", scores[s], sizes[n], m, coverage);
          g_assert_cmpfloat (coverage, >=, 0.93);
          if (sizes[n] >= 100 && scores[s] >= 0.2 && scores[s] <= 0.8)
            g_assert_cmpfloat (coverage, <=, 0.97);
        }
}

/* The same opponent given three times must not triple the evidence. */
static void
test_shared_seeds (void)
{
  VtRandom random = vt_random_new (2, 0);
  double coverage = measure_coverage (&random, (Model){ 0.4 }, 100, 3, count_trials ());

  g_assert_true (coverage >= 0.93 && coverage <= 0.97);
}

/* An edit changes few matches, so most differences are 0. */
static void
test_difference_coverage (void)
{
  static const double changed[] = { 0.005, 0.02, 0.05, 0.2, 1 };
  VtRandom random = vt_random_new (3, 0);
  guint trials = count_trials ();

  for (guint c = 0; c < G_N_ELEMENTS (changed); c++)
    {
      guint covered = 0;

      for (guint trial = 0; trial < trials; trial++)
        {
          VtPairSample sample = { 0 };
          VtEstimate estimate;

          for (guint i = 0; i < 100; i++)
            {
              int edited = play_pair (&random, (Model){ 0.7 });
              int points = edited - play_pair (&random, (Model){ 0.4 });

              add_round (&sample, vt_random_unit (&random) < changed[c] ? points : 0, 1);
            }
          estimate = vt_pair_sample_estimate (&sample, VT_SAMPLE_DIFFERENCE, once);
          covered += covers (estimate, 0.3 * changed[c]);
          g_assert_cmpint (covers (estimate, 0), ==, estimate.p_value >= VT_ALPHA);
        }
      g_test_message ("%g changed: %.4f", changed[c], (double) covered / trials);
      g_assert_cmpfloat (covered, >=, 0.93 * trials);
    }
}

/* Returns the pairs that it took to decide, or 0. */
static guint
run_until_decided (VtRandom *random, Model model, guint limit, VtEstimate *estimate)
{
  VtPairSample sample = { 0 };
  gboolean decided = FALSE;

  while (!decided && sample.pairs < limit)
    {
      add_round (&sample, play_pair (random, model), 1);
      decided = vt_pair_sample_sequential_p_value (&sample, VT_SAMPLE_SCORE) < VT_ALPHA;
    }
  *estimate = vt_pair_sample_estimate (&sample, VT_SAMPLE_SCORE, sequential);
  g_assert_cmpint (covers (*estimate, 0.5), ==, !decided);
  return decided ? sample.pairs : 0;
}

static void
test_false_winners (void)
{
  static const Model models[] = { { 0.5 }, { 0.5, 0, 1 }, { 0.5, 0.5, 0, 0.8 } };
  VtRandom random = vt_random_new (4, 0);
  guint trials = g_test_thorough () ? 4000 : 400, limit = g_test_thorough () ? 5000 : 1000;

  for (guint m = 0; m < G_N_ELEMENTS (models); m++)
    {
      guint false_winners = 0;
      VtEstimate estimate;

      for (guint trial = 0; trial < trials; trial++)
        false_winners += run_until_decided (&random, models[m], limit, &estimate) > 0;
      g_test_message ("model %u: %.4f false winners", m, (double) false_winners / trials);
      g_assert_cmpfloat (false_winners, <=, VT_ALPHA * trials);
    }
}

static void
test_true_winners (void)
{
  static const double scores[] = { 0.55, 0.6, 0.3, 1 };
  VtRandom random = vt_random_new (5, 0);

  for (guint s = 0; s < G_N_ELEMENTS (scores); s++)
    {
      guint covered = 0, pairs = 0;

      for (guint trial = 0; trial < 400; trial++)
        {
          VtEstimate estimate;
          guint needed = run_until_decided (&random, (Model){ scores[s] }, 5000, &estimate);

          g_assert_cmpuint (needed, >, 0);
          pairs += needed;
          covered += covers (estimate, scores[s]);
        }
      g_test_message ("score %g: %.0f pairs on average", scores[s], pairs / 400.0);
      g_assert_cmpuint (covered, >=, 380);
      g_assert_cmpuint (pairs / 400, <, 700);
    }
}

static void
test_ratings (void)
{
  static const double truth[] = { 200, 50, -70, -180 };
  static const VtMatchup matchups[] = {
    { 0, 1 }, { 0, 2 }, { 0, 3 }, { 1, 2 }, { 1, 3 }, { 2, 3 }
  };
  VtRandom random = vt_random_new (6, 0);
  guint all_covered = 0, trials = 1000;

  for (guint trial = 0; trial < trials; trial++)
    {
      VtPairSample scores[6] = { 0 };
      g_autoptr (VtRatings) ratings = NULL;
      guint covered = 0;

      for (guint m = 0; m < 6; m++)
        {
          double gap = truth[matchups[m].player] - truth[matchups[m].opponent];
          Model model = { 1 / (1 + pow (10, -gap / 400)), 0.3, 0.5 };

          for (guint i = 0; i < 60; i++)
            add_round (&scores[m], play_pair (&random, model), 1);
        }
      ratings = vt_ratings_new (4, matchups, scores, 6, (VtCoverage){ .comparisons = 4 });
      for (guint player = 0; player < 4; player++)
        covered += covers (vt_ratings_get (ratings, player, 1), truth[player]);
      all_covered += covered == 4;
    }
  g_test_message ("all four covered: %.4f", (double) all_covered / trials);
  g_assert_true (all_covered >= 0.93 * trials && all_covered <= 0.99 * trials);
}

static void
test_unbeaten_rating (void)
{
  static const VtMatchup matchups[] = { { 0, 1 }, { 0, 2 }, { 1, 2 } };
  VtPairSample scores[] = { repeat (4, 200), repeat (4, 200), repeat (2, 200) };
  g_autoptr (VtRatings) ratings = vt_ratings_new (3, matchups, scores, 3, once);
  VtPairSample short_sweep = repeat (4, 12);
  g_autoptr (VtRatings) two = vt_ratings_new (2, matchups, &short_sweep, 1, once);

  g_assert_cmpfloat (vt_ratings_get_lead (two, 0, 1, 1).p_value, <, VT_ALPHA);
  g_assert_cmpfloat (vt_ratings_get (two, 1, 1).high, <, 0);
  g_assert_true (isfinite (vt_ratings_get (ratings, 0, 1).high));
  g_assert_cmpfloat (vt_ratings_get_lead (ratings, 0, 1, 1).low, >, 0);
  g_assert_true (covers (vt_ratings_get_lead (ratings, 1, 2, 1), 0));
}

/* Each seed hands all 28 of its pairs to one side, or at best leans them that way. */
static void
test_few_seeds (void)
{
  static const guint sizes[] = { 1, 2, 3, 5, 8, 20 };
  VtRandom random = vt_random_new (8, 0);
  guint trials = count_trials () / 5;

  for (guint i = 0; i < 2 * G_N_ELEMENTS (sizes); i++)
    {
      guint seeds = sizes[i / 2], sides = 0, leads = 0;
      double lean = i % 2 ? 0.5 : 0.3;

      for (guint trial = 0; trial < trials; trial++)
        {
          VtMatchup matchups[28];
          VtPairSample all = { 0 }, scores[28] = { 0 }, first = { 0 };

          for (guint seed = 0; seed < seeds; seed++)
            {
              Model model = { vt_random_unit (&random) < 0.5 ? 0.5 - lean : 0.5 + lean };

              for (guint a = 0, m = 0; a < 8; a++)
                for (guint b = a + 1; b < 8; b++, m++)
                  {
                    int points = play_pair (&random, model);

                    matchups[m] = (VtMatchup){ a, b };
                    add_round (&scores[m], points, 1);
                    vt_pair_sample_add (&all, points);
                    if (a == 0)
                      vt_pair_sample_add (&first, points);
                  }
              vt_pair_sample_end_round (&all);
              vt_pair_sample_end_round (&first);
            }

          g_autoptr (VtRatings) ratings =
              vt_ratings_new (8, matchups, scores, 28, (VtCoverage){ .comparisons = 8 });
          sides += vt_pair_sample_estimate (&all, VT_SAMPLE_SCORE, once).p_value < VT_ALPHA;
          leads +=
              vt_ratings_get (ratings, 0, vt_pair_sample_design_effect (&first)).p_value < VT_ALPHA;
        }
      g_test_message ("%u seeds, lean %g: false verdicts %.4f, false ratings %.4f", seeds, lean,
                      (double) sides / trials, (double) leads / trials);
      g_assert_cmpuint (MAX (sides, leads), <=, seeds < 6 ? 0 : 0.07 * trials);
    }
}

static void
test_equilibrium (void)
{
  /* Rock, paper and scissors, where rock crushes scissors twice as surely; and a loser. */
  static const double scores[] = {
    0.5, 0.3, 0.9, 0.6, 0.7, 0.5, 0.3, 0.6, 0.1, 0.7, 0.5, 0.6, 0.4, 0.4, 0.4, 0.5,
  };
  static const double expected[] = { 0.25, 0.5, 0.25, 0 };
  VtRandom random = vt_random_new (1, 0);
  double weights[20], game[20 * 20];

  vt_equilibrium_solve (scores, 4, weights);
  for (guint i = 0; i < 4; i++)
    g_assert_cmpfloat_with_epsilon (weights[i], expected[i], 1e-9);

  /* Scores in quarters make many ties, on which the simplex method could cycle. */
  for (guint trial = 0; trial < 400; trial++)
    {
      guint count = 1 + trial % 20;

      for (guint a = 0; a < count; a++)
        for (guint b = 0; b <= a; b++)
          {
            game[a * count + b] = a == b ? 0.5 : vt_random_below (&random, 5) / 4.0;
            game[b * count + a] = 1 - game[a * count + b];
          }
      vt_equilibrium_solve (game, count, weights);
      for (guint a = 0; a < count; a++)
        g_assert_cmpfloat (vt_equilibrium_score (game, count, weights, a), <, 0.5 + 1e-9);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/statistics/published", test_published);
  g_test_add_func ("/statistics/no-spread", test_no_spread);
  g_test_add_func ("/statistics/few-untied", test_few_untied);
  g_test_add_func ("/statistics/coverage", test_coverage);
  g_test_add_func ("/statistics/shared-seeds", test_shared_seeds);
  g_test_add_func ("/statistics/few-seeds", test_few_seeds);
  g_test_add_func ("/statistics/difference-coverage", test_difference_coverage);
  g_test_add_func ("/statistics/false-winners", test_false_winners);
  g_test_add_func ("/statistics/true-winners", test_true_winners);
  g_test_add_func ("/statistics/ratings", test_ratings);
  g_test_add_func ("/statistics/unbeaten-rating", test_unbeaten_rating);
  g_test_add_func ("/statistics/equilibrium", test_equilibrium);
  return g_test_run ();
}
