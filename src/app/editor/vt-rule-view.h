/* A rule document on screen, with its problems underlined and a match's figures beside it.
 *
 * A rule of the match is found in the text by what it says, not by its line, so marks stay right
 * while lines are added or moved, and a rule that has been changed shows none. */
#pragma once

#include "app/model/vt-finder.h"
#include "app/model/vt-rule-document.h"

#define VT_TYPE_RULE_VIEW (vt_rule_view_get_type ())
G_DECLARE_FINAL_TYPE (VtRuleView, vt_rule_view, VT, RULE_VIEW, GtkSourceView)

VtRuleView *vt_rule_view_new (VtRuleDocument *document, VtInputs *inputs, VtFinder *finder);

/* Shows the share of @team's time under each rule, over all of @recording, which may be NULL. A
 * click on one, or on a warning of flapping, asks the finder for its moments. */
void vt_rule_view_show_shares (VtRuleView *self, VtRecording *recording, VtTeam team);

/* Marks the rule in force, which may be NULL. */
void vt_rule_view_mark_rule (VtRuleView *self, const VtRule *rule);

/* Brings the cursor into sight, and takes the focus. */
void vt_rule_view_show_cursor (VtRuleView *self);
