/* A table of estimates, rows by series, and four ways to draw one. All write the same CSV columns,
 * so that a sheet of them is one table. */
#pragma once

#include "charts/vt-chart-axis.h"
#include "charts/vt-chart-frame.h"
#include "statistics/vt-estimate.h"

#define VT_PLOT_CSV_COLUMNS "chart,row,series,value,low,high,p_value,pairs"

typedef enum
{
  VT_PLOT_INTERVALS, /* a dot and its interval for each row of one series */
  VT_PLOT_BARS,      /* for each row, a bar for each series */
  VT_PLOT_MATRIX,    /* a cell for each, coloured by how far it is from the reference */
  VT_PLOT_CURVE,     /* the first series as a line in a band, along the rows' positions */
} VtPlotForm;

/* A key is for the CSV, and is never translated. */
typedef struct
{
  char *key, *label;
  VtInk ink;       /* of a series */
  double position; /* of a curve's row */
  int state;       /* whose icon a row shows, or -1 */
} VtPlotHeading;

typedef struct
{
  VtChart chart;
  VtPlotForm form;
  GArray *rows, *series; /* of VtPlotHeading */
  GArray *cells;         /* of VtEstimate, row by row */
  GHashTable *queries;   /* from the index of a cell to the VtQuery that it leads to */
  VtNotation notation;
  char *axis_name;

  /* Each may be set before the plot is drawn. */
  char *position_name; /* of a curve's other axis */
  double reference;    /* the value that means "no difference"; NaN for none */
  double reach;        /* the axis goes at least this far, to match another plot's */
  VtInk above, below;  /* for an interval that is clear of the reference */
  const char *zero;    /* a static text that stands in for a bar of no length */
} VtPlot;

VtPlot *vt_plot_new (VtPlotForm form,
                     const char *name,
                     const char *title,
                     VtNotation notation,
                     const char *axis_name);

/* Add all series before the first row. */
void vt_plot_add_series (VtPlot *plot, const char *key, const char *label, VtInk ink);

/* Adds a row of missing values. The heading is valid until the next row is added. */
VtPlotHeading *vt_plot_add_row (VtPlot *plot, const char *key, const char *label);

/* Each sets a cell of the last row. */
void vt_plot_set (VtPlot *plot, guint series, VtEstimate estimate);
void vt_plot_set_value (VtPlot *plot, guint series, double value);

/* Has a cell of the last row lead to the moments that it counts. */
void vt_plot_link (VtPlot *plot, guint series, const VtQuery *query);

/* Adds a key for each series to the legend. */
void vt_plot_add_legend (VtPlot *plot);
