/* The Editor panel: a tab for each rule file in play, and for any other that is still open. */
#pragma once

#include "app/model/vt-workbench.h"

GtkWidget *vt_editor_panel_new (VtWorkbench *workbench);
