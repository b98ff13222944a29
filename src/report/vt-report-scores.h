/* The tables that give the scores, for kinds to choose from. Each adds to an array of
 * VtReportTable. */
#pragma once

#include "experiment/vt-results.h"
#include "report/vt-report-format.h"
#include "report/vt-report-table.h"

void vt_report_add_standings (const VtResults *results, GPtrArray *tables);
void vt_report_add_confirmation (const VtResults *results, GPtrArray *tables);
void vt_report_add_opponents (const VtResults *results, GPtrArray *tables); /* of A and B */
void vt_report_add_maps (const VtResults *results, GPtrArray *tables); /* if there are several */
void vt_report_add_sides (const VtResults *results, GPtrArray *tables);

/* Three cells: wins, draws and losses. */
void vt_report_add_record (VtReportTable *table, VtRecord record);
