/* A run in the History page of the Compare panel: when, what was asked, and the answer. */
#pragma once

#include <gtk/gtk.h>

#include "app/compare/vt-run.h"

#define VT_TYPE_RUN_ROW (vt_run_row_get_type ())
G_DECLARE_FINAL_TYPE (VtRunRow, vt_run_row, VT, RUN_ROW, GtkListBoxRow)

/* The run is cancelled when its row is destroyed. */
GtkWidget *vt_run_row_new (VtRun *run);
VtRun *vt_run_row_get_run (VtRunRow *self);
