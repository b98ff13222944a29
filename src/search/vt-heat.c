#include "search/vt-heat.h"

#include <math.h>

#include "experiment/vt-flapping.h"
#include "sim/vt-lockstep.h"

/* Matches that wait in memory at once. */
#define MAX_FORKS 512

#define NOTED_MATCHES 24

/* The gain of a random edit, in the matches in which it makes a difference. */
#define PRIOR_MEAN (-0.02)
#define PRIOR_DEVIATION 0.09

/* The variance of the difference between two scores of one trial's match, until more is known. */
#define PRIOR_VARIANCE 0.35

/* The share of the parent's luck that a mutant which differs from the start does not have too. */
#define UNSHARED_LUCK 0.7

/* One match, the parent's or a mutant's. */
typedef struct
{
  VtTeam side;
  VtPlayNotes *notes; /* may be NULL */
  VtMatch **forks;    /* of the parent's: one for each mutant, NULL if it never differed */
  double score, kill_share;
  guint first_tick, last_tick;
  guint64 swaps;
} Game;

typedef struct
{
  Game *games;
  VtRules **rivals;
  guint n_rivals;
} Batch;

VtMutant *
vt_mutant_new (VtEdit *edit, const VtRules *rules)
{
  g_autoptr (VtEdit) owned = edit;
  VtRules *edited = edit != NULL ? vt_edit_apply (edit, rules) : NULL;

  if (edited == NULL)
    return NULL;

  VtMutant *mutant = g_new0 (VtMutant, 1);
  mutant->edit = g_steal_pointer (&owned);
  mutant->rules = edited;
  return mutant;
}

void
vt_mutant_free (VtMutant *mutant)
{
  vt_edit_free (mutant->edit);
  vt_rules_unref (mutant->rules);
  g_free (mutant);
}

static double
get_differing_share (const VtMutant *mutant)
{
  return (mutant->differing + 0.5) / (mutant->matches + 0.5);
}

/* The parent's luck in these matches, against its mean in all, is a control variate. */
VtBelief
vt_mutant_measure (const VtMutant *mutant, const VtParent *parent)
{
  double count = MAX (mutant->matches, 1);
  double luck = mutant->parent_score - mutant->matches * parent->score / MAX (parent->matches, 1);
  double variance = (mutant->lead_squares + 4 * PRIOR_VARIANCE) / (mutant->differing + 4);

  double unshared = UNSHARED_LUCK * mutant->own_share / count;

  /* Up to half of a difference's variance is the parent's, and its other matches reveal that. */
  variance *= 1 - unshared / 2 * (1 - count / MAX (parent->matches, count));
  return (VtBelief){ (mutant->lead + unshared * luck) / count,
                     sqrt (variance * get_differing_share (mutant) / count) };
}

VtBelief
vt_mutant_believe (const VtMutant *mutant, const VtParent *parent)
{
  VtBelief seen = vt_mutant_measure (mutant, parent);
  double share = get_differing_share (mutant);
  double prior_variance = PRIOR_DEVIATION * PRIOR_DEVIATION * share * sqrt (share);
  double trust = prior_variance / (prior_variance + seen.deviation * seen.deviation);

  return (VtBelief){ trust * seen.mean + (1 - trust) * PRIOR_MEAN * share,
                     sqrt (trust) * seen.deviation };
}

gboolean
vt_mutant_flaps (const VtMutant *mutant)
{
  /* One bout has 20 swaps or more, and any file has one now and then. */
  return mutant->swaps > mutant->parent_swaps + mutant->parent_swaps / 3 + mutant->matches + 40;
}

static void
sum_up (Game *game, const VtMatch *match, VtFlapDetector *detectors, GArray *flaps)
{
  guint n_bots, kills[VT_N_TEAMS] = { 0 };
  const VtBot *bots = vt_match_get_bots (match, &n_bots);

  for (guint i = 0; i < n_bots; i++)
    {
      kills[bots[i].team] += bots[i].kills;
      vt_flap_detector_finish (&detectors[i], flaps);
    }
  for (guint i = 0; i < flaps->len; i++)
    game->swaps += g_array_index (flaps, VtFlap, i).swaps;
  game->score = vt_outcome_get_points (vt_match_get_outcome (match), game->side) / 2.0;

  /* A match with no fight counts as none won, or running away would look like progress. */
  game->kill_share = kills[game->side] / (kills[0] + kills[1] + 1.0);
  game->last_tick = vt_match_get_tick (match);
}

static void
play_game (VtMatch *match, guint index, GCancellable *stop, gpointer data)
{
  const Batch *batch = data;
  Game *game = &batch->games[index];
  guint n_bots;
  const VtBot *bots = vt_match_get_bots (match, &n_bots);
  g_autofree VtFlapDetector *detectors = g_new0 (VtFlapDetector, n_bots);
  g_autoptr (GArray) flaps = g_array_new (FALSE, FALSE, sizeof (VtFlap));
  g_autoptr (VtLockstep) lockstep =
      vt_lockstep_new (match, game->side, batch->rivals, batch->n_rivals);

  vt_match_drop_hash (match);
  game->first_tick = vt_match_get_tick (match);
  while (vt_match_get_outcome (match) == NULL)
    {
      if (g_cancellable_is_cancelled (stop))
        return;
      vt_lockstep_step (lockstep);
      for (guint i = 0; i < n_bots; i++)
        if (bots[i].team == game->side && bots[i].rule_line != detectors[i].line)
          vt_flap_detector_feed (&detectors[i], vt_match_get_tick (match), bots[i].rule_line,
                                 flaps);
      if (game->notes != NULL)
        vt_play_notes_take (game->notes, match, game->side);
    }
  for (guint i = 0; i < batch->n_rivals; i++)
    game->forks[i] = vt_lockstep_take_fork (lockstep, i);
  sum_up (game, match, detectors, flaps);
}

/* @own is NULL if the mutant never differed. */
static void
count_game (VtMutant *mutant, const Game *own, const Game *parent)
{
  mutant->matches++;
  mutant->parent_score += parent->score;
  if (own == NULL)
    return;

  double lead = own->score - parent->score;
  mutant->differing++;
  mutant->lead += lead;
  mutant->lead_squares += lead * lead;
  mutant->kill_lead += own->kill_share - parent->kill_share;
  mutant->own_share += 1 - (double) own->first_tick / parent->last_tick;
  mutant->swaps += own->swaps;
  mutant->parent_swaps += parent->swaps;
}

/* Plays out the forks of the parent's @games, and counts all. */
static gboolean
play_forks (VtSearch *search,
            const Game *games,
            guint n_games,
            VtMutant *const *mutants,
            guint n_mutants)
{
  g_autofree VtJob *jobs = g_new0 (VtJob, (gsize) n_games * n_mutants);
  g_autofree Game *own = g_new0 (Game, (gsize) n_games * n_mutants);
  guint count = 0;

  for (guint g = 0; g < n_games; g++)
    for (guint m = 0; m < n_mutants; m++)
      if (games[g].forks[m] != NULL)
        {
          own[count].side = games[g].side;
          jobs[count++].from = games[g].forks[m];
        }
  if (count > 0
      && !vt_search_play (search, FALSE, jobs, count, NULL,
                          &(VtRunnerHooks){ play_game, NULL, &(Batch){ own } }))
    return FALSE;

  count = 0;
  for (guint g = 0; g < n_games; g++)
    for (guint m = 0; m < n_mutants; m++)
      count_game (mutants[m], games[g].forks[m] != NULL ? &own[count++] : NULL, &games[g]);
  return TRUE;
}

static gboolean
play_batch (VtSearch *search,
            const VtTestBed *bed,
            VtParent *parent,
            VtMutant *const *mutants,
            guint n_mutants,
            guint n_trials)
{
  guint n_games = n_trials * VT_TRIAL_MATCHES;
  guint64 first = vt_search_take_trials (search, FALSE, n_trials);
  g_autofree VtJob *jobs = g_new0 (VtJob, n_games);
  g_autofree Game *games = g_new0 (Game, n_games);
  g_autofree VtMatch **forks = g_new0 (VtMatch *, (gsize) n_games * n_mutants + 1);
  g_autofree VtRules **rivals = g_new (VtRules *, n_mutants);

  for (guint m = 0; m < n_mutants; m++)
    rivals[m] = mutants[m]->rules;
  for (guint g = 0; g < n_games; g++)
    {
      VtTrial trial = vt_search_get_trial (search, bed, FALSE, first + g / VT_TRIAL_MATCHES);

      games[g].side = g % VT_TRIAL_MATCHES;
      games[g].forks = &forks[(gsize) g * n_mutants];
      if (parent->notes != NULL && parent->matches + g < NOTED_MATCHES)
        games[g].notes = vt_play_notes_new (parent->rules, TRUE);
      jobs[g].setup = vt_test_bed_get_setup (bed, trial, parent->rules, games[g].side);
    }

  gboolean is_played =
      vt_search_play (search, FALSE, jobs, n_games, NULL,
                      &(VtRunnerHooks){ play_game, NULL, &(Batch){ games, rivals, n_mutants } })
      && play_forks (search, games, n_games, mutants, n_mutants);

  for (guint g = 0; g < n_games; g++)
    {
      g_autoptr (VtPlayNotes) notes = games[g].notes;

      for (guint m = 0; m < n_mutants; m++)
        g_clear_pointer (&games[g].forks[m], vt_match_free);
      if (!is_played)
        continue;
      parent->matches++;
      parent->score += games[g].score;
      if (notes != NULL)
        vt_play_notes_merge (parent->notes, notes);
    }
  return is_played;
}

guint
vt_heat_play (VtSearch *search,
              const VtTestBed *bed,
              VtParent *parent,
              VtMutant *const *mutants,
              guint n_mutants,
              guint n_trials,
              guint64 limit)
{
  guint dearest = (n_mutants + 1) * VT_TRIAL_MATCHES, done = 0;

  while (done < n_trials)
    {
      guint64 played = vt_search_get_progress (search).played;
      guint64 left = MIN (limit - MIN (played, limit), vt_search_count_left (search));
      guint count = MIN (MIN (n_trials - done, MAX (MAX_FORKS / dearest, 1)), left / dearest);

      if (count == 0 || !play_batch (search, bed, parent, mutants, n_mutants, count))
        break;
      done += count;
    }
  return done;
}
