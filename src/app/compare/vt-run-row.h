/* A run in the History page of the Compare panel: when, what was asked, and the answer. */
#pragma once

#include <gtk/gtk.h>

#include "app/compare/vt-run-entry.h"

#define VT_TYPE_RUN_ROW (vt_run_row_get_type ())
G_DECLARE_FINAL_TYPE (VtRunRow, vt_run_row, VT, RUN_ROW, GtkListBoxRow)

/* It shows the heading of @entry. */
VtRunRow *vt_run_row_new (VtEntry *entry);
VtEntry *vt_run_row_get_entry (VtRunRow *self);

/* Whether the user has deleted it, and not undone that. The row's owner carries it out. */
gboolean vt_run_row_is_deleted (VtRunRow *self);

/* The run is NULL while it is only in the study. The row keeps its entry's heading up to date with
 * a run that is playing, and cancels it when it is destroyed. */
void vt_run_row_set_run (VtRunRow *self, VtRun *run);
VtRun *vt_run_row_get_run (VtRunRow *self);
