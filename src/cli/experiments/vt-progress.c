#include "cli/experiments/vt-progress.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "base/vt-text.h"

#define BAR_CELLS 20
#define REDRAW_MILLISECONDS 200
#define ERASE_LINE "\r\033[K"

typedef struct
{
  const VtLongJob *job;
  GMainLoop *loop;
  gint64 start_time;
  guint64 done_at_start;
  GError *error;
} Progress;

typedef struct
{
  VtBatch *batch;
  guint jobs;
  GCancellable *cancellable;
} Playing;

static gboolean
quit (gpointer loop)
{
  g_main_loop_quit (loop);
  return G_SOURCE_REMOVE;
}

static gpointer
play (gpointer data)
{
  Progress *progress = data;

  progress->job->work (progress->job->data, &progress->error);
  g_idle_add (quit, progress->loop);
  return NULL;
}

static gboolean
interrupt (gpointer data)
{
  const Progress *progress = data;

  progress->job->interrupt (progress->job->data);
  return G_SOURCE_CONTINUE;
}

static gboolean
draw_bar (gpointer data)
{
  const Progress *progress = data;
  double seconds = (double) (g_get_monotonic_time () - progress->start_time) / G_USEC_PER_SEC;
  g_autoptr (GString) line = g_string_new (ERASE_LINE "[");
  guint64 done, total;
  const char *remark = progress->job->measure (progress->job->data, &done, &total);

  for (guint cell = 0; cell < BAR_CELLS; cell++)
    g_string_append_c (line, cell < BAR_CELLS * done / MAX (total, 1) ? '#' : ' ');
  g_string_append_printf (line, _("] %s of %s matches"), vt_number_fixed (done, 0).text,
                                   vt_number_fixed (total, 0).text);
  if (remark != NULL)
    g_string_append_printf (line, ", %s", remark);
  else if (done > progress->done_at_start)
    g_string_append_printf (line, _(", %.0f s to go"), ceil (seconds * (total - done)
                                                              / (done - progress->done_at_start)));
  g_printerr ("%s", line->str);
  return G_SOURCE_CONTINUE;
}

gboolean
vt_progress_run (const VtLongJob *job, GError **error)
{
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);
  Progress progress = { job, loop, g_get_monotonic_time () };
  guint on_interrupt = g_unix_signal_add (SIGINT, interrupt, &progress);
  guint on_terminate = g_unix_signal_add (SIGTERM, interrupt, &progress);
  guint bar = isatty (STDERR_FILENO) ? g_timeout_add (REDRAW_MILLISECONDS, draw_bar, &progress) : 0;
  guint64 total;
  GThread *thread;

  job->measure (job->data, &progress.done_at_start, &total);
  thread = g_thread_new ("batch", play, &progress);
  g_main_loop_run (loop);
  g_thread_join (thread);

  g_source_remove (on_interrupt);
  g_source_remove (on_terminate);
  if (bar != 0)
    {
      g_source_remove (bar);
      g_printerr (ERASE_LINE);
    }

  if (progress.error == NULL)
    return TRUE;
  g_propagate_error (error, progress.error);
  return FALSE;
}

static gboolean
play_batch (gpointer data, GError **error)
{
  const Playing *playing = data;

  return vt_batch_play (playing->batch, playing->jobs, playing->cancellable, error);
}

static void
cancel_batch (gpointer data)
{
  g_cancellable_cancel (((Playing *) data)->cancellable);
}

static const char *
measure_batch (gpointer data, guint64 *done, guint64 *total)
{
  vt_batch_get_progress (((Playing *) data)->batch, done, total);
  return NULL;
}

gboolean
vt_progress_play (VtBatch *batch, guint jobs, gboolean *interrupted, GError **error)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) cause = NULL;
  Playing playing = { batch, jobs, cancellable };

  vt_progress_run (&(VtLongJob){ play_batch, cancel_batch, measure_batch, &playing }, &cause);
  *interrupted = g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  if (cause == NULL || *interrupted)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}
