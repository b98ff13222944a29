/* The Rules panel: chooses the map, the rule files and the seed. */
#pragma once

#include "app/model/vt-workbench.h"

GtkWidget *vt_rules_panel_new (VtWorkbench *workbench);
