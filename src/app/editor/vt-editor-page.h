/* One tab of the editor: a document's view, and its problems. It shows while the document is open.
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
/* The first slot that plays the document, or VT_N_SLOTS. */
VtSlot vt_editor_page_get_slot (VtEditorPage *self);
