#include "app/model/vt-watcher.h"

#include "app/model/vt-signal.h"

struct _VtWatcher
{
  GObject parent_instance;

  GHashTable *monitors; /* by file */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (VtWatcher, vt_watcher, G_TYPE_OBJECT)

static void
monitor_free (gpointer monitor)
{
  g_file_monitor_cancel (monitor);
  g_object_unref (monitor);
}

static GHashTable *
monitor_table_new (void)
{
  return g_hash_table_new_full (g_file_hash, (GEqualFunc) g_file_equal, g_object_unref,
                                monitor_free);
}

/* The hint also follows a file's being renamed into place, which is how most programs save. */
static void
on_event (VtWatcher *self,
          GFile *target,
          GFile *other,
          GFileMonitorEvent event,
          GFileMonitor *monitor)
{
  g_autoptr (GFile) file = g_object_ref (g_object_get_data (G_OBJECT (monitor), "vt-file"));

  if (event == G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT || event == G_FILE_MONITOR_EVENT_DELETED)
    g_signal_emit (self, changed_signal, 0, file);
}

/* Saving through a link changes its target, so that is what is watched. NULL on failure. */
static GFileMonitor *
start_monitor (VtWatcher *self, GFile *file)
{
  g_autofree char *path = realpath (g_file_peek_path (file), NULL);
  g_autoptr (GFile) target = path != NULL ? g_file_new_for_path (path) : g_object_ref (file);
  GFileMonitor *monitor = g_file_monitor_file (target, G_FILE_MONITOR_NONE, NULL, NULL);

  if (monitor == NULL)
    return NULL;
  g_object_set_data_full (G_OBJECT (monitor), "vt-file", g_object_ref (file), g_object_unref);
  VT_FOLLOW (self, monitor, "changed", on_event);
  return monitor;
}

static void
vt_watcher_finalize (GObject *object)
{
  g_hash_table_unref (VT_WATCHER (object)->monitors);
  G_OBJECT_CLASS (vt_watcher_parent_class)->finalize (object);
}

static void
vt_watcher_class_init (VtWatcherClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = vt_watcher_finalize;
  changed_signal = VT_SIGNAL_NEW (klass, "changed", 1, G_TYPE_FILE);
}

static void
vt_watcher_init (VtWatcher *self)
{
  self->monitors = monitor_table_new ();
}

VtWatcher *
vt_watcher_new (void)
{
  return g_object_new (VT_TYPE_WATCHER, NULL);
}

void
vt_watcher_set_files (VtWatcher *self, GFile *const *files, guint count)
{
  g_autoptr (GHashTable) before = g_steal_pointer (&self->monitors);

  self->monitors = monitor_table_new ();
  for (guint i = 0; i < count; i++)
    {
      g_autoptr (GFile) old_key = NULL;
      gpointer monitor;

      if (files[i] == NULL || !g_file_is_native (files[i])
          || g_hash_table_contains (self->monitors, files[i]))
        continue;
      if (!g_hash_table_steal_extended (before, files[i], (gpointer *) &old_key, &monitor))
        monitor = start_monitor (self, files[i]);
      if (monitor != NULL)
        g_hash_table_insert (self->monitors, g_object_ref (files[i]), monitor);
    }
}
