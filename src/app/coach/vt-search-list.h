/* A drop-down list of the searches that the study keeps, the newest first. It is hidden while there
 * are none.
 *
 * Signals:
 *   chosen (VtEntry *entry)   with its contents
 */
#pragma once

#include "app/model/vt-workbench.h"

#define VT_SEARCH_ENTRY_KIND "search"

#define VT_TYPE_SEARCH_LIST (vt_search_list_get_type ())
G_DECLARE_FINAL_TYPE (VtSearchList, vt_search_list, VT, SEARCH_LIST, GtkComboBoxText)

void vt_search_list_attach (VtSearchList *self, VtWorkbench *workbench);

/* Chooses the newest search whose key begins with one of the NULL-terminated @prefixes, if any. */
void vt_search_list_choose_newest (VtSearchList *self, const char *const *prefixes);
