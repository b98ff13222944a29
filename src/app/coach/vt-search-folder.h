/* Keeping what a league or a worth search in the window has found: in the study, and as files that
 * can be played and sent, in the user's data folder. */
#pragma once

#include "search/vt-search-report.h"
#include "study/vt-entries.h"

/* The entry of @report, with its chart, its rule files and its page. */
VtEntry *vt_search_folder_make_entry (const VtSearchReport *report, const char *key);

/* The folder that is named for the key of @entry. What that lacks is written: each rule file as
 * LABEL.rules, and the page as report.html. The labels are added to @labels. */
GFile *vt_search_folder_fill (const VtEntry *entry, GPtrArray *labels, GError **error);

GFile *vt_search_folder_get_rules (GFile *folder, const char *label);
