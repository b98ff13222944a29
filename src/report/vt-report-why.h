/* The tables that say why, for kinds to choose from. Each adds to an array of VtReportTable, and
 * adds nothing if the matches were only read from a file. */
#pragma once

#include "experiment/vt-results.h"

/* What the bots of A and B, or of the baseline, did: by state, by width, and by @rules too. */
void vt_report_add_conduct (const VtResults *results, GPtrArray *tables, gboolean rules);

void vt_report_add_deadly_places (const VtResults *results, GPtrArray *tables);
