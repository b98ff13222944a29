/* The program: one workbench in one window, with the actions that concern them as a whole. Each
 * run is a process of its own, so that two studies can be open at once. */
#pragma once

#include <gtk/gtk.h>

#define VT_TYPE_APPLICATION (vt_application_get_type ())
G_DECLARE_FINAL_TYPE (VtApplication, vt_application, VT, APPLICATION, GtkApplication)

/* It works in @study, or in the user's own if that is NULL. It starts on the GFile in @files, as
 * vt_open_files() takes them; with none, where the study was left. */
GApplication *vt_application_new (GFile *study, GPtrArray *files);
