/* An experiment's results as a page to send: the verdict, charts and tables, the rule files, and
 * the command that plays it all again. */
#pragma once

#include "experiment/vt-results.h"

gboolean vt_results_save_page (const VtResults *results, GFile *file, GError **error);
