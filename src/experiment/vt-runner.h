/* Playing batches of matches on all cores: matches in, outcomes out, in order and the same for any
 * number of threads. The threads are kept between batches and take one match at a time, so a caller
 * may choose each small batch from the outcomes of the last. */
#pragma once

#include "sim/vt-match.h"

#define VT_MAX_THREADS 1024

typedef struct _VtRunner VtRunner;

/* A match to play. It borrows all that it points to. */
typedef struct
{
  VtSetup setup;

  /* A match to go on from, or NULL to start at tick 0. Of the setup only two things then count:
   * each of its rules that is not NULL takes over that team, and its seed does if @reseed. */
  const VtMatch *from;
  gboolean reseed;
} VtJob;

/* What a caller may do in a batch. Each function may be NULL; @index is that of the job. */
typedef struct
{
  /* Called on any thread, in place of vt_runner_play_out(). It may watch @match as it steps it, or
   * stop early, and should return soon once @stop is cancelled. It may write only to what belongs
   * to @index. */
  void (*play) (VtMatch *match, guint index, GCancellable *stop, gpointer data);

  /* Called for each played job in order, by one thread at a time. FALSE ends the batch. */
  gboolean (*collect) (guint index, gpointer data);

  gpointer data;
} VtRunnerHooks;

/* With 0 @threads, one for each core. The thread that calls vt_runner_play() is one of them. */
VtRunner *vt_runner_new (guint threads);
void vt_runner_free (VtRunner *runner);
guint vt_runner_count_threads (const VtRunner *runner);

/* Plays one batch, and returns how many of the first jobs are done: @n_jobs, unless the batch was
 * cancelled or ended by its hooks. Their @outcomes are filled in; a match that was stopped early
 * is a draw by timeout at the tick that it reached, with no hash or bot ticks. @outcomes, @hooks
 * and @cancellable may be NULL. A runner plays one batch at a time. */
guint vt_runner_play (VtRunner *runner,
                      const VtJob *jobs,
                      guint n_jobs,
                      VtOutcome *outcomes,
                      const VtRunnerHooks *hooks,
                      GCancellable *cancellable);

/* Steps @match until it is over or @stop is cancelled. */
void vt_runner_play_out (VtMatch *match, GCancellable *stop);

/* The match of @job, not yet played. */
VtMatch *vt_job_start (const VtJob *job);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtRunner, vt_runner_free)
