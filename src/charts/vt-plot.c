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

VtChartAxis
vt_plot_get_axis (const VtPlot *plot)
{
  double low = isnan (plot->reference) ? 0 : plot->reference, high = MAX (low, plot->reach);

  for (guint i = 0; i < plot->cells->len; i++)
    {
      VtEstimate cell = g_array_index (plot->cells, VtEstimate, i);
      double values[] = { cell.value, cell.low, cell.high };

      for (guint j = 0; j < G_N_ELEMENTS (values); j++)
        if (isfinite (values[j]))
          {
            low = MIN (low, values[j]);
            high = MAX (high, values[j]);
          }
    }

  /* A score keeps its whole scale, and a change keeps zero in the middle, so that the eye can
   * follow an interval as it tightens. */
  if (plot->notation == VT_NOTATION_SHARE && !isnan (plot->reference))
    return (VtChartAxis){ 0, 1, plot->notation };
  if (plot->notation == VT_NOTATION_CHANGE)
    {
      double reach = MAX (-low, high);

      reach = reach <= 0.1 ? 0.1 : ceil (reach * 5) / 5;
      return (VtChartAxis){ -reach, reach, plot->notation };
    }
  return vt_chart_axis_around (low, high, plot->notation);
}

static char *
describe (const VtChart *chart, guint item, double across, double down)
{
  const VtPlot *plot = (const VtPlot *) chart;
  guint row = item / plot->series->len, series = item % plot->series->len;
  VtEstimate cell = vt_plot_cell (plot, row, series);
  GString *text = g_string_new (vt_plot_row (plot, row)->label);

  g_string_append_printf (text, "\n%s: %s", vt_plot_series (plot, series)->label,
                          vt_value_text (cell.value, plot->notation, TRUE).text);
  if (!isnan (cell.low))
    {
      g_string_append_c (text, '\n');
      g_string_append_printf (text, _("Interval: %s to %s"),
                                       vt_value_text (cell.low, plot->notation, TRUE).text,
                                       vt_value_text (cell.high, plot->notation, TRUE).text);
      g_string_append_c (text, '\n');
      g_string_append_printf (text,
                              ngettext ("%lu pair, p = %.2g", "%lu pairs, p = %.2g", cell.pairs),
                              (gulong) cell.pairs, cell.p_value);
    }
  return g_string_free (text, FALSE);
}

void
vt_plot_tip (const VtPlot *plot, VtCanvas *canvas, VtBox box, guint row, guint series)
{
  vt_canvas_tip (canvas, box, describe, &plot->chart, row * plot->series->len + series);
}

void
vt_plot_add_legend (VtPlot *plot)
{
  for (guint i = 0; i < plot->series->len; i++)
    vt_chart_add_key (&plot->chart,
                      plot->form == VT_PLOT_CURVE ? vt_plot_curve_symbol (i) : VT_SYMBOL_SQUARE,
                      vt_plot_series (plot, i)->ink, vt_plot_series (plot, i)->label);
}
