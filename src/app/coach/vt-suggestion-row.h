/* One confirmed edit of a document: its difference in the text, its gain, Watch and Apply. */
#pragma once

#include "app/model/vt-workbench.h"
#include "search/vt-confirmation.h"

#define VT_TYPE_SUGGESTION_ROW (vt_suggestion_row_get_type ())
G_DECLARE_FINAL_TYPE (VtSuggestionRow, vt_suggestion_row, VT, SUGGESTION_ROW, GtkListBoxRow)

/* @effect says what the edit changes in play, and may be NULL. */
GtkWidget *vt_suggestion_row_new (VtWorkbench *workbench,
                                  VtRuleDocument *document,
                                  VtGain *gain,
                                  const char *effect);
