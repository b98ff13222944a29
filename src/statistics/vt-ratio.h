/* The mean of values that come in rounds of any size, such as the shots of one seed's matches: the
 * ratio estimator of cluster sampling, with Student's interval. */
#pragma once

#include "statistics/vt-estimate.h"

/* Constant in size; start with all zeros. */
typedef struct
{
  double round_sum, round_count; /* so far in this round */
  double sum, count;
  double sum_squares, products, count_squares; /* of the rounds' totals */
  guint64 rounds;                              /* that had a value */
} VtRatioSample;

/* Adds @count values whose total is @sum. */
void vt_ratio_sample_add (VtRatioSample *sample, double sum, double count);
void vt_ratio_sample_end_round (VtRatioSample *sample);

/* Of the rounds that have ended, tested against @even, and holding together with as many
 * @comparisons. No value is further than @reach from @even, which may be infinite. The estimate's
 * pairs are the rounds. */
VtEstimate vt_ratio_sample_estimate (const VtRatioSample *sample,
                                     double even,
                                     double reach,
                                     guint comparisons);
