/* The scores of a file's versions against the study's benchmark. It reads those that the study has,
 * and plays the others in the background, the baseline and the newest first. No widget.
 *
 * Signals:
 *   changed (void)          the benchmark, or a score
 *   failed (GError *error)
 */
#pragma once

#include "app/model/vt-open-study.h"
#include "study/vt-benchmark.h"

#define VT_TYPE_SCOREBOARD (vt_scoreboard_get_type ())
G_DECLARE_FINAL_TYPE (VtScoreboard, vt_scoreboard, VT, SCOREBOARD, GObject)

VtScoreboard *vt_scoreboard_new (VtOpenStudy *study);

/* Works on the VtVersion in @versions, of @file. With NULL for both it rests. */
void vt_scoreboard_follow (VtScoreboard *self, const char *file, GArray *versions);

/* NULL until one has been chosen, or read. Setting one stores it. */
VtBenchmark *vt_scoreboard_get_benchmark (VtScoreboard *self);
void vt_scoreboard_set_benchmark (VtScoreboard *self, VtBenchmark *benchmark);

/* As vt_benchmark_play() gives them; NULL while they are not known. */
GBytes *vt_scoreboard_get_points (VtScoreboard *self, const VtVersion *version);

/* The number of the version that is being played, or 0. */
guint vt_scoreboard_get_playing (VtScoreboard *self);
