/* Light or dark: choosing the theme, and telling which of the two a widget stands on. */
#pragma once

#include <gtk/gtk.h>

#include "charts/vt-palette.h"

/* Ask when drawing: a widget is drawn again when the theme changes. */
VtTheme vt_widget_get_theme (GtkWidget *widget);

/* Keeps to the "theme" of @preferences, where "system" means the desktop's style. */
void vt_theme_follow (GSettings *preferences);
