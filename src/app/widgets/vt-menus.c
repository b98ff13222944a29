#include "app/widgets/vt-menus.h"

void
vt_menu_append (GMenu *menu, const char *text, const char *action, GVariant *target)
{
  g_autoptr (GString) label = g_string_new (text);
  g_autoptr (GMenuItem) item = NULL;

  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

GMenu *
vt_menu_add_section (GMenu *menu, const char *label)
{
  g_autoptr (GMenu) section = g_menu_new ();

  g_menu_append_section (menu, label, G_MENU_MODEL (section));
  return section;
}

GMenu *
vt_menu_add_submenu (GMenu *menu, const char *label)
{
  g_autoptr (GMenu) submenu = g_menu_new ();

  g_menu_append_submenu (menu, label, G_MENU_MODEL (submenu));
  return submenu;
}

static void
fill_popup (GtkWidget *popup, GtkMenuButton *button)
{
  g_autoptr (GMenuModel) model = g_object_steal_data (G_OBJECT (button), "vt-offered");

  if (model != NULL)
    gtk_menu_shell_bind_model (GTK_MENU_SHELL (popup), model, NULL, TRUE);
}

void
vt_menu_button_offer (GtkMenuButton *button, GMenuModel *model)
{
  g_object_set_data_full (G_OBJECT (button), "vt-offered", g_object_ref (model), g_object_unref);
  if (gtk_menu_button_get_popup (button) == NULL)
    {
      GtkWidget *popup = gtk_menu_new ();

      gtk_menu_button_set_popup (button, popup);
      g_signal_connect_object (popup, "show", G_CALLBACK (fill_popup), button, 0);
    }
}
