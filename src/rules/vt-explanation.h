/* Why one decision came out as it did, and why not otherwise. An explanation owns all that it
 * holds, and makes sense without the rules that it came from. */
#pragma once

#include "rules/vt-rules.h"

/* Of a condition that names more, the first so many are listed. */
#define VT_MAX_READINGS 32

/* The value of a sensor, a param, a let, a chance or a slot. */
typedef struct
{
  char *name; /* such as "width(nearest_enemy)" */
  VtValueType type;
  double value;
} VtReading;

/* A rule that did not fire. */
typedef struct
{
  guint line;
  gboolean lacks_target; /* its condition held */
  char *part;            /* the part of the condition that failed, or the missing target */
  GArray *readings;      /* of VtReading: the values in that part */
} VtRefusal;

typedef struct
{
  guint rule_line;  /* 0 if no rule fired */
  gboolean held;    /* its condition no longer holds, but "for" keeps it in force */
  GArray *readings; /* of VtReading: the values in its condition */
  GArray *refusals; /* of VtRefusal: the rules above it, in order */
} VtExplanation;

/* Explains what vt_rules_decide() gives for the same arguments. It may read more sensors. */
VtExplanation *vt_rules_explain (const VtRules *rules, VtAgent *agent, const VtRule *held);

/* Adds a refusal at @line if @expression is a condition that fails, and else its readings. */
void vt_explanation_add_expression (VtExplanation *explanation,
                                    const VtExpression *expression,
                                    guint line,
                                    VtAgent *agent);

/* For rebuilding a stored explanation. The refusal is the caller's to fill until the next. */
VtExplanation *vt_explanation_new (void);
VtRefusal *vt_explanation_add_refusal (VtExplanation *explanation);

void vt_explanation_free (VtExplanation *explanation);

/* "12.5", "true", "camp" or "unknown", for people. */
char *vt_value_describe (VtValueType type, double value, const VtVocabulary *vocabulary);

/* A line in the user's language, with the values that bear on it: that the rule is in force, or
 * what kept one from firing. */
char *vt_explanation_describe (const VtExplanation *explanation, const VtVocabulary *vocabulary);
char *vt_refusal_describe (const VtRefusal *refusal, const VtVocabulary *vocabulary);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtExplanation, vt_explanation_free)
