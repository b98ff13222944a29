/* Which value of a parameter is best? The candidates are the values, rising, with the file's own
 * as the baseline. The verdict rests on fresh seeds alone. */
#include "base/vt-error.h"
#include "base/vt-text.h"
#include "kinds/vt-kind-parts.h"
#include "report/vt-json.h"
#include "report/vt-report.h"

/* Keeps @values rising, with none twice. Returns the index of @value. */
static guint
insert_value (GArray *values, double value)
{
  guint i = 0;

  while (i < values->len && g_array_index (values, double, i) < value)
    i++;
  if (i == values->len || g_array_index (values, double, i) != value)
    g_array_insert_val (values, i, value);
  return i;
}

/* The steps are rounded to numbers that a person would type: whole ones, if the parameter is
 * written in whole numbers over a range that is more than a fraction's. */
static void
span_range (GArray *values, const VtParam *param, guint steps)
{
  double range = param->high - param->low, stride = range / (steps - 1);
  gboolean whole = range > 1 && param->low == floor (param->low)
                   && param->high == floor (param->high) && param->value == floor (param->value);
  double per_unit = 1;

  while (!whole && stride * per_unit < 10 && per_unit < 1e12)
    per_unit *= 10;
  insert_value (values, param->low);
  insert_value (values, param->high);
  for (guint i = 1; i + 1 < steps; i++)
    {
      double value = round ((param->low + i * stride) * per_unit) / per_unit;

      insert_value (values, CLAMP (value, param->low, param->high) + 0.0);
    }
}

static gboolean
make_variants (VtLineup *lineup, const VtExperiment *experiment, GError **error)
{
  const VtRules *rules = experiment->rules[0];
  const VtParam *param =
      vt_rules_find_param (rules, experiment->vary ? experiment->vary : "", error);

  if (param == NULL)
    return FALSE;
  if (MAX (experiment->n_values, experiment->steps) > VT_MAX_PLAYERS)
    return vt_error_at (error, VT_ERROR_LIMIT, NULL, 0, 0,
                        _("a sweep is limited to %d values"), VT_MAX_PLAYERS);

  for (guint i = 0; i < experiment->n_values; i++)
    insert_value (lineup->values, experiment->values[i]);
  if (experiment->n_values == 0 && param->has_range)
    span_range (lineup->values, param, MAX (experiment->steps, 2));
  lineup->baseline = insert_value (lineup->values, param->value);
  lineup->vary = param->name;
  if (lineup->values->len < 2)
    return vt_error_at (error, VT_ERROR_INVALID, vt_rules_get_name (rules), param->line, 0,
                        _("“%s” has no other value to try; give it a range, as in “in 10..60”"),
                           param->name);

  for (guint i = 0; i < lineup->values->len; i++)
    {
      double value = g_array_index (lineup->values, double, i);
      VtRules *variant = vt_rules_with_param (rules, param->name, value, error);
      if (variant == NULL)
        return FALSE;
      g_ptr_array_add (lineup->rules, variant);
    }
  return TRUE;
}

static void
judge (VtResults *results)
{
  results->headline = results->confirmation.difference;
  results->verdict = vt_verdict_of (results->headline, 0);
}

static char *
describe (const VtResults *results)
{
  const char *best = vt_results_label (results, results->best);
  const char *own = vt_results_label (results, results->plan->baseline);
  g_autofree char *score = vt_report_describe_estimate (results->confirmation.score, VT_UNIT_SCORE);
  g_autofree char *gain = vt_report_describe_estimate (results->headline, VT_UNIT_DIFFERENCE);

  if (results->confirmation.score.pairs == 0)
    return g_strdup_printf (_("%s scores highest, but that is not yet confirmed on fresh seeds."),
                               best);
  if (results->best == results->plan->baseline)
    return g_strdup_printf (_("No value scores above the file’s own %s. On fresh seeds it scores "
                               "%s."),
                               own, score);
  if (results->verdict == VT_VERDICT_A)
    return g_strdup_printf (_("%s is best, and fresh seeds confirm it: against the file’s own %s "
                               "it changes the score by %s."),
                               best, own, gain);
  return g_strdup_printf (_("%s scored highest, but fresh seeds do not confirm it: against the "
                             "file’s own %s it changes the score by %s."),
                             best, own, gain);
}

static char *
make_title (const VtTitleParts *parts)
{
  return g_strdup_printf (_("Sweep of %s in %s, against %s on %s"), parts->vary, parts->a,
                             parts->opponent, parts->map);
}

static void
add_tables (const VtResults *results, GPtrArray *tables)
{
  vt_report_add_standings (results, tables);
  if (results->confirmation.score.pairs > 0)
    vt_report_add_confirmation (results, tables);
  vt_report_add_maps (results, tables);
  vt_report_add_sides (results, tables);
  vt_report_add_conduct (results, tables, FALSE);
}

static void
add_json (const VtResults *results, JsonObject *object)
{
  json_object_set_string_member (object, "vary", results->plan->vary);
  json_object_set_null_member (object, "confirmation");
  if (results->confirmation.score.pairs > 0)
    {
      JsonObject *confirmation = vt_json_add_object (object, "confirmation");

      vt_json_set_count (confirmation, "seed", results->plan->seed + results->plan->pairs);
      vt_report_set_standing (confirmation, &results->confirmation);
    }
}

static void
add_charts (const VtResults *results, VtChart *sheet)
{
  const VtPlan *plan = results->plan;
  VtPlot *curve = vt_plot_new (VT_PLOT_CURVE, "sweep",
                               _("Score along the parameter"), VT_NOTATION_SHARE, _("Score"));
  VtPlot *gains =
      vt_plot_new_intervals ("gains", _("Gain over the file's own value"), VT_NOTATION_CHANGE,
                                         /* xgettext:no-c-format */
                                         _("Percentage points, with joint 95% intervals"));

  curve->reference = 0.5;
  curve->position_name = g_strdup (plan->vary);
  vt_plot_add_series (curve, "score", _("Score, in its interval"), VT_INK_A);
  vt_plot_add_series (curve, "own", _("The file's own value"), VT_INK_TEXT);
  vt_plot_add_series (curve, "confirmed", _("The best, on fresh seeds"), VT_INK_B);
  vt_plot_add_legend (curve);

  for (guint i = 0; i < plan->n_candidates; i++)
    {
      const VtStanding *standing = &results->overall.standings[i];
      VtNumberText value = vt_number_text (plan->values[i]);
      g_autofree char *label = g_strdup_printf ("%s = %s", plan->vary, value.text);

      vt_plot_add_row (curve, value.text, label)->position = plan->values[i];
      vt_plot_set (curve, 0, standing->score);
      if (i == results->best && results->confirmation.score.pairs > 0)
        vt_plot_set (curve, 2, results->confirmation.score);
      if (i == plan->baseline)
        vt_plot_set_value (curve, 1, standing->score.value);
      else
        vt_plot_add_interval (gains, value.text, label, standing->difference);
    }
  vt_sheet_add (sheet, &curve->chart, TRUE);
  vt_sheet_add (sheet, &gains->chart, TRUE);
}

const VtKind vt_kind_sweep = {
  .name = "sweep",
  .question = N_ ("Sweep: which value is best?"),
  .design = VT_DESIGN_PAIRED,
  .n_files = 1,
  .varies_param = TRUE,
  .confirms = TRUE,
  .make_variants = make_variants,
  .judge = judge,
  .describe = describe,
  .make_title = make_title,
  .add_tables = add_tables,
  .add_json = add_json,
  .add_charts = add_charts,
  .command = "sweep",
  .usage = N_ ("A --vary NAME --against RULES… --map MAP"),
  .summary = N_ ("Find the best value of a parameter"),
};
