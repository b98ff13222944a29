/* Results as JSON. docs/json.md lists the keys. Nothing here depends on the language. */
#include "report/vt-json.h"
#include "report/vt-report.h"

static void
set_record (JsonObject *object, VtRecord record)
{
  vt_json_set_count (object, "wins", record.wins);
  vt_json_set_count (object, "losses", record.losses);
  vt_json_set_count (object, "draws", record.draws);
}

void
vt_report_set_standing (JsonObject *object, const VtStanding *standing)
{
  JsonObject *sides, *reasons;

  vt_json_set_count (object, "pairs", standing->score.pairs);
  set_record (object, standing->record);
  vt_json_set_estimate (object, "score", "", standing->score);
  if (standing->difference.pairs > 0)
    vt_json_set_estimate (object, "difference", "difference_", standing->difference);
  if (standing->rating.pairs > 0)
    vt_json_set_estimate (object, "rating", "rating_", standing->rating);
  sides = vt_json_add_object (object, "by_side");
  for (VtTeam side = 0; side < VT_N_TEAMS; side++)
    set_record (vt_json_add_object (sides, vt_team_name (side)), standing->by_side[side]);
  reasons = vt_json_add_object (object, "by_reason");
  for (VtReason reason = 0; reason < VT_N_REASONS; reason++)
    set_record (vt_json_add_object (reasons, vt_reason_name (reason)), standing->by_reason[reason]);
}

static void
set_player (JsonObject *object, const VtPlan *plan, guint index)
{
  vt_json_set_count (object, "player", index + 1);
  json_object_set_string_member (object, "name", plan->players[index].name);
  if (plan->kind->varies_param && index < plan->n_candidates)
    vt_json_set_number (object, "value", plan->values[index]);
  if (plan->players[index].removed_line > 0)
    vt_json_set_count (object, "without", plan->players[index].removed_line);
}

static void
set_duel (JsonObject *object, VtEstimate a, VtEstimate b, VtEstimate difference)
{
  vt_json_set_count (object, "pairs", difference.pairs);
  vt_json_set_number (object, "score_a", a.value);
  vt_json_set_number (object, "score_b", b.value);
  vt_json_set_estimate (object, "difference", "", difference);
}

static void
set_standings (JsonObject *object, const VtPlan *plan, const VtFindings *findings)
{
  JsonArray *standings = vt_json_add_array (object, "standings");
  JsonArray *matchups = vt_json_add_array (object, "matchups");

  for (guint i = 0; i < plan->n_candidates; i++)
    {
      JsonObject *standing = vt_json_append_object (standings);

      set_player (standing, plan, i);
      vt_report_set_standing (standing, &findings->standings[i]);
    }
  for (guint i = 0; i < plan->n_matchups; i++)
    {
      JsonObject *matchup = vt_json_append_object (matchups);

      vt_json_set_count (matchup, "player", plan->matchups[i].player + 1);
      vt_json_set_count (matchup, "opponent", plan->matchups[i].opponent + 1);
      vt_json_set_estimate (matchup, "score", "", findings->matchups[i]);
    }
}

static void
set_opponents (JsonObject *object, const VtPlan *plan, const VtFindings *findings)
{
  JsonArray *opponents = vt_json_add_array (object, "by_opponent");

  for (guint i = 0; i < plan->n_players - plan->n_candidates; i++)
    {
      JsonObject *opponent = vt_json_append_object (opponents);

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

  if (plan->kind->design == VT_DESIGN_HEAD_TO_HEAD)
    vt_report_set_standing (object, &standings[0]);
  else if (vt_plan_is_duel (plan))
    {
      set_duel (object, standings[0].score, standings[1].score, standings[0].difference);
      set_opponents (object, plan, findings);
    }
  else
    vt_json_set_count (object, "pairs", findings->matchups[0].pairs);

  vt_json_set_count (object, "matches", findings->matches);
  vt_json_set_count (object, "red_wins", findings->red_wins);
  vt_json_set_count (object, "blue_wins", findings->blue_wins);
  vt_json_set_estimate (object, "red_score", "red_", findings->red_score);
  reasons = vt_json_add_object (object, "reasons");
  for (VtReason reason = 0; reason < VT_N_REASONS; reason++)
    vt_json_set_count (reasons, vt_reason_name (reason), findings->reasons[reason]);
  vt_json_set_count (object, "ticks", findings->ticks);
  vt_json_set_count (object, "bot_ticks", findings->bot_ticks);
  if (plan->kind->design != VT_DESIGN_HEAD_TO_HEAD)
    set_standings (object, plan, findings);
}

static void
set_choices (JsonObject *object, const VtResults *results)
{
  const VtPlan *plan = results->plan;

  json_object_set_string_member (object, "correction", "bonferroni");
  set_player (vt_json_add_object (object, "best"), plan, results->best);
  if (vt_plan_has_baseline (plan))
    set_player (vt_json_add_object (object, "baseline"), plan, plan->baseline);
  else if (plan->n_players > 1)
    {
      set_player (vt_json_add_object (object, "runner_up"), plan, results->runner_up);
      vt_json_set_estimate (object, "lead", "lead_", results->lead);
    }
}

static void
set_rule_ticks (JsonObject *object, const VtRules *rules, const VtProfile *profile)
{
  guint count;
  const VtRule *each = vt_rules_get_rules (rules, &count);
  JsonArray *list = vt_json_add_array (object, "rules"),
            *unused = vt_json_add_array (object, "never_fired");

  for (const VtRule *rule = each; rule < each + count; rule++)
    {
      JsonObject *entry = vt_json_append_object (list);
      guint64 ticks = vt_profile_get_line_ticks (profile, rule->line);

      vt_json_set_count (entry, "line", rule->line);
      json_object_set_string_member (entry, "text", rule->text);
      vt_json_set_count (entry, "ticks", ticks);
      if (ticks == 0)
        json_array_add_int_element (unused, rule->line);
    }
  vt_json_set_count (object, "no_rule_ticks", vt_profile_get_line_ticks (profile, 0));
}

static void
set_profile (JsonObject *object, const VtProfile *profile)
{
  JsonObject *states = vt_json_add_object (object, "states");
  JsonArray *widths = vt_json_add_array (object, "widths");

  vt_json_set_count (object, "matches", profile->matches);
  vt_json_set_count (object, "bot_ticks", profile->bot_ticks);
  for (VtState state = 0; state < VT_N_STATES; state++)
    {
      JsonObject *entry = vt_json_add_object (states, vt_state_name (state));

      vt_json_set_count (entry, "ticks", profile->state_ticks[state]);
      vt_json_set_number (entry, "share",
                          (double) profile->state_ticks[state] / profile->bot_ticks);
      vt_json_set_count (entry, "kills", profile->kills_by_state[state]);
      vt_json_set_count (entry, "deaths", profile->deaths_by_state[state]);
    }
  for (guint band = 0; band < VT_N_WIDTH_BANDS; band++)
    {
      JsonObject *entry = vt_json_append_object (widths);

      vt_json_set_number (entry, "from", vt_width_band_start (band));
      vt_json_set_number (entry, "to", vt_width_band_start (band + 1));
      vt_json_set_count (entry, "kills", profile->kills_by_width[band]);
      vt_json_set_count (entry, "deaths", profile->deaths_by_width[band]);
    }
}

JsonObject *
vt_report_append_flap (JsonArray *array, const VtFlap *flap)
{
  JsonObject *object = vt_json_append_object (array);
  JsonArray *lines = vt_json_add_array (object, "lines");

  json_array_add_int_element (lines, flap->lines[0]);
  json_array_add_int_element (lines, flap->lines[1]);
  vt_json_set_count (object, "swaps", flap->swaps);
  json_object_set_string_member (object, "team", vt_team_name (flap->team));
  vt_json_set_count (object, "number", flap->number);
  vt_json_set_count (object, "tick", flap->first_tick);
  vt_json_set_count (object, "ticks", flap->last_tick - flap->first_tick);
  return object;
}

static void
set_flapping (JsonObject *object, const VtResults *results, guint player)
{
  JsonArray *list = vt_json_add_array (object, "flapping");

  for (guint i = 0; i < results->flaps->len; i++)
    {
      const VtFlap *flap = &g_array_index (results->flaps, VtFlap, i);

      if (flap->player == player)
        {
          VtRow row = vt_plan_get_row (results->plan, flap->match);
          g_autofree char *command =
              results->plan->branch ? NULL : vt_plan_describe_command (results->plan, &row);

          json_object_set_string_member (vt_report_append_flap (list, flap), "command", command);
        }
    }
}

static void
set_players (JsonObject *object, const VtResults *results)
{
  JsonArray *players = vt_json_add_array (object, "players");

  for (guint i = 0; i < results->plan->n_players; i++)
    {
      const VtPlayer *player = &results->plan->players[i];
      JsonObject *entry = vt_json_append_object (players);

      set_player (entry, results->plan, i);
      json_object_set_string_member (entry, "params", player->params);
      json_object_set_string_member (entry, "checksum", player->checksum);
      if (results->profiles[i].matches > 0)
        {
          JsonObject *why = vt_json_add_object (entry, "why");

          set_profile (why, &results->profiles[i]);
          set_flapping (why, results, i);
          set_rule_ticks (why, player->rules, &results->profiles[i]);
        }
    }
}

static void
set_deadly_places (JsonObject *object, const VtResults *results, guint map)
{
  VtHotSpot spots[VT_N_DEADLY_PLACES];
  guint count = vt_results_find_deadly_places (results, map, spots);
  JsonArray *places = vt_json_add_array (object, "deadly_places");

  for (guint i = 0; i < count; i++)
    {
      JsonObject *place = vt_json_append_object (places);

      vt_json_set_number (place, "x", spots[i].centre.x);
      vt_json_set_number (place, "y", spots[i].centre.y);
      vt_json_set_number (place, "radius", spots[i].radius);
      vt_json_set_number (place, "share", spots[i].share);
    }
}

static void
set_maps (JsonObject *object, const VtResults *results)
{
  JsonArray *maps = vt_json_add_array (object, "maps");

  for (guint i = 0; i < results->plan->n_maps; i++)
    {
      JsonObject *map = vt_json_append_object (maps);

      json_object_set_string_member (map, "name", results->plan->maps[i].name);
      json_object_set_string_member (map, "checksum", results->plan->maps[i].checksum);
      set_findings (map, results->plan, &results->by_map[i]);
      if (results->heatmaps[i] != NULL)
        set_deadly_places (map, results, i);
    }
}

static void
set_highlights (JsonObject *object, const VtResults *results)
{
  const VtPlan *plan = results->plan;
  JsonArray *highlights = vt_json_add_array (object, "highlights");

  for (guint i = 0; i < results->n_highlights; i++)
    {
      const VtRow *row = &results->highlights[i].row;
      JsonObject *entry = vt_json_append_object (highlights);
      g_autofree char *command = plan->branch ? NULL : vt_plan_describe_command (plan, row);

      json_object_set_string_member (entry, "kind", results->highlights[i].name);
      vt_json_set_count (entry, "player", results->highlights[i].player + 1);
      json_object_set_string_member (entry, "map", plan->maps[row->map].name);
      vt_json_set_count (entry, "seed", row->seed);
      for (VtTeam side = 0; side < VT_N_TEAMS; side++)
        json_object_set_string_member (entry, vt_team_name (side),
                                       plan->players[row->players[side]].name);
      json_object_set_string_member (entry, "winner", vt_winner_name (row->outcome.winner));
      json_object_set_string_member (entry, "reason", vt_reason_name (row->outcome.reason));
      vt_json_set_count (entry, "ticks", row->outcome.ticks);
      json_object_set_string_member (entry, "command", command);
    }
}

static void
set_conditions (JsonObject *object, const VtPlan *plan)
{
  guint count;
  const VtSetting *list = vt_settings_list (&count);
  JsonObject *settings = vt_json_add_object (object, "settings");

  for (guint i = 0; i < count; i++)
    vt_json_set_number (settings, list[i].name, vt_settings_get (&plan->settings, &list[i]));
  vt_json_set_count (object, "seed", plan->seed);
  vt_json_set_count (object, "seeds", plan->pairs);
  json_object_set_boolean_member (object, "until_decided", plan->until_decided);
  vt_json_set_count (object, "shard", plan->shard);
  vt_json_set_count (object, "shards", plan->n_shards);
  vt_json_set_count (object, "tick_rate", plan->ticks_per_second);
  vt_json_set_count (object, "engine_version", plan->engine_version);
}

JsonObject *
vt_report_to_json (const VtResults *results)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "experiment", results->plan->kind->name);
  json_object_set_string_member (object, "verdict", vt_verdict_name (results->verdict));
  json_object_set_boolean_member (object, "complete", results->complete);
  json_object_set_boolean_member (object, "sequential", results->sequential);
  set_findings (object, results->plan, &results->overall);
  if (!vt_plan_is_duel (results->plan))
    set_choices (object, results);
  set_highlights (object, results);
  set_players (object, results);
  set_maps (object, results);
  if (results->plan->kind->add_json != NULL)
    results->plan->kind->add_json (results, object);
  set_conditions (object, results->plan);
  return object;
}
