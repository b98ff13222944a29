#include "base/vt-task.h"

static void
release_on_main_thread (gpointer source)
{
  g_idle_add_once (g_object_unref, source);
}

void
vt_task_run_in_thread (GTask *task, GTaskThreadFunc work)
{
  gpointer source = g_task_get_source_object (task);

  /* An object's data is freed last of all, after the task has dropped its own reference. */
  if (source != NULL)
    g_object_set_data_full (G_OBJECT (task), "vt-source", g_object_ref (source),
                            release_on_main_thread);
  g_task_run_in_thread (task, work);
}
