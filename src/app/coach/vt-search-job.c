#include "app/coach/vt-search-job.h"

#include <glib/gi18n.h>

#include "app/model/vt-property.h"
#include "app/model/vt-signal.h"
#include "app/model/vt-versions.h"
#include "base/vt-file.h"
#include "base/vt-task.h"
#include "study/vt-stored-inputs.h"

#define POLL_MILLISECONDS 250

struct _VtSearchJob
{
  GObject parent_instance;

  VtSearchOrder order;
  VtSearch *search;
  GAsyncQueue *findings;
  guint poll;

  gboolean running;
  double fraction;
  GError *error;
};

static guint found_signal;

G_DEFINE_FINAL_TYPE (VtSearchJob, vt_search_job, G_TYPE_OBJECT)

static gboolean
add_builtin_maps (VtTestBed *bed, GError **error)
{
  g_auto (GStrv) names = vt_builtin_list (VT_BUILTIN_MAP);

  for (GStrv name = names; *name != NULL; name++)
    if (!g_str_equal (*name, vt_space_get_map (bed->maps->pdata[0])->name))
      {
        VtSpace *space = vt_setup_load_space (*name, &bed->settings, NULL, error);

        if (space == NULL)
          return FALSE;
        g_ptr_array_add (bed->maps, space);
      }
  return TRUE;
}

static gboolean
add_builtin_opponents (VtTestBed *bed, GError **error)
{
  g_auto (GStrv) names = vt_builtin_list (VT_BUILTIN_RULES);

  for (GStrv name = names; *name != NULL; name++)
    {
      g_autoptr (VtRules) rules = vt_setup_load_rules (*name, error);

      if (rules == NULL)
        return FALSE;
      if (!vt_versions_play_alike (rules, bed->opponents->pdata[0]))
        vt_test_bed_add_opponent (bed, rules, 1);
    }
  return TRUE;
}

static gboolean
read_setup (VtSearchOrder *order, GError **error)
{
  g_autoptr (GVariant) stored = g_variant_lookup_value (order->entry->contents, "setup", NULL);

  return vt_stored_setup_unpack (order->study, stored, &order->setup, NULL, error);
}

static gboolean
carry_out (VtSearchJob *self, GError **error)
{
  VtSearchOrder *order = &self->order;
  g_autoptr (VtTestBed) bed = NULL;

  if (order->entry != NULL && !read_setup (order, error))
    return FALSE;
  bed = vt_test_bed_new (&order->setup.space, 1, &order->setup.settings);
  vt_test_bed_add_opponent (bed, order->setup.rules[vt_team_other (order->team)], 1);
  return (!order->all_maps || add_builtin_maps (bed, error))
         && (!order->all_opponents || add_builtin_opponents (bed, error))
         && order->work (self, order, bed, error);
}

static void
search_in_thread (GTask *task, gpointer job, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;

  if (carry_out (job, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static gboolean
announce (gpointer job)
{
  VtSearchJob *self = job;
  VtSearchProgress progress = vt_search_get_progress (self->search);

  for (gpointer finding; (finding = g_async_queue_try_pop (self->findings)) != NULL;)
    {
      g_signal_emit (self, found_signal, 0, finding);
      self->order.free_finding (finding);
    }
  self->fraction = (double) progress.played / progress.budget;
  vt_notify (self, "fraction");
  return G_SOURCE_CONTINUE;
}

static void
on_done (GObject *job, GAsyncResult *result, gpointer unused)
{
  VtSearchJob *self = VT_SEARCH_JOB (job);

  g_task_propagate_boolean (G_TASK (result), &self->error);
  g_clear_handle_id (&self->poll, g_source_remove);
  announce (self);
  vt_set_flag (self, "running", &self->running, FALSE);
}

VtSearchJob *
vt_search_job_start (const VtSearchOrder *order)
{
  VtSearchJob *self = g_object_new (VT_TYPE_SEARCH_JOB, NULL);
  g_autoptr (GTask) task = g_task_new (self, NULL, on_done, NULL);

  self->order = *order;
  self->order.words = g_strdup (order->words);
  self->search = vt_search_new (order->setup.seed, order->budget, 0);
  if (order->entry != NULL)
    {
      vt_study_ref (order->study);
      vt_entry_ref (order->entry);
      vt_search_set_checkpoint (self->search, order->checkpoint, TRUE);
    }
  else
    self->order.setup = vt_setup_copy (&order->setup);
  self->running = TRUE;
  self->poll = g_timeout_add (POLL_MILLISECONDS, announce, self);
  vt_task_run_in_thread (task, search_in_thread);
  return self;
}

const VtSearchOrder *
vt_search_job_get_order (VtSearchJob *self)
{
  return &self->order;
}

VtSearch *
vt_search_job_get_search (VtSearchJob *self)
{
  return self->search;
}

void
vt_search_job_post (VtSearchJob *self, gpointer finding)
{
  g_async_queue_push (self->findings, finding);
}

gboolean
vt_search_job_is_running (VtSearchJob *self)
{
  return self->running;
}

const GError *
vt_search_job_get_error (VtSearchJob *self)
{
  return self->error;
}

char *
vt_search_job_describe_progress (VtSearchJob *self)
{
  VtSearchProgress progress = vt_search_get_progress (self->search);

  if (vt_search_is_stopped (self->search))
    return g_strdup (_("Stopping: measuring the best so far on fresh seeds…"));
  if (progress.is_confirming)
    return g_strdup (_("Measuring on fresh seeds…"));
  return g_strdup_printf (_("Searching: %.0f of %.0f matches…"), (double) progress.played,
                             (double) progress.budget);
}

void
vt_search_job_abandon (VtSearchJob **job, gpointer listener)
{
  if (*job == NULL)
    return;
  g_signal_handlers_disconnect_by_data (*job, listener);
  vt_search_cancel ((*job)->search);
  g_clear_object (job);
}

static void
vt_search_job_finalize (GObject *object)
{
  VtSearchJob *self = VT_SEARCH_JOB (object);

  vt_setup_clear (&self->order.setup);
  g_free (self->order.words);
  g_clear_pointer (&self->order.study, vt_study_unref);
  g_clear_pointer (&self->order.entry, vt_entry_unref);
  vt_search_unref (self->search);
  g_async_queue_unref (self->findings);
  g_clear_error (&self->error);
  G_OBJECT_CLASS (vt_search_job_parent_class)->finalize (object);
}

static void
vt_search_job_class_init (VtSearchJobClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = vt_search_job_finalize;
  VT_PROPERTY (klass, VtSearchJob, running, G_TYPE_BOOLEAN);
  VT_PROPERTY (klass, VtSearchJob, fraction, G_TYPE_DOUBLE);
  found_signal = VT_SIGNAL_NEW (klass, "found", 1, G_TYPE_POINTER);
}

static void
vt_search_job_init (VtSearchJob *self)
{
  self->findings = g_async_queue_new ();
}
