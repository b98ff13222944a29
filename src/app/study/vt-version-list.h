/* The table of one file's versions, the newest first, in which notes are typed.
 *
 * Signals:
 *   note-edited (guint number, const char *note)
 */
#pragma once

#include <gtk/gtk.h>

#include "app/study/vt-scoreboard.h"

#define VT_TYPE_VERSION_LIST (vt_version_list_get_type ())
G_DECLARE_FINAL_TYPE (VtVersionList, vt_version_list, VT, VERSION_LIST, GtkTreeView)

/* Lists the VtVersion in @versions. The selection stays if they are as many as before, and
 * @is_same_file; else the newest is selected. */
void vt_version_list_show (VtVersionList *self, GArray *versions, gboolean is_same_file);
void vt_version_list_show_scores (VtVersionList *self, VtScoreboard *scoreboard);

/* The newest and the oldest of those that are selected, which may be one. FALSE if none is. */
gboolean vt_version_list_get_selected (VtVersionList *self,
                                       const VtVersion **newest,
                                       const VtVersion **oldest);

/* Starts typing the note of the newest that is selected. */
void vt_version_list_edit_note (VtVersionList *self);
