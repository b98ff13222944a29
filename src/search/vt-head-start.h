/* Finding the head start at which the sides are even, from noisy scores, by
 * stochastic approximation. A line is fitted to the log odds of all scores so far, with a prior on
 * its slope, and the next head start is where it crosses even. */
#pragma once

#include "statistics/vt-estimate.h"

#define VT_HEAD_START_MAX_SCORES 8

/* Head starts are red's, in metres; blue's are negative. */
typedef struct
{
  double metres; /* the best guess so far, and so the next to play */
  double slope;  /* log odds for each metre */
  double prior_slope, most;
  guint count;
  struct
  {
    double metres, log_odds, variance;
  } scores[VT_HEAD_START_MAX_SCORES];
} VtHeadStart;

/* It begins at none, for bases that are so many metres of @way apart. */
VtHeadStart vt_head_start_new (double way);

/* Takes in @red's score with the present guess, and guesses again. */
void vt_head_start_add (VtHeadStart *start, VtEstimate red);

/* Whether the scores show that a head start is needed at all. */
gboolean vt_head_start_is_needed (const VtHeadStart *start);
