/* The scrolled window around a panel. Its natural width is the least at which the panel is whole,
 * so the dividers can make room for that, and it scrolls only where the screen has none. */
#pragma once

#include <gtk/gtk.h>

#define VT_TYPE_DOCK_PAGE (vt_dock_page_get_type ())
G_DECLARE_FINAL_TYPE (VtDockPage, vt_dock_page, VT, DOCK_PAGE, GtkScrolledWindow)

GtkWidget *vt_dock_page_new (GtkWidget *panel);
