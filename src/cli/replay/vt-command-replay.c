/* "replay info", "verify", "trace" and "events". */

#include <glib/gi18n.h>
#include <stdio.h>

#include "base/vt-csv.h"
#include "base/vt-text.h"
#include "cli/vt-commands.h"
#include "cli/vt-match-report.h"
#include "cli/vt-output.h"
#include "cli/vt-replay-argument.h"
#include "replay/vt-difference.h"
#include "replay/vt-replay.h"
#include "report/vt-json.h"

#define DECIMALS 3 /* a replay has millimetres */

static VtRecording *
parse_and_load (VtCall *call, const GOptionEntry *entries, GError **error)
{
  return vt_call_parse (call, entries, error) ? vt_call_load_replay (call, 0, error) : NULL;
}

/* Each prints a line, or joins @array if there is one. */
static void
report_branches (const VtRecording *recording, JsonArray *array)
{
  const GArray *branches = vt_recording_get_branches (recording);

  for (guint i = 0; i < branches->len; i++)
    {
      const VtBranch *branch = &g_array_index (branches, VtBranch, i);
      const char *name, *text;

      vt_recording_get_rules_at (recording, branch->team, branch->tick + 1, &name, &text);
      if (array == NULL)
        {
          g_print (_("A what-if: after tick %u, %s plays by %s, with the luck of seed %s\n"),
                      branch->tick, vt_team_name (branch->team), name,
                      vt_number_fixed (branch->seed, 0).text);
          continue;
        }

      JsonObject *object = vt_json_append_object (array);
      vt_json_set_count (object, "tick", branch->tick);
      json_object_set_string_member (object, "team", vt_team_name (branch->team));
      vt_json_set_count (object, "seed", branch->seed);
      json_object_set_string_member (object, "name", name);
      json_object_set_string_member (object, "rules", text);
    }
}

static gboolean
run_info (VtCall *call, GError **error)
{
  g_autoptr (VtRecording) recording = parse_and_load (call, NULL, error);
  if (recording == NULL)
    return FALSE;

  guint engine_version = vt_recording_get_engine_version (recording);
  if (!call->json)
    {
      g_print (_("Replay of format version %d, played by engine version %u\n"),
                  vt_recording_get_format_version (recording), engine_version);
      report_branches (recording, NULL);
      vt_match_report_print (recording);
      return TRUE;
    }

  g_autoptr (JsonObject) object = vt_match_report_to_json (recording);
  json_object_set_int_member (object, "engine_version", engine_version);
  json_object_set_int_member (object, "format_version",
                              vt_recording_get_format_version (recording));
  json_object_set_string_member (object, "red_rules",
                                 vt_recording_get_rules_text (recording, VT_TEAM_RED));
  json_object_set_string_member (object, "blue_rules",
                                 vt_recording_get_rules_text (recording, VT_TEAM_BLUE));
  report_branches (recording, vt_json_add_array (object, "branches"));
  vt_print_json (object);
  return TRUE;
}

static gboolean
run_verify (VtCall *call, GError **error)
{
  g_autoptr (VtRecording) recording = parse_and_load (call, NULL, error);
  if (recording == NULL)
    return FALSE;

  g_autofree char *name = g_filename_display_name (call->arguments[0]);
  guint tick, ticks = vt_recording_get_last_tick (recording);
  gboolean same = vt_recording_verify (recording, &tick, NULL, error);
  if (call->json && (same || tick != G_MAXUINT))
    {
      g_autoptr (JsonObject) object = json_object_new ();
      json_object_set_boolean_member (object, "same", same);
      json_object_set_int_member (object, "ticks", ticks);
      if (same)
        json_object_set_null_member (object, "first_differing_tick");
      else
        json_object_set_int_member (object, "first_differing_tick", tick);
      json_object_set_int_member (object, "engine_version",
                                  vt_recording_get_engine_version (recording));
      json_object_set_int_member (object, "current_engine_version", VT_ENGINE_VERSION);
      vt_print_json (object);
    }
  else if (same)
    g_print (ngettext ("%s: played again, its %u tick is the same\n",
                       "%s: played again, all %u ticks are the same\n", ticks),
             name, ticks);

  if (!same)
    g_prefix_error (error, "%s: ", name);
  return same;
}

static void
add_bot (GString *csv, const VtRecording *recording, int bot)
{
  guint team_size = vt_recording_count_bots (recording) / VT_N_TEAMS;

  if (bot == VT_NO_BOT)
    {
      g_string_append (csv, ",,");
      return;
    }
  vt_csv_add_text (csv, vt_team_name (bot / team_size));
  vt_csv_add_integer (csv, bot % team_size + 1);
}

static void
add_point (GString *csv, VtPoint point)
{
  vt_csv_add_number (csv, point.x, DECIMALS);
  vt_csv_add_number (csv, point.y, DECIMALS);
}

static void
print_row (GString *csv)
{
  vt_csv_end_row (csv);
  vt_print_data (csv);
  g_string_truncate (csv, 0);
}

static gboolean
run_trace (VtCall *call, GError **error)
{
  g_autoptr (VtRecording) recording = parse_and_load (call, NULL, error);
  if (recording == NULL)
    return FALSE;

  g_autoptr (GString) csv = g_string_new ("tick,team,number,x,y,health,state,rule_line,has_flag,");
  print_row (csv);
  for (guint tick = 0; tick <= vt_recording_get_last_tick (recording) && !ferror (stdout); tick++)
    for (guint bot = 0; bot < vt_recording_count_bots (recording); bot++)
      {
        VtPose pose = vt_recording_get_pose (recording, bot, tick);
        if (pose.health == 0)
          continue;

        vt_csv_add_integer (csv, tick);
        add_bot (csv, recording, bot);
        add_point (csv, pose.position);
        vt_csv_add_integer (csv, pose.health);
        vt_csv_add_text (csv, vt_state_name (pose.state));
        vt_csv_add_integer (csv, pose.rule_line);
        vt_csv_add_integer (csv, pose.has_flag);
        print_row (csv);
      }
  return TRUE;
}

static gboolean
run_events (VtCall *call, GError **error)
{
  gboolean misses = FALSE;
  const GOptionEntry entries[] = {
    { "misses", 0, 0, G_OPTION_ARG_NONE, &misses, N_ ("List the shots that missed too") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (VtRecording) recording = parse_and_load (call, entries, error);
  if (recording == NULL)
    return FALSE;

  g_autoptr (GArray) events = vt_recording_list_events (recording, 0, G_MAXUINT);
  g_autoptr (GString) csv = g_string_new ("tick,event,team,number,x,y,other_team,other_number,");
  print_row (csv);
  for (guint i = 0; i < events->len; i++)
    {
      const VtEvent *event = &g_array_index (events, VtEvent, i);
      if (event->kind == VT_EVENT_MISS && !misses)
        continue;

      vt_csv_add_integer (csv, event->tick);
      vt_csv_add_text (csv, vt_event_kind_name (event->kind));
      add_bot (csv, recording, event->bot);
      add_point (csv, event->position);
      add_bot (csv, recording, event->other);
      print_row (csv);
    }
  return TRUE;
}

const VtCommand vt_command_replay_info = {
  "replay info", N_ ("FILE"), N_ ("Show what a replay holds"), 1, 1, TRUE, run_info,
};

const VtCommand vt_command_replay_verify = {
  "replay verify", N_ ("FILE"), N_ ("Play a replay again, and compare"), 1, 1, TRUE, run_verify,
};

const VtCommand vt_command_replay_trace = {
  "replay trace", N_ ("FILE"), N_ ("List every living bot at every tick, as CSV"), 1, 1,
  FALSE,          run_trace,
};

const VtCommand vt_command_replay_events = {
  "replay events", N_ ("FILE"), N_ ("List hits, kills and flag events, as CSV"), 1, 1,
  FALSE,           run_events,
};
