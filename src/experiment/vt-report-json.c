/* Results as JSON. docs/experiments.md lists the keys. Nothing here depends on the language. */
#include "experiment/vt-report.h"

static JsonObject *
add_object (JsonObject *parent, const char *key)
{
  JsonObject *object = json_object_new ();

  json_object_set_object_member (parent, key, object);
  return object;
}

static JsonArray *
add_array (JsonObject *parent, const char *key)
{
  JsonArray *array = json_array_new ();

  json_object_set_array_member (parent, key, array);
  return array;
}

static JsonObject *
append_object (JsonArray *array)
{
  JsonObject *object = json_object_new ();

  json_array_add_object_element (array, object);
  return object;
}

static void
set_count (JsonObject *object, const char *key, guint64 count)
{
  json_object_set_int_member (object, key, (gint64) count);
}

static void
set_number (JsonObject *object, const char *key, double value)
{
  if (isfinite (value))
    json_object_set_double_member (object, key, value);
  else
    json_object_set_null_member (object, key);
}

/* Sets @key, and "interval" and "p_value" after @prefix. */
static void
set_estimate (JsonObject *object, const char *key, const char *prefix, VtEstimate estimate)
{
  g_autofree char *interval_key = g_strconcat (prefix, "interval", NULL);
  g_autofree char *p_key = g_strconcat (prefix, "p_value", NULL);
  JsonArray *interval;

  set_number (object, key, estimate.value);
  interval = add_array (object, interval_key);
  json_array_add_double_element (interval, estimate.low);
  json_array_add_double_element (interval, estimate.high);
  set_number (object, p_key, estimate.p_value);
}

static void
set_record (JsonObject *object, VtRecord record)
{
  set_count (object, "wins", record.wins);
  set_count (object, "losses", record.losses);
  set_count (object, "draws", record.draws);
}

static void
set_standing (JsonObject *object, const VtStanding *standing)
{
  JsonObject *sides, *reasons;

  set_count (object, "pairs", standing->score.pairs);
  set_record (object, standing->record);
  set_estimate (object, "score", "", standing->score);
  if (standing->difference.pairs > 0)
    set_estimate (object, "difference", "difference_", standing->difference);
  if (standing->rating.pairs > 0)
    set_estimate (object, "rating", "rating_", standing->rating);
  sides = add_object (object, "by_side");
  for (VtTeam side = 0; side < VT_N_TEAMS; side++)
    set_record (add_object (sides, vt_team_name (side)), standing->by_side[side]);
  reasons = add_object (object, "by_reason");
  for (VtReason reason = 0; reason < VT_N_REASONS; reason++)
    set_record (add_object (reasons, vt_reason_name (reason)), standing->by_reason[reason]);
}

static void
set_player (JsonObject *object, const VtPlan *plan, guint index)
{
  set_count (object, "player", index + 1);
  json_object_set_string_member (object, "name", plan->players[index].name);
  if (plan->kind == VT_EXPERIMENT_SWEEP && index < plan->n_candidates)
    set_number (object, "value", plan->values[index]);
  if (plan->players[index].removed_line > 0)
    set_count (object, "without", plan->players[index].removed_line);
}

static void
set_duel (JsonObject *object, VtEstimate a, VtEstimate b, VtEstimate difference)
{
  set_count (object, "pairs", difference.pairs);
  set_number (object, "score_a", a.value);
  set_number (object, "score_b", b.value);
  set_estimate (object, "difference", "", difference);
}

static void
set_standings (JsonObject *object, const VtPlan *plan, const VtFindings *findings)
{
  JsonArray *standings = add_array (object, "standings");
  JsonArray *matchups = add_array (object, "matchups");

  for (guint i = 0; i < plan->n_candidates; i++)
    {
      JsonObject *standing = append_object (standings);

      set_player (standing, plan, i);
      set_standing (standing, &findings->standings[i]);
    }
  for (guint i = 0; i < plan->n_matchups; i++)
    {
      JsonObject *matchup = append_object (matchups);

      set_count (matchup, "player", plan->matchups[i].player + 1);
      set_count (matchup, "opponent", plan->matchups[i].opponent + 1);
      set_estimate (matchup, "score", "", findings->matchups[i]);
    }
}

static void
set_opponents (JsonObject *object, const VtPlan *plan, const VtFindings *findings)
{
  JsonArray *opponents = add_array (object, "by_opponent");

  for (guint i = 0; i < plan->n_players - plan->n_candidates; i++)
    {
      JsonObject *opponent = append_object (opponents);

      set_player (opponent, plan, plan->n_candidates + i);
      set_duel (opponent, findings->matchups[2 * i], findings->matchups[2 * i + 1],
                findings->differences[i]);
    }
}

static void
set_findings (JsonObject *object, const VtPlan *plan, const VtFindings *findings)
{
  const VtStanding *standings = findings->standings;
  JsonObject *reasons;

  if (plan->kind == VT_EXPERIMENT_COMPARE)
    set_standing (object, &standings[0]);
  else if (vt_plan_is_duel (plan))
    {
      set_duel (object, standings[0].score, standings[1].score, standings[0].difference);
      set_opponents (object, plan, findings);
    }
  else
    set_count (object, "pairs", findings->matchups[0].pairs);

  set_count (object, "matches", findings->matches);
  set_count (object, "red_wins", findings->red_wins);
  set_count (object, "blue_wins", findings->blue_wins);
  set_estimate (object, "red_score", "red_", findings->red_score);
  reasons = add_object (object, "reasons");
  for (VtReason reason = 0; reason < VT_N_REASONS; reason++)
    set_count (reasons, vt_reason_name (reason), findings->reasons[reason]);
  set_count (object, "ticks", findings->ticks);
  set_count (object, "bot_ticks", findings->bot_ticks);
  if (plan->kind != VT_EXPERIMENT_COMPARE)
    set_standings (object, plan, findings);
}

static void
set_choices (JsonObject *object, const VtResults *results)
{
  const VtPlan *plan = results->plan;

  json_object_set_string_member (object, "correction", "bonferroni");
  set_player (add_object (object, "best"), plan, results->best);
  if (vt_plan_has_baseline (plan))
    set_player (add_object (object, "baseline"), plan, plan->baseline);
  else if (plan->n_players > 1)
    {
      set_player (add_object (object, "runner_up"), plan, results->runner_up);
      set_estimate (object, "lead", "lead_", results->lead);
    }
  if (plan->kind != VT_EXPERIMENT_SWEEP)
    return;

  json_object_set_string_member (object, "vary", plan->vary);
  if (results->confirmation.score.pairs > 0)
    {
      JsonObject *confirmation = add_object (object, "confirmation");

      set_count (confirmation, "seed", plan->seed + plan->pairs);
      set_standing (confirmation, &results->confirmation);
    }
  else
    json_object_set_null_member (object, "confirmation");
}

static void
set_rule_ticks (JsonObject *object, const VtRules *rules, const VtProfile *profile)
{
  guint count;
  const VtRule *each = vt_rules_get_rules (rules, &count);
  JsonArray *list = add_array (object, "rules"), *unused = add_array (object, "never_fired");

  for (const VtRule *rule = each; rule < each + count; rule++)
    {
      JsonObject *entry = append_object (list);
      guint64 ticks = vt_profile_get_line_ticks (profile, rule->line);

      set_count (entry, "line", rule->line);
      json_object_set_string_member (entry, "text", rule->text);
      set_count (entry, "ticks", ticks);
      if (ticks == 0)
        json_array_add_int_element (unused, rule->line);
    }
  set_count (object, "no_rule_ticks", vt_profile_get_line_ticks (profile, 0));
}

static void
set_profile (JsonObject *object, const VtProfile *profile)
{
  JsonObject *states = add_object (object, "states");
  JsonArray *widths = add_array (object, "widths");

  set_count (object, "matches", profile->matches);
  set_count (object, "bot_ticks", profile->bot_ticks);
  for (VtState state = 0; state < VT_N_STATES; state++)
    {
      JsonObject *entry = add_object (states, vt_state_name (state));

      set_count (entry, "ticks", profile->state_ticks[state]);
      set_number (entry, "share", (double) profile->state_ticks[state] / profile->bot_ticks);
      set_count (entry, "kills", profile->kills_by_state[state]);
      set_count (entry, "deaths", profile->deaths_by_state[state]);
    }
  for (guint band = 0; band < VT_N_WIDTH_BANDS; band++)
    {
      JsonObject *entry = append_object (widths);

      set_number (entry, "from", vt_width_band_start (band));
      set_number (entry, "to", vt_width_band_start (band + 1));
      set_count (entry, "kills", profile->kills_by_width[band]);
      set_count (entry, "deaths", profile->deaths_by_width[band]);
    }
}

static void
set_players (JsonObject *object, const VtResults *results)
{
  JsonArray *players = add_array (object, "players");

  for (guint i = 0; i < results->plan->n_players; i++)
    {
      const VtPlayer *player = &results->plan->players[i];
      JsonObject *entry = append_object (players);

      set_player (entry, results->plan, i);
      json_object_set_string_member (entry, "params", player->params);
      json_object_set_string_member (entry, "checksum", player->checksum);
      if (results->profiles[i].matches > 0)
        {
          JsonObject *why = add_object (entry, "why");

          set_profile (why, &results->profiles[i]);
          set_rule_ticks (why, player->rules, &results->profiles[i]);
        }
    }
}

static void
set_deadly_places (JsonObject *object, const VtHeatmap *heatmap)
{
  VtHotSpot spots[VT_N_DEADLY_PLACES];
  guint count = vt_heatmap_find_hot_spots (heatmap, VT_HEAT_DEATHS, spots, VT_N_DEADLY_PLACES);
  JsonArray *places = add_array (object, "deadly_places");

  for (guint i = 0; i < count; i++)
    {
      JsonObject *place = append_object (places);

      set_number (place, "x", spots[i].centre.x);
      set_number (place, "y", spots[i].centre.y);
      set_number (place, "radius", spots[i].radius);
      set_number (place, "share", spots[i].share);
    }
}

static void
set_maps (JsonObject *object, const VtResults *results)
{
  JsonArray *maps = add_array (object, "maps");

  for (guint i = 0; i < results->plan->n_maps; i++)
    {
      JsonObject *map = append_object (maps);

      json_object_set_string_member (map, "name", results->plan->maps[i].name);
      json_object_set_string_member (map, "checksum", results->plan->maps[i].checksum);
      set_findings (map, results->plan, &results->by_map[i]);
      if (results->heatmaps[i] != NULL)
        set_deadly_places (map, results->heatmaps[i]);
    }
}

static void
set_highlights (JsonObject *object, const VtResults *results)
{
  const VtPlan *plan = results->plan;
  JsonArray *highlights = add_array (object, "highlights");

  for (guint i = 0; i < results->n_highlights; i++)
    {
      const VtRow *row = &results->highlights[i].row;
      JsonObject *entry = append_object (highlights);
      g_autofree char *command = plan->branch ? NULL : vt_plan_describe_command (plan, row);

      json_object_set_string_member (entry, "kind", results->highlights[i].name);
      set_count (entry, "player", results->highlights[i].player + 1);
      json_object_set_string_member (entry, "map", plan->maps[row->map].name);
      set_count (entry, "seed", row->seed);
      for (VtTeam side = 0; side < VT_N_TEAMS; side++)
        json_object_set_string_member (entry, vt_team_name (side),
                                       plan->players[row->players[side]].name);
      json_object_set_string_member (entry, "winner", vt_winner_name (row->outcome.winner));
      json_object_set_string_member (entry, "reason", vt_reason_name (row->outcome.reason));
      set_count (entry, "ticks", row->outcome.ticks);
      json_object_set_string_member (entry, "command", command);
    }
}

static void
set_conditions (JsonObject *object, const VtPlan *plan)
{
  guint count;
  const VtSetting *list = vt_settings_list (&count);
  JsonObject *settings = add_object (object, "settings");

  for (guint i = 0; i < count; i++)
    set_number (settings, list[i].name, vt_settings_get (&plan->settings, &list[i]));
  set_count (object, "seed", plan->seed);
  set_count (object, "seeds", plan->pairs);
  json_object_set_boolean_member (object, "until_decided", plan->until_decided);
  set_count (object, "shard", plan->shard);
  set_count (object, "shards", plan->n_shards);
  set_count (object, "engine_version", plan->engine_version);
}

JsonObject *
vt_report_to_json (const VtResults *results)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "experiment",
                                 vt_experiment_kind_name (results->plan->kind));
  json_object_set_string_member (object, "verdict", vt_verdict_name (results->verdict));
  json_object_set_boolean_member (object, "complete", results->complete);
  json_object_set_boolean_member (object, "sequential", results->sequential);
  set_findings (object, results->plan, &results->overall);
  if (!vt_plan_is_duel (results->plan))
    set_choices (object, results);
  set_highlights (object, results);
  set_players (object, results);
  set_maps (object, results);
  set_conditions (object, results->plan);
  return object;
}
