/* The words that a search may write: those of a vocabulary, less some that are barred. Immutable.
 */
#pragma once

#include "rules/vt-syntax.h"

typedef struct
{
  const VtVocabulary *vocabulary;
  GStrv barred; /* may be NULL */

  /* The rows of the vocabulary's tables that are left. Any may be empty. */
  GPtrArray *states, *sensors;
  GPtrArray *targets, *kinds_of_place; /* no row is in both */
  GPtrArray *routes;                   /* without the default */
} VtLexicon;

/* @barred is from vt_barred_words_parse(), or NULL. It fails if too few words are left. */
VtLexicon *
vt_lexicon_new (const VtVocabulary *vocabulary, const char *const *barred, GError **error);
void vt_lexicon_free (VtLexicon *lexicon);

/* Whether the game offers @word, and it is not barred. */
gboolean vt_lexicon_allows (const VtLexicon *lexicon, const char *word);

/* The barred words that @node uses. A state without a target uses its default one. */
GStrv vt_lexicon_list_barred (const VtLexicon *lexicon, const VtSyntax *node);

/* Whether @node uses no barred word but those that @old, which may be NULL, uses too. */
gboolean
vt_lexicon_allows_syntax (const VtLexicon *lexicon, const VtSyntax *node, const VtSyntax *old);

const VtStateWord *vt_lexicon_find_state (const VtLexicon *lexicon, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtLexicon, vt_lexicon_free)
