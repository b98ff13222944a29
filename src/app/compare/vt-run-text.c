#include "app/compare/vt-run-text.h"

#include <glib/gi18n.h>

#include "base/vt-file.h"
#include "charts/vt-labels.h"
#include "report/vt-report-format.h"

/* The short name of the question's file at @index, read or not. */
static char *
name_file (const VtQuestion *question, guint index)
{
  guint n_rules = question->rules->len;
  g_autofree char *name = NULL;

  if (index < n_rules)
    return vt_file_stem (vt_rules_get_name (question->rules->pdata[index]));
  if (index - n_rules >= question->files->len)
    return NULL;
  name = vt_file_describe (question->files->pdata[index - n_rules]);
  return vt_file_stem (name);
}

char *
vt_run_describe_question (VtRun *run)
{
  const VtQuestion *question = vt_run_get_question (run);
  const VtSetup *setup = &question->setup;
  g_autofree char *a = name_file (question, 0);
  g_autofree char *b = name_file (question, 1);
  /* Translators: in place of a map's name, as in "A against B on all maps". */
  g_autofree char *map = question->all_maps ? g_strdup (_("all maps"))
                                            : vt_file_stem (vt_space_get_map (setup->space)->name);
  g_autofree char *opponent = question->all_opponents
      ? g_strdup (_("the field"))
      : vt_file_stem (vt_rules_get_name (setup->rules[vt_team_other (question->team)]));

  return question->kind->make_title (&(VtTitleParts){
      a, b, opponent, map, question->vary, vt_seconds (question->tick), question->is_edit });
}

/* The lines of the file, without comments and surrounding space. */
static GStrv
list_statements (const VtRules *rules)
{
  GStrv lines = g_strsplit (vt_rules_get_text (rules), "\n", -1);

  for (GStrv line = lines; *line != NULL; line++)
    g_strstrip (g_strdelimit (*line, "#", '\0'));
  return lines;
}

/* The index of the first statement in @lines that @others lack, or -1. */
static int
find_new_statement (GStrv lines, GStrv others)
{
  g_autoptr (GHashTable) known = g_hash_table_new (g_str_hash, g_str_equal);

  for (GStrv other = others; *other != NULL; other++)
    g_hash_table_add (known, *other);
  for (int i = 0; lines[i] != NULL; i++)
    if (*lines[i] != '\0' && !g_hash_table_contains (known, lines[i]))
      return i;
  return -1;
}

char *
vt_run_describe_edit (VtRun *run)
{
  const VtQuestion *question = vt_run_get_question (run);
  g_auto (GStrv) after = NULL;
  g_auto (GStrv) before = NULL;
  int line;

  if (!question->is_edit)
    return NULL;

  after = list_statements (question->rules->pdata[0]);
  before = list_statements (question->rules->pdata[1]);
  line = find_new_statement (after, before);
  if (line >= 0)
    return g_strdup_printf (_("Line %d is now: %s"), line + 1, after[line]);
  line = find_new_statement (before, after);
  if (line >= 0)
    return g_strdup_printf (_("Removed: %s"), before[line]);
  return g_strdup (_("The rules are in another order"));
}

static char *
describe_verdict (VtRun *run, const VtResults *results)
{
  gboolean is_score = !vt_plan_has_baseline (results->plan);
  gboolean a_leads = results->verdict == VT_VERDICT_A;
  const char *better = results->plan->players[a_leads ? 0 : 1].label;
  gboolean is_edit = vt_run_get_question (run)->is_edit;
  double value = results->headline.value;
  g_autofree char *text = NULL;

  /* A file that is named as the better one gets its own figure. */
  if (results->verdict == VT_VERDICT_B && !is_edit)
    value = is_score ? 1 - value : -value;
  text = vt_report_format_value (value, is_score ? VT_UNIT_SCORE : VT_UNIT_DIFFERENCE);

  if (results->verdict == VT_VERDICT_UNDECIDED && vt_run_is_running (run))
    return g_strdup_printf (is_score ? _("So far: %s") : _("So far: %s points"), text);
  if (results->verdict == VT_VERDICT_UNDECIDED)
    return g_strdup_printf (is_score ? _("No clear winner: %s")
                                     : _("No clear change: %s points"), text);
  if (is_edit)
    return g_strdup_printf (a_leads ? _("The edit helped: %s points")
                                    : _("The edit hurt: %s points"), text);
  return g_strdup_printf (is_score ? _("%s is better: %s")
                                   : _("%s is better: %s points"), better, text);
}

char *
vt_run_describe_answer (VtRun *run)
{
  const VtResults *results = vt_run_get_results (run);

  if (vt_run_get_error (run) != NULL)
    return g_strdup (_("Could not run"));
  if (results == NULL)
    return g_strdup (vt_run_is_running (run) ? _("Starting…") : _("Stopped"));
  if (vt_plan_is_duel (results->plan))
    return describe_verdict (run, results);
  return vt_run_describe_findings (run);
}

char *
vt_run_describe_findings (VtRun *run)
{
  const VtResults *results = vt_run_get_results (run);
  const GError *error = vt_run_get_error (run);
  g_autofree char *progress = NULL;
  guint64 done, total;

  if (error != NULL)
    return g_strdup (error->message);

  vt_run_get_progress (run, &done, &total);
  progress = g_strdup_printf (vt_run_is_running (run) ? _("Played %lu of %lu matches…")
                                                      : _("Stopped after %lu of %lu matches."),
                                                           (gulong) done, (gulong) total);
  if (results == NULL || vt_run_is_running (run))
    return g_steal_pointer (&progress);
  return results->complete ? g_strdup (results->sentence)
                           : g_strjoin (" ", progress, results->sentence, NULL);
}
