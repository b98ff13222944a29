#include "experiment/vt-tally.h"

static void
init_sums (VtSums *sums, const VtPlan *plan)
{
  sums->candidates = g_new0 (VtCandidateSums, plan->n_candidates);
  sums->matchups = g_new0 (VtPairSample, plan->n_matchups);
  sums->differences = g_new0 (VtPairSample, plan->n_matchups);
}

static void
clear_sums (VtSums *sums)
{
  g_free (sums->candidates);
  g_free (sums->matchups);
  g_free (sums->differences);
}

VtTally *
vt_tally_new (VtPlan *plan)
{
  VtTally *tally = g_new0 (VtTally, 1);

  tally->plan = vt_plan_ref (plan);
  tally->by_map = g_new0 (VtSums, plan->n_maps);
  tally->round = g_new0 (VtOutcome, vt_plan_count_round_matches (plan));
  tally->examples = g_new0 (VtExamples, plan->n_candidates);
  tally->flaps = g_array_new (FALSE, FALSE, sizeof (VtFlap));
  tally->profiles = g_new0 (VtProfile, plan->n_players);
  tally->heatmaps = g_new0 (VtHeatmap *, plan->n_maps);
  tally->surveys = g_new0 (VtMapSurvey *, plan->n_maps);
  init_sums (&tally->overall, plan);
  init_sums (&tally->confirmation, plan);
  for (guint map = 0; map < plan->n_maps; map++)
    {
      init_sums (&tally->by_map[map], plan);
      if (plan->maps[map].space != NULL)
        tally->heatmaps[map] = vt_heatmap_new (vt_space_get_map (plan->maps[map].space)->bounds);
      if (plan->maps[map].space != NULL && plan->kind->judges_map)
        tally->surveys[map] = vt_map_survey_new (plan->maps[map].space, &plan->settings);
    }
  for (guint player = 0; player < 2 && vt_plan_is_duel (plan); player++)
    {
      VtProfile *profile = &tally->profiles[player];

      profile->n_maps = plan->n_maps;
      profile->heatmaps = g_malloc0_n (plan->n_maps, sizeof *profile->heatmaps);
    }
  return tally;
}

void
vt_tally_free (VtTally *tally)
{
  for (guint map = 0; map < tally->plan->n_maps; map++)
    {
      clear_sums (&tally->by_map[map]);
      g_clear_pointer (&tally->heatmaps[map], vt_heatmap_unref);
      g_clear_pointer (&tally->surveys[map], vt_map_survey_free);
    }
  for (guint player = 0; player < tally->plan->n_players; player++)
    vt_profile_clear (&tally->profiles[player]);
  clear_sums (&tally->overall);
  clear_sums (&tally->confirmation);
  g_free (tally->by_map);
  g_free (tally->round);
  g_free (tally->examples);
  g_array_unref (tally->flaps);
  g_free (tally->profiles);
  g_free (tally->heatmaps);
  g_free (tally->surveys);
  vt_plan_unref (tally->plan);
  g_free (tally);
}

gboolean
vt_tally_has_all_rounds (const VtTally *tally)
{
  return tally->decided || tally->rounds == vt_plan_count_rounds (tally->plan);
}

guint
vt_sums_find_best (const VtSums *sums, const VtPlan *plan)
{
  guint best = plan->baseline;

  for (guint i = 0; i < plan->n_candidates; i++)
    if (sums->candidates[i].score.sum > sums->candidates[best].score.sum)
      best = i;
  return best;
}

static gboolean
is_confirmed (const VtTally *tally, guint candidate)
{
  return candidate == tally->plan->baseline
         || candidate == vt_sums_find_best (&tally->overall, tally->plan);
}

gboolean
vt_tally_find_match (const VtTally *tally, guint64 *number)
{
  const VtPlan *plan = tally->plan;
  guint round_matches = vt_plan_count_round_matches (plan);
  guint64 round = *number / round_matches;
  guint skipped = (plan->shard - 1 + plan->n_shards - round % plan->n_shards) % plan->n_shards;

  if (skipped > 0)
    *number = (round + skipped) * round_matches;
  if (round + skipped < plan->pairs)
    return !tally->decided;
  if (!plan->kind->confirms || plan->n_shards > 1 || !vt_tally_has_all_rounds (tally))
    return FALSE;

  for (; *number < 2 * plan->pairs * round_matches; ++*number)
    {
      VtRow row = vt_plan_get_row (plan, *number);

      if (is_confirmed (tally, row.players[row.side]))
        return TRUE;
    }
  return FALSE;
}

static int
count_points (const VtOutcome *outcome, VtTeam side)
{
  return outcome->winner == VT_WINNER_DRAW ? 1 : outcome->winner == (VtWinner) side ? 2 : 0;
}

static void
add_to_record (VtRecord *record, int points)
{
  record->losses += points == 0;
  record->draws += points == 1;
  record->wins += points == 2;
}

/* The matches of one matchup on one map, in the round in progress. */
typedef struct
{
  guint matchup;
  guint n_rows;
  VtRow rows[VT_N_TEAMS];
  int points, red_points; /* out of VT_PAIR_POINTS */
} Pair;

static Pair
get_pair (const VtTally *tally, guint64 round, guint map, guint matchup)
{
  const VtPlan *plan = tally->plan;
  Pair pair = { .matchup = matchup, .n_rows = vt_plan_count_sides (plan) };
  guint first = (map * plan->n_matchups + matchup) * pair.n_rows;
  int points = 0, red_points = 0;

  for (guint i = 0; i < pair.n_rows; i++)
    {
      VtRow row = vt_plan_get_row (plan, round * vt_plan_count_round_matches (plan) + first + i);

      row.outcome = tally->round[row.match];
      points += count_points (&row.outcome, row.side);
      red_points += count_points (&row.outcome, VT_TEAM_RED);
      pair.rows[i] = row;
    }

  /* A what-if's one match counts double. */
  pair.points = pair.n_rows == 1 ? 2 * points : points;
  pair.red_points = pair.n_rows == 1 ? 2 * red_points : red_points;
  return pair;
}

/* Whether the player of @side in @row is a candidate; one that meets itself counts once. */
static gboolean
is_judged (const VtPlan *plan, const VtRow *row, VtTeam side)
{
  return side == row->side || (vt_plan_is_round_robin (plan) && plan->n_players > 1);
}

static void
add_match (VtSums *sums, const VtPlan *plan, const VtRow *row)
{
  sums->matches++;
  sums->winners[row->outcome.winner]++;
  sums->reasons[row->outcome.reason]++;
  sums->ticks += row->outcome.ticks;
  sums->bot_ticks += row->outcome.bot_ticks;
  for (VtTeam side = 0; side < VT_N_TEAMS; side++)
    if (is_judged (plan, row, side))
      {
        VtCandidateSums *candidate = &sums->candidates[row->players[side]];
        int points = count_points (&row->outcome, side);

        add_to_record (&candidate->by_side[side], points);
        add_to_record (&candidate->by_reason[row->outcome.reason], points);
      }
}

/* A pair that shares its seed with no other is a round of its own to the statistics. */
static void
add_points (const VtPlan *plan, VtPairSample *sample, int points)
{
  vt_pair_sample_add (sample, points);
  if (plan->spreads_seeds)
    vt_pair_sample_end_round (sample);
}

static void
add_pair (VtSums *sums, const VtPlan *plan, const Pair *pair, const Pair *baseline)
{
  VtMatchup matchup = plan->matchups[pair->matchup];

  for (guint i = 0; i < pair->n_rows; i++)
    add_match (sums, plan, &pair->rows[i]);
  add_points (plan, &sums->red_score, pair->red_points);
  add_points (plan, &sums->matchups[pair->matchup], pair->points);
  add_points (plan, &sums->candidates[matchup.player].score, pair->points);
  if (is_judged (plan, pair->rows, vt_team_other (pair->rows[0].side)))
    add_points (plan, &sums->candidates[matchup.opponent].score, VT_PAIR_POINTS - pair->points);
  if (baseline != NULL)
    {
      add_points (plan, &sums->differences[pair->matchup], pair->points - baseline->points);
      add_points (plan, &sums->candidates[matchup.player].difference,
                  pair->points - baseline->points);
    }
}

static void
end_round (VtSums *sums, const VtPlan *plan)
{
  if (plan->spreads_seeds)
    return;
  vt_pair_sample_end_round (&sums->red_score);
  for (guint i = 0; i < plan->n_matchups; i++)
    {
      vt_pair_sample_end_round (&sums->matchups[i]);
      vt_pair_sample_end_round (&sums->differences[i]);
    }
  for (guint i = 0; i < plan->n_candidates; i++)
    {
      vt_pair_sample_end_round (&sums->candidates[i].score);
      vt_pair_sample_end_round (&sums->candidates[i].difference);
    }
}

/* Takes @row as a win if @balance is above 0, and as a loss if it is below. */
static void
add_example (VtExamples *examples, const VtPlan *plan, const VtRow *row, int balance)
{
  if (balance != 0)
    vt_typical_add (balance > 0 ? &examples->wins : &examples->losses,
                    vt_plan_get_number (plan, row), &row->outcome);
}

static void
add_examples (VtTally *tally, const Pair *pair, const Pair *baseline)
{
  const VtPlan *plan = tally->plan;

  for (guint i = 0; i < pair->n_rows; i++)
    {
      const VtRow *row = &pair->rows[i];

      for (VtTeam side = 0; side < VT_N_TEAMS; side++)
        if (is_judged (plan, row, side))
          add_example (&tally->examples[row->players[side]], plan, row,
                       count_points (&row->outcome, side) - 1);
      if (baseline != NULL && vt_plan_is_duel (plan))
        add_example (&tally->changes, plan, row,
                     count_points (&row->outcome, row->side)
                         - count_points (&baseline->rows[i].outcome, row->side));
    }
}

static void
count_pair (VtTally *tally, guint64 round, guint map, guint matchup)
{
  const VtPlan *plan = tally->plan;
  guint player = plan->matchups[matchup].player;
  Pair pair = get_pair (tally, round, map, matchup), reference;
  const Pair *baseline = NULL;

  if (vt_plan_has_baseline (plan))
    {
      reference = get_pair (tally, round, map, matchup - player + plan->baseline);
      baseline = &reference;
    }
  if (round < plan->pairs)
    {
      add_pair (&tally->overall, plan, &pair, baseline);
      add_pair (&tally->by_map[map], plan, &pair, baseline);
      add_examples (tally, &pair, baseline);
    }
  else if (is_confirmed (tally, player))
    add_pair (&tally->confirmation, plan, &pair, baseline);
}

static gboolean
is_decided (const VtTally *tally)
{
  const VtCandidateSums *a = &tally->overall.candidates[0];

  if (vt_plan_has_baseline (tally->plan))
    return vt_pair_sample_sequential_p_value (&a->difference, VT_SAMPLE_DIFFERENCE) < VT_ALPHA;
  return vt_pair_sample_sequential_p_value (&a->score, VT_SAMPLE_SCORE) < VT_ALPHA;
}

static void
count_round (VtTally *tally, guint64 round)
{
  const VtPlan *plan = tally->plan;

  for (guint map = 0; map < plan->n_maps; map++)
    for (guint matchup = 0; matchup < plan->n_matchups; matchup++)
      count_pair (tally, round, map, matchup);

  if (round >= plan->pairs)
    {
      end_round (&tally->confirmation, plan);
      return;
    }
  end_round (&tally->overall, plan);
  for (guint map = 0; map < plan->n_maps; map++)
    {
      end_round (&tally->by_map[map], plan);
      if (tally->surveys[map] != NULL && !plan->spreads_seeds)
        vt_map_survey_end_round (tally->surveys[map]);
    }
  tally->rounds++;
  tally->decided = plan->until_decided && is_decided (tally);
}

static void
add_observation (VtTally *tally, const VtRow *row, const VtObservation *observation)
{
  const VtMap *map = vt_space_get_map (tally->plan->maps[row->map].space);
  VtHeatmap *heatmaps[VT_N_TEAMS];

  for (VtTeam side = 0; side < VT_N_TEAMS; side++)
    {
      VtProfile *profile = &tally->profiles[row->players[side]];
      VtHeatmap **heatmap =
          profile->n_maps > 0 ? &profile->heatmaps[row->map][side] : &tally->heatmaps[row->map];

      vt_profile_add (profile, &observation->teams[side]);
      if (*heatmap == NULL)
        *heatmap = vt_heatmap_new (map->bounds);
      heatmaps[side] = *heatmap;
    }
  vt_observation_add_heat (observation, heatmaps);
  if (observation->keeps_trail)
    vt_map_survey_add (tally->surveys[row->map], &observation->trail, row->outcome.winner);
  if (observation->keeps_trail && tally->plan->spreads_seeds && row->side == VT_N_TEAMS - 1)
    vt_map_survey_end_round (tally->surveys[row->map]);
  for (guint i = 0; i < observation->flaps->len; i++)
    {
      VtFlap flap = g_array_index (observation->flaps, VtFlap, i);

      flap.player = row->players[flap.team];
      flap.match = vt_plan_get_number (tally->plan, row);
      vt_flaps_add (tally->flaps, &flap);
    }
}

void
vt_tally_add (VtTally *tally, const VtRow *row, const VtObservation *observation)
{
  guint64 round = row->seed - tally->plan->seed;
  guint64 next_round = (round + 1) * vt_plan_count_round_matches (tally->plan);

  g_assert (!tally->decided && vt_plan_get_number (tally->plan, row) >= tally->next);
  if (observation != NULL)
    add_observation (tally, row, observation);
  tally->round[row->match] = row->outcome;
  tally->matches++;
  tally->next = vt_plan_get_number (tally->plan, row) + 1;
  vt_tally_find_match (tally, &tally->next);
  if (tally->next >= next_round)
    count_round (tally, round);
}
