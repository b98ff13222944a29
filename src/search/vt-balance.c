#include "search/vt-balance.h"

#include "search/vt-balance-layouts.h"
#include "search/vt-head-start.h"

#define LEAST_BUDGET 400

/* Matches cost more where paths have more corners to go round: twice as much with so many. Below
 * the least default, red's score cannot be brought within three points of even. */
#define DEAR_CORNERS 800
#define LEAST_DEFAULT_BUDGET 4000

/* Trials in one batch, which keeps memory flat. */
#define BATCH_TRIALS 1024

/* Each layout of the confirmation plays this share of the budget, in at least so many trials. */
#define CONFIRMATION_SHARE 0.3
#define LEAST_CONFIRMATION_TRIALS 100

/* What spoils a layout, in points of score for each of: the share of timeouts beyond what is
 * tolerated, a move of all markers by the way between the bases, and a lack of symmetry. A
 * symmetric layout is even for all files, and not only for those that played. */
#define TOLERATED_TIMEOUTS 0.03
#define TIMEOUT_COST 0.5
#define CHANGE_COST 0.06
#define ASYMMETRY_COST 0.02

/* For each point by which the sides are uneven: those that trimming has yet to mend, and others. */
#define TRIMMABLE_COST 0.4
#define UNEVEN_COST 2

/* Shares of what is left of the budget: for a first look at the map as it is; for a race; and, with
 * a favoured file, for the extreme layouts and then for the race. */
#define FIRST_LOOK_SHARE 0.06
#define RACE_SHARE 0.3
#define SCREENING_SHARE 0.35
#define FAVOURED_RACE_SHARE 0.65

/* Further than this from even, a head start alone would leave a lopsided map. */
#define TRIMMABLE 0.1

/* The layouts of a race. With a favoured file, so many are shaped by all that helped it. */
#define N_RACERS 12
#define N_FAVOURED_RACERS 8
#define N_ASCENTS 4

/* Each step of trimming plays twice as much as the last. */
#define N_TRIMS 5

typedef struct
{
  VtMarkers layout;
  VtSpace *space;
  gboolean is_symmetric;
  VtPairSample red, favoured, duel[2];
  guint64 timeouts, ticks;
  double loss;
} Candidate;

typedef struct
{
  VtRules *player, *opponent;
  gboolean is_favoured; /* the player */
} Matchup;

typedef struct
{
  VtSearch *search;
  const VtTestBed *bed;
  VtSpace *space;
  GArray *matchups; /* that are played now */
  VtRandom random;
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

/* Adds a candidate for @layout and returns it; NULL if it cannot be played. */
static const Candidate *
prepare (const Balancer *balancer, const VtMarkers *layout, GPtrArray *candidates)
{
  g_autoptr (VtMap) map = vt_balance_apply_layout (balancer->space, layout);
  VtSpace *space = vt_space_new (map, vt_space_get_radius (balancer->space),
                                 vt_space_get_sight_range (balancer->space), NULL, NULL);

  if (space == NULL)
    return NULL;
  g_ptr_array_add (candidates, new_candidate (space));
  return candidates->pdata[candidates->len - 1];
}

/* In the order in which trials deal them out: the @files among themselves, unless @favoured_only,
 * and by turns with that the @favoured file, if any, against them. */
static GArray *
list_matchups (const GPtrArray *files, VtRules *favoured, gboolean favoured_only)
{
  GArray *matchups = g_array_new (FALSE, FALSE, sizeof (Matchup));
  guint count = files->len;

  /* Each file meets each other twice, so that any run of matchups has all files about alike. */
  for (guint gap = MIN (1, count - 1); gap < count; gap++)
    for (guint i = 0; i < count; i++)
      {
        Matchup among = { files->pdata[i], files->pdata[(i + gap) % count], FALSE };
        Matchup against = { favoured, files->pdata[i], TRUE };

        if (!favoured_only)
          g_array_append_val (matchups, among);
        if (favoured != NULL)
          g_array_append_val (matchups, against);
      }
  return matchups;
}

static Matchup
get_matchup (const Balancer *balancer, guint64 trial)
{
  return g_array_index (balancer->matchups, Matchup, trial % balancer->matchups->len);
}

static void
add_round (VtPairSample *sample, int points)
{
  vt_pair_sample_add (sample, points);
  vt_pair_sample_end_round (sample);
}

static void
count_trial (const Balancer *balancer,
             Candidate *candidate,
             Matchup matchup,
             const VtOutcome outcomes[VT_N_TEAMS])
{
  const GPtrArray *files = balancer->bed->opponents;
  int red = 0, own = 0, other = 0;

  for (VtTeam side = 0; side < VT_N_TEAMS; side++)
    {
      red += vt_outcome_get_points (&outcomes[side], VT_TEAM_RED);
      own += vt_outcome_get_points (&outcomes[side], side);
      other += vt_outcome_get_points (&outcomes[side], vt_team_other (side));
      candidate->timeouts += outcomes[side].reason == VT_REASON_TIMEOUT;
      candidate->ticks += outcomes[side].ticks;
    }
  add_round (&candidate->red, red);
  if (matchup.is_favoured)
    add_round (&candidate->favoured, own);
  else if (files->len == 2)
    for (guint i = 0; i < 2; i++)
      add_round (&candidate->duel[i], files->pdata[i] == matchup.player ? own : other);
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
      Matchup matchup = get_matchup (balancer, number);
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
    count_trial (balancer, candidate, get_matchup (balancer, first + i),
                 &outcomes[i * VT_TRIAL_MATCHES]);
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

/* Shares so many @matches among @count @candidates, on the search's seeds. */
static gboolean
spend (const Balancer *balancer, gpointer *candidates, guint count, double matches)
{
  return play (balancer, candidates, count, FALSE, MAX (matches / VT_TRIAL_MATCHES / count, 1));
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
measure_loss (const Balancer *balancer, const Candidate *candidate, double trimmable)
{
  if (candidate->red.pairs == 0)
    return INFINITY;

  double uneven = measure_unevenness (candidate);
  return TRIMMABLE_COST * fmin (uneven, trimmable) + UNEVEN_COST * fdim (uneven, trimmable)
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
cull (const Balancer *balancer, GPtrArray *candidates, guint count)
{
  for (guint i = 0; i < candidates->len; i++)
    {
      Candidate *candidate = candidates->pdata[i];

      candidate->loss = measure_loss (balancer, candidate, TRIMMABLE);
    }
  g_ptr_array_sort (candidates, compare_losses);
  g_ptr_array_set_size (candidates, MIN (count, candidates->len));
}

/* Spends up to that @share of the budget, and leaves one of the @candidates. */
static void
race (const Balancer *balancer, GPtrArray *candidates, double share)
{
  double matches = share * vt_search_count_left (balancer->search);
  guint n_stages = g_bit_storage (candidates->len - 1);

  while (candidates->len > 1
         && spend (balancer, candidates->pdata, candidates->len, matches / n_stages))
    cull (balancer, candidates, (candidates->len + 1) / 2);
  cull (balancer, candidates, 1);
}

/* Leaves the best of the map's own layout, which is the one of the @candidates, and of others. */
static void
seek_even (Balancer *balancer, GPtrArray *candidates)
{
  const Candidate *own = candidates->pdata[0];

  if (!spend (balancer, candidates->pdata, 1,
              FIRST_LOOK_SHARE * vt_search_count_left (balancer->search)))
    return;

  VtEstimate red = estimate (&own->red);
  gboolean needs_race = red.low > 0.5 + TRIMMABLE || red.high < 0.5 - TRIMMABLE
                        || share_timeouts (own) > 2 * TOLERATED_TIMEOUTS;
  g_autoptr (GArray) layouts =
      vt_balance_propose_layouts (balancer->space, needs_race ? N_RACERS : 1, &balancer->random);

  for (guint i = 1; i < layouts->len && !vt_search_is_stopped (balancer->search); i++)
    prepare (balancer, &g_array_index (layouts, VtMarkers, i), candidates);
  race (balancer, candidates, RACE_SHARE);
}

static const Candidate *
add_shaped (Balancer *balancer, const double *weights, GPtrArray *candidates)
{
  if (vt_search_is_stopped (balancer->search))
    return NULL;

  VtMarkers layout = vt_balance_shape_layout (balancer->space, weights, &balancer->random);
  return prepare (balancer, &layout, candidates);
}

/* The favoured file's gain for each unit of a @trait, by its scores at the two extremes. */
static double
measure_effect (VtTrait trait, const Candidate *low, const Candidate *high)
{
  if (low == NULL || high == NULL)
    return 0;

  double range = vt_trait_measure (trait, high->space, &high->layout)
                 - vt_trait_measure (trait, low->space, &low->layout);
  return range > 1 ? (estimate (&high->favoured).value - estimate (&low->favoured).value) / range
                   : 0;
}

/* As seek_even(), for the favoured file. */
static void
seek_suitable (Balancer *balancer, GPtrArray *candidates)
{
  const Candidate *extremes[VT_N_TRAITS][2];
  double effects[VT_N_TRAITS];

  for (VtTrait trait = 0; trait < VT_N_TRAITS; trait++)
    for (guint end = 0; end < 2; end++)
      {
        double weights[VT_N_TRAITS] = { 0 };

        weights[trait] = end > 0 ? 1 : -1;
        extremes[trait][end] = add_shaped (balancer, weights, candidates);
      }
  if (spend (balancer, candidates->pdata, candidates->len,
             SCREENING_SHARE * vt_search_count_left (balancer->search)))
    {
      for (VtTrait trait = 0; trait < VT_N_TRAITS; trait++)
        effects[trait] = measure_effect (trait, extremes[trait][0], extremes[trait][1]);
      cull (balancer, candidates, N_FAVOURED_RACERS - N_ASCENTS);

      /* They got this far partly by luck, which must not count against the newcomers. */
      for (guint i = 0; i < candidates->len; i++)
        {
          Candidate *survivor = candidates->pdata[i];

          *survivor = (Candidate){ survivor->layout, survivor->space, survivor->is_symmetric };
        }
      for (guint i = 0; i < N_ASCENTS; i++)
        add_shaped (balancer, effects, candidates);
    }
  race (balancer, candidates, FAVOURED_RACE_SHARE);
}

/* Spends the rest of the budget on the head start that the one of the @candidates needs, and if it
 * clearly needs one, puts that version in its place. */
static gboolean
trim (const Balancer *balancer, GPtrArray *candidates)
{
  const Candidate *first = candidates->pdata[0];
  VtHeadStart start =
      vt_head_start_new (vt_trait_measure (VT_TRAIT_BASE_WAY, balancer->space, &first->layout));
  double matches = vt_search_count_left (balancer->search) / ((1 << N_TRIMS) - 1.0);
  g_autoptr (GPtrArray) steps = g_ptr_array_new_with_free_func (free_candidate);

  /* What it scored in a race is left out, since it won that partly by luck. */
  g_ptr_array_add (steps, new_candidate (vt_space_ref (first->space)));
  for (guint step = 0; step < N_TRIMS && spend (balancer, steps->pdata, 1, matches * (1 << step));
       step++)
    {
      vt_head_start_add (&start, estimate (&((Candidate *) steps->pdata[0])->red));

      VtMarkers layout = vt_balance_give_head_start (balancer->space, &first->layout, start.metres);
      if (prepare (balancer, &layout, steps) == NULL)
        break;
      g_ptr_array_remove_index (steps, 0);
    }
  if (!vt_head_start_is_needed (&start))
    return FALSE;
  g_ptr_array_set_size (candidates, 0);
  g_ptr_array_add (candidates, g_ptr_array_steal_index (steps, 0));
  return TRUE;
}

static VtBalanceSide
describe_side (const Candidate *candidate)
{
  double matches = (double) candidate->red.pairs * VT_TRIAL_MATCHES;

  return (VtBalanceSide){ vt_space_ref (candidate->space),
                          estimate (&candidate->red),
                          estimate (&candidate->favoured),
                          { estimate (&candidate->duel[0]), estimate (&candidate->duel[1]) },
                          share_timeouts (candidate),
                          candidate->ticks / matches / VT_TICKS_PER_SECOND };
}

static gboolean
is_clearly_higher (VtEstimate a, VtEstimate b)
{
  return a.value - b.value > hypot (a.value - a.low, b.high - b.value);
}

/* A designer's own layout stands unless it has a clear fault, or the new one a clear merit. */
static gboolean
is_better (const Balancer *balancer,
           const Candidate *after,
           const Candidate *before,
           gboolean is_known_uneven)
{
  gboolean has_cause =
      is_known_uneven || estimate (&before->red).p_value < VT_ALPHA
      || share_timeouts (before) > 2 * TOLERATED_TIMEOUTS
      || is_clearly_higher (estimate (&after->favoured), estimate (&before->favoured));

  return has_cause && measure_loss (balancer, after, 0) < measure_loss (balancer, before, 0);
}

guint64
vt_balance_choose_budget (const VtTestBed *bed)
{
  guint corners = vt_space_get_map (bed->maps->pdata[0])->walkable->n_points;
  guint64 matches = VT_SEARCH_DEFAULT_BUDGET * DEAR_CORNERS / (DEAR_CORNERS + corners);

  return MAX (matches / 100 * 100, LEAST_DEFAULT_BUDGET);
}

VtBalance *
vt_balance (VtSearch *search, VtTestBed *bed, VtRules *favoured, GError **error)
{
  g_assert (bed->maps->len == 1 && bed->opponents->len > 0);
  if (!vt_search_check_budget (search, LEAST_BUDGET, error))
    return NULL;

  g_autoptr (GArray) all = list_matchups (bed->opponents, favoured, FALSE);
  g_autoptr (GArray) racing = list_matchups (bed->opponents, favoured, favoured != NULL);
  Balancer balancer = { search, bed, bed->maps->pdata[0], racing,
                        vt_random_new (vt_search_get_seed (search), 0) };
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (free_candidate);
  g_autoptr (GPtrArray) judged = g_ptr_array_new_with_free_func (free_candidate);

  g_ptr_array_add (found, new_candidate (vt_space_ref (balancer.space)));
  (favoured != NULL ? seek_suitable : seek_even) (&balancer, found);
  balancer.matchups = all;

  const Candidate *best = found->pdata[0];
  gboolean is_own = best->space == balancer.space;
  gboolean is_trimmed =
      !(best->is_symmetric && measure_unevenness (best) == 0) && trim (&balancer, found);
  VtSearchProgress progress = vt_search_get_progress (search);
  guint64 budget = vt_search_is_stopped (search) ? progress.played : progress.budget;

  best = found->pdata[0];
  g_ptr_array_add (judged, new_candidate (vt_space_ref (balancer.space)));
  if (vt_balance_measure_change (balancer.space, &best->layout) > 1e-4)
    g_ptr_array_add (judged, new_candidate (vt_space_ref (best->space)));
  play (&balancer, judged->pdata, judged->len, TRUE,
        MAX (CONFIRMATION_SHARE * budget / VT_TRIAL_MATCHES, LEAST_CONFIRMATION_TRIALS));
  if (vt_search_set_error_if_cancelled (search, error))
    return NULL;

  VtBalance *balance = g_new (VtBalance, 1);
  balance->bed = vt_test_bed_ref (bed);
  balance->favoured = favoured != NULL ? vt_rules_ref (favoured) : NULL;
  balance->is_changed =
      judged->len > 1
      && is_better (&balancer, judged->pdata[1], judged->pdata[0], is_own && is_trimmed);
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
