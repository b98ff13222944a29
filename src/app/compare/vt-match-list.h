/* The Matches page of the Compare panel: the matches behind a run's numbers, each of which opens in
 * the 3D view. */
#pragma once

#include "app/compare/vt-run.h"
#include "app/model/vt-workbench.h"

#define VT_TYPE_MATCH_LIST (vt_match_list_get_type ())
G_DECLARE_FINAL_TYPE (VtMatchList, vt_match_list, VT, MATCH_LIST, GtkBox)

void vt_match_list_attach (VtMatchList *self, VtWorkbench *workbench);

/* Call it again whenever @run has changed. */
void vt_match_list_show (VtMatchList *self, VtRun *run);
