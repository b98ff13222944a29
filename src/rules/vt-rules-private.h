/* What a rule file holds once parsed. Private to this layer. */
#pragma once

#include "rules/vt-node.h"
#include "rules/vt-rules.h"
#include "rules/vt-token.h"

/* A param or a let. */
typedef struct
{
  const char *name; /* folded */
  gboolean is_param;
  guint line;
  VtToken token; /* of the name */
  gboolean started;
  VtNode *expression; /* NULL until it has been parsed */
  guint uses;
} VtDefinition;

typedef struct _VtInstruction VtInstruction;

struct _VtRules
{
  const VtInstruction *entry;
  const VtVocabulary *vocabulary;
  guint n_slots; /* the lets that the code remembers during a decision */
  GArray *code;

  VtRuleSource *source;
  char *text; /* without a byte-order mark */
  char *checksum;
  GStrv warnings;

  GArray *rules;         /* of VtRule */
  GPtrArray *conditions; /* a VtNode for each rule */
  GArray *definitions;
  GArray *params;
  GArray *removed_lines;
  GPtrArray *targets;
  GPtrArray *nodes;
  GStringChunk *strings;
};

/* Parses the text of @rules into its other fields, but for the code. The values in @params, which
 * may be NULL, stand for those written. Returns the errors, or else the warnings. */
GPtrArray *vt_rules_parse_text (VtRules *rules, const GArray *params);

/* Sets the entry, the slots and the code. */
void vt_rules_compile (VtRules *rules);

/* Whether the condition of rule number @index can never hold. */
gboolean vt_rules_never_holds (const VtRules *rules, guint index);

/* For each rule, the line of one above it that fires whenever it could, or 0. */
guint *vt_rules_find_shadows (const VtRules *rules);
