/* What a rule file holds once parsed. Private to this layer. */
#pragma once

#include "rules/vt-node.h"
#include "rules/vt-place.h"
#include "rules/vt-token.h"

/* A param, a let or a place. */
typedef struct
{
  const char *name; /* folded */
  VtSyntaxKind kind;
  guint line;
  VtToken keyword, token; /* the line's first, and the name */
  gboolean is_wrapped;    /* over more than one line */
  gboolean started, finished;
  VtNode *expression; /* of a param or a let */
  VtTarget target;    /* the model of what names a place; its place is NULL after an error */
  guint64 hash;       /* of what it says */
  guint uses;
} VtDefinition;

typedef struct _VtInstruction VtInstruction;

struct _VtExpression
{
  const VtRules *rules;
  const VtNode *node;
  guint entry; /* into the code */
};

struct _VtRules
{
  const VtInstruction *entry;
  const VtVocabulary *vocabulary;
  guint n_routines; /* the lets that the code remembers during a decision */
  GArray *code;

  VtRuleSource *source;
  char *text; /* a GRefString, without a byte-order mark */
  VtSyntax *syntax;

  gboolean is_condition;
  VtRules *scope; /* of a bare condition; may be NULL */
  const VtExpression *condition;

  char *checksum;
  GStrv warnings;

  GArray *rules;         /* of VtRule */
  GPtrArray *conditions; /* a VtNode for each rule */
  GArray *definitions;
  GArray *params;
  GArray *removed_lines;
  GPtrArray *targets;
  GPtrArray *places;
  GPtrArray *memories, *team_slots;
  GPtrArray *expressions;
  GPtrArray *nodes;
  GStringChunk *strings;
};

static inline VtEvaluation
vt_rules_start_evaluation (const VtRules *rules, VtAgent *agent)
{
  return (VtEvaluation){ rules->vocabulary, agent, g_new (double, rules->definitions->len),
                         g_new0 (gboolean, rules->definitions->len) };
}

/* Parses the text of @rules into its other fields, but for the code. The values in @params, which
 * may be NULL, stand for those written. Returns the errors, or else the warnings. */
GPtrArray *vt_rules_parse_text (VtRules *rules, const GArray *params);

/* Sets the code, and the entries into it. */
void vt_rules_compile (VtRules *rules);

/* Whether the condition of rule number @index can never hold. */
gboolean vt_rules_never_holds (const VtRules *rules, guint index);

/* For each rule, the line of one above it that fires whenever it could, or 0. */
guint *vt_rules_find_shadows (const VtRules *rules);
