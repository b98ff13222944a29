/* A rule file, parsed, checked and compiled. Immutable, and shared by threads. */
#pragma once

#include "rules/vt-diagnostic.h"
#include "rules/vt-rule-source.h"
#include "rules/vt-syntax.h"

#define VT_MAX_RULES 2000
#define VT_MAX_NAMES 2000   /* params, lets and places together */
#define VT_MAX_TARGETS 1000 /* that differ */
#define VT_MAX_BRACKETS 200 /* within one another */
#define VT_MAX_TARGET_DEPTH 16
#define VT_MAX_PLACES 64
#define VT_MAX_RULE_SLOTS 64 /* of since(); and as many of count() and rank_by() together */
#define VT_MAX_NESTING 8     /* of places and slots within one another */

typedef struct _VtRules VtRules;

struct _VtRule
{
  guint line;
  const char *text;                                /* as written, less its comment */
  guint state;                                     /* an index into the vocabulary's states */
  gboolean from;                                   /* the little word was "from" */
  const VtTarget *target;                          /* the state's default if none is written */
  guint route;                                     /* an index into the vocabulary's routes */
  const VtTarget *waypoints[VT_MAX_WAYPOINTS + 1]; /* in order, and then NULL */
  const VtTarget *facing;                          /* may be NULL */
  double seconds;                                  /* of "for"; 0 without */
  guint64 order; /* a hash of all but the duration: what the bot is told to do */
};

typedef struct
{
  const char *name;
  double value;
  double written; /* the value in the file */
  gboolean has_range;
  double low, high;
  guint line;
} VtParam;

/* The error lists all of the file's errors, with carets. */
VtRules *vt_rules_new (VtRuleSource *source, const VtVocabulary *vocabulary, GError **error);

/* The same for unsaved text that messages call @name, and for a file. */
VtRules *vt_rules_parse (const char *name,
                         const char *text,
                         gsize length,
                         const VtVocabulary *vocabulary,
                         GError **error);
VtRules *vt_rules_load (GFile *file, const VtVocabulary *vocabulary, GError **error);

/* One bare @condition, as rules that have no rule but their own targets, places and slots. It may
 * name the params, lets and places of @scope, which may be NULL. Messages call it @name. */
VtRules *vt_rules_parse_condition (const char *name,
                                   const char *condition,
                                   const VtRules *scope,
                                   const VtVocabulary *vocabulary,
                                   GError **error);
const VtExpression *vt_rules_get_condition (const VtRules *rules);

VtRules *vt_rules_ref (VtRules *rules);
void vt_rules_unref (VtRules *rules);

/* The errors in @text or, if it has none, its warnings: an array of VtDiagnostic, in file order. */
GPtrArray *vt_rules_diagnose (const char *text, gsize length, const VtVocabulary *vocabulary);

/* The param called @name, in any case. The error lists those that there are. */
const VtParam *vt_rules_find_param (const VtRules *rules, const char *name, GError **error);

/* Copies that differ in one way, for experiments. The text stays as it was. A param's value must
 * lie in its range. */
VtRules *vt_rules_with_param (const VtRules *rules, const char *name, double value, GError **error);
VtRules *vt_rules_without_line (const VtRules *rules, guint line, GError **error);
VtRules *vt_rules_with_name (const VtRules *rules, const char *name);

/* @source must have the same text; it may be another version. */
VtRules *vt_rules_with_source (const VtRules *rules, VtRuleSource *source);

const VtVocabulary *vt_rules_get_vocabulary (const VtRules *rules);
VtRuleSource *vt_rules_get_source (const VtRules *rules);
const char *vt_rules_get_name (const VtRules *rules); /* that of the source */
const char *vt_rules_get_text (const VtRules *rules); /* without a byte-order mark */

/* Of the rules as parsed, so comments, case and spacing do not count. In hexadecimal. */
const char *vt_rules_get_checksum (const VtRules *rules);

/* Whole messages for the user; never NULL. */
const char *const *vt_rules_get_warnings (const VtRules *rules);

/* The file as written, and the statement in a line of it, which may be NULL. */
const VtSyntax *vt_rules_get_syntax (const VtRules *rules);
const VtSyntax *vt_rules_find_statement (const VtRules *rules, guint line);

const VtPlace *const *vt_rules_get_places (const VtRules *rules, guint *count);
const VtRuleSlot *const *vt_rules_get_memories (const VtRules *rules, guint *count);
const VtRuleSlot *const *vt_rules_get_team_slots (const VtRules *rules, guint *count);
const VtRule *vt_rules_get_rules (const VtRules *rules, guint *count);
const VtRule *vt_rules_find_line (const VtRules *rules, guint line); /* may be NULL */
const VtParam *vt_rules_get_params (const VtRules *rules, guint *count);
const guint *vt_rules_get_removed_lines (const VtRules *rules, guint *count);
guint vt_rules_count_targets (const VtRules *rules);
const VtTarget *vt_rules_get_target (const VtRules *rules, guint index);

/* The first rule whose condition holds and whose targets exist, or NULL. The condition of @held,
 * a rule that "for" keeps in force, counts as holding; it may be NULL. Allocates nothing, and
 * reads only the sensors that it needs. */
const VtRule *vt_rules_decide (const VtRules *rules, VtAgent *agent, const VtRule *held);

/* Allocates nothing, and reads only the sensors that it needs. */
double vt_expression_evaluate (const VtExpression *expression, VtAgent *agent);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtRules, vt_rules_unref)
