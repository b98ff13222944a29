/* Results as tables for people, and as JSON. */
#pragma once

#include <json-glib/json-glib.h>

#include "experiment/vt-results.h"
#include "report/vt-report-table.h"

/* An array of VtReportTable, the most important first. The results' sentence belongs above them. */
GPtrArray *vt_report_list_tables (const VtResults *results);

JsonObject *vt_report_to_json (const VtResults *results);

/* For kinds: the keys of a standing. */
void vt_report_set_standing (JsonObject *object, const VtStanding *standing);

/* Returns the new element, borrowed. */
JsonObject *vt_report_append_flap (JsonArray *array, const VtFlap *flap);
