#include "search/vt-balance.h"

#include "search/vt-balance-layouts.h"

#define LEAST_BUDGET 400

/* Trials in one batch, which keeps memory flat. */
#define BATCH_TRIALS 1024

/* Each layout of the confirmation plays this share of the budget, in at least so many trials. */
#define CONFIRMATION_SHARE 0.2
#define LEAST_CONFIRMATION_TRIALS 100

/* What spoils a layout, in points of score for each of: the share of timeouts beyond what is
 * tolerated, a move of all markers by the way between the bases, and a lack of symmetry. A
 * symmetric layout is even for all files, and not only for those that played. */
#define TOLERATED_TIMEOUTS 0.03
#define TIMEOUT_COST 0.5
#define CHANGE_COST 0.06
#define ASYMMETRY_COST 0.02

/* For each point by which the sides are uneven: before trimming, which can mend that, and after. */
#define EARLY_UNEVEN_COST 0.5
#define LATE_UNEVEN_COST 2

/* The first gain, in ways between the bases for each unit of score; and how it changes after a
 * step that overshot, and after one that clearly fell short. */
#define N_TRIMS 7
#define FIRST_GAIN 0.5
#define OVERSHOT 0.6
#define FELL_SHORT 1.6

static const struct
{
  guint n_layouts;
  double reach;                                          /* see vt_balance_propose_layouts() */
  double share;                                          /* of the budget, for the first race */
} ambitions[] = { { 12, 0.25, 0.3 }, { 32, 0.6, 0.6 } }; /* without and with a favoured file */

typedef struct
{
  VtMarkers layout;
  VtSpace *space;
  gboolean is_symmetric;
  VtPairSample red, favoured;
  guint64 timeouts, ticks;
  double loss;
} Candidate;

typedef struct
{
  VtRules *player, *opponent;
} Matchup;

typedef struct
{
  VtSearch *search;
  const VtTestBed *bed;
  VtSpace *space;
  VtRules *favoured;
  GArray *matchups;
} Balancer;

static void
free_candidate (gpointer data)
{
  Candidate *candidate = data;

  vt_space_unref (candidate->space);
  g_free (candidate);
}

/* Takes @space. */
static Candidate *
new_candidate (VtSpace *space)
{
  Candidate candidate = { vt_balance_get_markers (space), space, vt_balance_is_symmetric (space) };

  return g_memdup2 (&candidate, sizeof candidate);
}

/* Adds a candidate for @layout, unless it cannot be played. */
static gboolean
prepare (const Balancer *balancer, const VtMarkers *layout, GPtrArray *candidates)
{
  g_autoptr (VtMap) map = vt_balance_apply_layout (balancer->space, layout);
  VtSpace *space = vt_space_new (map, vt_space_get_radius (balancer->space),
                                 vt_space_get_sight_range (balancer->space), NULL, NULL);

  if (space != NULL)
    g_ptr_array_add (candidates, new_candidate (space));
  return space != NULL;
}

static void
add_matchup (GArray *matchups, VtRules *player, VtRules *opponent)
{
  g_array_append_vals (matchups, &(Matchup){ player, opponent }, 1);
}

/* In the order in which trials deal them out. */
static GArray *
list_matchups (const GPtrArray *files, VtRules *favoured)
{
  GArray *matchups = g_array_new (FALSE, FALSE, sizeof (Matchup));
  guint count = files->len;

  /* Each file meets each other twice, so that any run of matchups has all files about alike. */
  for (guint gap = MIN (1, count - 1); gap < count; gap++)
    for (guint i = 0; i < count; i++)
      {
        add_matchup (matchups, files->pdata[i], files->pdata[(i + gap) % count]);
        if (favoured != NULL)
          add_matchup (matchups, favoured, files->pdata[i]);
      }
  return matchups;
}

static void
count_trial (Candidate *candidate, const VtOutcome outcomes[VT_N_TEAMS], gboolean is_favoured)
{
  int red = 0, own = 0;

  for (VtTeam side = 0; side < VT_N_TEAMS; side++)
    {
      red += vt_outcome_get_points (&outcomes[side], VT_TEAM_RED);
      own += vt_outcome_get_points (&outcomes[side], side);
      candidate->timeouts += outcomes[side].reason == VT_REASON_TIMEOUT;
      candidate->ticks += outcomes[side].ticks;
    }
  vt_pair_sample_add (&candidate->red, red);
  vt_pair_sample_end_round (&candidate->red);
  if (is_favoured)
    {
      vt_pair_sample_add (&candidate->favoured, own);
      vt_pair_sample_end_round (&candidate->favoured);
    }
}

/* Each trial has a seed of its own, and is one matchup from both sides. */
static gboolean
play_batch (const Balancer *balancer,
            Candidate *candidate,
            gboolean fresh,
            guint64 first,
            guint n_trials)
{
  g_autofree VtJob *jobs = g_new0 (VtJob, (gsize) n_trials * VT_TRIAL_MATCHES);
  g_autofree VtOutcome *outcomes = g_new (VtOutcome, (gsize) n_trials * VT_TRIAL_MATCHES);

  for (guint i = 0; i < n_trials * VT_TRIAL_MATCHES; i++)
    {
      guint64 number = first + i / VT_TRIAL_MATCHES;
      Matchup matchup =
          g_array_index (balancer->matchups, Matchup, number % balancer->matchups->len);
      VtTeam side = i % VT_TRIAL_MATCHES;
      VtSetup *setup = &jobs[i].setup;

      setup->space = candidate->space;
      setup->settings = balancer->bed->settings;
      setup->seed = vt_search_get_trial (balancer->search, balancer->bed, fresh, number).seed;
      setup->rules[side] = matchup.player;
      setup->rules[vt_team_other (side)] = matchup.opponent;
    }
  if (!vt_search_play (balancer->search, fresh, jobs, n_trials * VT_TRIAL_MATCHES, outcomes, NULL))
    return FALSE;
  for (gsize i = 0; i < n_trials; i++)
    count_trial (candidate, &outcomes[i * VT_TRIAL_MATCHES],
                 balancer->favoured != NULL && (first + i) % 2 == 1);
  return TRUE;
}

/* Plays each of @count @candidates in the same new trials. */
static gboolean
play (const Balancer *balancer, gpointer *candidates, guint count, gboolean fresh, guint64 n_trials)
{
  guint64 first = vt_search_take_trials (balancer->search, fresh, n_trials);

  for (guint64 done = 0; done < n_trials; done += BATCH_TRIALS)
    for (guint i = 0; i < count; i++)
      if (!play_batch (balancer, candidates[i], fresh, first + done,
                       MIN (n_trials - done, BATCH_TRIALS)))
        return FALSE;
  return TRUE;
}

static VtEstimate
estimate (const VtPairSample *sample)
{
  return vt_pair_sample_estimate (sample, VT_SAMPLE_SCORE, (VtCoverage){ FALSE, 1 });
}

static double
share_timeouts (const Candidate *candidate)
{
  return (double) candidate->timeouts / candidate->red.pairs / VT_TRIAL_MATCHES;
}

/* How far from even the sides are, as far as play has shown. A symmetric layout is believed even
 * unless it is clearly not. */
static double
measure_unevenness (const Candidate *candidate)
{
  VtEstimate red = estimate (&candidate->red);

  return candidate->is_symmetric ? fdim (red.low, 0.5) + fdim (0.5, red.high)
                                 : fabs (red.value - 0.5);
}

static double
measure_loss (const Balancer *balancer, const Candidate *candidate, double uneven_cost)
{
  if (candidate->red.pairs == 0)
    return INFINITY;
  return uneven_cost * measure_unevenness (candidate)
         + TIMEOUT_COST * fdim (share_timeouts (candidate), TOLERATED_TIMEOUTS)
         + ASYMMETRY_COST * !candidate->is_symmetric
         + (candidate->favoured.pairs > 0
                ? 0.5 - estimate (&candidate->favoured).value
                : CHANGE_COST * vt_balance_measure_change (balancer->space, &candidate->layout));
}

static int
compare_losses (gconstpointer first, gconstpointer second)
{
  const Candidate *a = *(Candidate *const *) first, *b = *(Candidate *const *) second;

  return (a->loss > b->loss) - (a->loss < b->loss);
}

/* Puts the best first, and keeps that many. */
static void
cull (const Balancer *balancer, GPtrArray *candidates, double uneven_cost, guint count)
{
  for (guint i = 0; i < candidates->len; i++)
    {
      Candidate *candidate = candidates->pdata[i];

      candidate->loss = measure_loss (balancer, candidate, uneven_cost);
    }
  g_ptr_array_sort (candidates, compare_losses);
  g_ptr_array_set_size (candidates, MIN (count, candidates->len));
}

/* Spends up to so many @matches, and leaves one of the @candidates. */
static void
race (const Balancer *balancer, GPtrArray *candidates, double uneven_cost, guint64 matches)
{
  guint n_stages = g_bit_storage (candidates->len - 1);

  while (candidates->len > 1
         && play (balancer, candidates->pdata, candidates->len, FALSE,
                  MAX (matches / VT_TRIAL_MATCHES / n_stages / candidates->len, 1)))
    cull (balancer, candidates, uneven_cost, (candidates->len + 1) / 2);
  cull (balancer, candidates, uneven_cost, 1);
}

/* Adds to the one of the @candidates its versions with a head start, for so many @matches. */
static void
trim (const Balancer *balancer, GPtrArray *candidates, guint64 matches)
{
  const Candidate *start = candidates->pdata[0];
  double way =
      vt_space_distance (balancer->space, start->layout.points[0], start->layout.points[1]);
  double gain = FIRST_GAIN * way, metres = 0, last_error = 0;

  for (guint step = 0;; step++)
    {
      gpointer *latest = &candidates->pdata[candidates->len - 1];

      if (!play (balancer, latest, 1, FALSE, MAX (matches / VT_TRIAL_MATCHES / (N_TRIMS + 1), 1))
          || step == N_TRIMS)
        return;

      VtEstimate red = estimate (&((Candidate *) *latest)->red);
      double error = 0.5 - red.value;

      if (error * last_error < 0)
        gain *= OVERSHOT;
      else if (step > 0 && red.p_value < VT_ALPHA)
        gain *= FELL_SHORT;
      metres = CLAMP (metres + gain * error, -way / 3, way / 3);
      last_error = error;

      VtMarkers layout = vt_balance_give_head_start (balancer->space, &start->layout, metres);
      if (!prepare (balancer, &layout, candidates))
        return;
    }
}

/* Returns an array with one candidate, or with none if the search was stopped at once. */
static GPtrArray *
search_layouts (const Balancer *balancer)
{
  VtSearch *search = balancer->search;
  GPtrArray *candidates = g_ptr_array_new_with_free_func (free_candidate);
  VtRandom random = vt_random_new (vt_search_get_seed (search), 0);
  guint ambition = balancer->favoured != NULL;
  g_autoptr (GArray) layouts = vt_balance_propose_layouts (
      balancer->space, ambitions[ambition].n_layouts, ambitions[ambition].reach, &random);

  for (guint i = 0; i < layouts->len && !vt_search_is_stopped (search); i++)
    prepare (balancer, &g_array_index (layouts, VtMarkers, i), candidates);
  if (candidates->len == 0)
    return candidates;

  race (balancer, candidates, EARLY_UNEVEN_COST,
        ambitions[ambition].share * vt_search_count_left (search));

  const Candidate *best = candidates->pdata[0];
  if (best->is_symmetric && measure_unevenness (best) == 0)
    return candidates;
  trim (balancer, candidates, vt_search_count_left (search) / 2);
  cull (balancer, candidates, LATE_UNEVEN_COST, (N_TRIMS + 1) / 2);
  race (balancer, candidates, LATE_UNEVEN_COST, vt_search_count_left (search));
  return candidates;
}

static VtBalanceSide
describe_side (const Candidate *candidate)
{
  double matches = (double) candidate->red.pairs * VT_TRIAL_MATCHES;

  return (VtBalanceSide){ vt_space_ref (candidate->space), estimate (&candidate->red),
                          estimate (&candidate->favoured), share_timeouts (candidate),
                          candidate->ticks / matches / VT_TICKS_PER_SECOND };
}

/* A designer's own layout stands unless it has a clear fault, or the new one a clear merit. */
static gboolean
is_better (const Balancer *balancer, const Candidate *after, const Candidate *before)
{
  gboolean has_cause = estimate (&before->red).p_value < VT_ALPHA
                       || share_timeouts (before) > 2 * TOLERATED_TIMEOUTS
                       || estimate (&after->favoured).low > estimate (&before->favoured).value;

  return has_cause
         && measure_loss (balancer, after, LATE_UNEVEN_COST)
                < measure_loss (balancer, before, LATE_UNEVEN_COST);
}

VtBalance *
vt_balance (VtSearch *search, VtTestBed *bed, VtRules *favoured, GError **error)
{
  g_assert (bed->maps->len == 1 && bed->opponents->len > 0);
  if (!vt_search_check_budget (search, LEAST_BUDGET, error))
    return NULL;

  g_autoptr (GArray) matchups = list_matchups (bed->opponents, favoured);
  Balancer balancer = { search, bed, bed->maps->pdata[0], favoured, matchups };
  g_autoptr (GPtrArray) found = search_layouts (&balancer);
  g_autoptr (GPtrArray) judged = g_ptr_array_new_with_free_func (free_candidate);
  VtSearchProgress progress = vt_search_get_progress (search);
  guint64 budget = vt_search_is_stopped (search) ? progress.played : progress.budget;
  const Candidate *best = found->len > 0 ? found->pdata[0] : NULL;

  g_ptr_array_add (judged, new_candidate (vt_space_ref (balancer.space)));
  if (best != NULL && vt_balance_measure_change (balancer.space, &best->layout) > 1e-4)
    g_ptr_array_add (judged, new_candidate (vt_space_ref (best->space)));
  play (&balancer, judged->pdata, judged->len, TRUE,
        MAX (CONFIRMATION_SHARE * budget / VT_TRIAL_MATCHES, LEAST_CONFIRMATION_TRIALS));
  if (vt_search_set_error_if_cancelled (search, error))
    return NULL;

  VtBalance *balance = g_new (VtBalance, 1);
  balance->bed = vt_test_bed_ref (bed);
  balance->favoured = favoured != NULL ? vt_rules_ref (favoured) : NULL;
  balance->is_changed =
      judged->len > 1 && is_better (&balancer, judged->pdata[1], judged->pdata[0]);
  balance->before = describe_side (judged->pdata[0]);
  balance->after = describe_side (judged->pdata[balance->is_changed]);
  return balance;
}

void
vt_balance_free (VtBalance *balance)
{
  vt_test_bed_unref (balance->bed);
  g_clear_pointer (&balance->favoured, vt_rules_unref);
  vt_space_unref (balance->before.space);
  vt_space_unref (balance->after.space);
  g_free (balance);
}

VtMap *
vt_balance_dup_map (const VtBalance *balance)
{
  const VtSpace *space = balance->after.space;
  VtMap *map = vt_space_get_map (space);
  VtLabel sites[VT_MAX_FLAG_SITES];
  VtMarkers markers = vt_balance_get_markers (space);

  if (map->marked[VT_MARKER_RED_BASE] && map->marked[VT_MARKER_BLUE_BASE]
      && vt_map_get_flag_sites (map, sites) > 0)
    return vt_map_ref (map);
  return vt_balance_apply_layout (space, &markers);
}
