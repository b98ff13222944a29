/* The charts of an experiment's results, finished or not. */
#pragma once

#include "charts/vt-chart.h"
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
