/* The dialog of game settings, with a row for each in their table. It destroys itself. */
#pragma once

#include "app/model/vt-workbench.h"

#define VT_TYPE_SETTINGS_DIALOG (vt_settings_dialog_get_type ())
G_DECLARE_FINAL_TYPE (VtSettingsDialog, vt_settings_dialog, VT, SETTINGS_DIALOG, GtkDialog)

GtkWidget *vt_settings_dialog_new (VtWorkbench *workbench);
