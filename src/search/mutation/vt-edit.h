/* One edit of a rule file: a statement added, removed, moved or changed. It knows statements by
 * what they say and not by their lines, so it can be made in any file that has them. */
#pragma once

#include "rules/vt-rules.h"
#include "search/mutation/vt-lexicon.h"

typedef enum
{
  VT_EDIT_ADD,
  VT_EDIT_REMOVE,
  VT_EDIT_MOVE,
  VT_EDIT_CHANGE,
} VtEditKind;

/* It holds a reference to each node. */
typedef struct
{
  VtEditKind kind;
  VtSyntax *old;   /* NULL for an addition */
  VtSyntax *new;   /* NULL for a removal or a move */
  VtSyntax *above; /* the rule above which it is added or moved; NULL for the end */
  VtSyntax *place; /* a definition that @new needs and the file lacks; may be NULL */
} VtEdit;

/* The nodes of @parts are borrowed. */
VtEdit *vt_edit_copy (const VtEdit *parts);
void vt_edit_free (VtEdit *edit);

/* @rules with @edit made, less the definitions that only the old statement used. NULL if it does
 * not fit, changes nothing, or brings an error or a warning. */
VtRules *vt_edit_apply (const VtEdit *edit, const VtRules *rules);

/* The line of @rules that says what @like does, and that of the rule above which @edit adds or
 * moves one; 0 if there is none. @like may be NULL. */
guint vt_edit_find_line (const VtRules *rules, const VtSyntax *like);
guint vt_edit_find_line_above (const VtEdit *edit, const VtRules *rules);

/* How many nodes it adds to a file; less than 0 if it shortens it. */
int vt_edit_measure_growth (const VtEdit *edit);

/* An array of the VtEdit that do as @edit does with one part of what it writes left out. None
 * leaves a state with a default target that @lexicon bars. */
GPtrArray *vt_edit_list_simpler (const VtEdit *edit, const VtLexicon *lexicon);

static inline GPtrArray *
vt_edit_array_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) vt_edit_free);
}

/* For checkpoints: @edit as an edit of @rules, floating. Each gives NULL if it does not fit. */
#define VT_EDIT_VARIANT_TYPE "(uuusuu)"
GVariant *vt_edit_to_variant (const VtEdit *edit, const VtRules *rules);
VtEdit *vt_edit_from_variant (GVariant *variant, const VtRules *rules);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtEdit, vt_edit_free)
