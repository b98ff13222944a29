/* Results as tables for people, and as JSON. */
#pragma once

#include <json-glib/json-glib.h>

#include "experiment/vt-report-table.h"
#include "experiment/vt-results.h"

/* An array of VtReportTable, the most important first. The results' sentence belongs above them. */
GPtrArray *vt_report_list_tables (const VtResults *results);

JsonObject *vt_report_to_json (const VtResults *results);

/* "62.5%" for a score, "+3.1" points for a difference, "+120" for a rating; and intervals as
 * "58.0% to 66.9%". In the user's locale. */
typedef enum
{
  VT_UNIT_SCORE,
  VT_UNIT_DIFFERENCE,
  VT_UNIT_RATING,
} VtUnit;

char *vt_report_format_value (double value, VtUnit unit);
char *vt_report_format_interval (VtEstimate estimate, VtUnit unit);

/* The decimals with which the ends of an interval are shown. */
int vt_report_count_decimals (VtEstimate estimate);

/* "0.036", or "< 0.001". */
char *vt_report_format_p_value (double p_value);
