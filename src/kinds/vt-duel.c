/* What the kinds that ask "A or B?" share. */
#include "charts/vt-pooled-states-chart.h"
#include "kinds/vt-kind-parts.h"

void
vt_duel_judge (VtResults *results)
{
  gboolean paired = vt_plan_has_baseline (results->plan);
  const VtStanding *a = &results->overall.standings[0];

  results->headline = paired ? a->difference : a->score;
  results->verdict = vt_verdict_of (results->headline, paired ? 0 : 0.5);
}

static char *
describe_scores (const VtResults *results)
{
  const VtStanding *standings = results->overall.standings;
  gboolean direct = !vt_plan_has_baseline (results->plan);
  g_autofree char *estimate =
      vt_report_describe_estimate (results->headline, direct ? VT_UNIT_SCORE : VT_UNIT_DIFFERENCE);

  if (direct)
    return g_strdup_printf (_("%s scores %s."), vt_results_label (results, 0), estimate);

  g_autofree char *a = vt_report_format_value (standings[0].score.value, VT_UNIT_SCORE);
  g_autofree char *b = vt_report_format_value (standings[1].score.value, VT_UNIT_SCORE);
  return g_strdup_printf (_("%s scores %s and %s scores %s, a difference of %s."),
                             vt_results_label (results, 0), a, vt_results_label (results, 1), b,
                             estimate);
}

char *
vt_duel_describe (const VtResults *results)
{
  gboolean direct = !vt_plan_has_baseline (results->plan);
  const char *a = vt_results_label (results, 0), *b = vt_results_label (results, 1);
  const char *better = results->verdict == VT_VERDICT_A ? a : b;
  const char *worse = results->verdict == VT_VERDICT_A ? b : a;
  g_autofree char *measure = describe_scores (results);
  g_autofree char *doubt = vt_report_describe_doubt (results->headline, direct ? 0.5 : 0, a, b);

  if (results->verdict != VT_VERDICT_UNDECIDED)
    return g_strdup_printf (direct ? _("%s beats %s. %s")
                                   : _("%s does better than %s. %s"), better, worse, measure);
  return g_strdup_printf (_("Undecided. %s %s"), measure, doubt);
}

static const char *
describe_reason (VtReason reason)
{
  static const char *const texts[] = { N_ ("By capture"), N_ ("By elimination"),
                                       N_ ("At the time limit") };

  return _(texts[reason]);
}

static void
add_breakdown (const VtResults *results, GPtrArray *tables)
{
  const VtPlan *plan = results->plan;
  VtReportTable *table =
      vt_report_table_new (tables, "breakdown", _("Wins, draws and losses by side and ending"));

  vt_report_table_add_column (table, 'l', "");
  for (guint i = 0; i < plan->n_candidates; i++)
    {
      g_autofree char *wins = g_strdup_printf (_("%s: wins"), plan->players[i].label);

      vt_report_table_add_column (table, 'r', wins);
      vt_report_table_add_column (table, 'r', _("draws"));
      vt_report_table_add_column (table, 'r', _("losses"));
    }
  for (VtTeam side = 0; side < VT_N_TEAMS && plan->branch == NULL; side++)
    {
      vt_report_table_add (table, side == VT_TEAM_RED ? _("As red") : _("As blue"));
      for (guint i = 0; i < plan->n_candidates; i++)
        vt_report_add_record (table, results->overall.standings[i].by_side[side]);
    }
  for (VtReason reason = 0; reason < VT_N_REASONS; reason++)
    {
      vt_report_table_add (table, describe_reason (reason));
      for (guint i = 0; i < plan->n_candidates; i++)
        vt_report_add_record (table, results->overall.standings[i].by_reason[reason]);
    }
}

void
vt_duel_add_tables (const VtResults *results, GPtrArray *tables)
{
  const VtPlan *plan = results->plan;

  vt_report_add_standings (results, tables);
  if (plan->n_players > 3)
    vt_report_add_opponents (results, tables);
  vt_report_add_maps (results, tables);
  add_breakdown (results, tables);
  if (plan->branch == NULL)
    vt_report_add_sides (results, tables);
  vt_report_add_conduct (results, tables, TRUE);
  if (plan->n_maps == 1)
    vt_report_add_deadly_places (results, tables);
}

static VtChart *
plot_scores (const VtResults *results)
{
  VtPlot *plot =
      vt_plot_new_intervals ("scores", _("Score of each file"), VT_NOTATION_SHARE,
                                          /* xgettext:no-c-format */
                                          _("Score (a draw is half), with its 95% interval"));

  plot->above = plot->below = VT_INK_TEXT;
  for (guint player = 0; player < 2; player++)
    vt_plot_add_interval (plot, player == 0 ? "a" : "b", vt_results_label (results, player),
                          results->overall.standings[player].score);
  return &plot->chart;
}

void
vt_duel_add_charts (const VtResults *results, VtChart *sheet)
{
  gboolean mutual = !vt_plan_has_baseline (results->plan);
  const char *a = vt_results_label (results, 0), *b = vt_results_label (results, 1);
  g_autofree char *title = g_strdup_printf (mutual ? _("Score of %s against %s")
                                                   : _("Difference in score: %s minus %s"), a, b);

  if (mutual)
    {
      vt_sheet_add (sheet,
                    vt_results_plot_verdict (results, title, VT_NOTATION_SHARE,
                                             /* xgettext:no-c-format */
                                             _("Score (a draw is half), with its 95% interval")),
                                             TRUE);
    }
  else
    {
      vt_sheet_add (sheet,
                    vt_results_plot_verdict (results, title, VT_NOTATION_CHANGE,
                                             /* xgettext:no-c-format */
                                             _("Percentage points, with their 95% interval")),
                                             FALSE);
      vt_sheet_add (sheet, plot_scores (results), FALSE);
    }
  vt_sheet_add (sheet, vt_profile_plot_wins (results), FALSE);
  vt_sheet_add (sheet, vt_profile_plot_states (results), FALSE);
  vt_sheet_add (sheet, vt_results_states_chart_new (VT_POOLED_OVER_TIME, results), TRUE);
  for (guint player = 0; player < 2; player++)
    vt_sheet_add (sheet, vt_profile_plot_rules (results, player), TRUE);
  for (guint player = 0; player < 2; player++)
    vt_sheet_add (sheet, vt_profile_plot_fights (results, player, TRUE), FALSE);
  for (guint player = 0; player < 2; player++)
    vt_sheet_add (sheet, vt_profile_plot_fights (results, player, FALSE), FALSE);
}
