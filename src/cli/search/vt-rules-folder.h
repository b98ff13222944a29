/* Writing the rule files that a search has bred into a folder. */
#pragma once

#include "cli/search/vt-search-options.h"

/* Writes @rules as @name in the --output folder, which it makes. A file that was there is backed
 * up. */
gboolean vt_rules_folder_write (const VtSearchOptions *options,
                                const char *name,
                                const VtRules *rules,
                                GError **error);
