/* Keeps in the study where the window is: the map, rule files, settings, seed, playhead, selection
 * and open tabs. Of two windows on one study, the one that changed last is kept. No widget. */
#pragma once

#include "app/model/vt-workbench.h"

#define VT_TYPE_WORKSPACE (vt_workspace_get_type ())
G_DECLARE_FINAL_TYPE (VtWorkspace, vt_workspace, VT, WORKSPACE, GObject)

/* From the first match on it follows @workbench, which must outlive it, a moment behind. */
VtWorkspace *vt_workspace_new (VtWorkbench *workbench);

/* Puts the workbench where the study was left. A file that has gone is taken from the study. FALSE,
 * and nothing is done, if the study has no such place, or if the GFile in @asked are not the map
 * and rule files that it had, in their order. */
gboolean vt_workspace_restore (VtWorkspace *self, const GPtrArray *asked);

/* Hands the study what has changed, without waiting for the moment to pass. */
void vt_workspace_write (VtWorkspace *self);
