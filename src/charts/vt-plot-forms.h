/* The drawing of each form of plot, and what it reads from the table. */
#pragma once

#include "charts/vt-plot.h"

static inline const VtPlotHeading *
vt_plot_row (const VtPlot *plot, guint row)
{
  return &g_array_index (plot->rows, VtPlotHeading, row);
}

static inline const VtPlotHeading *
vt_plot_series (const VtPlot *plot, guint series)
{
  return &g_array_index (plot->series, VtPlotHeading, series);
}

static inline VtEstimate
vt_plot_cell (const VtPlot *plot, guint row, guint series)
{
  return g_array_index (plot->cells, VtEstimate, row * plot->series->len + series);
}

double vt_plot_measure (const VtChart *chart, VtCanvas *canvas, double width);
void vt_plot_draw_intervals (const VtChart *chart, VtCanvas *canvas, VtBox body);
void vt_plot_draw_bars (const VtChart *chart, VtCanvas *canvas, VtBox body);
void vt_plot_draw_matrix (const VtChart *chart, VtCanvas *canvas, VtBox body);
void vt_plot_draw_curve (const VtChart *chart, VtCanvas *canvas, VtBox body);

static inline VtSymbol
vt_plot_curve_symbol (guint series)
{
  return series == 0 ? VT_SYMBOL_DOT : series == 1 ? VT_SYMBOL_KILL : VT_SYMBOL_DIAMOND;
}
