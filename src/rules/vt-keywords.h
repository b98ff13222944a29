/* The words that the rule language has whatever the game, for suggestions, completion and the
 * reference. */
#pragma once

#include "rules/vt-token.h"

typedef enum
{
  VT_KEYWORD_STATEMENT, /* starts a line */
  VT_KEYWORD_JOINER,    /* continues a condition or a param */
  VT_KEYWORD_VALUE,     /* starts a value */
  VT_KEYWORD_FUNCTION,
  VT_KEYWORD_ACTION, /* stands within an action or a target */
} VtKeywordKind;

typedef struct
{
  const char *name;
  VtKeywordKind kind;
  gboolean reserved; /* so no param or let can have this name; never true of a new word */
  const char *usage;
  const char *help; /* untranslated */
} VtKeyword;

const VtKeyword *vt_keywords_list (guint *count);

/* May be NULL. */
const VtKeyword *vt_keywords_find (const VtToken *token);
