/* Notebooks of panels around a central widget. A panel's tab can be dragged to another notebook or
 * out into a window of its own, and its menu does the same from the keyboard. */
#pragma once

#include <gtk/gtk.h>

#include "app/dock/vt-dock-place.h"

#define VT_TYPE_DOCK (vt_dock_get_type ())
G_DECLARE_FINAL_TYPE (VtDock, vt_dock, VT, DOCK, GtkBin)

GtkWidget *vt_dock_new (GtkApplication *application, GtkWidget *centre);

/* @id and @title must outlive the dock. */
void
vt_dock_add (VtDock *self, const char *id, const char *title, VtDockPlace place, GtkWidget *panel);

/* Call it when all panels are there. It adds show-panel (id), panel-ID (a switch), move-panel (id,
 * place), wide-view (a switch), enlarge-panel (the one with the focus) and reset-layout. */
void vt_dock_add_actions (VtDock *self);
/* Unhides the panel and brings it to the front. */
void vt_dock_raise (VtDock *self, const char *id);

/* Brings back the central widget and the other panels, if a panel is enlarged. */
void vt_dock_show_all (VtDock *self);

/* The items that show, hide and move the panels. */
GMenuModel *vt_dock_create_menu (VtDock *self);

/* A layout lists the dividers' shares; the floating windows (x, y, width, height); and the panels
 * (id, place, shown, in front), where a place from VT_N_DOCKS on is a floating window. */
#define VT_DOCK_LAYOUT_TYPE "(ada(iiii)a(subb))"
GVariant *vt_dock_get_layout (VtDock *self);

/* What @layout leaves out, or all if it is NULL, is as in the default layout. */
void vt_dock_set_layout (VtDock *self, GVariant *layout);
