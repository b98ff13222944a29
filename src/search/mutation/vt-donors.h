/* Crossover: rules, their parts and their habits of wording, borrowed from other files. */
#pragma once

#include "search/mutation/vt-phraser.h"

/* The name of one of @words, which are targets or routes. Half of the time each is as likely as the
 * donors are to write it in a node of @kind. */
const char *vt_donors_pick_name (VtPhraser *phraser, GPtrArray *words, VtSyntaxKind kind);

/* Any rule of any @donor, of which there must be one. @depth may be NULL. */
const VtSyntax *vt_donors_pick_rule (VtPhraser *phraser, const VtRules **donor, double *depth);

/* @node of @donor, written out. Brings along the definition of the place that it names, if any. */
VtSyntax *vt_donors_borrow (VtPhraser *phraser, const VtRules *donor, const VtSyntax *node);

/* A rule of a donor, and how far down that file it stands, from 0 to 1; NULL without donors. */
VtSyntax *vt_donors_borrow_rule (VtPhraser *phraser, double *depth);

/* The action of a donor's rule that is much like @rule, as in homologous crossover; or NULL. */
VtSyntax *vt_donors_borrow_action (VtPhraser *phraser, const VtSyntax *rule);

/* The little word that the donors put between @state and its target: "camp at", "explore to". */
const char *vt_donors_find_little_word (const VtPhraser *phraser, const VtStateWord *state);
