#include "rules/vt-glossary.h"

#include <glib/gi18n.h>

#include "rules/vt-keywords.h"

static void
clear_term (gpointer data)
{
  VtTerm *term = data;

  g_free (term->usage);
  g_free (term->help);
}

static void
add_term (GArray *glossary, VtTermKind kind, const char *name, const char *usage, const char *help)
{
  VtTerm term = { name, kind, g_strdup (usage), g_strdup (help) };
  g_array_append_val (glossary, term);
}

static void
add_sensor (GArray *glossary, const VtSensorWord *sensor)
{
  static const char *const brackets[] = { "", "(T)", "(T, T)", "(T, T, T)" };
  g_autoptr (GString) usage = g_string_new (NULL);
  g_autofree char *truth_help = g_strdup_printf (_("%s (true or false)"), _(sensor->help));

  for (guint count = sensor->min_targets; count <= sensor->max_targets; count++)
    g_string_append_printf (usage, "%s%s%s", usage->len > 0 ? ", " : "", sensor->name,
                            brackets[count]);
  add_term (glossary, VT_TERM_SENSOR, sensor->name, usage->str,
            sensor->type == VT_VALUE_TRUTH ? truth_help : _(sensor->help));
}

GArray *
vt_glossary_new (const VtVocabulary *vocabulary)
{
  GArray *glossary = g_array_new (FALSE, FALSE, sizeof (VtTerm));
  guint n_keywords;
  const VtKeyword *keywords = vt_keywords_list (&n_keywords);

  g_array_set_clear_func (glossary, clear_term);
  for (guint i = 0; i < vocabulary->n_states; i++)
    {
      const VtStateWord *state = &vocabulary->states[i];
      g_autofree char *help =
          g_strdup_printf (_("%s. Default target: %s"), _(state->help), state->default_target);
      add_term (glossary, VT_TERM_STATE, state->name, state->name, help);
    }
  for (guint i = 0; i < vocabulary->n_sensors; i++)
    add_sensor (glossary, &vocabulary->sensors[i]);
  if (vocabulary->spot != NULL)
    add_term (glossary, VT_TERM_TARGET, vocabulary->spot->name, vocabulary->spot->name,
              _(vocabulary->spot->help));
  for (VtTermKind kind = VT_TERM_TARGET; kind <= VT_TERM_PLACE; kind++)
    for (guint i = 0; i < vocabulary->n_targets; i++)
      {
        const VtTargetWord *target = &vocabulary->targets[i];
        if (target->is_kind_of_place == (kind == VT_TERM_PLACE))
          add_term (glossary, kind, target->name, target->name, _(target->help));
      }
  for (guint i = 0; i < vocabulary->n_routes; i++)
    {
      const VtRouteWord *route = &vocabulary->routes[i];
      add_term (glossary, VT_TERM_ROUTE, route->name, route->name, _(route->help));
    }
  for (guint i = 0; i < n_keywords; i++)
    if (vt_keyword_is_offered (&keywords[i], vocabulary))
      add_term (glossary, VT_TERM_KEYWORD, keywords[i].name, keywords[i].usage,
                _(keywords[i].help));
  return glossary;
}

const VtTerm *
vt_glossary_find (const GArray *glossary, const VtToken *word)
{
  for (guint i = 0; i < glossary->len; i++)
    if (vt_token_is (word, g_array_index (glossary, VtTerm, i).name))
      return &g_array_index (glossary, VtTerm, i);
  return NULL;
}

char *
vt_glossary_to_markdown (const GArray *glossary)
{
  const char *headings[VT_N_TERM_KINDS] = {
    _("States"), _("Sensors"), _("Targets"), _("Kinds of place"), _("Routes"), _("Keywords"),
    };
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < glossary->len; i++)
    {
      const VtTerm *term = &g_array_index (glossary, VtTerm, i);

      if (i == 0 || term[-1].kind != term->kind)
        g_string_append_printf (text, "%s### %s\n\n| %s | %s |\n|---|---|\n", i > 0 ? "\n" : "",
                                headings[term->kind], _("Written"), _("Meaning"));
      g_string_append_printf (text, "| `%s` | %s |\n", term->usage, term->help);
    }
  return g_string_free (text, FALSE);
}
