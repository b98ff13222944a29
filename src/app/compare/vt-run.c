#include "app/compare/vt-run.h"

#include "app/model/vt-signal.h"
#include "base/vt-task.h"
#include "study/vt-match-cache.h"

#define POLL_MILLISECONDS 200

struct _VtRun
{
  GObject parent_instance;

  VtQuestion *question;
  VtStudy *study;
  GCancellable *cancellable;
  VtMatchCache *cache; /* may be NULL */
  VtBatch *batch;      /* set once, atomically, by the worker */
  gboolean playing, polling, ended;
  guint poll_timeout;

  guint64 done, total;
  VtResults *results;
  GArray *rows;
  GError *error;
};

/* A look at the batch. Even that is left to a worker, since it waits for the players' lock. */
typedef struct
{
  gboolean is_last;
  guint first_row;
  guint64 done, total;
  VtResults *results;
  GArray *rows;
} Poll;

static guint changed_signal;

G_DEFINE_FINAL_TYPE (VtRun, vt_run, G_TYPE_OBJECT)

static void start_poll (VtRun *self);

static void
poll_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  VtBatch *batch = g_atomic_pointer_get (&VT_RUN (object)->batch);
  Poll *poll = data;

  if (batch != NULL)
    {
      vt_batch_get_progress (batch, &poll->done, &poll->total);
      poll->results = vt_batch_get_results (batch);
      poll->rows = vt_batch_list_rows (batch, poll->first_row);
    }
  g_task_return_boolean (task, TRUE);
}

static void
save_cache_in_thread (GTask *task, gpointer object, gpointer cache, GCancellable *cancellable)
{
  vt_match_cache_save (cache);
  g_task_return_boolean (task, TRUE);
}

/* The verdict does not wait for this. */
static void
save_cache (VtRun *self)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);

  g_task_set_task_data (task, g_steal_pointer (&self->cache), (GDestroyNotify) vt_match_cache_free);
  vt_task_run_in_thread (task, save_cache_in_thread);
}

static void
on_polled (GObject *object, GAsyncResult *result, gpointer data)
{
  VtRun *self = VT_RUN (object);
  const Poll *poll = g_task_get_task_data (G_TASK (result));
  g_autoptr (VtResults) results = poll->results;
  g_autoptr (GArray) rows = poll->rows;

  self->polling = FALSE;
  self->ended = poll->is_last;
  self->done = poll->done;
  self->total = poll->total;
  if (results != NULL && results->rounds > 0)
    {
      g_clear_pointer (&self->results, vt_results_unref);
      self->results = g_steal_pointer (&results);
      g_array_append_vals (self->rows, rows->data, rows->len);
    }

  if (self->ended)
    g_clear_pointer (&self->batch, vt_batch_free);
  else if (!self->playing)
    start_poll (self);
  g_signal_emit (self, changed_signal, 0);
  if (self->ended && self->cache != NULL)
    save_cache (self);
}

static void
start_poll (VtRun *self)
{
  g_autoptr (GTask) task = NULL;
  Poll poll = { !self->playing, self->rows->len };

  if (self->polling)
    return;
  self->polling = TRUE;
  task = g_task_new (self, NULL, on_polled, NULL);
  g_task_set_task_data (task, g_memdup2 (&poll, sizeof poll), g_free);
  vt_task_run_in_thread (task, poll_in_thread);
}

static gboolean
on_poll_timeout (gpointer self)
{
  start_poll (self);
  return G_SOURCE_CONTINUE;
}

static void
play_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  VtRun *self = object;
  GError *error = NULL;
  g_autoptr (VtPlan) plan = vt_question_plan (self->question, cancellable, &error);

  if (plan != NULL)
    {
      VtBatch *batch = vt_batch_new (plan);

      vt_batch_keep_rows (batch, G_MAXUINT);
      self->cache = vt_match_cache_new (self->study, plan, batch);
      g_atomic_pointer_set (&self->batch, batch);
      vt_batch_play (batch, 0, cancellable, &error);
    }

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void
on_played (GObject *object, GAsyncResult *result, gpointer data)
{
  VtRun *self = VT_RUN (object);

  g_task_propagate_boolean (G_TASK (result), &self->error);
  if (g_error_matches (self->error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_clear_error (&self->error);
  g_clear_handle_id (&self->poll_timeout, g_source_remove);
  self->playing = FALSE;
  start_poll (self);
}

static void
vt_run_finalize (GObject *object)
{
  VtRun *self = VT_RUN (object);

  vt_question_free (self->question);
  g_clear_pointer (&self->study, vt_study_unref);
  g_object_unref (self->cancellable);
  g_clear_pointer (&self->results, vt_results_unref);
  g_array_unref (self->rows);
  g_clear_error (&self->error);
  G_OBJECT_CLASS (vt_run_parent_class)->finalize (object);
}

static void
vt_run_class_init (VtRunClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = vt_run_finalize;
  changed_signal = VT_SIGNAL_NEW (klass, "changed", 0);
}

static void
vt_run_init (VtRun *self)
{
  self->cancellable = g_cancellable_new ();
  self->rows = g_array_new (FALSE, FALSE, sizeof (VtRow));
}

VtRun *
vt_run_start (VtQuestion *question, VtStudy *study)
{
  VtRun *self = g_object_new (VT_TYPE_RUN, NULL);
  g_autoptr (GTask) task = g_task_new (self, self->cancellable, on_played, NULL);

  self->question = question;
  self->study = vt_study_ref (study);
  self->playing = TRUE;
  self->poll_timeout = g_timeout_add (POLL_MILLISECONDS, on_poll_timeout, self);
  vt_task_run_in_thread (task, play_in_thread);
  return self;
}

VtRun *
vt_run_new_ended (VtQuestion *question, VtResults *results, GArray *rows, guint64 total)
{
  VtRun *self = g_object_new (VT_TYPE_RUN, NULL);

  g_array_unref (self->rows);
  self->question = question;
  self->results = results;
  self->rows = rows;
  self->done = rows->len;
  self->total = total;
  self->ended = TRUE;
  return self;
}

void
vt_run_cancel (VtRun *self)
{
  g_cancellable_cancel (self->cancellable);
}

const VtQuestion *
vt_run_get_question (VtRun *self)
{
  return self->question;
}

gboolean
vt_run_is_running (VtRun *self)
{
  return !self->ended;
}

void
vt_run_get_progress (VtRun *self, guint64 *done, guint64 *total)
{
  *done = self->done;
  *total = self->total;
}

VtResults *
vt_run_get_results (VtRun *self)
{
  return self->results;
}

const GArray *
vt_run_get_rows (VtRun *self)
{
  return self->rows;
}

const GError *
vt_run_get_error (VtRun *self)
{
  return self->error;
}
