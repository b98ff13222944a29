/* Is the map fair? The verdict is on red's score in a round robin. */
#include "kinds/vt-kind-parts.h"

static void
judge (VtResults *results)
{
  results->headline = results->overall.red_score;
  results->verdict = vt_verdict_of (results->headline, 0.5);
}

static char *
describe (const VtResults *results)
{
  VtEstimate red = results->headline;
  g_autofree char *score = vt_report_describe_estimate (red, VT_UNIT_SCORE);
  g_autofree char *doubt = vt_report_describe_doubt (red, 0.5, _("red"), _("blue"));
  g_autofree char *caution = vt_map_reasons_caution (results);
  GString *text = g_string_new (NULL);

  if (results->verdict == VT_VERDICT_A)
    g_string_printf (text, _("Red has the advantage: it scores %s."), score);
  else if (results->verdict == VT_VERDICT_B)
    g_string_printf (text, _("Blue has the advantage: red scores %s."), score);
  else if (caution != NULL)
    g_string_printf (text, _("These files cannot judge the map: red scores %s. %s"), score,
                              caution);
  else
    g_string_printf (text, _("Neither side has a clear advantage: red scores %s. %s"), score,
                              doubt);
  vt_map_reasons_describe (results, text);
  if (results->plan->n_players > 1)
    {
      g_autofree char *ranking = vt_ranking_describe (results);

      g_string_append_printf (text, " %s", ranking);
    }
  return g_string_free (text, FALSE);
}

static char *
make_title (const VtTitleParts *parts)
{
  return g_strdup_printf (_("Map report on %s"), parts->map);
}

static void
add_tables (const VtResults *results, GPtrArray *tables)
{
  vt_report_add_sides (results, tables);
  vt_map_reasons_add_tables (results, tables);
  if (results->plan->n_players > 1)
    vt_ranking_add_tables (results, tables);
  vt_report_add_deadly_places (results, tables);
}

static void
add_charts (const VtResults *results, VtChart *sheet)
{
  /* xgettext:no-c-format */
  const char *axis = _("Red's score, with its 95% interval");
  const char *title = _("Side advantage");

  vt_sheet_add (sheet, vt_results_plot_verdict (results, title, VT_NOTATION_SHARE, axis), TRUE);
  if (results->plan->n_players > 1)
    vt_ranking_add_charts (results, sheet);
}

const VtKind vt_kind_map_report = {
  .name = "map_report",
  .question = N_ ("Map report: is the map fair?"),
  .design = VT_DESIGN_ROUND_ROBIN,
  .judges_map = TRUE,
  .judge = judge,
  .describe = describe,
  .make_title = make_title,
  .add_tables = add_tables,
  .add_json = vt_map_reasons_add_json,
  .add_charts = add_charts,
  .command = "map report",
  .usage = N_ ("MAP [RULES…]"),
  .summary = N_ ("Show a map’s side advantage and its reasons, and the strategies that it favours"),
};
