/* What is each rule worth? The candidates are the whole file, as the baseline, and then the file
 * less each rule. */
#include "base/vt-error.h"
#include "base/vt-text.h"
#include "charts/vt-labels.h"
#include "kinds/vt-kind-parts.h"

static gboolean
make_variants (VtLineup *lineup, const VtExperiment *experiment, GError **error)
{
  VtRules *whole = experiment->rules[0];
  guint count;
  const VtRule *rules = vt_rules_get_rules (whole, &count);

  if (count == 0)
    return vt_error_at (error, VT_ERROR_INVALID, vt_rules_get_name (whole), 0, 0,
                        _("there is no rule to take out"));
  g_ptr_array_add (lineup->rules, vt_rules_ref (whole));
  for (guint i = 0; i < count; i++)
    {
      VtRules *variant = vt_rules_without_line (whole, rules[i].line, error);

      if (variant == NULL)
        return FALSE;
      g_ptr_array_add (lineup->rules, variant);
    }
  return TRUE;
}

/* The candidate to single out is the one that lacks the most useful rule. */
static void
judge (VtResults *results)
{
  results->best = vt_results_find_extreme (results, results->plan->baseline, -1);
  results->headline = results->overall.standings[results->best].difference;
  results->verdict = vt_verdict_of (results->headline, 0);
}

static char *
describe (const VtResults *results)
{
  const VtPlan *plan = results->plan;
  g_autofree char *change = vt_report_describe_estimate (results->headline, VT_UNIT_DIFFERENCE);
  guint line = plan->players[results->best].removed_line;
  GString *text = g_string_new (NULL);

  if (results->verdict == VT_VERDICT_B)
    g_string_printf (text, _("Line %u is worth the most: without it the score changes by %s."),
                              line, change);
  else
    g_string_printf (text,
                     _("No rule is clearly of use. The likeliest is line %u: without it the score "
                        "changes by %s."),
                        line, change);
  for (guint i = 1; i < plan->n_candidates; i++)
    if (results->overall.standings[i].difference.low > 0)
      g_string_append_printf (text, _(" The file does better without line %u."),
                                       plan->players[i].removed_line);
  return g_string_free (text, FALSE);
}

static char *
make_title (const VtTitleParts *parts)
{
  return g_strdup_printf (_("Ablation of %s, against %s on %s"), parts->a, parts->opponent,
                             parts->map);
}

static void
add_worths (const VtResults *results, GPtrArray *tables)
{
  VtReportTable *table = vt_report_table_new (tables, "worths", _("The score without each rule"));
  guint count;
  const VtRule *rules = vt_rules_get_rules (results->plan->players[0].rules, &count);

  vt_report_table_add_column (table, 'r', _("Line"));
  vt_report_table_add_column (table, 'r', _("Difference"));
  vt_report_table_add_column (table, 'l', _("The rule…"));
  vt_report_table_add_column (table, 'l', "");
  for (guint i = 0; i < count; i++)
    {
      VtEstimate difference = results->overall.standings[i + 1].difference;
      gboolean idle = results->profiles[0].matches > 0
                      && vt_profile_get_line_ticks (&results->profiles[0], rules[i].line) == 0;

      vt_report_table_add_count (table, rules[i].line);
      vt_report_table_take (table, vt_report_format_value (difference.value, VT_UNIT_DIFFERENCE));
      if (difference.p_value < VT_ALPHA)
        vt_report_table_add (table, difference.value < 0 ? _("helps") : _("harms"));
      else
        vt_report_table_add (table, idle ? _("never fired") : _("is undecided"));
      vt_report_table_add_rule (table, rules[i].text);
    }
}

static void
add_tables (const VtResults *results, GPtrArray *tables)
{
  if (results->plan->players[0].rules != NULL)
    add_worths (results, tables);
  vt_report_add_standings (results, tables);
  vt_report_add_maps (results, tables);
  vt_report_add_sides (results, tables);
  vt_report_add_conduct (results, tables, TRUE);
}

static void
add_charts (const VtResults *results, VtChart *sheet)
{
  const VtPlan *plan = results->plan;
  const VtRules *whole = plan->players[plan->baseline].rules;
  VtPlot *plot = vt_plot_new_intervals (
      "ablation", _("Change in score without each rule"), VT_NOTATION_CHANGE,
                     /* xgettext:no-c-format */
                     _("Percentage points (lower: the rule helps), with joint 95% intervals"));

  for (guint i = 0; i < plan->n_candidates; i++)
    if (i != plan->baseline)
      {
        guint line = plan->players[i].removed_line;
        g_autofree char *label =
            whole != NULL ? vt_label_rule (whole, line) : g_strdup (vt_results_label (results, i));

        vt_plot_add_interval (plot, vt_number_text (line).text, label,
                              results->overall.standings[i].difference);
      }
  vt_sheet_add (sheet, &plot->chart, TRUE);
  vt_sheet_add (sheet, vt_profile_plot_rules (results, plan->baseline), TRUE);
}

const VtKind vt_kind_ablate = {
  .name = "ablate",
  .question = N_ ("Ablation: what is each rule worth?"),
  .design = VT_DESIGN_PAIRED,
  .n_files = 1,
  .make_variants = make_variants,
  .judge = judge,
  .describe = describe,
  .make_title = make_title,
  .add_tables = add_tables,
  .add_charts = add_charts,
  .command = "ablate",
  .usage = N_ ("A --against RULES… --map MAP"),
  .summary = N_ ("Find out what each rule of a file is worth"),
};
