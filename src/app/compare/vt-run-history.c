#include "app/compare/vt-run-history.h"

#include "app/compare/vt-run-row.h"
#include "app/model/vt-signal.h"
#include "base/vt-task.h"

/* Rows are made so many at a time, as the list is scrolled. */
#define PAGE_LENGTH 25

/* So many of the latest runs stay in memory. */
#define RUNS_AT_HAND 20

struct _VtRunHistory
{
  GtkListBox parent_instance;

  VtWorkbench *workbench;
  VtOpenStudy *study;
  GPtrArray *stored; /* the VtEntry that the study had at first */
  guint n_listed;    /* of those */
  GCancellable *reading;
};

static guint run_chosen_signal;

G_DEFINE_FINAL_TYPE (VtRunHistory, vt_run_history, GTK_TYPE_LIST_BOX)

static VtRunRow *
get_row (VtRunHistory *self, guint index)
{
  return VT_RUN_ROW (gtk_list_box_get_row_at_index (GTK_LIST_BOX (self), index));
}

static void
list_more (VtRunHistory *self)
{
  guint end = MIN (self->n_listed + PAGE_LENGTH, self->stored->len);

  for (; self->n_listed < end; self->n_listed++)
    gtk_container_add (GTK_CONTAINER (self),
                       GTK_WIDGET (vt_run_row_new (self->stored->pdata[self->n_listed])));
}

static void
on_edge_reached (VtRunHistory *self, GtkPositionType edge)
{
  if (edge == GTK_POS_BOTTOM)
    list_more (self);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer key, GCancellable *cancellable)
{
  GError *error = NULL;
  VtRun *run = vt_run_entry_read (vt_open_study_get_study (VT_RUN_HISTORY (source)->study), key,
                                  cancellable, &error);

  if (run != NULL)
    g_task_return_pointer (task, run, g_object_unref);
  else
    g_task_return_error (task, error);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  VtRunHistory *self = VT_RUN_HISTORY (source);
  g_autoptr (GError) error = NULL;
  g_autoptr (VtRun) run = g_task_propagate_pointer (G_TASK (result), &error);

  if (run != NULL)
    g_signal_emit (self, run_chosen_signal, 0, run);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    vt_workbench_report (self->workbench, error);
}

static void
stop_reading (VtRunHistory *self)
{
  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
}

static void
vt_run_history_row_selected (GtkListBox *box, GtkListBoxRow *selected)
{
  VtRunHistory *self = VT_RUN_HISTORY (box);
  VtRunRow *row = VT_RUN_ROW (selected);
  g_autoptr (GTask) task = NULL;
  const char *key;

  if (row == NULL || gtk_widget_in_destruction (GTK_WIDGET (self)))
    return;
  key = vt_run_row_get_entry (row)->key;
  stop_reading (self);
  vt_open_study_set_shown (self->study, VT_RUN_ENTRY_KIND, key);
  if (vt_run_row_get_run (row) != NULL)
    {
      g_signal_emit (self, run_chosen_signal, 0, vt_run_row_get_run (row));
      return;
    }
  self->reading = g_cancellable_new ();
  task = g_task_new (self, self->reading, on_read, NULL);
  g_task_set_task_data (task, g_strdup (key), g_free);
  vt_task_run_in_thread (task, read_in_thread);
}

/* This comes before the panel hears of the end, so no verdict is shown that a kill could lose. */
static void
keep_if_ended (VtRun *run, VtOpenStudy *study)
{
  VtEntry *entry = g_object_get_data (G_OBJECT (run), "vt-entry");

  if (vt_run_is_running (run))
    return;
  if (vt_run_get_results (run) != NULL)
    {
      vt_run_entry_describe (entry, run);
      vt_run_entry_fill (entry, run);
      vt_open_study_add (study, entry);
    }
  g_object_set_data (G_OBJECT (run), "vt-entry", NULL);
  g_application_release (g_application_get_default ());
}

/* Closing the window stops a run, and the program stays until what it has found is kept. */
static void
keep_at_end (VtRunHistory *self, VtRun *run, const char *key)
{
  g_application_hold (g_application_get_default ());
  g_object_set_data_full (G_OBJECT (run), "vt-entry", vt_entry_new (VT_RUN_ENTRY_KIND, key),
                          (GDestroyNotify) vt_entry_unref);
  g_signal_connect_object (run, "changed", G_CALLBACK (keep_if_ended), self->study, 0);
}

/* A run that the study has is read again when it is next chosen. */
static void
forget_old_run (VtRunHistory *self)
{
  VtRunRow *row = get_row (self, RUNS_AT_HAND);
  VtRun *run = row != NULL ? vt_run_row_get_run (row) : NULL;

  if (run != NULL && !vt_run_is_running (run) && vt_run_get_results (run) != NULL
      && vt_open_study_flush (self->study))
    vt_run_row_set_run (row, NULL);
}

void
vt_run_history_start (VtRunHistory *self, VtQuestion *question)
{
  g_autofree char *key = g_uuid_string_random ();
  g_autoptr (VtEntry) heading = vt_entry_new (VT_RUN_ENTRY_KIND, key);
  g_autoptr (VtRun) run = vt_run_start (question, vt_open_study_get_study (self->study));
  VtRunRow *row = vt_run_row_new (heading);

  vt_run_row_set_run (row, run);
  keep_at_end (self, run, key);
  gtk_list_box_prepend (GTK_LIST_BOX (self), GTK_WIDGET (row));
  gtk_list_box_select_row (GTK_LIST_BOX (self), GTK_LIST_BOX_ROW (row));
  forget_old_run (self);
}

static gboolean
has_key (gconstpointer entry, gconstpointer key)
{
  return g_str_equal (((const VtEntry *) entry)->key, key);
}

/* Waits for the first match, whose map is most often that of the run, and so is prepared once. */
static void
choose_last_shown (VtRunHistory *self, GParamSpec *spec, VtInputs *inputs)
{
  VtStudy *study = vt_open_study_get_study (self->study);
  g_autofree char *shown = vt_open_study_dup_shown (self->study, VT_RUN_ENTRY_KIND);
  guint index;

  g_signal_handlers_disconnect_by_data (inputs, self);
  if (self->stored->len == 0 || gtk_list_box_get_selected_row (GTK_LIST_BOX (self)) != NULL)
    return;
  if (shown == NULL || !g_ptr_array_find_with_equal_func (self->stored, shown, has_key, &index))
    index = 0;
  while (self->n_listed <= index)
    list_more (self);
  vt_entries_offer_space (study, vt_inputs_get_setup (inputs)->space);
  gtk_list_box_select_row (GTK_LIST_BOX (self), GTK_LIST_BOX_ROW (get_row (self, index)));
}

void
vt_run_history_attach (VtRunHistory *self, VtWorkbench *workbench)
{
  g_autoptr (GError) error = NULL;

  self->workbench = workbench;
  self->study = g_object_ref (vt_workbench_get_study (workbench));
  self->stored = vt_entries_list (vt_open_study_get_study (self->study), VT_RUN_ENTRY_KIND, &error);
  if (self->stored == NULL)
    {
      vt_workbench_report (workbench, error);
      self->stored = g_ptr_array_new ();
    }
  list_more (self);
  VT_FOLLOW (self, gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_SCROLLED_WINDOW),
             "edge-reached", on_edge_reached);
  VT_FOLLOW (self, vt_workbench_get_inputs (workbench), "notify::setup", choose_last_shown);
}

static void
purge_row (GtkWidget *row, gpointer history)
{
  VtRunHistory *self = history;
  g_autoptr (GError) error = NULL;

  if (!vt_run_row_is_deleted (VT_RUN_ROW (row)))
    return;
  if (vt_open_study_delete (self->study, vt_run_row_get_entry (VT_RUN_ROW (row)), &error))
    gtk_widget_destroy (row);
  else
    vt_workbench_report (self->workbench, error);
}

static void
vt_run_history_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (vt_run_history_parent_class)->unmap (widget);
  gtk_container_foreach (GTK_CONTAINER (widget), purge_row, widget);
  if (get_row (VT_RUN_HISTORY (widget), PAGE_LENGTH - 1) == NULL)
    list_more (VT_RUN_HISTORY (widget));
}

static void
vt_run_history_dispose (GObject *object)
{
  stop_reading (VT_RUN_HISTORY (object));
  G_OBJECT_CLASS (vt_run_history_parent_class)->dispose (object);
}

static void
vt_run_history_finalize (GObject *object)
{
  VtRunHistory *self = VT_RUN_HISTORY (object);

  g_clear_pointer (&self->stored, g_ptr_array_unref);
  g_clear_object (&self->study);
  G_OBJECT_CLASS (vt_run_history_parent_class)->finalize (object);
}

static void
vt_run_history_class_init (VtRunHistoryClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = vt_run_history_dispose;
  G_OBJECT_CLASS (klass)->finalize = vt_run_history_finalize;
  GTK_WIDGET_CLASS (klass)->unmap = vt_run_history_unmap;
  GTK_LIST_BOX_CLASS (klass)->row_selected = vt_run_history_row_selected;
  run_chosen_signal = VT_SIGNAL_NEW (klass, "run-chosen", 1, VT_TYPE_RUN);
}

static void
vt_run_history_init (VtRunHistory *self)
{
}
