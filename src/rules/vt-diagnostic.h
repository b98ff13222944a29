/* An error or warning at a place in a rule file. */
#pragma once

#include <glib.h>

typedef struct
{
  gboolean is_error;
  guint line, column; /* from 1, in characters; 0 for the whole file */
  guint width;        /* of what is at fault, in characters; may be 0 */
  char *message;      /* one line, in the user's language, with any suggestion in it */
  char *replacement;  /* the suggested text for what is at fault; may be NULL */
} VtDiagnostic;

void vt_diagnostic_free (VtDiagnostic *diagnostic);

/* "FILE:LINE:COLUMN: message", and under it the line of @text with a caret. */
char *vt_diagnostic_format (const VtDiagnostic *diagnostic, const char *file, const char *text);
