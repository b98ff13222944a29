/* Rule files as stock to breed from, and to borrow rules from. */
#pragma once

#include "rules/vt-rules.h"
#include "search/mutation/vt-lexicon.h"

static inline GPtrArray *
vt_stock_array_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) vt_rules_unref);
}

/* @rules without comments, with params and lets written out, and with no barred word: a barred
 * state becomes plain travel, a barred place its landmark, and any other such clause or rule is
 * left out. NULL if no rule is left. */
VtRules *vt_stock_make (const VtRules *rules, const VtLexicon *lexicon);

/* Adds a reference to @rules, unless they are NULL or @files has the same already. */
gboolean vt_stock_add (GPtrArray *files, VtRules *rules);

/* An array of the built-in VtRules, as they are written. */
GPtrArray *vt_stock_load_builtin (void);

/* For text that a search wrote; NULL if it has an error. */
VtRules *vt_stock_parse (const char *name, const char *text);
