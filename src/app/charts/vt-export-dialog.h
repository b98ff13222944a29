/* The dialog that exports a chart: as PNG, SVG or PDF, as CSV, or to the clipboard. */
#pragma once

#include "app/charts/vt-chart-source.h"
#include "app/model/vt-workbench.h"

#define VT_TYPE_EXPORT_DIALOG (vt_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (VtExportDialog, vt_export_dialog, VT, EXPORT_DIALOG, GtkDialog)

/* Opens over @widget's window, and destroys itself when done. */
void vt_export_dialog_show (VtWorkbench *workbench, GtkWidget *widget, VtChartSource *source);
