/* The Set-up page of the Compare panel, where an experiment is chosen.
 *
 * Signals:
 *   kind-changed (void)
 */
#pragma once

#include "app/compare/vt-question.h"
#include "app/model/vt-workbench.h"

#define VT_TYPE_QUESTION_FORM (vt_question_form_get_type ())
G_DECLARE_FINAL_TYPE (VtQuestionForm, vt_question_form, VT, QUESTION_FORM, GtkGrid)

void vt_question_form_attach (VtQuestionForm *self, VtWorkbench *workbench);

/* Chooses @kind, for the last edit if there is one. */
void vt_question_form_choose (VtQuestionForm *self, const VtKind *kind);

/* What the form says. If that cannot be asked, the error says what to do about it. */
VtQuestion *vt_question_form_ask (VtQuestionForm *self, GError **error);

/* Sets the form to ask whether the edit of @team's file helped. FALSE, and the form is left alone,
 * if the user does not want that after each edit. */
gboolean vt_question_form_follow_edit (VtQuestionForm *self, VtTeam team);
