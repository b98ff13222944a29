#include "app/compare/vt-run-text.h"

#include <glib/gi18n.h>

#include "base/vt-file.h"
#include "charts/vt-labels.h"
#include "report/vt-report-format.h"
#include "study/vt-diff.h"

#define MOST_CHANGES_LISTED 6

/* The short name of the question's file at @index, read or not. */
static char *
name_file (const VtQuestion *question, guint index)
{
  guint n_rules = question->rules->len;
  g_autofree char *name = NULL;

  if (index < n_rules)
    return vt_label_version (question->rules->pdata[index]);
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
  GStrv lines = vt_diff_split (vt_rules_get_text (rules));

  for (GStrv line = lines; *line != NULL; line++)
    g_strstrip (g_strdelimit (*line, "#", '\0'));
  return lines;
}

/* A line for each statement that is new or changed, and for each that went without a successor. */
static GPtrArray *
list_changes (const char *const *before, const char *const *after)
{
  g_autoptr (GArray) diff = vt_diff_lines (before, after);
  const VtDiffLine *lines = (const VtDiffLine *) (gpointer) diff->data;
  GPtrArray *changes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) removed = g_ptr_array_new ();

  for (guint i = 0; i < diff->len; i++)
    {
      const VtDiffLine *line = &lines[i];

      if (line->kind == VT_DIFF_REMOVED && *line->text != '\0'
          && !g_strv_contains (after, line->text))
        g_ptr_array_add (removed, (char *) line->text);
      if (line->kind == VT_DIFF_ADDED && *line->text != '\0')
        {
          g_ptr_array_add (changes,
                           g_strdup_printf (_("Line %u is now: %s"), line->number, line->text));
          if (removed->len > 0)
            g_ptr_array_remove_index (removed, 0);
        }
      while (removed->len > 0 && (line->kind == VT_DIFF_KEPT || i + 1 == diff->len))
        g_ptr_array_add (
            changes,
            g_strdup_printf (_("Removed: %s"), (char *) g_ptr_array_steal_index (removed, 0)));
    }
  return changes;
}

static guint
get_version (const VtRules *rules)
{
  return vt_rule_source_get_version (vt_rules_get_source (rules));
}

char *
vt_run_describe_edit (VtRun *run)
{
  const VtQuestion *question = vt_run_get_question (run);
  VtRules *const *files = (VtRules *const *) question->rules->pdata;
  g_auto (GStrv) after = NULL;
  g_auto (GStrv) before = NULL;
  g_autoptr (GPtrArray) changes = NULL;

  if (!question->is_edit)
    return NULL;

  after = list_statements (files[0]);
  before = list_statements (files[1]);
  changes = list_changes ((const char *const *) before, (const char *const *) after);
  if (changes->len > MOST_CHANGES_LISTED)
    {
      guint more = changes->len - (MOST_CHANGES_LISTED - 1);

      g_ptr_array_set_size (changes, MOST_CHANGES_LISTED - 1);
      g_ptr_array_add (
          changes,
          g_strdup_printf (ngettext ("and %u more change", "and %u more changes", more), more));
    }
  if (get_version (files[1]) > 0 && get_version (files[0]) != get_version (files[1]) + 1)
    g_ptr_array_insert (changes, 0,
                        g_strdup_printf (_("Since version %u:"), get_version (files[1])));
  g_ptr_array_add (changes, NULL);
  return g_strjoinv ("\n", (GStrv) changes->pdata);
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
