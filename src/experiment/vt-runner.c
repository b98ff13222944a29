#include "experiment/vt-runner.h"

typedef struct
{
  const VtJob *jobs;
  guint n_jobs;
  VtOutcome *outcomes;
  VtRunnerHooks hooks;
  GCancellable *stop; /* ends the matches in progress */

  gboolean *played; /* for each job */
  guint n_claimed, n_playing, n_collected;
  gboolean ended; /* by the collecting hook */
} Batch;

struct _VtRunner
{
  GPtrArray *threads;

  GMutex lock; /* over all that follows, and over the batch's progress */
  GCond has_work, is_idle;
  Batch *batch;
  gboolean closing;
};

VtMatch *
vt_job_start (const VtJob *job)
{
  if (job->from == NULL)
    return vt_match_new (&job->setup);

  VtMatch *match = vt_match_copy (job->from);
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    if (job->setup.rules[team] != NULL)
      vt_match_replace_rules (match, team, job->setup.rules[team]);
  if (job->reseed)
    vt_match_reseed (match, job->setup.seed);
  return match;
}

void
vt_runner_play_out (VtMatch *match, GCancellable *stop)
{
  while (vt_match_get_outcome (match) == NULL && !g_cancellable_is_cancelled (stop))
    vt_match_step (match);
}

static void
play_job (const Batch *batch, guint index)
{
  g_autoptr (VtMatch) match = vt_job_start (&batch->jobs[index]);

  if (batch->hooks.play != NULL)
    batch->hooks.play (match, index, batch->stop, batch->hooks.data);
  else
    vt_runner_play_out (match, batch->stop);

  const VtOutcome *outcome = vt_match_get_outcome (match);
  VtOutcome cut_short = { VT_WINNER_DRAW, VT_REASON_TIMEOUT, vt_match_get_tick (match) };
  if (batch->outcomes != NULL)
    batch->outcomes[index] = outcome != NULL ? *outcome : cut_short;
}

/* Whoever finishes the oldest job collects it, and any that are played behind it. */
static void
collect_played (Batch *batch)
{
  while (!batch->ended && batch->n_collected < batch->n_jobs && batch->played[batch->n_collected])
    {
      guint index = batch->n_collected++;

      batch->ended = batch->hooks.collect && !batch->hooks.collect (index, batch->hooks.data);
    }
  if (batch->ended)
    g_cancellable_cancel (batch->stop);
}

/* Called with the lock, which it gives up while it plays. FALSE if there is no job to claim. */
static gboolean
play_next (VtRunner *runner)
{
  Batch *batch = runner->batch;

  if (batch == NULL || batch->n_claimed == batch->n_jobs
      || g_cancellable_is_cancelled (batch->stop))
    return FALSE;

  guint index = batch->n_claimed++;
  batch->n_playing++;
  g_mutex_unlock (&runner->lock);
  play_job (batch, index);
  g_mutex_lock (&runner->lock);
  batch->played[index] = !g_cancellable_is_cancelled (batch->stop);
  collect_played (batch);
  if (--batch->n_playing == 0)
    g_cond_signal (&runner->is_idle);
  return TRUE;
}

static gpointer
work (gpointer data)
{
  VtRunner *runner = data;

  g_mutex_lock (&runner->lock);
  while (!runner->closing)
    if (!play_next (runner))
      g_cond_wait (&runner->has_work, &runner->lock);
  g_mutex_unlock (&runner->lock);
  return NULL;
}

VtRunner *
vt_runner_new (guint threads)
{
  VtRunner *runner = g_new0 (VtRunner, 1);

  g_mutex_init (&runner->lock);
  g_cond_init (&runner->has_work);
  g_cond_init (&runner->is_idle);
  runner->threads = g_ptr_array_new ();

  /* Where the system allows fewer threads, those give the same results. */
  for (guint i = 1; i < MIN (threads > 0 ? threads : g_get_num_processors (), VT_MAX_THREADS); i++)
    {
      GThread *thread = g_thread_try_new ("match", work, runner, NULL);

      if (thread != NULL)
        g_ptr_array_add (runner->threads, thread);
    }
  return runner;
}

void
vt_runner_free (VtRunner *runner)
{
  g_mutex_lock (&runner->lock);
  g_assert (runner->batch == NULL);
  runner->closing = TRUE;
  g_cond_broadcast (&runner->has_work);
  g_mutex_unlock (&runner->lock);
  for (guint i = 0; i < runner->threads->len; i++)
    g_thread_join (runner->threads->pdata[i]);

  g_ptr_array_unref (runner->threads);
  g_mutex_clear (&runner->lock);
  g_cond_clear (&runner->has_work);
  g_cond_clear (&runner->is_idle);
  g_free (runner);
}

guint
vt_runner_count_threads (const VtRunner *runner)
{
  return runner->threads->len + 1;
}

static void
pass_on_cancellation (GCancellable *cancellable, gpointer stop)
{
  g_cancellable_cancel (stop);
}

guint
vt_runner_play (VtRunner *runner,
                const VtJob *jobs,
                guint n_jobs,
                VtOutcome *outcomes,
                const VtRunnerHooks *hooks,
                GCancellable *cancellable)
{
  g_autoptr (GCancellable) stop = g_cancellable_new ();
  g_autofree gboolean *played = g_new0 (gboolean, n_jobs);
  Batch batch = { jobs, n_jobs, outcomes, hooks ? *hooks : (VtRunnerHooks){ 0 }, stop, played };
  gulong handler = 0;

  if (cancellable != NULL)
    handler = g_cancellable_connect (cancellable, G_CALLBACK (pass_on_cancellation), stop, NULL);

  g_mutex_lock (&runner->lock);
  g_assert (runner->batch == NULL);
  runner->batch = &batch;
  g_cond_broadcast (&runner->has_work);
  while (play_next (runner))
    continue;
  while (batch.n_playing > 0)
    g_cond_wait (&runner->is_idle, &runner->lock);
  runner->batch = NULL;
  g_mutex_unlock (&runner->lock);

  g_cancellable_disconnect (cancellable, handler);
  g_assert (batch.n_collected == n_jobs || g_cancellable_is_cancelled (stop));
  return batch.n_collected;
}
