/* Why one decision came out as it did, and why not otherwise. */
#pragma once

#include "rules/vt-rules.h"

typedef struct _VtExplanation VtExplanation;

/* Explains what vt_rules_decide() gives for the same arguments. */
VtExplanation *vt_rules_explain (const VtRules *rules, VtAsker *asker, const VtRule *held);
void vt_explanation_free (VtExplanation *explanation);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtExplanation, vt_explanation_free)
