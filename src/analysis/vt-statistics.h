/* Intervals and tests for the mean of pairs of matches. docs/experiments.md gives the methods. */
#pragma once

#include "analysis/vt-estimate.h"

/* A pair is worth 0 to this many points: 2 for each win and 1 for each draw. */
#define VT_PAIR_POINTS 4

typedef enum
{
  VT_SAMPLE_SCORE,      /* of points; estimated from 0 to 1, and tested against a half */
  VT_SAMPLE_DIFFERENCE, /* of one pair's points less another's; from -1 to 1, tested against 0 */
} VtSampleKind;

/* Sums of whole numbers, so constant in size and exact. Start with all zeros. The pairs of a round
 * share a seed and so may be alike; rounds are independent, and of one size. */
typedef struct
{
  gint64 pairs, sum, squares, cubes;
  gint64 zeros, halves; /* pairs with no points, and with half of them */
  gint64 rounds, round_squares;
  gint64 sum_before_round;
} VtSample;

/* What is asked of an interval. */
typedef struct
{
  gboolean sequential; /* to hold however often it is looked at */
  guint comparisons;   /* to hold together with this many, itself included (Bonferroni) */
} VtRigour;

void vt_sample_add (VtSample *sample, int points);

/* Call it after each round, and before any of the functions below. */
void vt_sample_end_round (VtSample *sample);

VtEstimate vt_sample_estimate (const VtSample *sample, VtSampleKind kind, VtRigour rigour);

/* The p-value of a sequential estimate, for less work. */
double vt_sample_sequential_p_value (const VtSample *sample, VtSampleKind kind);

/* How many times the variance of the mean is raised by pairs that share a seed: 1 or more. */
double vt_sample_design_effect (const VtSample *sample);

/* Student's one-sample test, which on differences is the paired test. */
typedef struct
{
  double count;
  double mean;
  double variance; /* unbiased */

  /* The third central moment over the second: how fast the variance would grow if the mean were
   * higher. At 0 this is the textbook test. */
  double lean;
} VtMoments;

double vt_moments_t (VtMoments moments, double null_mean);
VtEstimate vt_moments_estimate (VtMoments moments, double null_mean, double alpha);
