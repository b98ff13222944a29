/* The recipe for a chart, so that the work of making it can be left to any thread. */
#pragma once

#include "charts/vt-chart.h"

typedef struct _VtChartSource VtChartSource;

/* May return NULL, if there is nothing to show. */
typedef VtChart *(*VtChartFunc) (gconstpointer data);

/* @name is a word for file names. The source takes @data, which it clears with @clear and then
 * frees, on any thread. */
VtChartSource *
vt_chart_source_new (const char *name, VtChartFunc make, gpointer data, GDestroyNotify clear);
VtChartSource *vt_chart_source_ref (VtChartSource *source);
void vt_chart_source_unref (VtChartSource *source);

const char *vt_chart_source_get_name (const VtChartSource *source);

/* Makes the chart when first called, so call it on a worker. The source owns the result. */
VtChart *vt_chart_source_get_chart (VtChartSource *source);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtChartSource, vt_chart_source_unref)
