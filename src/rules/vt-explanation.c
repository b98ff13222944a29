#include "rules/vt-explanation.h"

#include <glib/gi18n.h>

#include "rules/vt-rules-private.h"

/* Smaller values are what rounding has left of 0. */
#define SMALLEST_SHOWN 1e-9

static void
clear_reading (gpointer data)
{
  g_free (((VtReading *) data)->name);
}

static void
clear_refusal (gpointer data)
{
  VtRefusal *refusal = data;

  g_free (refusal->part);
  g_array_unref (refusal->readings);
}

static GArray *
new_array (guint element_size, GDestroyNotify clear)
{
  GArray *array = g_array_new (FALSE, FALSE, element_size);
  g_array_set_clear_func (array, clear);
  return array;
}

VtExplanation *
vt_explanation_new (void)
{
  VtExplanation *explanation = g_new0 (VtExplanation, 1);

  explanation->readings = new_array (sizeof (VtReading), clear_reading);
  explanation->refusals = new_array (sizeof (VtRefusal), clear_refusal);
  return explanation;
}

VtRefusal *
vt_explanation_add_refusal (VtExplanation *explanation)
{
  VtRefusal refusal = { .readings = new_array (sizeof (VtReading), clear_reading) };

  g_array_append_val (explanation->refusals, refusal);
  return &g_array_index (explanation->refusals, VtRefusal, explanation->refusals->len - 1);
}

void
vt_explanation_free (VtExplanation *explanation)
{
  if (explanation == NULL)
    return;
  g_array_unref (explanation->readings);
  g_array_unref (explanation->refusals);
  g_free (explanation);
}

/* Lists each name under @node once, and after a let the names that it is made of. */
static void
list_readings (const VtNode *node, VtEvaluation *evaluation, GArray *readings)
{
  if (readings->len == VT_MAX_READINGS)
    return;

  if (node->name != NULL)
    {
      for (guint i = 0; i < readings->len; i++)
        if (g_str_equal (g_array_index (readings, VtReading, i).name, node->name))
          return;
      VtReading reading = { g_strdup (node->name), node->type,
                            vt_node_evaluate (node, evaluation) };
      g_array_append_val (readings, reading);
    }
  /* What stands in a slot was read at other times, or by other bots. */
  for (guint i = 0; i < node->n_operands && node->kind != VT_NODE_SLOT; i++)
    list_readings (node->operands[i], evaluation, readings);
}

/* Of a false condition, the first part that would have had to hold. */
static const VtNode *
find_failure (const VtNode *node, VtEvaluation *evaluation)
{
  for (guint i = 0; node->kind == VT_NODE_AND && i < node->n_operands; i++)
    if (vt_node_evaluate (node->operands[i], evaluation) == 0)
      return find_failure (node->operands[i], evaluation);
  return node;
}

static void
explain_failure (VtRefusal *refusal, const VtNode *condition, VtEvaluation *evaluation)
{
  const VtNode *part = find_failure (condition, evaluation);

  refusal->part = g_strndup (part->start, part->end - part->start);
  list_readings (part, evaluation, refusal->readings);
}

void
vt_explanation_add_expression (VtExplanation *explanation,
                               const VtExpression *expression,
                               guint line,
                               VtAgent *agent)
{
  g_auto (VtEvaluation) evaluation = vt_rules_start_evaluation (expression->rules, agent);
  const VtNode *node = expression->node;

  if (node->type == VT_VALUE_TRUTH && vt_node_evaluate (node, &evaluation) == 0)
    {
      VtRefusal *refusal = vt_explanation_add_refusal (explanation);
      refusal->line = line;
      explain_failure (refusal, node, &evaluation);
    }
  else
    list_readings (node, &evaluation, explanation->readings);
}

VtExplanation *
vt_rules_explain (const VtRules *rules, VtAgent *agent, const VtRule *held)
{
  g_auto (VtEvaluation) evaluation = vt_rules_start_evaluation (rules, agent);
  VtExplanation *explanation = vt_explanation_new ();

  for (guint i = 0; i < rules->rules->len; i++)
    {
      const VtRule *rule = &g_array_index (rules->rules, VtRule, i);
      const VtNode *condition = g_ptr_array_index (rules->conditions, i);
      gboolean holds = vt_node_evaluate (condition, &evaluation) != 0;
      gboolean applies = holds || (rule == held && rule->seconds > 0);
      const VtTarget *missing = applies ? rules->vocabulary->find_missing (agent, rule) : NULL;

      if (applies && missing == NULL)
        {
          explanation->rule_line = rule->line;
          explanation->held = !holds;
          list_readings (condition, &evaluation, explanation->readings);
          break;
        }

      VtRefusal *refusal = vt_explanation_add_refusal (explanation);
      refusal->line = rule->line;
      refusal->lacks_target = applies;
      if (applies)
        refusal->part = g_strdup (missing->text);
      else
        explain_failure (refusal, condition, &evaluation);
    }
  return explanation;
}

char *
vt_value_describe (VtValueType type, double value, const VtVocabulary *vocabulary)
{
  if (!isfinite (value))
    return g_strdup (_("unknown"));
  if (type == VT_VALUE_TRUTH)
    return g_strdup (value != 0 ? "true" : "false");
  if (type == VT_VALUE_STATE && value >= 0 && value < vocabulary->n_states)
    return g_strdup (vocabulary->states[(guint) value].name);
  if (fabs (value) < SMALLEST_SHOWN)
    return g_strdup ("0");

  char text[G_ASCII_DTOSTR_BUF_SIZE];
  return g_strdup (
      g_ascii_formatd (text, sizeof text, fabs (value) < 1000 ? "%.4g" : "%.6g", value));
}

static char *
describe_readings_from (const GArray *readings, guint first, const VtVocabulary *vocabulary)
{
  GString *text = g_string_new (NULL);

  for (guint i = first; i < readings->len; i++)
    {
      const VtReading *reading = &g_array_index (readings, VtReading, i);
      g_autofree char *value = vt_value_describe (reading->type, reading->value, vocabulary);
      g_string_append_printf (text, "%s%s = %s", i > first ? ", " : "", reading->name, value);
    }
  return g_string_free (text, FALSE);
}

/* Leaves out the reading called @said, which may be NULL, if it comes first. */
static char *
join_readings (const char *verdict,
               const GArray *readings,
               const char *said,
               const VtVocabulary *vocabulary)
{
  gboolean repeats = said != NULL && readings->len > 0
                     && g_ascii_strcasecmp (g_array_index (readings, VtReading, 0).name, said) == 0;
  g_autofree char *values = describe_readings_from (readings, repeats, vocabulary);

  return g_strconcat (verdict, *values != '\0' ? ": " : "", values, NULL);
}

char *
vt_explanation_describe (const VtExplanation *explanation, const VtVocabulary *vocabulary)
{
  if (explanation->rule_line == 0)
    return g_strdup (_("no rule fired, so the bot explores"));
  return join_readings (explanation->held
                        ? _("kept in force by “for”")
                        : _("in force"), explanation->readings, NULL, vocabulary);
}

char *
vt_refusal_describe (const VtRefusal *refusal, const VtVocabulary *vocabulary)
{
  g_autofree char *verdict =
      refusal->lacks_target ? g_strdup_printf (_("there is no %s just now"), refusal->part)
                            : g_strdup_printf (_("“%s” is false"), refusal->part);

  return join_readings (verdict, refusal->readings, refusal->part, vocabulary);
}
