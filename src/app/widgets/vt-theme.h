/* Which of the palette's two themes a widget stands on. */
#pragma once

#include <gtk/gtk.h>

#include "charts/vt-palette.h"

/* Ask when drawing: a widget is drawn again when the theme changes. */
VtTheme vt_widget_get_theme (GtkWidget *widget);
