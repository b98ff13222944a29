#include "statistics/vt-ratings.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_linalg.h>

#define ELO_PER_LOGIT (400 / G_LN10)
#define MAX_STEPS 100
#define LONGEST_STEP 1.0
#define SETTLED 1e-9

/* How much lower, and how much higher, a score may be. */
typedef struct
{
  double down, up;
} Margins;

struct _VtRatings
{
  guint n_players;
  const VtMatchup *matchups;
  guint n_matchups;
  guint64 pairs; /* of each matchup */
  guint64 rounds;
  double comparisons;
  double *strengths;    /* log odds, with a mean of 0 */
  Margins *margins;     /* for each matchup */
  gsl_matrix *response; /* how each strength moves with each player's total score */
};

/* Every matchup gets half a drawn pair more, which keeps an unbeaten player's rating finite. */
static double
tempered_score (const VtPairSample *sample)
{
  return ((double) sample->sum / VT_PAIR_POINTS + 0.25) / (sample->pairs + 0.5);
}

static double
expect_score (const VtRatings *ratings, VtMatchup matchup)
{
  return 1 / (1 + exp (ratings->strengths[matchup.opponent] - ratings->strengths[matchup.player]));
}

/* One step of Newton's method; returns its length. */
static double
refine (VtRatings *ratings, const VtPairSample *scores)
{
  guint n = ratings->n_players;
  gsl_matrix *matrix = ratings->response;
  g_autofree double *surplus = g_new0 (double, n);
  g_autofree double *step = g_new0 (double, n);
  double length = 0;

  /* The constant pins the mean, which the scores leave free. */
  gsl_matrix_set_all (matrix, 1.0 / n);
  for (guint i = 0; i < ratings->n_matchups; i++)
    {
      guint a = ratings->matchups[i].player, b = ratings->matchups[i].opponent;
      double expected = expect_score (ratings, ratings->matchups[i]);
      double slope = fmax (expected * (1 - expected), SETTLED);

      surplus[a] += tempered_score (&scores[i]) - expected;
      surplus[b] -= tempered_score (&scores[i]) - expected;
      *gsl_matrix_ptr (matrix, a, a) += slope;
      *gsl_matrix_ptr (matrix, b, b) += slope;
      *gsl_matrix_ptr (matrix, a, b) -= slope;
      *gsl_matrix_ptr (matrix, b, a) -= slope;
    }
  gsl_linalg_cholesky_decomp1 (matrix);
  gsl_linalg_cholesky_invert (matrix);

  for (guint i = 0; i < n; i++)
    {
      for (guint j = 0; j < n; j++)
        step[i] += gsl_matrix_get (matrix, i, j) * surplus[j];
      length = fmax (length, fabs (step[i]));
    }
  for (guint i = 0; i < n; i++)
    ratings->strengths[i] += step[i] / fmax (length / LONGEST_STEP, 1);
  return length;
}

/* Margins are carried to ratings by the model's slope at the @expected score. Near a clean sweep
 * that slope is almost flat, and would make a @fall in the score cost far more rating than it does;
 * so @margin is cut to what has the right effect. */
static double
limit_margin (double margin, double expected, double fall)
{
  double fallen = expected - fall;

  if (expected <= 0.5 || expected >= 1 || !(fallen > 0))
    return margin;
  return fmin (margin, expected * (1 - expected)
                           * log (expected * (1 - fallen) / (fallen * (1 - expected))));
}

VtRatings *
vt_ratings_new (guint n_players,
                const VtMatchup *matchups,
                const VtPairSample *scores,
                guint n_matchups,
                VtCoverage coverage)
{
  VtRatings *ratings = g_new (VtRatings, 1);

  *ratings = (VtRatings){ .n_players = n_players,
                          .matchups = matchups,
                          .n_matchups = n_matchups,
                          .pairs = scores[0].pairs,
                          .rounds = scores[0].rounds,
                          .comparisons = MAX (coverage.comparisons, 1),
                          .strengths = g_new0 (double, n_players),
                          .margins = g_new (Margins, n_matchups),
                          .response = gsl_matrix_alloc (n_players, n_players) };
  for (guint i = 0; i < MAX_STEPS; i++)
    if (refine (ratings, scores) < SETTLED)
      break;
  for (guint i = 0; i < n_matchups; i++)
    {
      VtEstimate score = vt_pair_sample_estimate (&scores[i], VT_SAMPLE_SCORE, coverage);
      double expected = expect_score (ratings, matchups[i]), half = (score.high - score.low) / 2;

      ratings->margins[i] =
          (Margins){ limit_margin (half, expected, score.value - score.low),
                     limit_margin (half, 1 - expected, score.high - score.value) };
    }
  return ratings;
}

void
vt_ratings_free (VtRatings *ratings)
{
  gsl_matrix_free (ratings->response);
  g_free (ratings->strengths);
  g_free (ratings->margins);
  g_free (ratings);
}

/* How the strength of @player moves with the score in @matchup. */
static double
sensitivity (const VtRatings *ratings, guint player, VtMatchup matchup)
{
  return gsl_matrix_get (ratings->response, player, matchup.player)
         - gsl_matrix_get (ratings->response, player, matchup.opponent);
}

/* Carries the matchups' own margins through the model, so the interval does not depend on the model
 * being true. With @other equal to @player it is for that player alone. */
static VtEstimate
estimate (const VtRatings *ratings, guint player, guint other, double design_effect)
{
  double other_weight = other == player ? 0 : 1;
  double value = ratings->strengths[player] - other_weight * ratings->strengths[other];
  double critical = gsl_cdf_ugaussian_Qinv (VT_ALPHA / ratings->comparisons / 2);
  double down = 0, up = 0, z;

  for (guint i = 0; i < ratings->n_matchups; i++)
    {
      Margins margins = ratings->margins[i];
      double effect = sensitivity (ratings, player, ratings->matchups[i])
                      - other_weight * sensitivity (ratings, other, ratings->matchups[i]);

      down += pow (effect * (effect > 0 ? margins.down : margins.up), 2);
      up += pow (effect * (effect > 0 ? margins.up : margins.down), 2);
    }
  down = sqrt (down * design_effect);
  up = sqrt (up * design_effect);

  /* The seeds can prove no more than if they had all fallen one way, however many matchups share
   * them. */
  double least_p = 2 * pow (0.5, ratings->rounds);
  if (least_p * ratings->comparisons >= VT_ALPHA)
    {
      down = fmax (down, value);
      up = fmax (up, -value);
    }
  z = value == 0 ? 0 : critical * fabs (value) / (value > 0 ? down : up);
  return (VtEstimate){ .value = ratings->pairs > 0 ? ELO_PER_LOGIT * value : NAN,
                       .low = ELO_PER_LOGIT * (value - down),
                       .high = ELO_PER_LOGIT * (value + up),
                       .p_value = fmin (
                           fmax (2 * gsl_cdf_ugaussian_Q (z), least_p) * ratings->comparisons, 1),
                       .pairs = ratings->pairs * (ratings->n_players - 1) };
}

VtEstimate
vt_ratings_get (const VtRatings *ratings, guint player, double design_effect)
{
  return estimate (ratings, player, player, design_effect);
}

VtEstimate
vt_ratings_get_lead (const VtRatings *ratings, guint player, guint other, double design_effect)
{
  return estimate (ratings, player, other, design_effect);
}
