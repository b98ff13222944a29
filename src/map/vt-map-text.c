#include "map/vt-map-text.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-file.h"
#include "base/vt-text.h"
#include "map/vt-map-limits.h"

#define NO_BREAK_SPACE "\xc2\xa0"

GBytes *
vt_map_unzip (GBytes *file, const char *name, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (file, &size);

  return size >= 2 && memcmp (data, "\x1f\x8b", 2) == 0
             ? vt_bytes_inflate (file, VT_MAP_MAX_BYTES, name, error)
             : g_bytes_ref (file);
}

char *
vt_map_read_text (GBytes *file, const char *name, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (file, &size), *end;
  guint line = 1;

  if (size == 0)
    return g_strdup ("");
  if (g_utf8_validate_len (data, size, &end))
    {
      gsize mark = vt_byte_order_mark_length (data, size);
      GString *text = g_string_new_len (data + mark, size - mark);

      for (char *c = text->str; *c != '\0'; c++)
        if (c[0] == '\r' && c[1] != '\n')
          *c = '\n';
        else if (strncmp (c, NO_BREAK_SPACE, 2) == 0)
          c[0] = c[1] = ' ';
      return g_string_free (text, FALSE);
    }
  for (const char *c = data; c < end; c++)
    line += *c == '\n';
  vt_error_at (error, VT_ERROR_INVALID, name, line, 0,
               _("This is not UTF-8 text; save the file as UTF-8"));
  return NULL;
}

gboolean
vt_map_parse_point (const char *text, VtPoint *point, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", 3);
  guint count = g_strv_length (parts);

  if (count == 2)
    return vt_number_parse (parts[0], &point->x, error)
           && vt_number_parse (parts[1], &point->y, error);
  return vt_error_at (error, VT_ERROR_INVALID, NULL, 0, 0,
                      count > 2
                      ? _("“%s” is not a point X,Y; write decimals with a point, not a comma")
                      : _("“%s” is not a point X,Y"), text);
}
