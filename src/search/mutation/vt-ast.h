/* Taking the abstract syntax tree of a statement apart, and putting it together again. */
#pragma once

#include "rules/vt-rules.h"

static inline GPtrArray *
vt_ast_array_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) vt_syntax_unref);
}

/* A node that is no expression. It takes @child, which may be NULL. */
VtSyntax *vt_ast_new (VtSyntaxKind kind, const char *word, VtSyntax *child);

/* These take their nodes. The @condition of a rule, and @a, may be NULL. */
VtSyntax *vt_ast_new_rule (VtSyntax *condition, VtSyntax *action);
VtSyntax *vt_ast_join (VtSyntax *a, const char *and_or, VtSyntax *b);

/* NULL for "otherwise". */
const VtSyntax *vt_ast_get_condition (const VtSyntax *rule);
const VtSyntax *vt_ast_get_action (const VtSyntax *rule);

/* The clause of @action that holds its target, or NULL if that is left to the state. */
const VtSyntax *vt_ast_get_goal (const VtSyntax *action);

/* A tree like @root in which @replacement, which is taken and may be NULL, stands for @old. */
VtSyntax *vt_ast_replace (const VtSyntax *root, const VtSyntax *old, VtSyntax *replacement);

/* Whether the two say the same, however they are spaced. */
gboolean vt_ast_equal (const VtSyntax *a, const VtSyntax *b);

guint vt_ast_count_nodes (const VtSyntax *node);

/* Whether a param, let or place called @name is used under @node. */
gboolean vt_ast_names (const VtSyntax *node, const char *name);

/* The param, let or place of @rules that is called @name, or NULL. */
const VtSyntax *vt_ast_find_definition (const VtRules *rules, const char *name);

/* @node in canonical spelling, with the params and lets of @rules written out; NULL if that is too
 * long to read. */
VtSyntax *vt_ast_expand (const VtSyntax *node, const VtRules *rules);

/* Each way to leave one part out of @statement: an operand of "and" or "or", a clause, or the
 * "near" of a kind of place. */
GPtrArray *vt_ast_list_simpler (const VtSyntax *statement);
