#include "statistics/vt-statistics.h"

#include <gsl/gsl_cdf.h>
#include <math.h>

/* A lopsided sample's short side is drawn in fully only once it holds this many rare outcomes;
 * with fewer, doing so costs coverage. */
#define ENOUGH_RARE_OUTCOMES 16

/* The sequential test's stakes halve from the boldest, and none risks all of its capital. */
#define N_STAKES 10
#define BOLDEST_STAKE 1.2
#define MOST_AT_RISK 0.8

#define BISECTIONS 40

void
vt_pair_sample_add (VtPairSample *sample, int points)
{
  sample->pairs++;
  g_assert (ABS (points) <= VT_PAIR_POINTS);
  sample->sum += points;
  sample->squares += points * points;
}

void
vt_pair_sample_end_round (VtPairSample *sample)
{
  gint64 points = sample->sum - sample->sum_before_round;

  sample->rounds++;
  g_assert (sample->pairs % sample->rounds == 0);
  sample->zeros += points == 0;
  sample->halves += 2 * points == VT_PAIR_POINTS * sample->pairs / sample->rounds;
  sample->round_squares += points * points;
  sample->round_cubes += (double) (points * points) * points;
  sample->sum_before_round = sample->sum;
}

double
vt_moments_t (VtMoments moments, double null_mean)
{
  double gap = moments.mean - null_mean;
  double variance =
      moments.variance + (gap > 0 ? moments.growth_down : moments.growth_up) * fabs (gap);

  if (gap == 0)
    return 0;
  return variance > 0 ? gap / sqrt (variance / moments.count) : copysign (INFINITY, gap);
}

/* How far off a null mean must lie for t to reach @critical, on the side with that @growth. */
static double
reach (VtMoments moments, double critical, double growth)
{
  double scale = critical * critical / moments.count;
  double shift = scale * growth / 2;

  return shift + sqrt (shift * shift + scale * moments.variance);
}

VtEstimate
vt_moments_estimate (VtMoments moments, double null_mean, double alpha)
{
  double critical = gsl_cdf_tdist_Qinv (alpha / 2, moments.freedom);
  double t = fabs (vt_moments_t (moments, null_mean));

  return (VtEstimate){ .value = moments.mean,
                       .low = moments.mean - reach (moments, critical, moments.growth_down),
                       .high = moments.mean + reach (moments, critical, moments.growth_up),
                       .p_value = isinf (t) ? 0 : 2 * gsl_cdf_tdist_Q (t, moments.freedom) };
}

/* Below, both kinds of sample are scaled to run from 0 to 1, with no difference at a half. */

static double
span_of (VtSampleKind kind)
{
  return kind == VT_SAMPLE_SCORE ? VT_PAIR_POINTS : 2 * VT_PAIR_POINTS;
}

static double
scaled_mean (const VtPairSample *sample, VtSampleKind kind)
{
  return (double) sample->sum / sample->pairs / span_of (kind)
         + (kind == VT_SAMPLE_SCORE ? 0 : 0.5);
}

/* The mean square deviation of @count values from their mean. */
static double
spread (double count, double sum, double squares)
{
  return fmax (squares / count - (sum / count) * (sum / count), 0);
}

double
vt_pair_sample_design_effect (const VtPairSample *sample)
{
  double pairs = sample->pairs, rounds = sample->rounds;
  double if_independent, found;

  /* With nothing to show otherwise, a seed's pairs are taken to be all alike. */
  if (sample->rounds < 2 || sample->rounds == sample->pairs)
    return sample->rounds == 1 ? pairs : 1;
  if_independent = spread (pairs, sample->sum, sample->squares) * pairs / (pairs - 1) * pairs;
  found = spread (rounds, sample->sum, sample->round_squares) * rounds / (rounds - 1) * rounds;
  return if_independent > 0 ? CLAMP (found / if_independent, 1, pairs / rounds) : pairs / rounds;
}

/* The variance grows towards a sample's long tail at the rate @lean, its third central moment over
 * its second. On the other side it is taken to shrink only as far as the nearness of the bound, at
 * @room from the mean, explains: a lean beyond that may be chance, and would then mislead. */
static double
find_growth (VtMoments moments, double lean, double room)
{
  double rare_outcomes = moments.count * moments.variance / (lean * lean);

  if (lean >= 0)
    return lean;
  return CLAMP (2 * room - 1, lean, 0) * fmin (rare_outcomes / ENOUGH_RARE_OUTCOMES, 1);
}

static VtMoments
scaled_moments (const VtPairSample *sample, VtSampleKind kind)
{
  double rounds = sample->rounds, span = span_of (kind) * sample->pairs / rounds;
  double mean = sample->sum / rounds;
  double second = spread (rounds, sample->sum, sample->round_squares);
  double third = sample->round_cubes / rounds - 3 * mean * second - mean * mean * mean;
  double lean = second > 0 ? third / second / span : 0;
  VtMoments moments = { .count = rounds,
                        .freedom = fmax (rounds - 1, 1),
                        .mean = scaled_mean (sample, kind),
                        .variance = second * rounds / fmax (rounds - 1, 1) / (span * span) };

  moments.growth_down = find_growth (moments, -lean, moments.mean);
  moments.growth_up = find_growth (moments, lean, 1 - moments.mean);
  return moments;
}

/* Allows for an extreme outcome that is too rare to have shown up yet. For a clean sweep this is
 * the exact binomial interval, and the sign test. */
static void
allow_for_unseen (VtEstimate *estimate, double count, double alpha)
{
  double mean = estimate->value, unseen = 1 - pow (alpha / 2, 1 / count);

  estimate->low = fmin (estimate->low, mean * (1 - unseen));
  estimate->high = fmax (estimate->high, mean + (1 - mean) * unseen);
  estimate->p_value = fmax (estimate->p_value, 2 * pow (0.5 / fmax (mean, 1 - mean), count));
}

/* The rounds that did not tie can prove no more than if they had all fallen one way, which a few
 * may well do by chance, however many others tied. */
static void
allow_for_ties (VtEstimate *estimate, double untied, double alpha)
{
  double least_share = pow (alpha / 2, 1 / untied);
  double limit = 0.5 + (estimate->value - 0.5) * (2 * least_share - 1);

  estimate->low = fmin (estimate->low, limit);
  estimate->high = fmax (estimate->high, limit);
  estimate->p_value = fmax (estimate->p_value, 2 * pow (0.5, untied));
}

/* Student's interval, widened where the sample says too little about its own spread. */
static VtEstimate
estimate_once (const VtPairSample *sample, VtSampleKind kind, double alpha)
{
  VtMoments moments = scaled_moments (sample, kind);
  VtEstimate estimate = vt_moments_estimate (moments, 0.5, alpha);
  gint64 untied = sample->rounds - (kind == VT_SAMPLE_SCORE ? sample->halves : sample->zeros);

  allow_for_unseen (&estimate, moments.count, alpha);
  if (untied > 0)
    allow_for_ties (&estimate, untied, alpha);
  return estimate;
}

/* Here the variance is the plain mean square deviation. */
static VtMoments
round_moments (const VtPairSample *sample, VtSampleKind kind)
{
  double span = span_of (kind) * sample->pairs / sample->rounds;

  return (VtMoments){
    .count = sample->rounds,
    .mean = scaled_mean (sample, kind),
    .variance = spread (sample->rounds, sample->sum, sample->round_squares) / (span * span),
  };
}

static VtMoments
mirror (VtMoments moments)
{
  moments.mean = 1 - moments.mean;
  return moments;
}

/* A lower bound on what a gambler would now own who split one unit among several stakes, and bet
 * in every round on a mean above @null_mean. If it is not above, the capital ever reaches 1/p with
 * a chance of at most p (Ville's inequality). The bound, which needs only the moments, is
 * log (1 + r y) >= r y + (log (1 - r) + r) y^2 for y >= -1. */
static double
capital_above (VtMoments moments, double null_mean)
{
  double gap = moments.mean - null_mean;
  double gain = moments.count * gap / null_mean;
  double squares = moments.count * (moments.variance + gap * gap) / (null_mean * null_mean);
  double capital = 0, weights = 0;

  for (int i = 0; i < N_STAKES; i++)
    {
      double risked = fmin (ldexp (BOLDEST_STAKE, -i) * null_mean, MOST_AT_RISK);
      double weight = 1.0 / (i + 2);

      capital += weight * exp (risked * gain + (log1p (-risked) + risked) * squares);
      weights += weight;
    }
  return capital / weights;
}

static double
sequential_low (VtMoments moments, double alpha)
{
  double refuted = 0, possible = moments.mean;

  for (int i = 0; i < BISECTIONS && possible > 0; i++)
    {
      double middle = (refuted + possible) / 2;

      if (capital_above (moments, middle) > 2 / alpha)
        refuted = middle;
      else
        possible = middle;
    }
  return refuted;
}

double
vt_pair_sample_sequential_p_value (const VtPairSample *sample, VtSampleKind kind)
{
  VtMoments moments = round_moments (sample, kind);

  return fmin (2 / capital_above (moments.mean >= 0.5 ? moments : mirror (moments), 0.5), 1);
}

static VtEstimate
estimate_sequentially (const VtPairSample *sample, VtSampleKind kind, double alpha)
{
  VtMoments moments = round_moments (sample, kind);

  return (VtEstimate){ .low = sequential_low (moments, alpha),
                       .high = 1 - sequential_low (mirror (moments), alpha),
                       .p_value = vt_pair_sample_sequential_p_value (sample, kind) };
}

static double
unscale (double value, VtSampleKind kind)
{
  value = CLAMP (value, 0, 1);
  return kind == VT_SAMPLE_SCORE ? value : 2 * value - 1;
}

VtEstimate
vt_pair_sample_estimate (const VtPairSample *sample, VtSampleKind kind, VtCoverage coverage)
{
  double comparisons = MAX (coverage.comparisons, 1);
  VtEstimate scaled;

  if (sample->pairs == 0)
    return (VtEstimate){ NAN, unscale (0, kind), unscale (1, kind), 1, 0 };

  scaled = coverage.sequential ? estimate_sequentially (sample, kind, VT_ALPHA / comparisons)
                               : estimate_once (sample, kind, VT_ALPHA / comparisons);
  return (VtEstimate){ .value = (double) sample->sum / sample->pairs / VT_PAIR_POINTS,
                       .low = unscale (scaled.low, kind),
                       .high = unscale (scaled.high, kind),
                       .p_value = fmin (scaled.p_value * comparisons, 1),
                       .pairs = sample->pairs };
}
