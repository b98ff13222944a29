/* The Heatmaps page of the Compare panel: where bots were, died and killed from over all of a run's
 * matches, as a chart and on the terrain. */
#pragma once

#include "app/charts/vt-chart-source.h"
#include "app/model/vt-workbench.h"
#include "experiment/vt-results.h"

#define VT_TYPE_HEAT_PAGE (vt_heat_page_get_type ())
G_DECLARE_FINAL_TYPE (VtHeatPage, vt_heat_page, VT, HEAT_PAGE, GtkBox)

void vt_heat_page_attach (VtHeatPage *self, VtWorkbench *workbench);

/* @results may be NULL. */
void vt_heat_page_show (VtHeatPage *self, VtResults *results);

/* The chart on the page, or NULL. */
VtChartSource *vt_heat_page_get_source (VtHeatPage *self);
