/* A plan's shape, and the order of its matches. */
#include "experiment/vt-plan.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"

gboolean
vt_plan_is_round_robin (const VtPlan *plan)
{
  return plan->kind->design == VT_DESIGN_ROUND_ROBIN;
}

gboolean
vt_plan_has_baseline (const VtPlan *plan)
{
  return plan->kind->design == VT_DESIGN_PAIRED;
}

gboolean
vt_plan_is_duel (const VtPlan *plan)
{
  return plan->kind->n_files == 2;
}

gboolean
vt_plan_is_variant (const VtPlan *plan, guint player)
{
  return plan->kind->n_files == 1 && player < plan->n_candidates && player != plan->baseline;
}

guint
vt_plan_count_sides (const VtPlan *plan)
{
  return plan->kind->branches ? 1 : VT_N_TEAMS;
}

guint
vt_plan_count_round_matches (const VtPlan *plan)
{
  return plan->n_maps * plan->n_matchups * vt_plan_count_sides (plan);
}

guint64
vt_plan_count_rounds (const VtPlan *plan)
{
  return (plan->pairs + plan->n_shards - plan->shard) / plan->n_shards;
}

static gboolean
has_right_players (const VtPlan *plan)
{
  guint candidates = plan->n_candidates, opponents = plan->n_players - candidates;

  if (vt_plan_is_round_robin (plan))
    return opponents == 0 && candidates >= (plan->kind->judges_map ? 1 : 2);
  if (vt_plan_has_baseline (plan))
    return opponents > 0 && (vt_plan_is_duel (plan) ? candidates == 2 : candidates >= 2);
  return candidates == 1 && opponents == 1;
}

static void
add_matchup (GArray *matchups, guint player, guint opponent)
{
  VtMatchup matchup = { player, opponent };

  g_array_append_val (matchups, matchup);
}

static void
arrange_matchups (VtPlan *plan)
{
  GArray *matchups = g_array_new (FALSE, FALSE, sizeof (VtMatchup));

  if (plan->n_players == 1)
    add_matchup (matchups, 0, 0);
  if (vt_plan_is_round_robin (plan))
    for (guint player = 0; player < plan->n_players; player++)
      for (guint opponent = player + 1; opponent < plan->n_players; opponent++)
        add_matchup (matchups, player, opponent);
  for (guint opponent = plan->n_candidates; opponent < plan->n_players; opponent++)
    for (guint player = 0; player < plan->n_candidates; player++)
      add_matchup (matchups, player, opponent);

  plan->n_matchups = matchups->len;
  plan->matchups = (VtMatchup *) (gpointer) g_array_free (matchups, FALSE);
}

static gboolean
check_shape (const VtPlan *plan, GError **error)
{
  if (plan->n_maps > VT_MAX_MAPS || plan->n_players > VT_MAX_PLAYERS)
    return vt_error_at (
        error, VT_ERROR_LIMIT, NULL, 0, 0,
        _("an experiment is limited to %d maps, and to %d rule files and variants"), VT_MAX_MAPS,
           VT_MAX_PLAYERS);
  if (plan->n_maps == 0 || !has_right_players (plan))
    return vt_error_at (error, VT_ERROR_INVALID, NULL, 0, 0,
                        _("the experiment lacks a map, a rule file or an opponent"));
  return TRUE;
}

VtPlan *
vt_plan_new_outline (const VtKind *kind,
                     guint n_maps,
                     guint n_players,
                     guint n_candidates,
                     GError **error)
{
  VtPlan shape = { .kind = kind,
                   .n_maps = n_maps,
                   .n_players = n_players,
                   .n_candidates = n_candidates,
                   .shard = 1,
                   .n_shards = 1 };
  g_autoptr (VtPlan) plan = NULL;

  if (!check_shape (&shape, error))
    return NULL;

  plan = g_atomic_rc_box_dup (sizeof shape, &shape);
  plan->players = g_new0 (VtPlayer, n_players);
  plan->maps = g_new0 (VtPlanMap, n_maps);
  if (kind->varies_param)
    plan->values = g_new0 (double, n_candidates);
  arrange_matchups (plan);

  guint64 matches = (guint64) n_maps * plan->n_matchups * vt_plan_count_sides (plan);
  if (matches <= VT_MAX_SEED_MATCHES)
    return g_steal_pointer (&plan);

  vt_error_at (error, VT_ERROR_LIMIT, NULL, 0, 0,
               _("so many maps and rule files make %.0f matches for each seed; the limit is %d"),
                  (double) matches, VT_MAX_SEED_MATCHES);
  return NULL;
}

VtPlan *
vt_plan_ref (VtPlan *plan)
{
  return g_atomic_rc_box_acquire (plan);
}

static void
clear_plan (gpointer data)
{
  VtPlan *plan = data;

  for (VtPlayer *player = plan->players; player < plan->players + plan->n_players; player++)
    {
      g_free (player->name);
      g_free (player->label);
      g_free (player->params);
      g_free (player->checksum);
      g_clear_pointer (&player->rules, vt_rules_unref);
    }
  for (VtPlanMap *map = plan->maps; map < plan->maps + plan->n_maps; map++)
    {
      g_free (map->name);
      g_free (map->label);
      g_free (map->checksum);
      g_clear_pointer (&map->space, vt_space_unref);
    }
  g_free (plan->players);
  g_free (plan->maps);
  g_free (plan->matchups);
  g_free (plan->vary);
  g_free (plan->values);
  g_clear_pointer (&plan->branch, vt_match_free);
}

void
vt_plan_unref (VtPlan *plan)
{
  g_atomic_rc_box_release_full (plan, clear_plan);
}

VtRow
vt_plan_get_row (const VtPlan *plan, guint64 number)
{
  guint sides = vt_plan_count_sides (plan), round_matches = vt_plan_count_round_matches (plan);
  VtRow row = { .seed = plan->seed + number / round_matches, .match = number % round_matches };
  VtMatchup matchup = plan->matchups[row.match / sides % plan->n_matchups];

  row.map = row.match / sides / plan->n_matchups;
  row.side = sides == 1 ? plan->team : row.match % sides;
  row.players[row.side] = matchup.player;
  row.players[vt_team_other (row.side)] = matchup.opponent;
  return row;
}

guint64
vt_plan_get_number (const VtPlan *plan, const VtRow *row)
{
  g_assert (row->seed >= plan->seed && row->match < vt_plan_count_round_matches (plan));
  return (row->seed - plan->seed) * vt_plan_count_round_matches (plan) + row->match;
}

VtSetup
vt_plan_get_setup (const VtPlan *plan, const VtRow *row)
{
  guint matchup = row->match / vt_plan_count_sides (plan) % plan->n_matchups;
  guint64 seed = plan->spreads_seeds ? row->seed * plan->n_matchups + matchup : row->seed;

  return (VtSetup){ .space = plan->maps[row->map].space,
                    .rules = { plan->players[row->players[VT_TEAM_RED]].rules,
                               plan->players[row->players[VT_TEAM_BLUE]].rules },
                    .settings = plan->settings,
                    .seed = seed };
}

VtJob
vt_plan_get_job (const VtPlan *plan, const VtRow *row)
{
  VtJob job = { vt_plan_get_setup (plan, row), plan->branch, .reseed = TRUE };

  /* The old rules are put in afresh too, so that the edit is all that differs. */
  if (plan->branch != NULL)
    job.setup.rules[vt_team_other (plan->team)] = NULL;
  return job;
}
