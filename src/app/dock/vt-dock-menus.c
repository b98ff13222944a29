/* The dock's menus, and the buttons beside its tabs. They only name actions. */
#include <glib/gi18n.h>

#include "app/dock/vt-dock-private.h"
#include "app/widgets/vt-menus.h"

/* After the docks comes floating. */
static const char *const place_labels[VT_N_DOCKS + 1] = {
  [VT_DOCK_LEFT_TOP] = N_ ("Top Left"),
  [VT_DOCK_LEFT_MIDDLE] = N_ ("Middle Left"),
  [VT_DOCK_LEFT_BOTTOM] = N_ ("Bottom Left"),
  [VT_DOCK_RIGHT_TOP] = N_ ("Top Right"),
  [VT_DOCK_RIGHT_BOTTOM] = N_ ("Bottom Right"),
  [VT_DOCK_BELOW] = N_ ("Below the View"),
  [VT_DOCK_BOTTOM] = N_ ("Along the Bottom"),
  [VT_DOCK_MIDDLE] = N_ ("Beside the View"),
  [VT_N_DOCKS] = N_ ("Own Window"),
};

static GMenuModel *
create_places_menu (const VtDockItem *item)
{
  GMenu *menu = g_menu_new ();

  for (guint place = 0; place < G_N_ELEMENTS (place_labels); place++)
    vt_menu_append (menu, _(place_labels[place]), "app.move-panel",
                             g_variant_new ("(su)", item->id, place));
  return G_MENU_MODEL (menu);
}

static void
append_switch (GMenu *menu, const char *label, const VtDockItem *item)
{
  g_autofree char *action = g_strconcat ("app.panel-", item->id, NULL);

  g_menu_append (menu, label, action);
}

static GMenuModel *
create_item_menu (const VtDockItem *item)
{
  g_autoptr (GMenuModel) places = create_places_menu (item);
  GMenu *menu = g_menu_new ();

  append_switch (menu, _("_Shown"), item);
  g_menu_append_section (menu, _("Move To"), places);
  return G_MENU_MODEL (menu);
}

GMenuModel *
vt_dock_create_menu (VtDock *self)
{
  g_autoptr (GMenu) moves = g_menu_new ();
  GMenu *menu = g_menu_new ();
  GMenu *switches = vt_menu_add_section (menu, NULL);
  GMenu *layout = vt_menu_add_section (menu, NULL);

  for (guint i = 0; i < self->items->len; i++)
    {
      const VtDockItem *item = self->items->pdata[i];
      g_autoptr (GMenuModel) places = create_places_menu (item);

      append_switch (switches, item->title, item);
      g_menu_append_submenu (moves, item->title, places);
    }
  g_menu_append (layout, _("_Hide Side Panels"), "app.wide-view");
  g_menu_append_submenu (layout, _("_Move"), G_MENU_MODEL (moves));
  g_menu_append (layout, _("_Reset Layout"), "app.reset-layout");
  return G_MENU_MODEL (menu);
}

static void
on_switch_page (GtkNotebook *notebook, GtkWidget *page, guint number, GtkMenuButton *button)
{
  g_autoptr (GMenuModel) menu = create_item_menu (vt_dock_get_item (page));

  vt_menu_button_offer (button, menu);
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

GtkWidget *
vt_dock_buttons_add (GtkNotebook *notebook)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "visible", TRUE, NULL);
  GtkWidget *enlarge = add_button (box, GTK_TYPE_BUTTON, "view-fullscreen-symbolic",
                                   _("Enlarge Panel"), _("Enlarge the panel, or put it back"));
  GtkWidget *menu = add_button (box, GTK_TYPE_MENU_BUTTON, "view-more-symbolic",
                                _("Panel Menu"), _("Move or hide this panel"));

  gtk_menu_button_set_use_popover (GTK_MENU_BUTTON (menu), FALSE);
  gtk_notebook_set_action_widget (notebook, box, GTK_PACK_END);
  g_object_set_data (G_OBJECT (notebook), "vt-enlarge", enlarge);
  g_signal_connect_object (notebook, "switch-page", G_CALLBACK (on_switch_page), menu, 0);
  return enlarge;
}

void
vt_dock_buttons_update (GtkNotebook *notebook, gboolean can_enlarge, gboolean enlarged)
{
  GtkButton *button = g_object_get_data (G_OBJECT (notebook), "vt-enlarge");

  gtk_widget_set_visible (GTK_WIDGET (button), can_enlarge);
  g_object_set (gtk_button_get_image (button), "icon-name",
                enlarged ? "view-restore-symbolic" : "view-fullscreen-symbolic", NULL);
}
