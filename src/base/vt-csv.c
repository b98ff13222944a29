#include "base/vt-csv.h"

#include <math.h>

#include "base/vt-text.h"

/* Apostrophes in front are skipped, so that guarding can be undone without doubt. */
static gboolean
looks_like_formula (const char *text)
{
  text += strspn (text, "'");
  return *text != '\0' && strchr ("=+-@\t\r", *text) != NULL;
}

void
vt_csv_add_text (GString *csv, const char *text)
{
  g_autoptr (GString) field = g_string_new (text);

  if (looks_like_formula (text))
    g_string_prepend_c (field, '\'');
  if (strpbrk (text, ",;\"\t\r\n") != NULL)
    {
      g_string_replace (field, "\"", "\"\"", 0);
      g_string_append_printf (csv, "\"%s\",", field->str);
    }
  else
    g_string_append_printf (csv, "%s,", field->str);
}

void
vt_csv_add_integer (GString *csv, gint64 value)
{
  g_string_append_printf (csv, "%" G_GINT64_FORMAT ",", value);
}

void
vt_csv_add_number (GString *csv, double value, int decimals)
{
  if (!isnan (value))
    g_string_append (csv, vt_number_fixed (value, decimals).text);
  g_string_append_c (csv, ',');
}

void
vt_csv_end_row (GString *csv)
{
  g_return_if_fail (csv->len > 0 && csv->str[csv->len - 1] == ',');

  csv->str[csv->len - 1] = '\n';
}

const char *
vt_csv_unguard (const char *field)
{
  return field[0] == '\'' && looks_like_formula (field) ? field + 1 : field;
}
