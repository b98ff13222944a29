/* Saves one view, or all as they lie on screen, as a picture of a chosen size. */
#pragma once

#include "app/model/vt-workbench.h"
#include "app/view/vt-view.h"

#define VT_TYPE_VIEW_EXPORT_DIALOG (vt_view_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (VtViewExportDialog, vt_view_export_dialog, VT, VIEW_EXPORT_DIALOG, GtkDialog)

/* The stage lays its views out this many to a row. */
#define VT_VIEWS_ACROSS 2

/* @views has one for each pane, and outlives the dialog. */
void vt_view_export_dialog_show (VtWorkbench *workbench, VtView *const *views);
