#include "charts/vt-labels.h"

#include <glib/gi18n.h>

#include "base/vt-file.h"
#include "base/vt-text.h"
#include "config.h"

const char *
vt_label_team (VtTeam team)
{
  return team == VT_TEAM_RED ? _("Red") : _("Blue");
}

char *
vt_label_bot (VtTeam team, guint number)
{
  return g_strdup_printf (team == VT_TEAM_RED ? _("Red %u") : _("Blue %u"), number);
}

char *
vt_label_version (const VtRules *rules)
{
  g_autofree char *label = vt_rule_source_dup_label (vt_rules_get_source (rules));
  guint n_params, n_removed;
  const VtParam *params = vt_rules_get_params (rules, &n_params);
  const guint *removed = vt_rules_get_removed_lines (rules, &n_removed);

  if (n_removed > 0)
    return g_strdup_printf (_("%s (without line %u)"), label, removed[0]);
  for (guint i = 0; i < n_params; i++)
    if (params[i].value != params[i].written)
      return g_strdup_printf ("%s (%s=%g)", label, params[i].name, params[i].value);
  return g_steal_pointer (&label);
}

char *
vt_label_team_version (const VtRecording *recording, VtTeam team)
{
  const VtRules *rules = vt_recording_get_setup (recording)->rules[team];

  return rules != NULL ? vt_label_version (rules)
                       : vt_file_stem (vt_recording_get_rules_name (recording, team));
}

char *
vt_label_side (const VtRecording *recording, VtTeam team)
{
  g_autofree char *stem = vt_label_team_version (recording, team);

  return g_strdup_printf ("%s: %s", vt_label_team (team), stem);
}

char *
vt_label_rules (const VtRules *rules)
{
  GString *label = g_string_new (vt_rules_get_name (rules));
  guint n_params, n_removed;
  const VtParam *params = vt_rules_get_params (rules, &n_params);
  const guint *removed = vt_rules_get_removed_lines (rules, &n_removed);
  guint version = vt_rule_source_get_version (vt_rules_get_source (rules));

  if (version > 0)
    g_string_append_printf (label, " v%u", version);
  for (guint i = 0; i < n_params; i++)
    if (params[i].value != params[i].written)
      g_string_append_printf (label, " %s=%s", params[i].name,
                              vt_number_text (params[i].value).text);
  for (guint i = 0; i < n_removed; i++)
    g_string_append_printf (label, _(" without line %u"), removed[i]);
  return g_string_free (label, FALSE);
}

char *
vt_label_rule (const VtRules *file, guint line)
{
  guint count;
  const VtRule *rules = vt_rules_get_rules (file, &count);

  for (guint i = 0; i < count; i++)
    if (rules[i].line == line)
      {
        GString *label = g_string_new (NULL);

        g_string_printf (label, "%u: ", line);
        for (const char *c = rules[i].text; *c != '\0'; c++)
          if (!g_ascii_isspace (c[0]) || !g_ascii_isspace (c[1]))
            g_string_append_c (label, g_ascii_isspace (*c) ? ' ' : *c);
        return g_string_free (label, FALSE);
      }
  return g_strdup (_("no rule"));
}

char *
vt_label_match (const VtRecording *recording)
{
  const VtSetup *setup = vt_recording_get_setup (recording);
  GString *caption = g_string_new (NULL);
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, setup->seed);
  g_autofree char *changed = vt_settings_to_string (&setup->settings, FALSE);
  char *files[VT_N_TEAMS];

  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    files[team] = setup->rules[team] != NULL
                      ? vt_label_rules (setup->rules[team])
                      : g_strdup (vt_recording_get_rules_name (recording, team));
  g_string_printf (caption, _("Map %s · red %s · blue %s · seed %s"),
                               vt_space_get_map (setup->space)->name, files[VT_TEAM_RED],
                               files[VT_TEAM_BLUE], seed);
  if (*changed != '\0')
    g_string_append_printf (caption, " · %s", changed);
  g_string_append (caption, " · Vantage " VT_VERSION);
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    g_free (files[team]);
  return g_string_free (caption, FALSE);
}

char *
vt_label_outcome (const VtRecording *recording)
{
  const VtOutcome *outcome = vt_recording_get_outcome (recording);
  VtFlag flag = vt_recording_get_flag (recording, outcome->ticks);
  VtTeam first = outcome->winner == VT_WINNER_BLUE ? VT_TEAM_BLUE : VT_TEAM_RED;

  if (vt_recording_get_setup (recording)->settings.captures == 1)
    return g_strdup (vt_outcome_describe (outcome));
  return g_strdup_printf ("%s, %u:%u", vt_outcome_describe (outcome), flag.captures[first],
                          flag.captures[!first]);
}

char *
vt_label_progress (const VtRecording *recording, guint tick)
{
  const VtOutcome *outcome = vt_recording_get_outcome (recording);

  if (outcome != NULL && tick >= outcome->ticks)
    {
      g_autofree char *text = vt_label_outcome (recording);

      /* Translators: an outcome, such as "Red wins by capture", and the length of the match. */
      return g_strdup_printf (_("%s, after %.1f s"), text, vt_seconds (outcome->ticks));
    }
  return g_strdup_printf (_("The first %.1f s"),
                             vt_seconds (MIN (tick, vt_recording_get_last_tick (recording))));
}

char *
vt_label_heat_filter (const VtRecording *recording, const VtHeatFilter *filter)
{
  VtHeatFilter all = vt_heat_filter_all ();
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *time = NULL;
  g_auto (GStrv) parts = NULL;

  if (filter == NULL)
    filter = &all;
  if (filter->first_tick > 1)
    time = g_strdup_printf (
        _("From %.1f to %.1f s"), vt_seconds (filter->first_tick),
           vt_seconds (MIN (filter->last_tick, vt_recording_get_last_tick (recording))));
  else
    time = vt_label_progress (recording, filter->last_tick);
  g_strv_builder_add (builder, time);

  if (filter->bot != VT_NO_BOT)
    {
      VtPose pose = vt_recording_get_pose (recording, filter->bot, 0);
      g_autofree char *bot = vt_label_bot (pose.team, pose.number);

      g_strv_builder_add (builder, bot);
    }
  for (VtTeam team = 0; team < VT_N_TEAMS && filter->teams != all.teams; team++)
    if (filter->teams & 1u << team)
      g_strv_builder_add (builder, vt_label_team (team));
  for (VtState state = 0; state < VT_N_STATES && filter->states != all.states; state++)
    if (filter->states & 1u << state)
      g_strv_builder_add (builder, vt_state_name (state));

  parts = g_strv_builder_end (builder);
  return g_strjoinv (" · ", parts);
}

/* Takes the @count @texts. */
static char *
join_matches (char **texts, guint count)
{
  GString *all = g_string_new (NULL);
  gboolean alike = TRUE;

  for (guint i = 1; i < count; i++)
    alike &= g_str_equal (texts[i], texts[0]);
  if (alike)
    g_string_append (all, texts[0]);
  for (guint i = 0; i < count; i++)
    {
      if (!alike)
        g_string_append_printf (all, "%s%c: %s", i > 0 ? ".  " : "", 'A' + i, texts[i]);
      g_free (texts[i]);
    }
  return g_string_free (all, FALSE);
}

char *
vt_label_matches (VtRecording *const *recordings, guint count)
{
  g_autofree char **texts = g_new (char *, count);

  for (guint i = 0; i < count; i++)
    texts[i] = vt_label_match (recordings[i]);
  return join_matches (texts, count);
}

char *
vt_label_progresses (VtRecording *const *recordings, guint count, guint tick)
{
  g_autofree char **texts = g_new (char *, count);

  for (guint i = 0; i < count; i++)
    texts[i] = vt_label_progress (recordings[i], tick);
  return join_matches (texts, count);
}

char *
vt_label_lettered (guint index, guint count, const char *text)
{
  return count > 1 ? g_strdup_printf ("%c · %s", 'A' + index, text) : g_strdup (text);
}
