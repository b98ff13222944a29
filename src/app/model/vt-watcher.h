/* Tells when another program has finished changing, or has deleted, one of a set of files.
 *
 * Signals:
 *   changed (GFile *file)
 */
#pragma once

#include <gio/gio.h>

#define VT_TYPE_WATCHER (vt_watcher_get_type ())
G_DECLARE_FINAL_TYPE (VtWatcher, vt_watcher, VT, WATCHER, GObject)

VtWatcher *vt_watcher_new (void);

/* Watches exactly @files, which need not exist. Entries may be NULL, repeated or built in. */
void vt_watcher_set_files (VtWatcher *self, GFile *const *files, guint count);
