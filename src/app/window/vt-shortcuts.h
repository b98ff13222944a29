/* The one table of shortcuts, from which the accelerators and the shortcuts window are made. */
#pragma once

#include <gtk/gtk.h>

void vt_shortcuts_install (GtkApplication *application);
void vt_shortcuts_show (GtkWindow *parent);
