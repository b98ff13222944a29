/* The workbench's window: header bar, info bar, and the dock with its panels around the stage. */
#pragma once

#include "app/model/vt-workbench.h"

#define VT_TYPE_WINDOW (vt_window_get_type ())
G_DECLARE_FINAL_TYPE (VtWindow, vt_window, VT, WINDOW, GtkApplicationWindow)

/* Shows itself, with the size and layout in @preferences, where it stores them again when it
 * closes. */
GtkWindow *
vt_window_new (GtkApplication *application, VtWorkbench *workbench, GSettings *preferences);
