/* Charts as files: PNG, SVG, PDF, or their data as CSV. */
#pragma once

#include <gio/gio.h>

#include "charts/vt-chart.h"

/* Pixels, for each of width and height. */
#define VT_CHART_MIN_SIZE 100
#define VT_CHART_MAX_SIZE 8192
#define VT_CHART_DEFAULT_WIDTH 1200

/* Whether the extension of @name is that of a format; a VT_ERROR_USAGE if not. Ask before a long
 * experiment. */
gboolean vt_chart_check_file_name (const char *name, GError **error);

/* The height that suits @chart at @width. */
guint vt_chart_suggest_height (const VtChart *chart, guint width);

/* Draws what a file of that size, within the limits, holds. Lettering grows with a large one. */
void
vt_chart_draw_page (const VtChart *chart, cairo_t *cr, VtTheme theme, guint width, guint height);
cairo_surface_t *vt_chart_to_image (const VtChart *chart, VtTheme theme, guint width, guint height);

/* Writes atomically, in the format of the file's extension. A @width or @height of 0 means what
 * suits the chart. */
gboolean vt_chart_export (const VtChart *chart,
                          GFile *file,
                          VtTheme theme,
                          guint width,
                          guint height,
                          GError **error);
