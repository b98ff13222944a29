/* What all drop-down lists in panels need. */
#pragma once

#include <gtk/gtk.h>

/* Shortens a long row of the GtkComboBoxText @combo, which would otherwise widen its panel. */
void vt_combo_ellipsize (gpointer combo, PangoEllipsizeMode mode);
