/* The dialog in which the opponents and maps of the benchmark are picked. */
#pragma once

#include "app/model/vt-workbench.h"
#include "app/study/vt-scoreboard.h"

#define VT_TYPE_BENCHMARK_DIALOG (vt_benchmark_dialog_get_type ())
G_DECLARE_FINAL_TYPE (VtBenchmarkDialog, vt_benchmark_dialog, VT, BENCHMARK_DIALOG, GtkDialog)

/* Returns at once; the choice goes to @scoreboard. @studied is the URI of the file that is scored.
 */
void
vt_benchmark_dialog_show (VtWorkbench *workbench, VtScoreboard *scoreboard, const char *studied);
