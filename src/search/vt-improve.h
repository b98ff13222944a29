/* Improving a rule file by a few edits that a person would accept. Each is bred, simplified, and
 * confirmed on fresh seeds before the next is sought on top of it. */
#pragma once

#include "search/vt-search-report.h"

#define VT_IMPROVE_DEFAULT_EDITS 3
#define VT_IMPROVE_MAX_EDITS 100

/* One edit that is confirmed, or that prepares the next, which is. Immutable, and shared by
 * threads. */
typedef struct
{
  /* Its rules are the file with the edit, and its baseline the file with the earlier ones alone. */
  VtGain *gain;

  /* The statement's line in the baseline, and its text there and afterwards. An addition has no
   * @before, and its line is the one that it gets. A removal has no @after. The @after of a rule
   * that needs a new place starts with a line that defines it. */
  guint line;
  char *before, *after;

  char *summary; /* "Add a rule above line 3", in the user's language */
  char *effect;  /* what it changes in play, likewise */
} VtSuggestion;

typedef struct
{
  GPtrArray *suggestions; /* of VtSuggestion, in order; none unless @gain is confirmed */
  VtGain *gain;           /* of them all together, on seeds of its own */
} VtImprovement;

/* Called on the searching thread, as soon as @suggestion is confirmed. */
typedef void (*VtSuggestionFunc) (VtSuggestion *suggestion, gpointer data);

/* @barred is from vt_barred_words_parse(). It and @on_suggestion may be NULL. */
VtImprovement *vt_improve (VtSearch *search,
                           VtTestBed *bed,
                           VtRules *rules,
                           guint max_edits,
                           const char *const *barred,
                           VtSuggestionFunc on_suggestion,
                           gpointer data,
                           GError **error);
void vt_improvement_free (VtImprovement *improvement);

void vt_suggestion_unref (VtSuggestion *suggestion);

VtSearchReport *vt_improve_report (VtSearch *search, const VtImprovement *improvement);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtImprovement, vt_improvement_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtSuggestion, vt_suggestion_unref)
