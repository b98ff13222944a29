/* Random pieces of rules: targets, conditions, actions and places. They are drawn from the
 * vocabulary's tables, so a new word is searched with no more code, and from other files. */
#pragma once

#include "search/mutation/vt-lexicon.h"
#include "search/mutation/vt-play-notes.h"

/* All that a phrase is drawn from. It borrows everything but @place. */
typedef struct
{
  const VtLexicon *lexicon;
  const VtRules *rules;     /* the file that the phrase is for */
  const VtPlayNotes *notes; /* of that file */
  GPtrArray *donors;        /* of VtRules, as vt_stock_make() gives them */
  VtRandom *random;

  guint line;      /* thresholds suit the moments when this rule was in force; 0 for any */
  VtSyntax *place; /* set by a phrase that names a new place: its definition */
} VtPhraser;

gboolean vt_phraser_chance (VtPhraser *phraser, double probability);

/* An index into @weights, each as likely as its weight. */
guint vt_phraser_choose (VtPhraser *phraser, const double *weights, guint count);

/* One comparison, or the like. */
VtSyntax *vt_phrase_test (VtPhraser *phraser);

VtSyntax *vt_phrase_action (VtPhraser *phraser);

/* @action with one thing changed: its state, target, route, waypoint, facing or duration. */
VtSyntax *vt_phrase_vary_action (VtPhraser *phraser, const VtSyntax *action);

/* @action, kept in force for a while. */
VtSyntax *vt_phrase_hold_action (VtPhraser *phraser, const VtSyntax *action);

/* @statement with one of its numbers moved to another round one; NULL if it has none. */
VtSyntax *vt_phrase_vary_number (VtPhraser *phraser, const VtSyntax *statement);

/* A rule of a donor, and how far down that file it stands, from 0 to 1; NULL without donors. */
VtSyntax *vt_phrase_borrow_rule (VtPhraser *phraser, double *depth);

/* The action of a donor's rule that is much like @rule, as in homologous crossover; or NULL. */
VtSyntax *vt_phrase_borrow_action (VtPhraser *phraser, const VtSyntax *rule);

/* The nearest of 1, 1.5, 2, 2.5, 3, 4, 5, 6, 7 and 8 times a power of ten. */
double vt_phrase_round (double number);
