#include "search/vt-head-start.h"

#include <math.h>

/* Log odds for a head start of the whole way; how far off that may be, as a share of it; and the
 * least share of it that is believed. */
#define PRIOR_SLOPE 10
#define PRIOR_SPREAD 0.7
#define LEAST_SLOPE 0.3

/* The truth is not a line, so a score is doubted by this share of its way from the present guess,
 * in log odds. */
#define BENDING 0.3

#define MOST_SHARE_OF_WAY (1.0 / 3)
#define Z_95 1.96

typedef struct
{
  double weight, metres, log_odds; /* the sum, and the weighted means */
} Centre;

VtHeadStart
vt_head_start_new (double way)
{
  return (VtHeadStart){ .slope = PRIOR_SLOPE / way,
                        .prior_slope = PRIOR_SLOPE / way,
                        .most = MOST_SHARE_OF_WAY * way };
}

static double
weigh (const VtHeadStart *start, guint index)
{
  double doubt = BENDING * start->slope * (start->scores[index].metres - start->metres);

  return 1 / (start->scores[index].variance + doubt * doubt);
}

static Centre
find_centre (const VtHeadStart *start)
{
  Centre sum = { 0 };

  for (guint i = 0; i < start->count; i++)
    {
      sum.weight += weigh (start, i);
      sum.metres += weigh (start, i) * start->scores[i].metres;
      sum.log_odds += weigh (start, i) * start->scores[i].log_odds;
    }
  return (Centre){ sum.weight, sum.metres / sum.weight, sum.log_odds / sum.weight };
}

static double
to_log_odds (double score)
{
  score = CLAMP (score, 0.02, 0.98);
  return log (score / (1 - score));
}

void
vt_head_start_add (VtHeadStart *start, VtEstimate red)
{
  double error =
      fmax ((to_log_odds (red.high) - to_log_odds (red.low)) / (2 * Z_95), 0.5 / sqrt (red.pairs));

  g_assert (start->count < VT_HEAD_START_MAX_SCORES);
  start->scores[start->count].metres = start->metres;
  start->scores[start->count].log_odds = to_log_odds (red.value);
  start->scores[start->count++].variance = error * error;

  Centre centre = find_centre (start);
  double squares = 1 / pow (PRIOR_SPREAD * start->prior_slope, 2);
  double products = squares * start->prior_slope;

  for (guint i = 0; i < start->count; i++)
    {
      double metres = start->scores[i].metres - centre.metres;

      squares += weigh (start, i) * metres * metres;
      products += weigh (start, i) * metres * (start->scores[i].log_odds - centre.log_odds);
    }
  start->slope = fmax (products / squares, LEAST_SLOPE * start->prior_slope);
  start->metres = CLAMP (centre.metres - centre.log_odds / start->slope, -start->most, start->most);
}

gboolean
vt_head_start_is_needed (const VtHeadStart *start)
{
  return start->count > 0
         && fabs (start->metres) * start->slope > Z_95 / sqrt (find_centre (start).weight);
}
