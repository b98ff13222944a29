/* Random pieces of rules: targets, conditions, actions and places. They are drawn from the
 * vocabulary's tables, so a new word is searched with no more code, and from other files. */
#pragma once

#include "search/mutation/vt-phraser.h"

/* One comparison, or the like. */
VtSyntax *vt_phrase_test (VtPhraser *phraser);

VtSyntax *vt_phrase_action (VtPhraser *phraser);

/* @action with one thing changed: its state, target, route, waypoint, facing or duration. */
VtSyntax *vt_phrase_vary_action (VtPhraser *phraser, const VtSyntax *action);

/* @action, kept in force for a while. */
VtSyntax *vt_phrase_hold_action (VtPhraser *phraser, const VtSyntax *action);

/* @statement with one of its numbers moved to another round one; NULL if it has none. */
VtSyntax *vt_phrase_vary_number (VtPhraser *phraser, const VtSyntax *statement);

/* The nearest of 1, 1.5, 2, 2.5, 3, 4, 5, 6, 7 and 8 times a power of ten. */
double vt_phrase_round (double number);
