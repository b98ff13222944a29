/* Every word of the language and of a game's vocabulary, with its help: the one source of the
 * reference, and of an editor's highlighting and completion. */
#pragma once

#include "rules/vt-token.h"
#include "rules/vt-vocabulary.h"

typedef enum
{
  VT_TERM_STATE,
  VT_TERM_SENSOR,
  VT_TERM_TARGET,
  VT_TERM_PLACE, /* a kind of place */
  VT_TERM_ROUTE,
  VT_TERM_KEYWORD,
  VT_N_TERM_KINDS,
} VtTermKind;

typedef struct
{
  const char *name;
  VtTermKind kind;
  char *usage; /* such as "width, width(T)" */
  char *help;  /* in the user's language */
} VtTerm;

/* An array of VtTerm, in order of kind. */
GArray *vt_glossary_new (const VtVocabulary *vocabulary);

/* May be NULL. */
const VtTerm *vt_glossary_find (const GArray *glossary, const VtToken *word);

/* A heading and a table for each kind. */
char *vt_glossary_to_markdown (const GArray *glossary);
