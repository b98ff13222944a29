/* The opponents and maps against which every version of a rule file is scored. They are picked
 * once, and kept in the study as they then were, so that all scores can be compared. */
#pragma once

#include "statistics/vt-estimate.h"
#include "study/vt-stored-inputs.h"

#define VT_BENCHMARK_MAX_SEEDS 10000

/* Counted by reference. It is filled in by one thread, and may then be shared. */
typedef struct
{
  GPtrArray *opponents; /* of VtRules */
  GPtrArray *spaces;    /* of VtSpace, prepared for the settings */
  VtSettings settings;
  guint seeds; /* from 1 to this, each on every map, against every opponent, from both sides */
} VtBenchmark;

VtBenchmark *vt_benchmark_new (const VtSettings *settings, guint seeds);
VtBenchmark *vt_benchmark_ref (VtBenchmark *benchmark);
void vt_benchmark_unref (VtBenchmark *benchmark);

/* The entry that makes it the study's benchmark. */
VtEntry *vt_benchmark_to_entry (const VtBenchmark *benchmark);

/* The study's; if it has none, the error is G_IO_ERROR_NOT_FOUND. Call it on a worker. */
VtBenchmark *vt_benchmark_read (VtStudy *study, GCancellable *cancellable, GError **error);

/* "Against rusher and camper, on canyon, with 50 seeds". */
char *vt_benchmark_describe (const VtBenchmark *benchmark);

/* A version's points in each pair of matches, as a byte each: seed by seed, map by map, opponent by
 * opponent. Playing uses all cores, and gives NULL if it is cancelled. */
GBytes *vt_benchmark_play (const VtBenchmark *benchmark, VtRules *rules, GCancellable *cancellable);

/* The entry that keeps the @points of the rules with @checksum; and those points, or NULL. */
VtEntry *
vt_benchmark_points_to_entry (const VtBenchmark *benchmark, const char *checksum, GBytes *points);
GBytes *
vt_benchmark_read_points (const VtBenchmark *benchmark, VtStudy *study, const char *checksum);

/* The score; or, with the points of a @baseline, the difference from it, paired by seed. The
 * interval holds together with those of as many @comparisons. */
VtEstimate vt_benchmark_estimate (const VtBenchmark *benchmark,
                                  GBytes *points,
                                  GBytes *baseline,
                                  guint comparisons);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtBenchmark, vt_benchmark_unref)
