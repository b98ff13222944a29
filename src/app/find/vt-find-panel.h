/* The Find panel: a search field for conditions, over the matches on screen or the experiment on
 * show. It answers what is asked of the VtFinder. */
#pragma once

#include "app/model/vt-workbench.h"

GtkWidget *vt_find_panel_new (VtWorkbench *workbench);
