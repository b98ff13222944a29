/* The inside of the dock, for the files that make it up. */
#pragma once

#include "app/dock/vt-dock.h"

#define VT_N_SPLITS 8
#define VT_DOCK_NEW_WINDOW ((const GdkRectangle){ -1, -1, 560, 480 })

typedef struct
{
  VtDock *dock;
  const char *id;
  const char *title;
  const VtDockPlace *places; /* by task */
  GtkWidget *panel;
  GtkWidget *page; /* around the panel; owned */
  GtkWidget *tab;  /* owned */
} VtDockItem;

struct _VtDock
{
  GtkBin parent_instance;

  GtkApplication *application;
  GSettings *preferences;
  VtDockTask task;
  GSimpleAction *task_action; /* the application owns it */
  GPtrArray *items;
  GPtrArray *notebooks; /* the docks by place, then those of floating windows */
  GtkWidget *centre;
  GtkWidget *splits[VT_N_SPLITS];
  GtkWidget *enlarged; /* the notebook that has the window to itself, but for the strip; or NULL */
  gboolean dragging;   /* empty docks then show, to be dropped on */
  gboolean wide;       /* the docks at the sides are put away */
  VtDockItem *dropped; /* on no dock, and to float when its drag has ended */
  guint tidy_idle, store_timeout;
};

VtDockItem *vt_dock_find (VtDock *self, const char *id);

static inline VtDockItem *
vt_dock_get_item (GtkWidget *page)
{
  return g_object_get_data (G_OBJECT (page), "vt-dock-item");
}

/* Returns the place of a new floating window. A negative @area->x leaves that to the desktop. */
guint vt_dock_add_floating (VtDock *self, const GdkRectangle *area);

/* Its dock in the default layout of this task; one that is no part of it waits there, hidden. */
VtDockPlace vt_dock_get_home (const VtDockItem *item);

void vt_dock_move (VtDockItem *item, guint place);

/* Hides the notebooks that show no panel, and closes floating windows that hold none. */
void vt_dock_tidy (VtDock *self);

/* Gives the dock @notebook the whole window, or ends that. */
void vt_dock_toggle_enlarged (VtDock *self, GtkWidget *notebook);

/* Adds the buttons beside a notebook's tabs, and returns the one that enlarges. */
GtkWidget *vt_dock_buttons_add (GtkNotebook *notebook);
void vt_dock_buttons_update (GtkNotebook *notebook, gboolean can_enlarge, gboolean enlarged);

/* A layout lists the dividers' shares; the floating windows (x, y, width, height); and the panels
 * (id, place, shown, in front), where a place from VT_N_DOCKS on is a floating window. */
#define VT_DOCK_LAYOUT_TYPE "(ada(iiii)a(subb))"
GVariant *vt_dock_get_layout (VtDock *self);

/* What @layout leaves out, or all if it is NULL, is as in the task's default layout. */
void vt_dock_set_layout (VtDock *self, GVariant *layout);

/* Unhides the panel and brings it to the front. */
void vt_dock_raise (VtDock *self, const char *id);
