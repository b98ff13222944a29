/* Intervals and tests for the mean of pairs of matches. docs/experiments.md gives the methods. */
#pragma once

#include "statistics/vt-estimate.h"

/* A pair is worth 0 to this many points: 2 for each win and 1 for each draw. */
#define VT_PAIR_POINTS 4

typedef enum
{
  VT_SAMPLE_SCORE,      /* of points; estimated from 0 to 1, and tested against a half */
  VT_SAMPLE_DIFFERENCE, /* of one pair's points less another's; from -1 to 1, tested against 0 */
} VtSampleKind;

/* The pairs of a round share a seed, and so their luck: the round is the unit of every estimate.
 * Rounds are independent, and of one size. Constant in size; start with all zeros. */
typedef struct
{
  gint64 pairs, sum, squares;
  gint64 rounds, round_squares;
  double round_cubes;   /* too large for a whole number */
  gint64 zeros, halves; /* rounds with no points, and with half of them */
  gint64 sum_before_round;
} VtPairSample;

/* What is asked of an interval. */
typedef struct
{
  gboolean sequential; /* to hold however often it is looked at */
  guint comparisons;   /* to hold together with this many, itself included (Bonferroni) */
} VtCoverage;

void vt_pair_sample_add (VtPairSample *sample, int points);

/* Call it after each round, and before any of the functions below. */
void vt_pair_sample_end_round (VtPairSample *sample);

VtEstimate
vt_pair_sample_estimate (const VtPairSample *sample, VtSampleKind kind, VtCoverage coverage);

/* The p-value of a sequential estimate, for less work. */
double vt_pair_sample_sequential_p_value (const VtPairSample *sample, VtSampleKind kind);

/* How many times the variance of the mean is raised by pairs that share a seed: 1 or more. */
double vt_pair_sample_design_effect (const VtPairSample *sample);

/* Student's one-sample test, which on differences is the paired test. */
typedef struct
{
  double count;
  double freedom; /* degrees of it; for independent values, one less than their count */
  double mean;
  double variance; /* unbiased */

  /* How fast the variance would grow if the mean were lower, or higher. With both at 0 this is the
   * textbook test. */
  double growth_down, growth_up;
} VtMoments;

double vt_moments_t (VtMoments moments, double null_mean);
VtEstimate vt_moments_estimate (VtMoments moments, double null_mean, double alpha);
