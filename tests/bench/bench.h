/* What the benchmark's rows share: clocks, inputs and the table that they print. */
#pragma once

#include "sim/vt-setup.h"

/* Along the longer side of crossroads, which gives it more than 900 by 900. */
#define BENCH_TERRAIN_SAMPLES 1088

typedef enum
{
  BENCH_NO_TARGET,
  BENCH_AT_MOST,
  BENCH_AT_LEAST,
} BenchBound;

typedef struct
{
  GPtrArray *corpus;    /* paths of grid maps, each with a NAME.paths.tsv beside it; may be empty */
  const char *released; /* the vantage-cli of release 1.0.0, or NULL */
} Bench;

/* What a program cost. */
typedef struct
{
  double cpu_seconds, wall_seconds, megabytes;
} BenchCost;

/* Prints a line of the table: what was measured, and how @value stands to its target. */
void bench_report (double value,
                   const char *unit,
                   BenchBound bound,
                   double target,
                   const char *format,
                   ...) G_GNUC_PRINTF (5, 6);

/* Prints why a row cannot be measured here. */
void bench_skip (const char *reason);

/* Ends the program if @error is set. */
void bench_check (const GError *error);

/* Of all threads. */
double bench_cpu_seconds (void);

/* The least CPU seconds that one call takes, over a third of a second of calls or more. */
double bench_time (void (*function) (gpointer data), gpointer data);

/* Runs @program, or this build's vantage-cli if that is NULL, and returns its output. @arguments
 * are parted as a shell would. */
char *bench_run_cli (const char *program, const char *arguments, BenchCost *cost);

/* The best of a few starts of the workbench, up to its first frame, with @data as the user's data
 * folder. FALSE, after saying why, if that cannot be measured here. */
gboolean bench_start_workbench (const char *data, BenchCost *best);

/* Deletes the study that the workbench keeps in @data, and that folder. */
void bench_remove_data (const char *data);

VtMap *bench_load_map (const char *name);

/* The rows. */
void bench_compare (const Bench *bench);
void bench_threads (const Bench *bench);
void bench_crowd (const Bench *bench);
void bench_paths (const Bench *bench);
void bench_queries (const Bench *bench);
void bench_readiness (const Bench *bench);
void bench_edges (const Bench *bench);
void bench_seek (const Bench *bench);
void bench_tune (const Bench *bench);
void bench_improve (const Bench *bench);
void bench_frame (const Bench *bench);
void bench_window (const Bench *bench);
void bench_startup (const Bench *bench);
void bench_study (const Bench *bench);
void bench_verdict (const Bench *bench);
