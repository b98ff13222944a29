/* What the kinds that hold a round robin share. */
#include "kinds/vt-kind-parts.h"

char *
vt_ranking_describe (const VtResults *results)
{
  const char *best = vt_results_label (results, results->best);
  const char *second = vt_results_label (results, results->runner_up);
  g_autofree char *lead = vt_report_describe_estimate (results->lead, VT_UNIT_RATING);

  if (results->lead.p_value < VT_ALPHA)
    return g_strdup_printf (_("%s is the strongest. Next is %s, and the gap in rating is %s."),
                               best, second, lead);
  return g_strdup_printf (_("%s ranks first, but not clearly above %s: the gap in rating is %s."),
                             best, second, lead);
}

static void
add_matrix (const VtResults *results, GPtrArray *tables)
{
  guint count = results->plan->n_candidates;
  g_autofree guint *order = vt_results_rank (results);
  VtReportTable *table =
      vt_report_table_new (tables, "matrix", _("Score of each row against each column"));

  table->note = g_strdup (_("A star marks a score that differs from 50% even after correcting for "
                             "the number of matchups."));
  vt_report_table_add_column (table, 'l', "");
  for (guint i = 0; i < count; i++)
    {
      g_autofree char *number = g_strdup_printf ("%u", i + 1);

      vt_report_table_add_column (table, 'r', number);
    }
  for (guint row = 0; row < count; row++)
    {
      vt_report_table_take (
          table, g_strdup_printf ("%u %s", row + 1, results->plan->players[order[row]].label));
      for (guint column = 0; column < count; column++)
        {
          VtEstimate score = vt_results_get_matchup (results, order[row], order[column]);
          g_autofree char *value = vt_report_format_value (score.value, VT_UNIT_SCORE);

          vt_report_table_take (table,
                                g_strconcat (score.p_value < VT_ALPHA ? "*" : "", value, NULL));
        }
    }
}

void
vt_ranking_add_tables (const VtResults *results, GPtrArray *tables)
{
  vt_report_add_standings (results, tables);
  add_matrix (results, tables);
  vt_report_add_maps (results, tables);
}

static VtPlot *
new_matrix (const char *name, const char *title, const char *note)
{
  VtPlot *plot = vt_plot_new (VT_PLOT_MATRIX, name, title, VT_NOTATION_SHARE, note);

  plot->reference = 0.5;
  return plot;
}

static VtChart *
plot_matchups (const VtResults *results, const guint *order)
{
  guint count = results->plan->n_candidates;
  VtPlot *plot = new_matrix ("matchups",
                             _("Who beats whom"),
                                _("The row's score against the column; bold where it is decided"));

  for (guint i = 0; i < count; i++)
    vt_plot_add_series (plot, vt_results_label (results, order[i]),
                        vt_results_label (results, order[i]), VT_INK_A);
  for (guint i = 0; i < count; i++)
    {
      vt_plot_add_row (plot, vt_results_label (results, order[i]),
                       vt_results_label (results, order[i]));
      for (guint j = 0; j < count; j++)
        {
          VtEstimate score = vt_results_get_matchup (results, order[i], order[j]);

          if (i != j && score.pairs > 0)
            vt_plot_set (plot, j, score);
        }
    }
  return &plot->chart;
}

static VtChart *
plot_maps (const VtResults *results, const guint *order)
{
  const VtPlan *plan = results->plan;
  VtPlot *plot = new_matrix ("maps", _("What each map favours"),
                                        _("Score against the field; bold where it is decided"));

  for (guint map = 0; map < plan->n_maps; map++)
    vt_plot_add_series (plot, plan->maps[map].label, plan->maps[map].label, VT_INK_A);
  for (guint i = 0; i < plan->n_candidates; i++)
    {
      vt_plot_add_row (plot, vt_results_label (results, order[i]),
                       vt_results_label (results, order[i]));
      for (guint map = 0; map < plan->n_maps; map++)
        vt_plot_set (plot, map, results->by_map[map].standings[order[i]].score);
    }
  return &plot->chart;
}

void
vt_ranking_add_charts (const VtResults *results, VtChart *sheet)
{
  g_autofree guint *order = vt_results_rank (results);
  VtPlot *plot = vt_plot_new_intervals (
      "ratings", _("Ratings"), VT_NOTATION_COUNT,
                    /* xgettext:no-c-format */
                    _("Elo points above the mean, with joint 95% intervals"));

  for (guint i = 0; i < results->plan->n_candidates; i++)
    vt_plot_add_interval (plot, vt_results_label (results, order[i]),
                          vt_results_label (results, order[i]),
                          results->overall.standings[order[i]].rating);
  vt_sheet_add (sheet, &plot->chart, TRUE);
  vt_sheet_add (sheet, plot_matchups (results, order), TRUE);
  if (results->plan->n_maps > 1)
    vt_sheet_add (sheet, plot_maps (results, order), TRUE);
}
