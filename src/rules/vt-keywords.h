/* The words that the rule language has whatever the game, for suggestions, completion and the
 * reference. */
#pragma once

#include "rules/vt-token.h"
#include "rules/vt-vocabulary.h"

typedef enum
{
  VT_KEYWORD_STATEMENT, /* starts a line */
  VT_KEYWORD_JOINER,    /* continues a condition or a param */
  VT_KEYWORD_VALUE,     /* starts a value */
  VT_KEYWORD_FUNCTION,
  VT_KEYWORD_ACTION, /* stands within an action or a target */
  VT_KEYWORD_PLACE,  /* stands within the definition of a place */
} VtKeywordKind;

typedef struct
{
  const char *name;
  VtKeywordKind kind;
  gboolean reserved; /* so no param or let can have this name; never true of a new word */
  const char *usage;
  const char *help;                                        /* untranslated */
  gboolean (*is_offered) (const VtVocabulary *vocabulary); /* NULL if it always is */
} VtKeyword;

const VtKeyword *vt_keywords_list (guint *count);

gboolean vt_keyword_is_offered (const VtKeyword *keyword, const VtVocabulary *vocabulary);

/* May be NULL. */
const VtKeyword *vt_keywords_find (const VtToken *token);
