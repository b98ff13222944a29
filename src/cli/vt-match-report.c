#include "cli/vt-match-report.h"

#include <glib/gi18n.h>

#include "cli/vt-output.h"
#include "report/vt-json.h"
#include "report/vt-report.h"

#define HASH_FORMAT "%016" G_GINT64_MODIFIER "x"

static JsonObject *
describe_bot (const VtRecording *recording, guint bot, guint tick)
{
  VtPose pose = vt_recording_get_pose (recording, bot, tick);
  JsonObject *object = json_object_new (), *states = json_object_new ();
  guint state_ticks[VT_N_STATES];

  vt_recording_get_state_ticks (recording, bot, tick, state_ticks);
  for (VtState state = 0; state < VT_N_STATES; state++)
    json_object_set_int_member (states, vt_state_name (state), state_ticks[state]);

  json_object_set_string_member (object, "team", vt_team_name (pose.team));
  json_object_set_int_member (object, "number", pose.number);
  json_object_set_int_member (object, "health", pose.health);
  json_object_set_int_member (object, "kills", vt_recording_count_kills (recording, bot, tick));
  json_object_set_object_member (object, "state_ticks", states);
  return object;
}

static JsonObject *
describe_settings (const VtSettings *settings)
{
  JsonObject *object = json_object_new ();
  guint count;
  const VtSetting *list = vt_settings_list (&count);

  for (guint i = 0; i < count; i++)
    if (list[i].whole)
      json_object_set_int_member (object, list[i].name,
                                  (gint64) vt_settings_get (settings, &list[i]));
    else
      json_object_set_double_member (object, list[i].name, vt_settings_get (settings, &list[i]));
  return object;
}

JsonObject *
vt_match_report_to_json (const VtRecording *recording)
{
  const VtSetup *setup = vt_recording_get_setup (recording);
  const VtOutcome *outcome = vt_recording_get_outcome (recording);
  g_autofree char *hash = g_strdup_printf (HASH_FORMAT, outcome->hash);
  JsonObject *object = json_object_new ();
  JsonArray *bots = json_array_new ();

  json_object_set_string_member (object, "winner", vt_winner_name (outcome->winner));
  json_object_set_string_member (object, "reason", vt_reason_name (outcome->reason));
  json_object_set_int_member (object, "ticks", outcome->ticks);
  json_object_set_int_member (object, "bot_ticks", (gint64) outcome->bot_ticks);
  json_object_set_int_member (object, "seed", (gint64) setup->seed);
  json_object_set_string_member (object, "hash", hash);
  json_object_set_string_member (object, "map", vt_space_get_map (setup->space)->name);
  json_object_set_string_member (object, "map_checksum", vt_space_get_checksum (setup->space));
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    json_object_set_string_member (object, vt_team_name (team),
                                   vt_recording_get_rules_name (recording, team));
  json_object_set_object_member (object, "settings", describe_settings (&setup->settings));

  VtPoint site = vt_recording_get_flag (recording, 0).position;
  JsonArray *flag_site = vt_json_add_array (object, "flag_site");
  JsonObject *captures = json_object_new ();

  json_array_add_double_element (flag_site, site.x);
  json_array_add_double_element (flag_site, site.y);
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    json_object_set_int_member (captures, vt_team_name (team),
                                vt_recording_get_flag (recording, outcome->ticks).captures[team]);
  json_object_set_object_member (object, "captures", captures);

  for (guint bot = 0; bot < vt_recording_count_bots (recording); bot++)
    json_array_add_object_element (bots, describe_bot (recording, bot, outcome->ticks));
  json_object_set_array_member (object, "bots", bots);

  g_autoptr (GArray) flaps = vt_flaps_from_recording (recording);
  JsonArray *flapping = vt_json_add_array (object, "flapping");
  for (guint i = 0; i < flaps->len; i++)
    vt_report_append_flap (flapping, &g_array_index (flaps, VtFlap, i));
  return object;
}

static void
add_bot_row (GString *rows, const VtRecording *recording, guint bot, guint tick)
{
  VtPose pose = vt_recording_get_pose (recording, bot, tick);
  guint state_ticks[VT_N_STATES];

  g_string_append_printf (rows, "%s:%u\t%d\t%u", vt_team_name (pose.team), pose.number, pose.health,
                          vt_recording_count_kills (recording, bot, tick));
  vt_recording_get_state_ticks (recording, bot, tick, state_ticks);
  for (VtState state = 0; state < VT_N_STATES; state++)
    if (state_ticks[state] > 0)
      g_string_append_printf (rows, "\t%.1f s", (double) state_ticks[state] / VT_TICKS_PER_SECOND);
    else
      g_string_append (rows, "\t–");
  g_string_append_c (rows, '\n');
}

void
vt_match_report_print (const VtRecording *recording)
{
  const VtSetup *setup = vt_recording_get_setup (recording);
  const VtOutcome *outcome = vt_recording_get_outcome (recording);
  g_autofree char *hash = g_strdup_printf (HASH_FORMAT, outcome->hash);
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, setup->seed);
  g_autofree char *settings = vt_settings_to_string (&setup->settings, FALSE);
  g_autoptr (GString) rows = g_string_new (NULL);

  g_print (_("%s (red) against %s (blue) on %s, seed %s\n"),
              vt_recording_get_rules_name (recording, VT_TEAM_RED),
              vt_recording_get_rules_name (recording, VT_TEAM_BLUE),
              vt_space_get_map (setup->space)->name, seed);
  if (settings[0] != '\0')
    g_print (_("Settings: %s\n"), settings);
  /* Translators: the first is the outcome, such as "Red wins by capture". */
  g_print (_("%s after %.1f s (tick %u, hash %s)\n"), vt_outcome_describe (outcome),
              (double) outcome->ticks / VT_TICKS_PER_SECOND, outcome->ticks, hash);

  g_string_append_printf (rows, "\n%s\t%s\t%s", _("Bot"), _("Health"), _("Kills"));
  for (VtState state = 0; state < VT_N_STATES; state++)
    g_string_append_printf (rows, "\t%s", vt_state_name (state));
  g_string_append_c (rows, '\n');
  for (guint bot = 0; bot < vt_recording_count_bots (recording); bot++)
    add_bot_row (rows, recording, bot, outcome->ticks);
  vt_print_table (rows->str, "lrrrrrrrr");

  g_autoptr (GArray) flaps = vt_flaps_from_recording (recording);
  for (guint i = 0; i < flaps->len; i++)
    {
      const VtFlap *flap = &g_array_index (flaps, VtFlap, i);
      g_autofree char *text = vt_flap_describe (flap);

      g_print ("%s%s: %s\n", i == 0 ? "\n" : "",
               vt_recording_get_rules_name (recording, flap->team), text);
    }
}
