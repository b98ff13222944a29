/* The syntax tree of a rule file, for programs that read or write rules.
 *
 * Nodes are immutable and counted, so threads and trees can share them. One that was parsed knows
 * where and how it was written, and is printed so; one that was built is printed in canonical
 * spelling, with the brackets that it needs. vt-rule-edits.h puts nodes into a file. */
#pragma once

#include "rules/vt-vocabulary.h"

/* With each kind, its word and its children. What stands in square brackets may be absent. */
typedef enum
{
  VT_SYNTAX_FILE,   /* ""; the statements in order */
  VT_SYNTAX_RULE,   /* "when"; a condition and an ACTION. Or "otherwise"; an ACTION */
  VT_SYNTAX_PARAM,  /* its name; a NUMBER, [the two of its range] */
  VT_SYNTAX_LET,    /* its name; an expression */
  VT_SYNTAX_PLACE,  /* its name; the radius, a target, [CLAUSEs "where", "least" or "most"] */
  VT_SYNTAX_ACTION, /* the state; CLAUSEs ["", "to", "at" or "from"], ["via", "facing", "for"] */
  VT_SYNTAX_CLAUSE, /* as above; one target, ROUTE or expression */
  VT_SYNTAX_ROUTE,

  /* Targets. */
  VT_SYNTAX_TARGET,     /* a word of the game; [a target after "near", or two after "between"] */
  VT_SYNTAX_PLACE_NAME, /* a place that the file defines */
  VT_SYNTAX_LABEL,      /* without its quotes */

  /* Expressions, which have a type. */
  VT_SYNTAX_NUMBER,
  VT_SYNTAX_CONSTANT,   /* "true", "false" or a state */
  VT_SYNTAX_NAME,       /* a param or a let */
  VT_SYNTAX_SENSOR,     /* its name; its targets */
  VT_SYNTAX_FUNCTION,   /* such as "min" or "since"; its arguments */
  VT_SYNTAX_PREFIX,     /* "not" or "-"; one operand */
  VT_SYNTAX_ARITHMETIC, /* a sign for each gap, of one tightness: "+-" for a + b - c; operands */
  VT_SYNTAX_COMPARISON, /* the sign; two sides */
  VT_SYNTAX_LOGIC,      /* "and" or "or"; two or more operands */
} VtSyntaxKind;

typedef struct _VtSyntax VtSyntax;

struct _VtSyntax
{
  VtSyntaxKind kind;
  VtValueType type; /* of an expression */
  char *word;       /* folded, but for a label */
  double number;
  VtSyntax **children;
  guint n_children;

  /* Where it was written; 0 and NULL in a node that was built. */
  guint line;
  char *text; /* the whole file, a GRefString into which the others point */
  const char *start, *end;
  const char *outer_start, *outer_end; /* with any brackets around it */
};

/* These take the references to the children; in the first, NULL ends them. Whether a node makes
 * sense is checked when it is put into a file. */
VtSyntax *
vt_syntax_new (VtSyntaxKind kind, VtValueType type, const char *word, ...) G_GNUC_NULL_TERMINATED;
VtSyntax *vt_syntax_newv (VtSyntaxKind kind,
                          VtValueType type,
                          const char *word,
                          VtSyntax *const *children,
                          guint n_children);
VtSyntax *vt_syntax_new_number (double number);

/* A node like @node in which @child, which is taken, stands for the @n_removed children from
 * @index on. @child may be NULL. An "and" or "or" with one operand left becomes that operand. */
VtSyntax *vt_syntax_splice (const VtSyntax *node, guint index, guint n_removed, VtSyntax *child);

VtSyntax *vt_syntax_ref (const VtSyntax *node);
void vt_syntax_unref (VtSyntax *node);

static inline gboolean
vt_syntax_is_target (const VtSyntax *node)
{
  return node->kind >= VT_SYNTAX_TARGET && node->kind <= VT_SYNTAX_LABEL;
}

static inline gboolean
vt_syntax_is_expression (const VtSyntax *node)
{
  return node->kind >= VT_SYNTAX_NUMBER;
}

/* @node and all below it, parents first. The array borrows them. */
GPtrArray *vt_syntax_list_nodes (const VtSyntax *node);

/* The node under @root of which @node is a child, or NULL. */
const VtSyntax *vt_syntax_find_parent (const VtSyntax *root, const VtSyntax *node);

/* The states, sensors, targets, routes, functions, and the keywords "place", "via", "facing", "for"
 * and "from", that are written under @node; sorted, each once. */
GStrv vt_syntax_list_words (const VtSyntax *node);

/* Whether @node needs brackets as child number @index of @parent. */
gboolean vt_syntax_needs_brackets (const VtSyntax *node, const VtSyntax *parent, guint index);

char *vt_syntax_to_string (const VtSyntax *node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtSyntax, vt_syntax_unref)
