/* Results as tables for people, and as JSON. */
#pragma once

#include <json-glib/json-glib.h>

#include "analysis/vt-results.h"

/* All of its text is plain, and in the user's language. */
typedef struct
{
  const char *name; /* "standings", "maps", "states", "rules", "inputs"...; never translated */
  char *title;
  char *note;      /* how to read it; may be NULL */
  char *alignment; /* an 'l' or 'r' for each column */
  GPtrArray *rows; /* each a GStrv with a cell for each column; the first holds the headings */
} VtTable;

/* An array of VtTable, the most important first. The results' sentence belongs above them. */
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
