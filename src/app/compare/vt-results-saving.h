/* Saving the experiment on show: its matches as a results file, and its report as a page. */
#pragma once

#include "app/model/vt-workbench.h"

/* Adds app.save-matches and app.export-report. */
void vt_results_saving_add_actions (VtWorkbench *workbench);
