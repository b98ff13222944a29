#include "search/vt-crosstable.h"

#include "search/mutation/vt-stock.h"
#include "statistics/vt-equilibrium.h"

/* A member that scores this against the equilibrium might belong in it. */
#define CLOSE_SCORE 0.42
#define MAX_CLOSE 8

#define BATCH_TRIALS 256

/* The matches of two members on one map, or on all. Points are those of the later member. */
typedef struct
{
  VtPairSample points;
  guint64 reasons[VT_N_REASONS], draws, ticks;
} Cell;

VtCrosstable *
vt_crosstable_new (VtTestBed *bed)
{
  VtCrosstable *table = g_new (VtCrosstable, 1);

  *table = (VtCrosstable){ vt_test_bed_ref (bed), vt_stock_array_new (),
                           g_array_new (FALSE, TRUE, sizeof (Cell)) };
  return table;
}

void
vt_crosstable_free (VtCrosstable *table)
{
  vt_test_bed_unref (table->bed);
  g_ptr_array_unref (table->members);
  g_array_unref (table->cells);
  g_free (table);
}

/* The cells are a triangle with its diagonal, and each matchup has one more than there are maps. */
static guint
find_cell (const VtCrosstable *table, guint a, guint b, guint map)
{
  guint n_maps = table->bed->maps->len;

  return (MAX (a, b) * (MAX (a, b) + 1) / 2 + MIN (a, b)) * (n_maps + 1) + MIN (map, n_maps);
}

static Cell *
get_cell (const VtCrosstable *table, guint a, guint b, guint map)
{
  return &g_array_index (table->cells, Cell, find_cell (table, a, b, map));
}

gboolean
vt_crosstable_add (VtCrosstable *table, VtRules *rules)
{
  if (!vt_stock_add (table->members, rules))
    return FALSE;
  g_array_set_size (table->cells, find_cell (table, table->members->len, 0, 0));
  return TRUE;
}

static void
count_trial (Cell *cell, const VtOutcome *outcomes)
{
  int points = 0;

  for (VtTeam side = 0; side < VT_N_TEAMS; side++)
    {
      points += vt_outcome_get_points (&outcomes[side], side);
      cell->reasons[outcomes[side].reason]++;
      cell->draws += outcomes[side].winner == VT_WINNER_DRAW;
      cell->ticks += outcomes[side].ticks;
    }
  vt_pair_sample_add (&cell->points, points);
  vt_pair_sample_end_round (&cell->points);
}

static gboolean
play_matchup (VtCrosstable *table, VtSearch *search, gboolean fresh, guint a, guint b, guint trials)
{
  g_autoptr (VtTestBed) bed = vt_test_bed_new_like (table->bed);
  g_autofree VtJob *jobs = g_new0 (VtJob, (gsize) BATCH_TRIALS * VT_TRIAL_MATCHES);
  g_autofree VtOutcome *outcomes = g_new (VtOutcome, (gsize) BATCH_TRIALS * VT_TRIAL_MATCHES);
  Cell *all = get_cell (table, a, b, VT_ALL_MAPS);
  guint n_maps = bed->maps->len;

  g_assert (a >= b);
  vt_test_bed_add_opponent (bed, table->members->pdata[b], 1);
  trials = (trials + n_maps - 1) / n_maps * n_maps;
  while (all->points.pairs < trials)
    {
      guint count = MIN (trials - all->points.pairs, BATCH_TRIALS), maps[BATCH_TRIALS] = { 0 };
      guint64 first = vt_search_take_trials (search, fresh, count);

      for (guint t = 0; t < count; t++)
        {
          VtTrial trial = vt_search_get_trial (search, bed, fresh, first + t);

          maps[t] = trial.map;
          for (VtTeam side = 0; side < VT_N_TEAMS; side++)
            jobs[t * VT_TRIAL_MATCHES + side].setup =
                vt_test_bed_get_setup (bed, trial, table->members->pdata[a], side);
        }
      if (!vt_search_play (search, fresh, jobs, count * VT_TRIAL_MATCHES, outcomes, NULL))
        return FALSE;
      for (guint t = 0; t < count; t++)
        {
          const VtOutcome *pair = &outcomes[(gsize) t * VT_TRIAL_MATCHES];

          count_trial (all, pair);
          count_trial (get_cell (table, a, b, maps[t]), pair);
        }
    }
  return TRUE;
}

/* Marks the members that are in the equilibrium, and those that do best against it. */
static gboolean *
find_close (const VtCrosstable *table)
{
  guint count = table->members->len;
  g_autofree double *weights = vt_crosstable_solve (table, VT_ALL_MAPS);
  g_autofree double *scores = g_new (double, count);
  gboolean *is_close = g_new (gboolean, count);

  for (guint i = 0; i < count; i++)
    scores[i] = vt_crosstable_get_score (table, VT_ALL_MAPS, i, weights);
  for (guint i = 0; i < count; i++)
    {
      guint better = 0;

      for (guint j = 0; j < count; j++)
        better += scores[j] > scores[i];
      is_close[i] = weights[i] > 0 || (scores[i] > CLOSE_SCORE && better < MAX_CLOSE);
    }
  return is_close;
}

gboolean
vt_crosstable_play (VtCrosstable *table, VtSearch *search, gboolean fresh, guint least, guint close)
{
  guint count = table->members->len;

  for (guint a = 0; a < count; a++)
    for (guint b = 0; b < a + (fresh ? 1 : 0); b++)
      if (!play_matchup (table, search, fresh, a, b, least))
        return FALSE;

  /* More matches may bring other members near, so it is asked again half-way. */
  for (guint half = 1; half <= 2; half++)
    {
      g_autofree gboolean *is_close = find_close (table);

      for (guint a = 0; a < count; a++)
        for (guint b = 0; b < a; b++)
          if (is_close[a] && is_close[b]
              && !play_matchup (table, search, fresh, a, b, close * half / 2))
            return FALSE;
    }
  return TRUE;
}

VtEstimate
vt_crosstable_get_matchup (const VtCrosstable *table, guint member, guint opponent)
{
  VtEstimate score = vt_pair_sample_estimate (
      &get_cell (table, member, opponent, VT_ALL_MAPS)->points, VT_SAMPLE_SCORE, (VtCoverage){ 0 });

  if (member > opponent)
    return score;
  return (VtEstimate){ 1 - score.value, 1 - score.high, 1 - score.low, score.p_value, score.pairs };
}

static double *
list_scores (const VtCrosstable *table, guint map)
{
  guint count = table->members->len;
  double *scores = g_new (double, (gsize) count *count);

  for (guint a = 0; a < count; a++)
    for (guint b = 0; b <= a; b++)
      {
        const VtPairSample *points = &get_cell (table, a, b, map)->points;
        double score = a == b || points->pairs == 0
                           ? 0.5
                           : (double) points->sum / (double) (points->pairs * VT_PAIR_POINTS);

        scores[a * count + b] = score;
        scores[b * count + a] = 1 - score;
      }
  return scores;
}

double *
vt_crosstable_solve (const VtCrosstable *table, guint map)
{
  g_autofree double *scores = list_scores (table, map);
  double *weights = g_new (double, table->members->len);

  vt_equilibrium_solve (scores, table->members->len, weights);
  return weights;
}

double
vt_crosstable_get_score (const VtCrosstable *table, guint map, guint member, const double *weights)
{
  g_autofree double *scores = list_scores (table, map);

  return vt_equilibrium_score (scores, table->members->len, weights, member);
}

VtEndings
vt_crosstable_get_endings (const VtCrosstable *table, guint map, const double *a, const double *b)
{
  VtEndings endings = { 0 };

  for (guint i = 0; i < table->members->len; i++)
    for (guint j = 0; j < table->members->len; j++)
      {
        const Cell *cell = get_cell (table, i, j, map);
        double share = a[i] * b[j] / (double) MAX (cell->points.pairs * VT_TRIAL_MATCHES, 1);

        for (guint reason = 0; reason < VT_N_REASONS; reason++)
          endings.reasons[reason] += share * (double) cell->reasons[reason];
        endings.draws += share * (double) cell->draws;
        endings.seconds += share * (double) cell->ticks / VT_TICKS_PER_SECOND;
      }
  return endings;
}

GVariant *
vt_crosstable_save (const VtCrosstable *table)
{
  return g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, table->cells->data,
                                    table->cells->len * sizeof (Cell), 1);
}

void
vt_crosstable_restore (VtCrosstable *table, GVariant *saved)
{
  if (g_variant_get_size (saved) == table->cells->len * sizeof (Cell))
    g_variant_store (saved, table->cells->data);
}
