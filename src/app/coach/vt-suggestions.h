/* The pane beside the editor's text, in which Suggest and Tune show what they find. It appears when
 * one of them starts, and keeps each search in the study. It gives the application
 * "stop-suggesting", and "show-suggestions", whose target is the key of such a search. */
#pragma once

#include "app/model/vt-workbench.h"

#define VT_TYPE_SUGGESTIONS (vt_suggestions_get_type ())
G_DECLARE_FINAL_TYPE (VtSuggestions, vt_suggestions, VT, SUGGESTIONS, GtkBox)

void vt_suggestions_attach (VtSuggestions *self, VtWorkbench *workbench);

/* Each searches from the text that @document has now, in place of any earlier search. */
void vt_suggestions_suggest (VtSuggestions *self, VtRuleDocument *document);
void vt_suggestions_tune (VtSuggestions *self, VtRuleDocument *document);
