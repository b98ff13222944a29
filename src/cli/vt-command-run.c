/* "run": one match. */

#include <glib/gi18n.h>

#include "cli/vt-commands.h"
#include "cli/vt-match-report.h"
#include "cli/vt-output-guard.h"
#include "cli/vt-output.h"
#include "cli/vt-play-options.h"
#include "replay/vt-replay.h"

static const char *const sides[] = { "red", "blue", NULL };

/* @removal is "red:LINE" or "blue:LINE". */
static gboolean
remove_rule (VtSetup *setup, const char *removal, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (removal, ":", 2);
  guint64 line;

  for (VtTeam team = 0; g_strv_length (parts) == 2 && team < VT_N_TEAMS; team++)
    if (g_ascii_strcasecmp (parts[0], sides[team]) == 0
        && g_ascii_string_to_unsigned (parts[1], 10, 1, G_MAXUINT, &line, NULL))
      {
        g_autoptr (VtRules) whole = setup->rules[team];

        setup->rules[team] = vt_rules_without_line (whole, line, error);
        return setup->rules[team] != NULL;
      }
  return vt_usage_error (error, _("--without takes red:LINE or blue:LINE, not “%s”"), removal);
}

static gboolean
load_setup (VtSetup *setup,
            const VtPlayOptions *play,
            const char *map,
            const char *const *rules,
            GError **error)
{
  setup->settings = play->settings;
  setup->seed = play->seed;
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    {
      setup->rules[team] = vt_play_options_load_rules (play, rules[team], sides[team], error);
      if (setup->rules[team] == NULL)
        return FALSE;
    }

  setup->space = vt_play_options_load_space (play, map, error);
  for (VtTeam team = 0; setup->space != NULL && team < VT_N_TEAMS; team++)
    {
      g_auto (GStrv) warnings = vt_setup_check_places (setup->space, setup->rules[team]);
      vt_print_warnings ((const char *const *) warnings);
    }
  return setup->space != NULL;
}

static gboolean
play_and_report (const VtSetup *setup, const char *record, gboolean json, GError **error)
{
  g_autoptr (VtRecording) recording = vt_recording_new (setup);
  g_autoptr (GFile) file = record != NULL ? g_file_new_for_path (record) : NULL;

  if (!vt_recording_play (recording, NULL, error)
      || (file != NULL && !vt_replay_save (recording, file, error)))
    return FALSE;

  if (json)
    {
      g_autoptr (JsonObject) object = vt_match_report_to_json (recording);
      json_object_set_int_member (object, "engine_version", VT_ENGINE_VERSION);
      vt_print_json (object);
    }
  else
    vt_match_report_print (recording);
  return TRUE;
}

static gboolean
run (VtCall *call, GError **error)
{
  g_autofree char *map = NULL, *red = NULL, *blue = NULL, *record = NULL;
  g_auto (GStrv) removals = NULL;
  g_auto (VtPlayOptions) play = { 0 };
  g_auto (VtSetup) setup = { 0 };
  const GOptionEntry entries[] = {
    { "map", 0, 0, G_OPTION_ARG_FILENAME, &map, N_ ("A map file, or a built-in map"), N_ ("MAP") },
    { "red", 0, 0, G_OPTION_ARG_FILENAME, &red, N_ ("Red’s rule file"), N_ ("RULES") },
    { "blue", 0, 0, G_OPTION_ARG_FILENAME, &blue, N_ ("Blue’s rule file"), N_ ("RULES") },
    { "record", 0, 0, G_OPTION_ARG_FILENAME, &record, N_ ("Save the match as a replay"),
      N_ ("FILE") },
    { "without", 0, 0, G_OPTION_ARG_STRING_ARRAY, &removals, N_ ("Leave out the rule on one line"),
      N_ ("SIDE:LINE") },
    G_OPTION_ENTRY_NULL,
  };

  vt_play_options_add (&play, call);
  if (!vt_call_parse (call, entries, error) || !vt_option_require ("--map", map, error)
      || !vt_option_require ("--red", red, error) || !vt_option_require ("--blue", blue, error)
      || !vt_play_options_finish (&play, sides, error)
      || !load_setup (&setup, &play, map, (const char *const[]){ red, blue }, error)
      || !vt_call_protect_map (call, vt_space_get_map (setup.space), error))
    return FALSE;

  for (guint i = 0; removals != NULL && removals[i] != NULL; i++)
    if (!remove_rule (&setup, removals[i], error))
      return FALSE;
  return play_and_report (&setup, record, call->json, error);
}

const VtCommand vt_command_run = {
  .name = "run",
  .usage = N_ ("--map MAP --red RULES --blue RULES"),
  .summary = N_ ("Play one match"),
  .has_json = TRUE,
  .run = run,
};
