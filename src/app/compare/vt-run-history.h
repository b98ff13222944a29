/* The History page of the Compare panel: the runs of the study, the newest first. It stores each
 * run as it ends, and reads an older one back when that is chosen. Runs that the user deletes
 * go when the page does, and until then that can be undone. Put it in a scrolled window.
 *
 * Signals:
 *   run-chosen (VtRun *run)   also for a new run, and for the one that was on show last time
 */
#pragma once

#include "app/compare/vt-run.h"
#include "app/model/vt-workbench.h"

#define VT_TYPE_RUN_HISTORY (vt_run_history_get_type ())
G_DECLARE_FINAL_TYPE (VtRunHistory, vt_run_history, VT, RUN_HISTORY, GtkListBox)

void vt_run_history_attach (VtRunHistory *self, VtWorkbench *workbench);

/* Takes @question, and starts a run of it. */
void vt_run_history_start (VtRunHistory *self, VtQuestion *question);
