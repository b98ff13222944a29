#include "cli/vt-option.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-text.h"

gboolean
vt_usage_error (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (VT_ERROR, VT_ERROR_USAGE, format, arguments));
  va_end (arguments);
  return FALSE;
}

gboolean
vt_option_require (const char *option, gconstpointer value, GError **error)
{
  return value != NULL || vt_usage_error (error, _("%s is needed"), option);
}

gboolean
vt_option_parse_whole (const char *option,
                       const char *text,
                       guint64 low,
                       guint64 high,
                       guint64 *value,
                       GError **error)
{
  if (text == NULL || g_ascii_string_to_unsigned (text, 10, low, high, value, NULL))
    return TRUE;
  return vt_usage_error (error, _("%s takes a whole number from %s to %s, not “%s”"), option,
                                   vt_number_text ((double) low).text,
                                   vt_number_text ((double) high).text, text);
}

gboolean
vt_option_parse_number (const char *option,
                        const char *text,
                        double low,
                        double high,
                        double *value,
                        GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (text == NULL)
    return TRUE;
  if (!vt_number_parse (text, value, &cause))
    return vt_usage_error (error, "%s: %s", option, cause->message);
  if (*value < low || *value > high)
    return vt_usage_error (error, _("%s takes a number from %s to %s, not “%s”"), option,
                                     vt_number_text (low).text, vt_number_text (high).text, text);
  return TRUE;
}

gboolean
vt_option_parse_size (const char *option,
                      const char *text,
                      guint low,
                      guint high,
                      guint *width,
                      guint *height,
                      GError **error)
{
  if (text == NULL)
    return TRUE;

  g_auto (GStrv) sides = g_strsplit_set (text, "xX", -1);
  guint64 across, down;
  if (g_strv_length (sides) != 2
      || !g_ascii_string_to_unsigned (sides[0], 10, low, high, &across, NULL)
      || !g_ascii_string_to_unsigned (sides[1], 10, low, high, &down, NULL))
    return vt_usage_error (
        error, _("%s takes WIDTHxHEIGHT, each within the limits of %u to %u, not “%s”"), option,
                  low, high, text);
  *width = across;
  *height = down;
  return TRUE;
}
