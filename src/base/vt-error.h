/* The errors that Vantage raises itself. A message is whole and ready to show: it starts with
 * "FILE:LINE:COLUMN: " as far as those are known. */
#pragma once

#include <gio/gio.h>

#define VT_ERROR (vt_error_quark ())

typedef enum
{
  VT_ERROR_INVALID, /* the input is malformed, or makes no sense */
  VT_ERROR_LIMIT,   /* the input is past a stated limit */
  VT_ERROR_VERSION, /* a file is from another format or engine version */
  VT_ERROR_USAGE,   /* a command line is wrong */
  VT_ERROR_FAILED,  /* the input is sound, but the job could not be done */
} VtError;

GQuark vt_error_quark (void);

/* "FILE:LINE:COLUMN: message", for warnings. A @line or @column of 0 is left out. */
char *vt_message_at (const char *file, guint line, guint column, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* Sets @error to such a message, and returns FALSE. @file may be NULL. */
gboolean vt_error_at (GError **error,
                      VtError code,
                      const char *file,
                      guint line,
                      guint column,
                      const char *format,
                      ...) G_GNUC_PRINTF (6, 7);
