/* The buttons beside a dock's tabs: one enlarges the panel in front, and one has its menu. */
#include <glib/gi18n.h>

#include "app/dock/vt-dock-private.h"

static void
on_switch_page (GtkNotebook *notebook, GtkWidget *page, guint number, GtkMenuButton *button)
{
  g_autoptr (GMenuModel) menu = vt_dock_create_item_menu (vt_dock_get_item (page));

  gtk_menu_button_set_menu_model (button, menu);
}

static void
on_enlarge (GtkWidget *button, VtDock *self)
{
  vt_dock_toggle_enlarged (self, gtk_widget_get_ancestor (button, GTK_TYPE_NOTEBOOK));
}

static GtkWidget *
add_button (GtkWidget *box, GType type, const char *icon, const char *name, const char *tooltip)
{
  GtkWidget *button = g_object_new (type, "visible", TRUE, "relief", GTK_RELIEF_NONE,
                                    "focus-on-click", FALSE, "tooltip-text", tooltip, NULL);

  gtk_button_set_image (GTK_BUTTON (button),
                        gtk_image_new_from_icon_name (icon, GTK_ICON_SIZE_MENU));
  atk_object_set_name (gtk_widget_get_accessible (button), name);
  gtk_container_add (GTK_CONTAINER (box), button);
  return button;
}

void
vt_dock_buttons_add (VtDock *self, GtkNotebook *notebook)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "visible", TRUE, NULL);
  GtkWidget *enlarge = add_button (box, GTK_TYPE_BUTTON, "view-fullscreen-symbolic",
                                   _("Enlarge Panel"), _("Enlarge the panel, or put it back"));
  GtkWidget *menu = add_button (box, GTK_TYPE_MENU_BUTTON, "view-more-symbolic",
                                _("Panel Menu"), _("Move or hide this panel"));

  gtk_menu_button_set_use_popover (GTK_MENU_BUTTON (menu), FALSE);
  gtk_notebook_set_action_widget (notebook, box, GTK_PACK_END);
  g_object_set_data (G_OBJECT (notebook), "vt-enlarge", enlarge);
  g_signal_connect_object (enlarge, "clicked", G_CALLBACK (on_enlarge), self, 0);
  g_signal_connect_object (notebook, "switch-page", G_CALLBACK (on_switch_page), menu, 0);
}

void
vt_dock_buttons_update (GtkNotebook *notebook, gboolean can_enlarge, gboolean enlarged)
{
  GtkButton *button = g_object_get_data (G_OBJECT (notebook), "vt-enlarge");

  gtk_widget_set_visible (GTK_WIDGET (button), can_enlarge);
  g_object_set (gtk_button_get_image (button), "icon-name",
                enlarged ? "view-restore-symbolic" : "view-fullscreen-symbolic", NULL);
}
