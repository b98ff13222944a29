#include "cli/experiments/vt-progress.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "base/vt-text.h"

#define BAR_CELLS 20
#define REDRAW_MILLISECONDS 200
#define ERASE_LINE "\r\033[K"

typedef struct
{
  VtBatch *batch;
  guint jobs;
  GCancellable *cancellable;
  GMainLoop *loop;
  gint64 start_time;
  guint64 done_at_start;
  GError *error;
} Progress;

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

  vt_batch_play (progress->batch, progress->jobs, progress->cancellable, &progress->error);
  g_idle_add (quit, progress->loop);
  return NULL;
}

static gboolean
interrupt (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  return G_SOURCE_CONTINUE;
}

static gboolean
draw_bar (gpointer data)
{
  const Progress *progress = data;
  double seconds = (double) (g_get_monotonic_time () - progress->start_time) / G_USEC_PER_SEC;
  g_autoptr (GString) line = g_string_new (ERASE_LINE "[");
  guint64 done, total;

  vt_batch_get_progress (progress->batch, &done, &total);
  for (guint cell = 0; cell < BAR_CELLS; cell++)
    g_string_append_c (line, cell < BAR_CELLS * done / total ? '#' : ' ');
  g_string_append_printf (line, _("] %s of %s matches"), vt_number_fixed (done, 0).text,
                                   vt_number_fixed (total, 0).text);
  if (done > progress->done_at_start)
    g_string_append_printf (line, _(", %.0f s to go"), ceil (seconds * (total - done)
                                                              / (done - progress->done_at_start)));
  g_printerr ("%s", line->str);
  return G_SOURCE_CONTINUE;
}

gboolean
vt_progress_play (VtBatch *batch, guint jobs, gboolean *interrupted, GError **error)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);
  Progress progress = { batch, jobs, cancellable, loop, g_get_monotonic_time () };
  guint on_interrupt = g_unix_signal_add (SIGINT, interrupt, cancellable);
  guint on_terminate = g_unix_signal_add (SIGTERM, interrupt, cancellable);
  guint bar = isatty (STDERR_FILENO) ? g_timeout_add (REDRAW_MILLISECONDS, draw_bar, &progress) : 0;
  guint64 total;
  GThread *thread;

  vt_batch_get_progress (batch, &progress.done_at_start, &total);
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

  *interrupted = g_error_matches (progress.error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  if (*interrupted)
    g_clear_error (&progress.error);
  if (progress.error == NULL)
    return TRUE;
  g_propagate_error (error, progress.error);
  return FALSE;
}
