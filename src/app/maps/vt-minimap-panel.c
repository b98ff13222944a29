#include "app/maps/vt-minimap-panel.h"

#include "app/maps/vt-minimap.h"

struct _VtMinimapPanel
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (VtMinimapPanel, vt_minimap_panel, GTK_TYPE_BOX)

static void
vt_minimap_panel_class_init (VtMinimapPanelClass *klass)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               "/org/vantage/Vantage/ui/maps/vt-minimap-panel.ui");
}

static void
vt_minimap_panel_init (VtMinimapPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
vt_minimap_panel_new (VtWorkbench *workbench)
{
  GtkWidget *panel = g_object_new (VT_TYPE_MINIMAP_PANEL, NULL);

  gtk_box_pack_start (GTK_BOX (panel), vt_minimap_new (workbench), TRUE, TRUE, 0);
  return panel;
}
