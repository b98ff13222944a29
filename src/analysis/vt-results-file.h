/* Results files: a CSV row for each match, which holds all that `merge` and `--resume` need. */
#pragma once

#include "analysis/vt-plan.h"

#define VT_RESULTS_FORMAT_VERSION 1

/* Writes @rows, an array of the plan's VtRow in seed order, atomically. */
gboolean vt_results_file_save (const VtPlan *plan, const GArray *rows, GFile *file, GError **error);
