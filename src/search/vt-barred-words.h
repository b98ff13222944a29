/* Words of the rule language that a search may not write. */
#pragma once

#include "rules/vt-syntax.h"

/* Stands for every spatial measure, kind of place and route, and for "place". */
#define VT_SPACE_WORD "space"

/* The words that @lists name, in the language's spelling: sorted, each once. Each of the
 * NULL-terminated @lists, which may be NULL, has words parted by commas or spaces. An unknown word
 * is a VT_ERROR_USAGE. */
GStrv
vt_barred_words_parse (const char *const *lists, const VtVocabulary *vocabulary, GError **error);
