#include "statistics/vt-ratio.h"

#include <math.h>

#include "statistics/vt-statistics.h"

void
vt_ratio_sample_add (VtRatioSample *sample, double sum, double count)
{
  sample->round_sum += sum;
  sample->round_count += count;
}

void
vt_ratio_sample_end_round (VtRatioSample *sample)
{
  sample->rounds += sample->round_count > 0;
  sample->sum += sample->round_sum;
  sample->count += sample->round_count;
  sample->sum_squares += sample->round_sum * sample->round_sum;
  sample->products += sample->round_sum * sample->round_count;
  sample->count_squares += sample->round_count * sample->round_count;
  sample->round_sum = sample->round_count = 0;
}

VtEstimate
vt_ratio_sample_estimate (const VtRatioSample *sample, double even, double reach, guint comparisons)
{
  double rounds = sample->rounds, alpha = VT_ALPHA / comparisons;
  double mean = rounds > 0 ? sample->sum / sample->count : NAN;

  if (rounds < 2)
    return (VtEstimate){ mean, even - reach, even + reach, 1, sample->rounds };

  double size = sample->count / rounds;
  double residuals =
      sample->sum_squares - 2 * mean * sample->products + mean * mean * sample->count_squares;
  VtMoments moments = { .count = rounds,
                        .freedom = rounds - 1,
                        .mean = mean,
                        .variance = fmax (residuals, 0) / (rounds - 1) / (size * size) };
  VtEstimate estimate = vt_moments_estimate (moments, even, alpha);

  /* Rounds that all agree have no spread, yet prove no more than the sign test and the exact
   * binomial interval allow. */
  if (isfinite (reach))
    {
      double unseen = 1 - pow (alpha / 2, 1 / rounds);

      estimate.low = CLAMP (estimate.low, even - reach, mean + (even - reach - mean) * unseen);
      estimate.high = CLAMP (estimate.high, mean + (even + reach - mean) * unseen, even + reach);
    }
  estimate.p_value = fmin (comparisons * fmax (estimate.p_value, 2 * pow (0.5, rounds)), 1);
  if (estimate.low <= even && even <= estimate.high)
    estimate.p_value = fmax (estimate.p_value, VT_ALPHA);
  estimate.pairs = sample->rounds;
  return estimate;
}
