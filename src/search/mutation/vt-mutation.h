/* Random edits of a rule file, aimed by what its matches show. Small changes to the actions of busy
 * or deadly rules come most often, since they are most often good. */
#pragma once

#include "search/mutation/vt-edit.h"
#include "search/mutation/vt-phrases.h"

/* Each gives an edit that writes no barred word and is short enough to read, or NULL if this try
 * found none. It may still not apply. */
VtEdit *vt_mutation_propose (VtPhraser *phraser);

/* Another form of @edit, which is promising. */
VtEdit *vt_mutation_refine (VtPhraser *phraser, const VtEdit *edit);

/* @edit with a "for" on its rule, which makes bots flap. */
VtEdit *vt_mutation_steady (VtPhraser *phraser, const VtEdit *edit);
