#include <glib/gi18n.h>
#include <math.h>

#include "base/vt-csv.h"
#include "charts/vt-plot-forms.h"

static const VtEstimate missing = { NAN, NAN, NAN, NAN, 0 };

static void
clear_heading (gpointer data)
{
  VtPlotHeading *heading = data;

  g_free (heading->key);
  g_free (heading->label);
}

static GArray *
new_headings (void)
{
  GArray *headings = g_array_new (FALSE, FALSE, sizeof (VtPlotHeading));

  g_array_set_clear_func (headings, clear_heading);
  return headings;
}

static void
write_csv (const VtChart *chart, GString *csv)
{
  const VtPlot *plot = (const VtPlot *) chart;

  for (guint row = 0; row < plot->rows->len; row++)
    for (guint series = 0; series < plot->series->len; series++)
      {
        VtEstimate cell = vt_plot_cell (plot, row, series);

        if (isnan (cell.value))
          continue;
        vt_csv_add_text (csv, chart->name);
        if (plot->form == VT_PLOT_CURVE)
          vt_csv_add_number (csv, vt_plot_row (plot, row)->position, 6);
        else
          vt_csv_add_text (csv, vt_plot_row (plot, row)->key);
        vt_csv_add_text (csv, vt_plot_series (plot, series)->key);
        vt_csv_add_number (csv, cell.value, 6);
        vt_csv_add_number (csv, cell.low, 6);
        vt_csv_add_number (csv, cell.high, 6);
        vt_csv_add_number (csv, cell.p_value, 6);
        vt_csv_add_number (csv, cell.pairs > 0 ? (double) cell.pairs : NAN, 0);
        vt_csv_end_row (csv);
      }
}

static void
clear (VtChart *chart)
{
  VtPlot *plot = (VtPlot *) chart;

  g_array_unref (plot->rows);
  g_array_unref (plot->series);
  g_array_unref (plot->cells);
  g_hash_table_unref (plot->queries);
  g_free (plot->axis_name);
  g_free (plot->position_name);
}

#define KIND(draw)                                                                                 \
  {                                                                                                \
    sizeof (VtPlot), VT_PLOT_CSV_COLUMNS, vt_plot_measure, draw, write_csv, clear                  \
  }

VtPlot *
vt_plot_new (VtPlotForm form,
             const char *name,
             const char *title,
             VtNotation notation,
             const char *axis_name)
{
  static const VtChartKind kinds[] = {
    [VT_PLOT_INTERVALS] = KIND (vt_plot_draw_intervals),
    [VT_PLOT_BARS] = KIND (vt_plot_draw_bars),
    [VT_PLOT_MATRIX] = KIND (vt_plot_draw_matrix),
    [VT_PLOT_CURVE] = KIND (vt_plot_draw_curve),
  };
  VtPlot *plot = vt_chart_new (&kinds[form], name, title);

  plot->form = form;
  plot->rows = new_headings ();
  plot->series = new_headings ();
  plot->cells = g_array_new (FALSE, FALSE, sizeof (VtEstimate));
  plot->queries = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) vt_query_free);
  plot->notation = notation;
  plot->axis_name = g_strdup (axis_name);
  plot->reference = NAN;
  plot->above = VT_INK_A;
  plot->below = VT_INK_B;
  return plot;
}

void
vt_plot_add_series (VtPlot *plot, const char *key, const char *label, VtInk ink)
{
  VtPlotHeading heading = { g_strdup (key), g_strdup (label), ink };

  g_assert (plot->rows->len == 0);
  g_array_append_val (plot->series, heading);
}

VtPlotHeading *
vt_plot_add_row (VtPlot *plot, const char *key, const char *label)
{
  VtPlotHeading heading = { g_strdup (key), g_strdup (label), .state = -1 };

  g_array_append_val (plot->rows, heading);
  for (guint series = 0; series < plot->series->len; series++)
    g_array_append_vals (plot->cells, &missing, 1);
  return &g_array_index (plot->rows, VtPlotHeading, plot->rows->len - 1);
}

void
vt_plot_set (VtPlot *plot, guint series, VtEstimate estimate)
{
  g_array_index (plot->cells, VtEstimate, plot->cells->len - plot->series->len + series) =
      isnan (estimate.value) ? missing : estimate;
}

void
vt_plot_set_value (VtPlot *plot, guint series, double value)
{
  vt_plot_set (plot, series, (VtEstimate){ value, NAN, NAN, NAN, 0 });
}

void
vt_plot_link (VtPlot *plot, guint series, const VtQuery *query)
{
  g_hash_table_insert (plot->queries,
                       GUINT_TO_POINTER (plot->cells->len - plot->series->len + series),
                       vt_query_copy (query));
}

void
vt_plot_add_legend (VtPlot *plot)
{
  for (guint i = 0; i < plot->series->len; i++)
    vt_chart_add_key (&plot->chart,
                      plot->form == VT_PLOT_CURVE ? vt_plot_curve_symbol (i) : VT_SYMBOL_SQUARE,
                      vt_plot_series (plot, i)->ink, vt_plot_series (plot, i)->label);
}
