#include "app/widgets/vt-combo.h"

void
vt_combo_ellipsize (gpointer combo, PangoEllipsizeMode mode)
{
  g_autoptr (GList) cells = gtk_cell_layout_get_cells (GTK_CELL_LAYOUT (combo));

  g_object_set (cells->data, "ellipsize", mode, NULL);
}
