/* Reading the values of options, and refusing wrong usage. */
#pragma once

#include <glib.h>

/* Sets a VT_ERROR_USAGE, and returns FALSE. */
gboolean vt_usage_error (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* A usage error if @value, that of @option (such as "--map"), is NULL. */
gboolean vt_option_require (const char *option, gconstpointer value, GError **error);

/* Each leaves its result alone if @text is NULL, as for an option that was not given. */
gboolean vt_option_parse_whole (const char *option,
                                const char *text,
                                guint64 low,
                                guint64 high,
                                guint64 *value,
                                GError **error);
gboolean vt_option_parse_number (const char *option,
                                 const char *text,
                                 double low,
                                 double high,
                                 double *value,
                                 GError **error);
gboolean vt_option_parse_size (const char *option,
                               const char *text,
                               guint low,
                               guint high,
                               guint *width,
                               guint *height,
                               GError **error);
