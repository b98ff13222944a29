/* Playing many matches in a terminal: with a progress bar, until done or interrupted. */
#pragma once

#include "experiment/vt-batch.h"

typedef struct
{
  gboolean (*work) (gpointer data, GError **error); /* called on a thread of its own */
  void (*interrupt) (gpointer data);                /* called for each SIGINT and SIGTERM */

  /* Counts matches. It may return a remark to show in place of the time to go. */
  const char *(*measure) (gpointer data, guint64 *done, guint64 *total);
  gpointer data;
} VtLongJob;

gboolean vt_progress_run (const VtLongJob *job, GError **error);

/* SIGINT and SIGTERM set @interrupted, which is no error. */
gboolean vt_progress_play (VtBatch *batch, guint jobs, gboolean *interrupted, GError **error);
