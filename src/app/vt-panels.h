/* The tables through which panels and commands join the window. */
#pragma once

#include "app/dock/vt-dock-place.h"
#include "app/model/vt-workbench.h"

typedef struct
{
  const char *id;    /* stored in the layout, and the target of app.show-panel */
  const char *title; /* untranslated: the tab's label and the panel's accessible name */

  /* The panel is made once, and lives until the window closes, though it may be hidden or move to
   * another toplevel. It shows its own children. */
  GtkWidget *(*create) (VtWorkbench *workbench);

  VtDockPlace places[VT_N_TASKS]; /* in each task's default layout; at least one is a dock */
} VtPanelInfo;

const VtPanelInfo *vt_panels_list (guint *count);

/* Adds the actions that belong to no panel, such as those that open dialogs. */
void vt_panels_add_actions (VtWorkbench *workbench);
