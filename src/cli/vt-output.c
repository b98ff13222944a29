#include "cli/vt-output.h"

#include <stdio.h>

#include "report/vt-json.h"
#include "report/vt-report-table.h"

#define COLUMN_GAP 2
#define PARAGRAPH_COLUMNS 100

void
vt_print_json (JsonObject *object)
{
  g_autofree char *text = vt_json_to_string (object);

  puts (text);
}

void
vt_print_data (const GString *text)
{
  fwrite (text->str, 1, text->len, stdout);
}

void
vt_print_warnings (const char *const *warnings)
{
  for (guint i = 0; warnings[i] != NULL; i++)
    g_printerr ("%s\n", warnings[i]);
}

void
vt_print_table (const char *rows, const char *alignment)
{
  int n_columns = (int) strlen (alignment);
  g_auto (GStrv) lines = g_strsplit (rows, "\n", -1);
  g_autofree int *widths = g_new0 (int, n_columns);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_auto (GStrv) cells = g_strsplit (lines[i], "\t", n_columns);
      for (guint c = 0; cells[c] != NULL; c++)
        widths[c] = MAX (widths[c], (int) g_utf8_strlen (cells[c], -1));
    }

  for (guint i = 0; lines[i] != NULL && (lines[i][0] != '\0' || lines[i + 1] != NULL); i++)
    {
      g_auto (GStrv) cells = g_strsplit (lines[i], "\t", n_columns);
      g_autoptr (GString) line = g_string_new (NULL);

      for (guint c = 0; cells[c] != NULL; c++)
        {
          int slack = widths[c] - (int) g_utf8_strlen (cells[c], -1);
          int before = alignment[c] == 'r' ? slack : 0;
          g_string_append_printf (line, "%*s%s%*s", before, "", cells[c],
                                  slack - before + COLUMN_GAP, "");
        }
      g_print ("%s\n", g_strchomp (line->str));
    }
}

static void
print_paragraph (const char *text, const char *indent)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  glong column = 0;

  for (guint i = 0; words[i] != NULL; i++)
    {
      glong length = g_utf8_strlen (words[i], -1) + 1;

      if (column > 0 && column + length > PARAGRAPH_COLUMNS)
        {
          g_print ("\n");
          column = 0;
        }
      g_print ("%s%s", column == 0 ? indent : " ", words[i]);
      column += length + (column == 0 ? (glong) strlen (indent) - 1 : 0);
    }
  g_print ("\n");
}

static void
print_table (const VtReportTable *table)
{
  g_autoptr (GString) rows = g_string_new (NULL);
  g_autofree char *alignment = g_strconcat ("l", table->alignment, NULL);

  /* An empty first column indents the table. */
  for (guint i = 0; i < table->rows->len; i++)
    {
      g_autofree char *row = g_strjoinv ("\t", table->rows->pdata[i]);

      g_string_append_printf (rows, "\t%s\n", row);
    }
  g_print ("\n%s\n", table->title);
  vt_print_table (rows->str, alignment);
  if (table->note != NULL)
    print_paragraph (table->note, "  ");
}

void
vt_print_report (const char *sentence, const GPtrArray *tables)
{
  print_paragraph (sentence, "");
  for (guint i = 0; i < tables->len; i++)
    print_table (tables->pdata[i]);
}
