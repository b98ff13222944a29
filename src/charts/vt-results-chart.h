/* The charts of an experiment's results, finished or not. */
#pragma once

#include "charts/vt-plot.h"
#include "experiment/vt-results.h"

/* All that the experiment found: its verdict first, and then why. Without @heatmaps it leaves
 * those out. */
VtChart *vt_results_chart_new (const VtResults *results, gboolean heatmaps);

/* One kind of heat on the plan's @map, or NULL if the results hold none. For two files it shows
 * each, as they played for the @teams (a bit for each VtTeam), and their difference. */
VtChart *
vt_results_heatmap_chart_new (const VtResults *results, guint map, VtHeatKind kind, guint teams);

/* The heat of @player as it played for the @teams, or NULL. */
VtHeatmap *vt_results_sum_heat (const VtResults *results, guint player, guint map, guint teams);

/* For kinds: a plot of scores, differences or ratings with their intervals, and a row for it. */
VtPlot *vt_plot_new_intervals (const char *name,
                               const char *title,
                               VtNotation notation,
                               const char *axis_name);
void vt_plot_add_interval (VtPlot *plot, const char *key, const char *label, VtEstimate estimate);

/* The headline, and below it the same on each map and against each opponent. */
VtChart *vt_results_plot_verdict (const VtResults *results,
                                  const char *title,
                                  VtNotation notation,
                                  const char *axis);
