/* Keeping what a league or a worth search in the window has found, in the user's data folder. */
#pragma once

#include "search/vt-search-report.h"

/* Writes the rule files of @report, as LABEL.rules, and its page, as report.html, into a new folder
 * that is named for @kind and the time. */
GFile *vt_search_folder_save (const VtSearchReport *report, const char *kind, GError **error);

GFile *vt_search_folder_get_rules (GFile *folder, const VtSearchFile *file);
