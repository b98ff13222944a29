/* A chart made of other charts, the most important first: in two columns where there is room. In a
 * low drawing the last ones are left out. Its CSV holds the rows of its plots. */
#pragma once

#include "charts/vt-chart.h"

VtChart *vt_sheet_new (const char *name, const char *title);

/* Takes @chart, unless it is NULL. A @wide one gets a line to itself. */
void vt_sheet_add (VtChart *sheet, VtChart *chart, gboolean wide);
