/* Notebooks of panels around a central widget. A panel's tab can be dragged to another notebook or
 * out into a window of its own, and its menu does the same from the keyboard. Each task has its
 * own layout. */
#pragma once

#include <gtk/gtk.h>

#include "app/dock/vt-dock-place.h"

#define VT_TYPE_DOCK (vt_dock_get_type ())
G_DECLARE_FINAL_TYPE (VtDock, vt_dock, VT, DOCK, GtkBin)

GtkWidget *vt_dock_new (GtkApplication *application, GtkWidget *centre);

/* @places has one for each task. It, @id and @title must outlive the dock. */
void vt_dock_add (VtDock *self,
                  const char *id,
                  const char *title,
                  const VtDockPlace *places,
                  GtkWidget *panel);

/* Call it when all panels are there. It adds show-panel (id), panel-ID (a switch), move-panel (id,
 * place), wide-view (a switch), enlarge-panel (the one with the focus) and reset-layout. */
void vt_dock_add_actions (VtDock *self);

/* Enters the task that @preferences name, and adds the action task (id) that changes it. The layout
 * is stored there soon after it changes, and at once by vt_dock_store(). */
void vt_dock_restore (VtDock *self, GSettings *preferences);
void vt_dock_store (VtDock *self);

/* A button for each task. */
GtkWidget *vt_dock_task_switcher_new (void);

/* Brings the panel to the front. If it is no part of this task, the task changes to one that has
 * it. */
void vt_dock_go_to (VtDock *self, const char *id);
/* Brings the panel in front of its neighbours, and leaves it alone if it is hidden or put away. */
void vt_dock_turn_to (VtDock *self, const char *id);

/* Brings back the central widget and the other panels, if a panel is enlarged. */
void vt_dock_show_all (VtDock *self);

/* The items that show, hide and move the panels. */
GMenuModel *vt_dock_create_menu (VtDock *self);
