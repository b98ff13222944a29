/* A chart: data that can draw itself on any cairo surface, at any size, and write itself as CSV.
 * It is immutable once made, so any thread may draw it. */
#pragma once

#include "charts/vt-palette.h"
#include "experiment/vt-query.h"

/* In one chart; they are called A to D. */
#define VT_MAX_CHARTED_MATCHES 4

typedef struct _VtChart VtChart;

/* What the parts of one drawing say when pointed at, and where they lead. */
typedef struct _VtTooltips VtTooltips;

typedef struct
{
  VtTheme theme;
  gboolean bare; /* for a panel: no title, caption or paper */
} VtChartStyle;

VtChart *vt_chart_ref (VtChart *chart);
void vt_chart_unref (VtChart *chart);

const char *vt_chart_get_title (const VtChart *chart);

/* What it shows, in a line; may be NULL. */
const char *vt_chart_get_subtitle (const VtChart *chart);

/* The least height at which all is legible. A lower drawing leaves out detail. */
double vt_chart_measure (const VtChart *chart, VtChartStyle style, double width);

/* Draws from (0, 0), and adds to @tooltips unless that is NULL. */
void vt_chart_draw (const VtChart *chart,
                    cairo_t *cr,
                    VtChartStyle style,
                    double width,
                    double height,
                    VtTooltips *tooltips);

GString *vt_chart_to_csv (const VtChart *chart);

VtTooltips *vt_tooltips_new (void);
void vt_tooltips_free (VtTooltips *tooltips);

/* Plain text, or NULL where there is nothing to say. */
char *vt_tooltips_find (const VtTooltips *tooltips, double x, double y);

/* The query that finds the moments behind the count there, or NULL. */
VtQuery *vt_tooltips_find_query (const VtTooltips *tooltips, double x, double y);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtChart, vt_chart_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtTooltips, vt_tooltips_free)
