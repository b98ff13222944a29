#include "cli/vt-output.h"

#include <stdio.h>

#include "report/vt-json.h"

#define COLUMN_GAP 2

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
