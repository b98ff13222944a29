/* The Inspector panel: the selected bot at the playhead, and why it does what it does. */
#pragma once

#include "app/model/vt-workbench.h"

GtkWidget *vt_inspector_panel_new (VtWorkbench *workbench);
