/* A chart made of other charts, the most important first: in two columns where there is room. In a
 * low drawing the last ones are left out. Its CSV holds the rows of its plots. */
#pragma once

#include "charts/vt-chart.h"

VtChart *vt_sheet_new (const char *name, const char *title);

/* Takes @chart, unless it is NULL. A @wide one gets a line to itself. */
void vt_sheet_add (VtChart *sheet, VtChart *chart, gboolean wide);

/* Part number @index of @chart, borrowed, or NULL past the last. A chart that is no sheet is its
 * own one wide part. */
const VtChart *vt_sheet_get_part (const VtChart *chart, guint index, gboolean *wide);
