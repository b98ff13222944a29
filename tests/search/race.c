#include "race.h"

#include "statistics/vt-statistics.h"

/* The most pairs in one batch, which keeps memory flat. */
#define BATCH_PAIRS 1024

static int
compare_standings (gconstpointer first, gconstpointer second)
{
  const RaceStanding *a = first, *b = second;

  if (a->score != b->score)
    return a->score > b->score ? -1 : 1;
  return a->candidate < b->candidate ? -1 : 1;
}

/* Plays the first @count of the @standings in @n_trials more. @sums are points, by candidate. */
static gboolean
play_heat (VtSearch *search,
           const VtTestBed *bed,
           VtRules *const *candidates,
           RaceStanding *standings,
           guint count,
           guint64 *sums,
           guint n_trials)
{
  g_autofree VtRules **field = g_new (VtRules *, count);
  g_autofree guint8 *points = g_new (guint8, (gsize) count * n_trials);

  for (guint i = 0; i < count; i++)
    field[i] = candidates[standings[i].candidate];
  if (!vt_search_play_trials (search, bed, FALSE, field, count,
                              vt_search_take_trials (search, FALSE, n_trials), n_trials, points))
    return FALSE;

  for (guint i = 0; i < count; i++)
    {
      guint64 *sum = &sums[standings[i].candidate];

      for (guint trial = 0; trial < n_trials; trial++)
        *sum += points[i * n_trials + trial];
      standings[i].trials += n_trials;
      standings[i].score = (double) *sum / standings[i].trials / VT_PAIR_POINTS;
    }
  qsort (standings, count, sizeof *standings, compare_standings);
  return TRUE;
}

GArray *
race (VtSearch *search,
      const VtTestBed *bed,
      VtRules *const *candidates,
      guint n_candidates,
      guint n_winners,
      guint64 matches)
{
  GArray *standings = g_array_new (FALSE, FALSE, sizeof (RaceStanding));
  g_autofree guint64 *sums = g_new0 (guint64, n_candidates);
  guint64 pairs = MIN (matches, vt_search_count_left (search)) / VT_TRIAL_MATCHES;
  guint n_stages = 0;

  g_assert (n_winners > 0);
  for (guint i = 0; i < n_candidates; i++)
    g_array_append_vals (standings, &(RaceStanding){ .candidate = i }, 1);
  for (guint count = n_candidates; count > n_winners; count = (count + 1) / 2)
    n_stages++;

  for (guint count = n_candidates; n_stages > 0; count = (count + 1) / 2, n_stages--)
    {
      guint64 trials = MIN (MAX (pairs / n_stages / count, 1), pairs / count);

      pairs -= trials * count;
      while (trials > 0)
        {
          guint now = MIN (trials, MAX (BATCH_PAIRS / count, 1));

          if (!play_heat (search, bed, candidates, &g_array_index (standings, RaceStanding, 0),
                          count, sums, now))
            return standings;
          trials -= now;
        }
    }
  return standings;
}
