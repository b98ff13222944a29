#include "base/vt-error.h"

G_DEFINE_QUARK (vt_error, vt_error)

G_GNUC_PRINTF (4, 0)
static char *
format_at (const char *file, guint line, guint column, const char *format, va_list arguments)
{
  GString *text = g_string_new (file);

  if (file != NULL && line > 0)
    g_string_append_printf (text, ":%u", line);
  if (file != NULL && line > 0 && column > 0)
    g_string_append_printf (text, ":%u", column);
  if (file != NULL)
    g_string_append (text, ": ");
  g_string_append_vprintf (text, format, arguments);
  return g_string_free (text, FALSE);
}

char *
vt_message_at (const char *file, guint line, guint column, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  char *message = format_at (file, line, column, format, arguments);
  va_end (arguments);
  return message;
}

gboolean
vt_error_at (GError **error,
             VtError code,
             const char *file,
             guint line,
             guint column,
             const char *format,
             ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *message = format_at (file, line, column, format, arguments);
  va_end (arguments);
  g_set_error_literal (error, VT_ERROR, code, message);
  return FALSE;
}
