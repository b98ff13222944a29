/* A table of a report, for a terminal or a window. Its text is plain, in the user's language. */
#pragma once

#include <glib.h>

typedef struct
{
  const char *name; /* "standings", "maps", "states", "rules", "inputs"...; never translated */
  char *title;
  char *note;      /* how to read it; may be NULL */
  char *alignment; /* an 'l' or 'r' for each column */
  GPtrArray *rows; /* each a GStrv with a cell for each column; the first holds the headings */
} VtReportTable;

/* Adds an empty table to @tables, which owns it. */
VtReportTable *vt_report_table_new (GPtrArray *tables, const char *name, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
void vt_report_table_free (VtReportTable *table);

/* All columns come before the first cell. */
void vt_report_table_add_column (VtReportTable *table, char alignment, const char *heading);

/* Each fills the next cell, going on to a new row when one is full. Tabs and line breaks become
 * spaces. */
void vt_report_table_take (VtReportTable *table, char *text);
void vt_report_table_add (VtReportTable *table, const char *text);
void vt_report_table_add_count (VtReportTable *table, guint64 count);
void vt_report_table_add_share (VtReportTable *table, double part, double whole);
void vt_report_table_add_rule (VtReportTable *table, const char *text); /* shortened */
