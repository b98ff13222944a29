/* One heat of a race between a rule file and its mutants. The parent plays, and the mutants are
 * asked in lockstep. One that never gives another order costs no match; the others go on from the
 * tick in which they first do. */
#pragma once

#include "search/mutation/vt-edit.h"
#include "search/mutation/vt-play-notes.h"
#include "search/vt-search.h"

/* Scores are summed over matches, each from 0 to 1. */
typedef struct
{
  VtRules *rules;
  VtPlayNotes *notes; /* of its first matches; NULL to take none */
  guint matches;
  double score;
} VtParent;

/* Each sum is over the matches that the mutant was asked about. */
typedef struct
{
  VtEdit *edit;
  VtRules *rules;
  guint matches, differing;
  double lead, lead_squares; /* its score less the parent's */
  double parent_score;
  double kill_lead;            /* its share of the kills less the parent's */
  double own_share;            /* of a match, which it played after it first differed */
  guint64 swaps, parent_swaps; /* in bouts of flapping */
} VtMutant;

/* A belief about a gain in score. It steers a search, and is never reported. */
typedef struct
{
  double mean, deviation;
} VtBelief;

/* It takes @edit. NULL if that is NULL, or does not apply to @rules. */
VtMutant *vt_mutant_new (VtEdit *edit, const VtRules *rules);
void vt_mutant_free (VtMutant *mutant);

/* What the matches alone say of its gain, and that combined with the knowledge that most edits do a
 * little harm. */
VtBelief vt_mutant_measure (const VtMutant *mutant, const VtParent *parent);
VtBelief vt_mutant_believe (const VtMutant *mutant, const VtParent *parent);

/* Whether its bots swap back and forth between rules more than the parent's do. */
gboolean vt_mutant_flaps (const VtMutant *mutant);

/* Plays up to @n_trials new trials, and no more than leave the search's count of matches within
 * @limit. Returns how many it played. */
guint vt_heat_play (VtSearch *search,
                    const VtTestBed *bed,
                    VtParent *parent,
                    VtMutant *const *mutants,
                    guint n_mutants,
                    guint n_trials,
                    guint64 limit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtMutant, vt_mutant_free)
