#include "analysis/vt-statistics.h"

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
vt_sample_add (VtSample *sample, int points)
{
  sample->pairs++;
  sample->zeros += points == 0;
  sample->halves += points == VT_PAIR_POINTS / 2;
  sample->sum += points;
  sample->squares += points * points;
  sample->cubes += points * points * points;
}

void
vt_sample_end_round (VtSample *sample)
{
  gint64 points = sample->sum - sample->sum_before_round;

  sample->rounds++;
  sample->round_squares += points * points;
  sample->sum_before_round = sample->sum;
}

static double
degrees_of_freedom (VtMoments moments)
{
  return fmax (moments.count - 1, 1);
}

/* The lean towards higher means if @direction is 1, and lower ones if it is -1. */
static double
lean_towards (VtMoments moments, double direction)
{
  double lean = direction * moments.lean;

  if (lean >= 0)
    return lean;
  return lean * fmin (moments.count * moments.variance / (lean * lean) / ENOUGH_RARE_OUTCOMES, 1);
}

double
vt_moments_t (VtMoments moments, double null_mean)
{
  double gap = moments.mean - null_mean;
  double variance = moments.variance + lean_towards (moments, gap > 0 ? -1 : 1) * fabs (gap);

  if (gap == 0)
    return 0;
  return variance > 0 ? gap / sqrt (variance / moments.count) : copysign (INFINITY, gap);
}

/* How far in @direction a null mean must lie for t to reach @critical. */
static double
reach (VtMoments moments, double critical, double direction)
{
  double scale = critical * critical / moments.count;
  double shift = scale * lean_towards (moments, direction) / 2;

  return shift + sqrt (shift * shift + scale * moments.variance);
}

VtEstimate
vt_moments_estimate (VtMoments moments, double null_mean, double alpha)
{
  double freedom = degrees_of_freedom (moments);
  double critical = gsl_cdf_tdist_Qinv (alpha / 2, freedom);
  double t = fabs (vt_moments_t (moments, null_mean));

  return (VtEstimate){ .value = moments.mean,
                       .low = moments.mean - reach (moments, critical, -1),
                       .high = moments.mean + reach (moments, critical, 1),
                       .p_value = isinf (t) ? 0 : 2 * gsl_cdf_tdist_Q (t, freedom) };
}

/* Below, both kinds of sample are scaled to run from 0 to 1, with no difference at a half. */

static double
span_of (VtSampleKind kind)
{
  return kind == VT_SAMPLE_SCORE ? VT_PAIR_POINTS : 2 * VT_PAIR_POINTS;
}

static double
scaled_mean (const VtSample *sample, VtSampleKind kind)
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
vt_sample_design_effect (const VtSample *sample)
{
  double pairs = sample->pairs, rounds = sample->rounds;
  double if_independent, found;

  if (sample->rounds < 2 || sample->rounds == sample->pairs)
    return 1;
  if_independent = spread (pairs, sample->sum, sample->squares) * pairs / (pairs - 1) * pairs;
  found = spread (rounds, sample->sum, sample->round_squares) * rounds / (rounds - 1) * rounds;
  return if_independent > 0 ? CLAMP (found / if_independent, 1, pairs / rounds) : 1;
}

static VtMoments
scaled_moments (const VtSample *sample, VtSampleKind kind)
{
  double pairs = sample->pairs, span = span_of (kind);
  double mean = sample->sum / pairs;
  double second = spread (pairs, sample->sum, sample->squares);
  double third = sample->cubes / pairs - 3 * mean * second - mean * mean * mean;

  return (VtMoments){ .count = pairs / vt_sample_design_effect (sample),
                      .mean = scaled_mean (sample, kind),
                      .variance = second * pairs / fmax (pairs - 1, 1) / (span * span),
                      .lean = second > 0 ? third / second / span : 0 };
}

/* Of the pairs that did not tie, the chance that all would fall one way if neither side were
 * better. So few pairs cannot prove more than that, however many others tied. */
static double
least_p_value (const VtSample *sample, VtSampleKind kind)
{
  gint64 untied = sample->pairs - (kind == VT_SAMPLE_SCORE ? sample->halves : sample->zeros);

  return 2 * pow (0.5, untied / vt_sample_design_effect (sample));
}

/* Student's interval, widened where need be to allow for an extreme outcome that is too rare to
 * have shown up yet. For a clean sweep that is the exact binomial interval, and the sign test. */
static VtEstimate
estimate_once (const VtSample *sample, VtSampleKind kind, double alpha)
{
  VtMoments moments = scaled_moments (sample, kind);
  VtEstimate estimate = vt_moments_estimate (moments, 0.5, alpha);
  double unseen = 1 - pow (alpha / 2, 1 / moments.count);
  double lead = fmax (moments.mean, 1 - moments.mean);

  estimate.low = fmin (estimate.low, moments.mean * (1 - unseen));
  estimate.high = fmax (estimate.high, moments.mean + (1 - moments.mean) * unseen);
  estimate.p_value = fmax (estimate.p_value, 2 * pow (0.5 / lead, moments.count));
  estimate.p_value = fmax (estimate.p_value, least_p_value (sample, kind));
  if (estimate.p_value >= alpha)
    {
      estimate.low = fmin (estimate.low, 0.5);
      estimate.high = fmax (estimate.high, 0.5);
    }
  return estimate;
}

/* The moments of whole rounds, which unlike pairs are sure to be independent. Here the variance is
 * the plain mean square deviation. */
static VtMoments
round_moments (const VtSample *sample, VtSampleKind kind)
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
vt_sample_sequential_p_value (const VtSample *sample, VtSampleKind kind)
{
  VtMoments moments = round_moments (sample, kind);

  return fmin (2 / capital_above (moments.mean >= 0.5 ? moments : mirror (moments), 0.5), 1);
}

static VtEstimate
estimate_sequentially (const VtSample *sample, VtSampleKind kind, double alpha)
{
  VtMoments moments = round_moments (sample, kind);

  return (VtEstimate){ .low = sequential_low (moments, alpha),
                       .high = 1 - sequential_low (mirror (moments), alpha),
                       .p_value = vt_sample_sequential_p_value (sample, kind) };
}

static double
unscale (double value, VtSampleKind kind)
{
  value = CLAMP (value, 0, 1);
  return kind == VT_SAMPLE_SCORE ? value : 2 * value - 1;
}

VtEstimate
vt_sample_estimate (const VtSample *sample, VtSampleKind kind, VtRigour rigour)
{
  double comparisons = MAX (rigour.comparisons, 1);
  VtEstimate scaled;

  if (sample->pairs == 0)
    return (VtEstimate){ NAN, unscale (0, kind), unscale (1, kind), 1, 0 };

  scaled = rigour.sequential ? estimate_sequentially (sample, kind, VT_ALPHA / comparisons)
                             : estimate_once (sample, kind, VT_ALPHA / comparisons);
  return (VtEstimate){ .value = (double) sample->sum / sample->pairs / VT_PAIR_POINTS,
                       .low = unscale (scaled.low, kind),
                       .high = unscale (scaled.high, kind),
                       .p_value = fmin (scaled.p_value * comparisons, 1),
                       .pairs = sample->pairs };
}
