/* What random pieces of rules are drawn from, and the draws. */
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

/* Any item of @array, which has some. */
gconstpointer vt_phraser_pick (VtPhraser *phraser, GPtrArray *array);
