#include "report/vt-report-table.h"

#include <glib/gi18n.h>

#define LONGEST_RULE_TEXT 72

VtReportTable *
vt_report_table_new (GPtrArray *tables, const char *name, const char *format, ...)
{
  VtReportTable *table = g_new0 (VtReportTable, 1);
  va_list arguments;

  va_start (arguments, format);
  table->title = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  table->name = name;
  table->alignment = g_strdup ("");
  table->rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_ptr_array_add (table->rows, g_new0 (char *, 1));
  g_ptr_array_add (tables, table);
  return table;
}

void
vt_report_table_free (VtReportTable *table)
{
  g_free (table->title);
  g_free (table->note);
  g_free (table->alignment);
  g_ptr_array_unref (table->rows);
  g_free (table);
}

void
vt_report_table_add_column (VtReportTable *table, char alignment, const char *heading)
{
  g_autofree char *others = table->alignment;

  table->alignment = g_strdup_printf ("%s%c", others, alignment);
  vt_report_table_add (table, heading);
}

void
vt_report_table_take (VtReportTable *table, char *text)
{
  guint length = g_strv_length (table->rows->pdata[table->rows->len - 1]);
  GStrv row;

  if (length == strlen (table->alignment))
    {
      g_ptr_array_add (table->rows, NULL);
      length = 0;
    }
  row = g_renew (char *, table->rows->pdata[table->rows->len - 1], length + 2);
  row[length] = g_strdelimit (text, "\t\r\n", ' ');
  row[length + 1] = NULL;
  table->rows->pdata[table->rows->len - 1] = row;
}

void
vt_report_table_add (VtReportTable *table, const char *text)
{
  vt_report_table_take (table, g_strdup (text));
}

void
vt_report_table_add_count (VtReportTable *table, guint64 count)
{
  vt_report_table_take (table, g_strdup_printf ("%" G_GUINT64_FORMAT, count));
}

void
vt_report_table_add_share (VtReportTable *table, double part, double whole)
{
  if (part == 0)
    vt_report_table_add (table, "–");
  else
    vt_report_table_take (table, g_strdup_printf (part < whole / 1000
                                                  ? _("< %.1f%%")
                                                  : _("%.1f%%"), MAX (100 * part / whole, 0.1)));
}

void
vt_report_table_add_rule (VtReportTable *table, const char *text)
{
  g_autoptr (GString) tight = g_string_new (text);

  while (g_string_replace (tight, "  ", " ", 0) > 0)
    continue;
  if (g_utf8_strlen (tight->str, -1) > LONGEST_RULE_TEXT)
    {
      g_string_truncate (tight,
                         g_utf8_offset_to_pointer (tight->str, LONGEST_RULE_TEXT - 1) - tight->str);
      g_string_append (tight, "…");
    }
  vt_report_table_add (table, tight->str);
}
