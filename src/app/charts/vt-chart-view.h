/* A widget that shows a chart, with its tooltips, in the window's theme.
 *
 * The chart is made and drawn on a worker, and only while the widget is on screen. The widget asks
 * for the height that the chart needs, so put it in a scrolled window. */
#pragma once

#include <gtk/gtk.h>

#include "app/charts/vt-chart-source.h"
#include "app/model/vt-finder.h"

/* The picture that an export gives. A height of 0 means what suits the chart. */
typedef struct
{
  VtTheme theme;
  guint width, height;
} VtChartPage;

#define VT_TYPE_CHART_VIEW (vt_chart_view_get_type ())
G_DECLARE_FINAL_TYPE (VtChartView, vt_chart_view, VT, CHART_VIEW, GtkDrawingArea)

/* @source may be NULL. The old picture stays until the new one is ready. */
void vt_chart_view_set_source (VtChartView *self, VtChartSource *source);

/* Makes the widget a preview, which shows all of @page at whatever size it has. */
void vt_chart_view_set_page (VtChartView *self, VtChartPage page);

/* From now on a click on a count asks @finder for the moments behind it, in @scope. */
void vt_chart_view_set_finder (VtChartView *self, VtFinder *finder, VtScope scope);
