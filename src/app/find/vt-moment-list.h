/* The moments that one search has found, each of which opens in the 3D view. */
#pragma once

#include "app/model/vt-workbench.h"
#include "experiment/vt-find.h"

#define VT_TYPE_MOMENT_LIST (vt_moment_list_get_type ())
G_DECLARE_FINAL_TYPE (VtMomentList, vt_moment_list, VT, MOMENT_LIST, GtkScrolledWindow)

void vt_moment_list_attach (VtMomentList *self, VtWorkbench *workbench);

/* @find may be NULL. It searches @set, or the panes on screen if that is NULL. */
void vt_moment_list_show (VtMomentList *self, VtFind *find, const VtMatchSet *set);

/* Lists what has been found since. */
void vt_moment_list_update (VtMomentList *self);
