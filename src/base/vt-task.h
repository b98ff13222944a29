/* Work on another thread, for objects that live on the main one. */
#pragma once

#include <gio/gio.h>

/* Use this in place of g_task_run_in_thread(), whose worker may be the last to let go of the
 * task's source object, and so dispose of a widget or a model on the wrong thread. */
void vt_task_run_in_thread (GTask *task, GTaskThreadFunc work);
