/* The Events panel: a list of what happened, which filters and seeks. */
#pragma once

#include "app/model/vt-workbench.h"

GtkWidget *vt_events_panel_new (VtWorkbench *workbench);
