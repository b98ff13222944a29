/* "replay why": one bot's decision in one tick. */

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "charts/vt-story.h"
#include "cli/vt-commands.h"
#include "cli/vt-output.h"
#include "cli/vt-replay-argument.h"
#include "replay/vt-why.h"
#include "report/vt-report-insight.h"

typedef struct
{
  VtTeam team;
  guint64 number, tick;
} Question;

/* Each may be NULL. */
typedef struct
{
  VtKnowledge *knowledge;
  VtDeath *death;
} Insight;

static gboolean
parse_bot (const char *text, Question *question, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ":", 2);

  for (question->team = 0; g_strv_length (parts) == 2 && question->team < VT_N_TEAMS;
       question->team++)
    if (g_ascii_strcasecmp (parts[0], vt_team_name (question->team)) == 0
        && g_ascii_string_to_unsigned (parts[1], 10, 1, G_MAXUINT, &question->number, NULL))
      return TRUE;
  return vt_usage_error (error, _("--bot takes red:NUMBER or blue:NUMBER, not “%s”"), text);
}

static void
add_value (JsonObject *values, const char *name, VtValueType type, double value)
{
  if (!isfinite (value))
    json_object_set_null_member (values, name);
  else if (type == VT_VALUE_TRUTH)
    json_object_set_boolean_member (values, name, value != 0);
  else if (type == VT_VALUE_STATE && value >= 0 && value < VT_N_STATES)
    json_object_set_string_member (values, name, vt_state_name ((VtState) value));
  else if (fabs (value) < 1e15 && value == floor (value))
    json_object_set_int_member (values, name, (gint64) value);
  else
    json_object_set_double_member (values, name, value);
}

static JsonObject *
add_readings (JsonObject *values, const GArray *readings)
{
  for (guint i = 0; i < readings->len; i++)
    {
      const VtReading *reading = &g_array_index (readings, VtReading, i);
      if (!json_object_has_member (values, reading->name))
        add_value (values, reading->name, reading->type, reading->value);
    }
  return values;
}

static JsonObject *
describe_sensors (const double *values)
{
  const VtVocabulary *vocabulary = vt_game_vocabulary ();
  JsonObject *object = json_object_new ();

  for (guint i = 0; values != NULL && i < vocabulary->n_sensors; i++)
    if (vocabulary->sensors[i].min_targets == 0)
      add_value (object, vocabulary->sensors[i].name, vocabulary->sensors[i].type, values[i]);
  return object;
}

static void
print_json (const VtRecording *recording,
            const Question *question,
            const VtWhy *why,
            Insight insight)
{
  const VtExplanation *explanation = why->explanation;
  g_autoptr (JsonObject) object = json_object_new ();
  g_autofree char *rule =
      vt_why_quote_rule (recording, question->team, why->tick, explanation->rule_line);
  JsonObject *values = add_readings (json_object_new (), explanation->readings);
  JsonArray *above = json_array_new ();

  for (guint i = 0; i < explanation->refusals->len; i++)
    {
      const VtRefusal *refusal = &g_array_index (explanation->refusals, VtRefusal, i);
      JsonObject *entry = json_object_new ();

      json_object_set_int_member (entry, "rule_line", refusal->line);
      json_object_set_string_member (entry, "reason",
                                     refusal->lacks_target ? "target" : "condition");
      json_object_set_string_member (entry, "part", refusal->part);
      json_object_set_object_member (entry, "values",
                                     add_readings (json_object_new (), refusal->readings));
      json_array_add_object_element (above, entry);
      add_readings (values, refusal->readings);
    }

  json_object_set_int_member (object, "tick", why->tick);
  json_object_set_int_member (object, "since_tick", why->since_tick);
  json_object_set_int_member (object, "rule_line", explanation->rule_line);
  json_object_set_string_member (object, "rule", rule);
  json_object_set_string_member (object, "state", vt_state_name (why->state));
  json_object_set_boolean_member (object, "held", explanation->held);
  json_object_set_object_member (object, "values", values);
  json_object_set_array_member (object, "above", above);
  json_object_set_object_member (object, "sensors", describe_sensors (why->sensors));
  json_object_set_string_member (object, "note", why->note);
  vt_report_set_knowledge (object, insight.knowledge);
  vt_report_set_death (object, insight.death);
  vt_print_json (object);
}

static void
print_rule (const VtRecording *recording, VtTeam team, guint tick, guint line, const char *verdict)
{
  g_autofree char *rule = vt_why_quote_rule (recording, team, tick, line);

  g_print ("%4u  %s\n      %s\n", line, rule, verdict);
}

/* Takes @text. */
static void
print_section (const char *title, char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  g_print ("\n%s\n", title);
  for (guint i = 0; lines[i] != NULL; i++)
    g_print ("      %s\n", lines[i]);
  g_free (text);
}

static void
print_insight (Insight insight)
{
  if (insight.death != NULL)
    print_section (_("How it died"), vt_story_of_death (insight.death));
  if (insight.knowledge == NULL)
    return;
  print_section (_("What it knows"), vt_story_of_knowledge (insight.knowledge));
  for (guint i = 0; i < insight.knowledge->n_surveys; i++)
    {
      const VtPlaceSurvey *survey = &insight.knowledge->surveys[i];
      g_autofree char *title = g_strconcat ("place ", survey->place->name, NULL);

      print_section (title, vt_story_of_survey (survey));
    }
}

static void
print_text (const VtRecording *recording,
            const Question *question,
            const VtWhy *why,
            Insight insight)
{
  const VtExplanation *explanation = why->explanation;
  const char *name;

  vt_recording_get_rules_at (recording, question->team, why->tick, &name, NULL);
  /* Translators: "red:2 in tick 140 (7.00 s): attack, since tick 131, by rusher" */
  g_print (_("%s:%u in tick %u (%.2f s): %s, since tick %u, by %s\n"),
              vt_team_name (question->team), (guint) question->number, why->tick,
              (double) why->tick / VT_TICKS_PER_SECOND, vt_state_name (why->state), why->since_tick,
              name);
  if (why->note != NULL)
    g_print ("%s\n", why->note);
  if (!why->has_decided)
    return;

  g_print ("\n");
  for (guint i = 0; i < explanation->refusals->len; i++)
    {
      const VtRefusal *refusal = &g_array_index (explanation->refusals, VtRefusal, i);
      g_autofree char *verdict = vt_refusal_describe (refusal, vt_game_vocabulary ());
      print_rule (recording, question->team, why->tick, refusal->line, verdict);
    }

  g_autofree char *verdict = vt_explanation_describe (explanation, vt_game_vocabulary ());
  if (explanation->rule_line > 0)
    print_rule (recording, question->team, why->tick, explanation->rule_line, verdict);
  else
    g_print ("      %s\n", verdict);
  print_insight (insight);
}

static gboolean
answer (const VtCall *call, VtRecording *recording, const Question *question, GError **error)
{
  g_autofree char *name = g_filename_display_name (call->arguments[0]);
  guint team_size = vt_recording_count_bots (recording) / VT_N_TEAMS;

  if (question->number > team_size)
    return vt_error_at (error, VT_ERROR_INVALID, name, 0, 0,
                        _("The bots of each team are numbered from 1 to %u"), team_size);
  if (question->tick > vt_recording_get_last_tick (recording))
    return vt_error_at (error, VT_ERROR_INVALID, name, 0, 0,
                        _("The match ends at tick %u"), vt_recording_get_last_tick (recording));

  guint bot = question->team * team_size + question->number - 1, tick = question->tick;
  g_autoptr (VtWhy) why = vt_why_new (recording, bot, tick, NULL);
  g_autoptr (VtKnowledge) knowledge = vt_knowledge_new (recording, bot, why->tick, NULL);
  g_autoptr (VtDeath) death =
      vt_recording_get_pose (recording, bot, tick).health == 0
          ? vt_death_new (recording, bot, vt_recording_find_death (recording, bot, tick), NULL)
          : NULL;
  (call->json ? print_json : print_text) (recording, question, why, (Insight){ knowledge, death });
  return TRUE;
}

static gboolean
run (VtCall *call, GError **error)
{
  g_autofree char *bot = NULL, *tick = NULL;
  const GOptionEntry entries[] = {
    { "bot", 0, 0, G_OPTION_ARG_STRING, &bot, N_ ("The bot, such as red:2"), N_ ("TEAM:NUMBER") },
    { "tick", 0, 0, G_OPTION_ARG_STRING, &tick, N_ ("The tick; there are 20 to a second"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  Question question = { 0 };

  if (!vt_call_parse (call, entries, error) || !vt_option_require ("--bot", bot, error)
      || !vt_option_require ("--tick", tick, error) || !parse_bot (bot, &question, error)
      || !vt_option_parse_whole ("--tick", tick, 0, G_MAXUINT, &question.tick, error))
    return FALSE;

  g_autoptr (VtRecording) recording = vt_call_load_replay (call, 0, error);
  return recording != NULL && answer (call, recording, &question, error);
}

const VtCommand vt_command_replay_why = {
  .name = "replay why",
  .usage = N_ ("FILE --bot TEAM:NUMBER --tick N"),
  .summary = N_ ("Show why a bot did what it did"),
  .min_arguments = 1,
  .max_arguments = 1,
  .has_json = TRUE,
  .run = run,
};
