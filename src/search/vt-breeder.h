/* Breeding better rule files one edit at a time. Each generation of mutants is raced by successive
 * halving, in which they are ranked by an upper credible bound on their gain. */
#pragma once

#include "search/mutation/vt-lexicon.h"
#include "search/vt-heat.h"

/* Matches in which one generation can be raced to its end. */
#define VT_BREEDER_LEAST_BUDGET 500

typedef struct
{
  VtSearch *search; /* borrowed, as both lexicons are */
  const VtLexicon *lexicon;
  GPtrArray *donors; /* of VtRules, from which rules and their parts are borrowed */
  VtRandom random;

  /* Edits that did well without being chosen; the next step tries them first. */
  GPtrArray *hints;

  /* Each may be set. If @favoured is, a third of the mutants or more use a word that it bars. */
  const VtLexicon *favoured;
  gboolean is_for_people; /* no edit makes bots flap, or names a place that a map lacks */
} VtBreeder;

/* When a step may end, as counts of the matches that the search has played. */
typedef struct
{
  guint64 earliest; /* until then, a good edit is bettered */
  guint64 latest;
  double certainty;     /* deviations by which a gain must be believed to exceed 0 */
  gboolean may_prepare; /* whether a stepping stone will do */
} VtStepLimits;

/* The best edit that a step found. */
typedef struct
{
  VtEdit *edit;
  VtRules *rules;
  VtBelief gain;
  double variance; /* of the gain in one match */
  gboolean is_certain;

  /* The file loses nearly every match with or without it, but fights better with it, so a second
   * edit may then gain. */
  gboolean is_stepping_stone;
} VtStep;

/* The built-in files and the @n_donors are donors. Breeders with different @stream numbers draw
 * different mutants. */
VtBreeder *vt_breeder_new (VtSearch *search,
                           const VtLexicon *lexicon,
                           VtRules *const *donors,
                           guint n_donors,
                           guint64 stream);
void vt_breeder_free (VtBreeder *breeder);

/* NULL if no edit is likelier to help than to harm. */
VtStep *
vt_breeder_step (VtBreeder *breeder, const VtTestBed *bed, VtRules *rules, VtStepLimits limits);
void vt_step_free (VtStep *step);

/* Leaves out of @step, an edit of @rules, each part that is shown to add little, in @n_trials for
 * each and within the count of matches @limit. */
void vt_breeder_simplify (VtBreeder *breeder,
                          const VtTestBed *bed,
                          VtRules *rules,
                          VtStep *step,
                          guint n_trials,
                          guint64 limit);

/* @rules after as many steps as @matches allow, without rules that never fire. */
VtRules *
vt_breeder_climb (VtBreeder *breeder, const VtTestBed *bed, VtRules *rules, guint64 matches);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtBreeder, vt_breeder_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtStep, vt_step_free)
