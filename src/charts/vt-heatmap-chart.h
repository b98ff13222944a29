/* Heatmaps on a map's floor plan: where bots were, died and killed from. */
#pragma once

#include "charts/vt-chart.h"
#include "experiment/vt-heatmap.h"

/* Presence beside deaths and kills, for what @filter lets through; it may be NULL. */
VtChart *vt_heatmap_chart_new (const VtRecording *recording, const VtHeatFilter *filter);

/* A chart on @space with no panels yet. Add up to three before it is drawn. */
VtChart *vt_heatmap_chart_new_empty (VtSpace *space, const char *title);

/* @key names the panel in the CSV, and @kinds has a bit for each VtHeatKind to paint. */
void vt_heatmap_chart_add (VtChart *chart,
                           const char *key,
                           const char *title,
                           VtHeatmap *heatmap,
                           guint kinds);

/* Adds panels for @a, for @b, and for their difference. */
void vt_heatmap_chart_add_pair (VtChart *chart,
                                VtHeatKind kind,
                                const char *label_a,
                                VtHeatmap *a,
                                const char *label_b,
                                VtHeatmap *b);

/* Has each spot of panel number @index lead to the moments there, among those of @query. */
void vt_heatmap_chart_link (VtChart *chart, guint index, const VtQuery *query);

/* "Where bots died" and the like, in the user's language. */
const char *vt_heat_kind_title (VtHeatKind kind);
