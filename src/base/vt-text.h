/* Numbers and names as text, the same in every locale. */
#pragma once

#include <glib.h>

typedef struct
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
} VtNumberText;

/* The shortest text that reads back as @value; use as vt_number_text (x).text within one
 * expression. */
VtNumberText vt_number_text (double value);

/* @value with @decimals places. */
VtNumberText vt_number_fixed (double value, int decimals);

/* Reads the whole of @text, less surrounding space, as a finite decimal number. The error names
 * the text, and a decimal comma where that is the cause. */
gboolean vt_number_parse (const char *text, double *value, GError **error);

/* @name with case and spacing taken out, so that "Red  Base", "red_base" and "redbase" agree. */
char *vt_name_fold (const char *name);

/* The one of the NULL-terminated @names that @word is most likely a slip for, or NULL. */
const char *vt_name_suggest (const char *word, const char *const *names);

/* The bytes that a UTF-8 byte-order mark takes at the start of @text: 3, or 0 if there is none. */
gsize vt_byte_order_mark_length (const char *text, gsize length);
