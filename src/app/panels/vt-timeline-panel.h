/* The Timeline panel: plays, steps and scrubs, with marks for what happened. */
#pragma once

#include "app/model/vt-workbench.h"

GtkWidget *vt_timeline_panel_new (VtWorkbench *workbench);
