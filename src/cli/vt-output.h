/* What commands print: JSON, tables and warnings. The program checks standard output for write
 * errors once, at its end. */
#pragma once

#include <json-glib/json-glib.h>

/* Prints @object on standard output. */
void vt_print_json (JsonObject *object);

/* Prints @text on standard output as it is, whatever the locale. */
void vt_print_data (const GString *text);

/* Prints each of the NULL-terminated @warnings on standard error. */
void vt_print_warnings (const char *const *warnings);

/* Prints lines of tab-separated cells as aligned columns. @alignment has an 'l' or 'r' for each. */
void vt_print_table (const char *rows, const char *alignment);

/* Prints @sentence as a paragraph, and then each VtReportTable of @tables. */
void vt_print_report (const char *sentence, const GPtrArray *tables);
