/* Turning a tally's sums into estimates. Each family of intervals that a reader would scan for one
 * that stands out is widened to hold together. */
#include <glib/gi18n.h>

#include "experiment/vt-tally.h"
#include "statistics/vt-ratings.h"

#define MAX_HIGHLIGHTS 6

static VtCoverage
among (VtCoverage coverage, guint comparisons)
{
  coverage.comparisons *= MAX (comparisons, 1);
  return coverage;
}

static VtStanding
make_standing (const VtCandidateSums *sums, VtCoverage for_score, VtCoverage for_difference)
{
  VtStanding standing = {
    .score = vt_pair_sample_estimate (&sums->score, VT_SAMPLE_SCORE, for_score),
    .difference = vt_pair_sample_estimate (&sums->difference, VT_SAMPLE_DIFFERENCE, for_difference),
    .rating = { .value = NAN, .p_value = 1 },
  };

  memcpy (standing.by_side, sums->by_side, sizeof standing.by_side);
  memcpy (standing.by_reason, sums->by_reason, sizeof standing.by_reason);
  for (VtTeam side = 0; side < VT_N_TEAMS; side++)
    {
      standing.record.wins += sums->by_side[side].wins;
      standing.record.losses += sums->by_side[side].losses;
      standing.record.draws += sums->by_side[side].draws;
    }
  return standing;
}

static gboolean
has_ratings (const VtPlan *plan)
{
  return vt_plan_is_round_robin (plan) && plan->n_players > 1;
}

static VtRatings *
fit_ratings (const VtPlan *plan, const VtSums *sums, VtCoverage coverage)
{
  return vt_ratings_new (plan->n_players, plan->matchups, sums->matchups, plan->n_matchups,
                         coverage);
}

static double
get_design_effect (const VtSums *sums, guint candidate)
{
  return vt_pair_sample_design_effect (&sums->candidates[candidate].score);
}

static VtFindings
make_findings (const VtPlan *plan, const VtSums *sums, VtCoverage coverage)
{
  guint n_opponents = plan->n_players - plan->n_candidates;
  VtCoverage for_scores = among (coverage, vt_plan_is_duel (plan) ? 1 : plan->n_candidates);
  g_autoptr (VtRatings) ratings = has_ratings (plan) ? fit_ratings (plan, sums, for_scores) : NULL;
  VtFindings findings = {
    .standings = g_new (VtStanding, plan->n_candidates),
    .matchups = g_new (VtEstimate, plan->n_matchups),
    .differences = g_new (VtEstimate, n_opponents),
    .best = vt_sums_find_best (sums, plan),
    .red_score = vt_pair_sample_estimate (&sums->red_score, VT_SAMPLE_SCORE, coverage),
    .red_wins = sums->winners[VT_WINNER_RED],
    .blue_wins = sums->winners[VT_WINNER_BLUE],
    .draws = sums->winners[VT_WINNER_DRAW],
    .matches = sums->matches,
    .ticks = sums->ticks,
    .bot_ticks = sums->bot_ticks,
    .ground_used = NAN,
  };

  memcpy (findings.reasons, sums->reasons, sizeof findings.reasons);
  for (guint i = 0; i < plan->n_candidates; i++)
    {
      findings.standings[i] = make_standing (&sums->candidates[i], for_scores,
                                             among (coverage, plan->n_candidates - 1));
      if (ratings != NULL)
        findings.standings[i].rating = vt_ratings_get (ratings, i, get_design_effect (sums, i));
    }
  for (guint i = 0; i < plan->n_matchups; i++)
    findings.matchups[i] = vt_pair_sample_estimate (&sums->matchups[i], VT_SAMPLE_SCORE,
                                                    among (coverage, plan->n_matchups));
  for (guint i = 0; i < n_opponents; i++)
    findings.differences[i] =
        vt_pair_sample_estimate (&sums->differences[i * plan->n_candidates], VT_SAMPLE_DIFFERENCE,
                                 among (coverage, n_opponents));
  return findings;
}

static void
clear_findings (VtFindings *findings)
{
  g_free (findings->standings);
  g_free (findings->matchups);
  g_free (findings->differences);
}

guint
vt_results_find_extreme (const VtResults *results, guint excluded, int sign)
{
  const VtStanding *standings = results->overall.standings;
  guint found = excluded == 0 ? 1 : 0;

  for (guint i = 0; i < results->plan->n_candidates; i++)
    if (i != excluded && sign * standings[i].score.value > sign * standings[found].score.value)
      found = i;
  return found;
}

/* The two were picked for their results, so their gap is judged as one among all gaps. */
static void
measure_lead (VtResults *results, const VtSums *sums, VtCoverage coverage)
{
  const VtPlan *plan = results->plan;
  g_autoptr (VtRatings) ratings = fit_ratings (plan, sums, among (coverage, plan->n_matchups));

  results->runner_up = vt_results_find_extreme (results, results->best, 1);
  results->lead = vt_ratings_get_lead (
      ratings, results->best, results->runner_up,
      fmax (get_design_effect (sums, results->best), get_design_effect (sums, results->runner_up)));
}

VtVerdict
vt_verdict_of (VtEstimate estimate, double even)
{
  if (estimate.p_value >= VT_ALPHA)
    return VT_VERDICT_UNDECIDED;
  return estimate.value > even ? VT_VERDICT_A : VT_VERDICT_B;
}

static int
compare_scores (gconstpointer a, gconstpointer b, gpointer data)
{
  const VtStanding *standings = data;
  double first = standings[*(const guint *) a].score.value;
  double second = standings[*(const guint *) b].score.value;

  return (first < second) - (first > second);
}

guint *
vt_results_rank (const VtResults *results)
{
  GArray *order = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < results->plan->n_candidates; i++)
    g_array_append_val (order, i);
  g_array_sort_with_data (order, compare_scores, results->overall.standings);
  return (guint *) (gpointer) g_array_free (order, FALSE);
}

/* Draws pull every score towards even, so a flood of them is said before the findings. */
static char *
describe_with_timeouts (const VtResults *results)
{
  g_autofree char *findings = results->plan->kind->describe (results);
  guint64 timeouts = 0; /* but for those that a lead in captures won */

  for (guint i = 0; i < results->plan->n_candidates; i++)
    timeouts += results->overall.standings[i].by_reason[VT_REASON_TIMEOUT].draws;
  if (has_ratings (results->plan))
    timeouts /= 2; /* both sides are candidates */
  if (2 * timeouts <= results->overall.matches)
    return g_steal_pointer (&findings);
  return g_strdup_printf (_("Most matches (%.0f of %.0f) ran out of time and count as draws; the "
                            "setting time_limit, %g s, may be too short. %s"),
                             (double) timeouts, (double) results->overall.matches,
                             results->plan->settings.time_limit, findings);
}

static char *
describe_verdict (const VtResults *results)
{
  g_autofree char *findings = NULL;

  if (results->rounds == 0)
    return g_strdup (_("No seed has been played through yet."));
  findings = describe_with_timeouts (results);
  if (results->plan->n_shards == 1)
    return g_steal_pointer (&findings);
  return g_strdup_printf (_("From shard %u of %u alone: %s"), results->plan->shard,
                             results->plan->n_shards, findings);
}

/* Takes @title. */
static void
add_highlight (VtResults *results,
               const VtTypical *typical,
               const char *name,
               guint player,
               char *title)
{
  const VtExample *example = vt_typical_pick (typical);
  VtHighlight highlight = { .name = name, .player = player, .title = title };

  if (example == NULL)
    {
      g_free (title);
      return;
    }
  highlight.row = vt_plan_get_row (results->plan, example->number);
  highlight.row.outcome = example->outcome;
  results->highlights[results->n_highlights++] = highlight;
}

static void
add_highlights (VtResults *results, const VtTally *tally)
{
  const VtPlan *plan = results->plan;
  const VtPlayer *players = plan->players;

  results->highlights = g_new (VtHighlight, MAX_HIGHLIGHTS);
  for (guint i = 0; i < plan->n_candidates; i++)
    if (vt_plan_is_duel (plan) || i == results->best)
      {
        add_highlight (results, &tally->examples[i].wins, "typical_win", i,
                       g_strdup_printf (_("A typical win for %s"), players[i].label));
        add_highlight (results, &tally->examples[i].losses, "typical_loss", i,
                       g_strdup_printf (_("A typical loss for %s"), players[i].label));
      }
  if (!vt_plan_is_duel (plan))
    return;
  add_highlight (
      results, &tally->changes.wins, "gained", 0,
      g_strdup_printf (_("Where %s did better than %s"), players[0].label, players[1].label));
  add_highlight (
      results, &tally->changes.losses, "lost", 0,
      g_strdup_printf (_("Where %s did worse than %s"), players[0].label, players[1].label));
}

static void
copy_profiles (VtResults *results, const VtTally *tally)
{
  const VtPlan *plan = results->plan;

  results->flaps = g_array_copy (tally->flaps);
  results->heatmaps = g_new0 (VtHeatmap *, plan->n_maps);
  for (guint map = 0; map < plan->n_maps; map++)
    if (tally->heatmaps[map] != NULL)
      results->heatmaps[map] = vt_heatmap_copy (tally->heatmaps[map]);

  results->profiles = g_new (VtProfile, plan->n_players);
  for (guint player = 0; player < plan->n_players; player++)
    {
      const VtProfile *profile = &tally->profiles[player];

      results->profiles[player] = vt_profile_copy (profile);
      for (guint map = 0; map < profile->n_maps; map++)
        for (VtTeam side = 0; side < VT_N_TEAMS; side++)
          if (profile->heatmaps[map][side] != NULL)
            vt_heatmap_add_heatmap (results->heatmaps[map], profile->heatmaps[map][side]);
    }
}

VtResults *
vt_results_new (const VtTally *tally)
{
  VtResults *results = g_atomic_rc_box_new0 (VtResults);
  VtPlan *plan = tally->plan;
  guint64 due = tally->next;
  VtCoverage coverage = { plan->until_decided || !vt_tally_has_all_rounds (tally), 1 };
  VtCoverage confirming = { vt_tally_find_match (tally, &due), 1 };

  results->plan = vt_plan_ref (plan);
  results->rounds = tally->rounds;
  results->matches = tally->overall.matches + tally->confirmation.matches;
  results->complete = !confirming.sequential;
  results->sequential = coverage.sequential;
  results->overall = make_findings (plan, &tally->overall, coverage);
  results->surveys = g_new0 (VtMapSurvey *, plan->n_maps);
  results->by_map = g_new (VtFindings, plan->n_maps);
  for (guint map = 0; map < plan->n_maps; map++)
    {
      results->by_map[map] =
          make_findings (plan, &tally->by_map[map], among (coverage, plan->n_maps));
      if (tally->surveys[map] != NULL)
        {
          results->surveys[map] = vt_map_survey_copy (tally->surveys[map]);
          results->by_map[map].ground_used =
              vt_ground_measure_use (tally->surveys[map]->ground, NULL);
        }
    }

  results->best = results->overall.best;
  results->confirmation =
      make_standing (&tally->confirmation.candidates[results->best], confirming, confirming);
  if (has_ratings (plan))
    measure_lead (results, &tally->overall, coverage);
  plan->kind->judge (results);
  g_assert (results->best < plan->n_candidates);
  copy_profiles (results, tally);
  add_highlights (results, tally);
  results->sentence = describe_verdict (results);
  return results;
}

VtResults *
vt_results_ref (VtResults *results)
{
  return g_atomic_rc_box_acquire (results);
}

static void
clear_results (gpointer data)
{
  VtResults *results = data;

  for (guint map = 0; map < results->plan->n_maps; map++)
    {
      clear_findings (&results->by_map[map]);
      g_clear_pointer (&results->heatmaps[map], vt_heatmap_unref);
      g_clear_pointer (&results->surveys[map], vt_map_survey_free);
    }
  for (guint player = 0; player < results->plan->n_players; player++)
    vt_profile_clear (&results->profiles[player]);
  for (guint i = 0; i < results->n_highlights; i++)
    g_free (results->highlights[i].title);
  clear_findings (&results->overall);
  g_free (results->by_map);
  g_free (results->heatmaps);
  g_free (results->surveys);
  g_array_unref (results->flaps);
  g_free (results->profiles);
  g_free (results->highlights);
  g_free (results->sentence);
  vt_plan_unref (results->plan);
}

void
vt_results_unref (VtResults *results)
{
  g_atomic_rc_box_release_full (results, clear_results);
}

VtEstimate
vt_results_get_matchup (const VtResults *results, guint player, guint opponent)
{
  for (guint i = 0; i < results->plan->n_matchups; i++)
    {
      VtMatchup matchup = results->plan->matchups[i];
      VtEstimate score = results->overall.matchups[i];

      if (matchup.player == player && matchup.opponent == opponent)
        return score;
      if (matchup.player == opponent && matchup.opponent == player)
        return (VtEstimate){ 1 - score.value, 1 - score.high, 1 - score.low, score.p_value,
                             score.pairs };
    }
  return (VtEstimate){ NAN, 0, 1, 1, 0 };
}

const char *
vt_verdict_name (VtVerdict verdict)
{
  static const char *const names[] = { "undecided", "a", "b" };

  return names[verdict];
}

guint
vt_results_find_deadly_places (const VtResults *results, guint map, VtHotSpot *spots)
{
  const VtSpace *space = results->plan->maps[map].space;
  guint count =
      vt_heatmap_find_hot_spots (results->heatmaps[map], VT_HEAT_DEATHS, spots, VT_N_DEADLY_PLACES);

  /* The middle of a cell beside a wall may lie in the wall. */
  for (guint i = 0; i < count; i++)
    spots[i].centre = vt_space_clamp (space, spots[i].centre);
  return count;
}
