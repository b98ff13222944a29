/* The part of a report that says why, and leads back to the matches. */
#pragma once

#include "experiment/vt-results.h"

/* Each adds to an array of VtReportTable. */
void vt_report_add_why_tables (const VtResults *results, GPtrArray *tables);
void vt_report_add_input_tables (const VtResults *results, GPtrArray *tables);
