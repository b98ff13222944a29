/* Saving a document, with the questions that this may need. Each function returns at once.
 *
 * A @document is a VtRuleDocument or a VtOpenMap. Errors go to the info bar. */
#pragma once

#include "app/model/vt-workbench.h"

/* Asks for a file if @ask_where or the document has none, and asks before it replaces what another
 * program has written. */
void vt_save_document (VtWorkbench *workbench, gpointer document, gboolean ask_where);

/* Asks whether to save or to discard the unsaved edits. Unless that is cancelled or fails, it then
 * calls @then on the GObject @object. */
void vt_save_or_discard (VtWorkbench *workbench,
                         gpointer document,
                         void (*then) (gpointer),
                         gpointer object);
