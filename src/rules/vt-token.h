/* The words, numbers and signs of a rule file, read one at a time from valid UTF-8. */
#pragma once

#include <glib.h>

typedef enum
{
  VT_TOKEN_END, /* of the statement; it spans the comment, if there is one */
  VT_TOKEN_WORD,
  VT_TOKEN_NUMBER,
  VT_TOKEN_LABEL, /* with its quotes */
  VT_TOKEN_SIGN,
  VT_TOKEN_STRAY, /* what the language has no use for */
} VtTokenKind;

typedef struct
{
  VtTokenKind kind;
  const char *start, *end;
  guint column; /* in characters, from 1 */
  guint width;  /* in characters */
} VtToken;

VtToken vt_token_first (const char *line);
VtToken vt_token_next (const VtToken *token);

/* Whether @token is this word, in any case, or this sign. */
gboolean vt_token_is (const VtToken *token, const char *text);

char *vt_token_dup (const VtToken *token);

/* The form in which names are compared. */
char *vt_token_fold (const VtToken *token);

/* The start of the line after the one that @text lies in, or NULL. LF, CRLF and CR end lines. */
const char *vt_next_line (const char *text);

/* The statement in the @line that starts there, single-spaced and less its comment. */
char *vt_statement_quote (const char *line);
