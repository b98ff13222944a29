/* Writing CSV rows in which users' text stays text, even in a spreadsheet. */
#pragma once

#include <glib.h>

/* Each appends one field and a comma; vt_csv_end_row() turns the last comma into the line's end.
 * Text that a spreadsheet would take for a formula gets an apostrophe in front. */
void vt_csv_add_text (GString *csv, const char *text);
void vt_csv_add_integer (GString *csv, gint64 value);
void vt_csv_add_number (GString *csv, double value, int decimals); /* empty for NaN */
void vt_csv_end_row (GString *csv);

/* An unquoted @field without the apostrophe that vt_csv_add_text() may have added. */
const char *vt_csv_unguard (const char *field);
