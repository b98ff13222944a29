/* One tab of the editor: a document's view, its problems, and the questions about saving it.
 *
 * Signals:
 *   saved (void)
 *   close-requested (void)
 */
#pragma once

#include "app/editor/vt-rule-view.h"
#include "app/model/vt-workbench.h"

#define VT_TYPE_EDITOR_PAGE (vt_editor_page_get_type ())
G_DECLARE_FINAL_TYPE (VtEditorPage, vt_editor_page, VT, EDITOR_PAGE, GtkBox)

VtEditorPage *vt_editor_page_new (VtWorkbench *workbench, VtRuleDocument *document);

VtRuleDocument *vt_editor_page_get_document (VtEditorPage *self);
VtRuleView *vt_editor_page_get_view (VtEditorPage *self);
GtkWidget *vt_editor_page_get_tab (VtEditorPage *self);

/* Says on the tab who plays these rules, such as "Red". A page that nobody plays, with a @role of
 * NULL, can be closed. */
void vt_editor_page_set_role (VtEditorPage *self, const char *role);

void vt_editor_page_go_to_problem (VtEditorPage *self);

/* Asks for a file if @ask, or if it has none. FALSE if that is cancelled, or saving fails. */
gboolean vt_editor_page_save (VtEditorPage *self, gboolean ask);

/* Asks what to do with unsaved text, if there is any. FALSE if the page is to stay. */
gboolean vt_editor_page_may_close (VtEditorPage *self);
