/* Saves one view, or all of them together, as a picture of a chosen size. */
#pragma once

#include "app/model/vt-workbench.h"
#include "app/view/vt-view.h"

#define VT_TYPE_VIEW_EXPORT_DIALOG (vt_view_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (VtViewExportDialog, vt_view_export_dialog, VT, VIEW_EXPORT_DIALOG, GtkDialog)

/* How many of @count views stand in a row, on the stage or in a picture of that size. */
static inline guint
vt_count_views_across (guint count, int width, int height)
{
  return count == 1 || (count == 2 && height > width) ? 1 : 2;
}

/* @views has one for each pane, and outlives the dialog. */
void vt_view_export_dialog_show (VtWorkbench *workbench, VtView *const *views);
