/* One experiment, played in the background, and what it has found so far.
 *
 * Signals:
 *   changed (void)   a few times a second while it runs, and a last time when it has ended
 */
#pragma once

#include "app/compare/vt-question.h"
#include "experiment/vt-results.h"
#include "study/vt-study.h"

#define VT_TYPE_RUN (vt_run_get_type ())
G_DECLARE_FINAL_TYPE (VtRun, vt_run, VT, RUN, GObject)

/* Takes @question, and starts at once. Matches that @study has are not played again. A run lives
 * until it has ended. */
VtRun *vt_run_start (VtQuestion *question, VtStudy *study);

/* A run that has ended, with the VtRow in @rows out of a @total. Takes all that it is given. */
VtRun *vt_run_new_ended (VtQuestion *question, VtResults *results, GArray *rows, guint64 total);

/* What was found until then stays. */
void vt_run_cancel (VtRun *self);

const VtQuestion *vt_run_get_question (VtRun *self);
gboolean vt_run_is_running (VtRun *self);
void vt_run_get_progress (VtRun *self, guint64 *done, guint64 *total);

/* NULL until a seed has been played. Valid until "changed". */
VtResults *vt_run_get_results (VtRun *self);

/* An array of VtRow, which only grows. */
const GArray *vt_run_get_rows (VtRun *self);

/* Why it failed, or NULL. Cancelling is no failure. */
const GError *vt_run_get_error (VtRun *self);
