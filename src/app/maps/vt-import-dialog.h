/* Asks how to read a picture, a grid or a Tiled map, and writes the answers into its key file. */
#pragma once

#include "app/model/vt-workbench.h"

#define VT_TYPE_IMPORT_DIALOG (vt_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (VtImportDialog, vt_import_dialog, VT, IMPORT_DIALOG, GtkDialog)

/* Adds app.import-map, which shows it for the chosen map. It also comes by itself for a map that
 * has no key file yet. */
void vt_import_action_add (VtWorkbench *workbench);
