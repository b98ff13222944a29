#include "app/compare/vt-results-saving.h"

#include <glib/gi18n.h>

#include "app/model/vt-signal.h"
#include "app/widgets/vt-chooser.h"
#include "app/widgets/vt-export.h"
#include "base/vt-task.h"
#include "experiment/vt-results-file.h"
#include "kinds/vt-results-page.h"

/* It is taken before the chooser opens, since an edit may start another run meanwhile. */
typedef struct
{
  VtResults *results;
  GArray *rows; /* NULL for the report */
  GFile *file;
  VtExport *export;
} Saving;

static void
saving_free (gpointer data)
{
  Saving *saving = data;

  vt_results_unref (saving->results);
  g_clear_pointer (&saving->rows, g_array_unref);
  g_clear_object (&saving->file);
  g_free (saving);
}

static void
save_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  const Saving *saving = data;
  GError *error = NULL;

  if (saving->rows != NULL
          ? vt_results_file_save (saving->results->plan, saving->rows, saving->file, &error)
          : vt_results_save_page (saving->results, saving->file, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_saved (GObject *workbench, GAsyncResult *result, gpointer data)
{
  const Saving *saving = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error))
    vt_workbench_report (VT_WORKBENCH (workbench), error);
  vt_export_finish (saving->export, error == NULL);
}

static void
on_chosen (gpointer task, GFile *file)
{
  VtWorkbench *workbench = g_task_get_source_object (task);
  Saving *saving = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;

  if (file == NULL)
    return;
  saving->file = g_object_ref (file);
  saving->export = vt_export_begin (workbench, file, &error);
  if (saving->export != NULL)
    vt_task_run_in_thread (task, save_in_thread);
  else
    vt_workbench_report (workbench, error);
}

static void
choose_and_save (VtWorkbench *workbench, gboolean with_rows, const char *title, const char *name)
{
  const VtMatchSet *set = vt_finder_get_experiment (vt_workbench_get_finder (workbench));
  Saving saving = { vt_results_ref (set->results), with_rows ? g_array_copy (set->rows) : NULL };
  g_autoptr (GTask) task = g_task_new (workbench, NULL, on_saved, NULL);

  g_task_set_task_data (task, g_memdup2 (&saving, sizeof saving), saving_free);
  vt_choose_file_to_save (NULL, title, name, on_chosen, task);
}

static void
save_matches (VtWorkbench *workbench)
{
  choose_and_save (workbench, TRUE, _("Save Matches"), "matches.csv");
}

static void
export_report (VtWorkbench *workbench)
{
  choose_and_save (workbench, FALSE, _("Export Report"), "report.html");
}

static void
enable (VtWorkbench *workbench, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (vt_workbench_get_actions (workbench), name)),
      enabled);
}

/* A results file cannot name the match that a what-if went on from. */
static void
update_actions (VtWorkbench *workbench)
{
  const VtResults *results =
      vt_finder_get_experiment (vt_workbench_get_finder (workbench))->results;

  enable (workbench, "export-report", results != NULL);
  enable (workbench, "save-matches", results != NULL && !results->plan->kind->branches);
}

void
vt_results_saving_add_actions (VtWorkbench *workbench)
{
  vt_workbench_add_action (workbench, "save-matches", G_CALLBACK (save_matches), workbench);
  vt_workbench_add_action (workbench, "export-report", G_CALLBACK (export_report), workbench);
  VT_FOLLOW (workbench, vt_workbench_get_finder (workbench), "notify::experiment", update_actions);
  update_actions (workbench);
}
