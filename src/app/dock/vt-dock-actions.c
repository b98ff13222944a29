/* The dock's actions and menus. */
#include <glib/gi18n.h>

#include "app/dock/vt-dock-private.h"
#include "app/widgets/vt-menus.h"

/* After the docks comes floating. */
static const char *const place_labels[VT_N_DOCKS + 1] = {
  [VT_DOCK_LEFT_TOP] = N_ ("Top Left"),         [VT_DOCK_LEFT_MIDDLE] = N_ ("Middle Left"),
  [VT_DOCK_LEFT_BOTTOM] = N_ ("Bottom Left"),   [VT_DOCK_RIGHT_TOP] = N_ ("Top Right"),
  [VT_DOCK_RIGHT_BOTTOM] = N_ ("Bottom Right"), [VT_DOCK_BELOW] = N_ ("Below the View"),
  [VT_DOCK_BOTTOM] = N_ ("Along the Bottom"),   [VT_N_DOCKS] = N_ ("Own Window"),
};

static void
show_panel (GSimpleAction *action, GVariant *id, gpointer dock)
{
  VtDockItem *item = vt_dock_find (dock, g_variant_get_string (id, NULL));

  if (item == NULL)
    return;
  vt_dock_raise (dock, item->id);
  gtk_window_present (GTK_WINDOW (gtk_widget_get_toplevel (item->page)));
  if (gtk_container_get_focus_child (GTK_CONTAINER (item->page)) == NULL)
    gtk_widget_child_focus (item->panel, GTK_DIR_TAB_FORWARD);
}

static void
move_panel (GSimpleAction *action, GVariant *target, gpointer dock)
{
  const GdkRectangle area = { -1, -1, 560, 480 };
  VtDockItem *item;
  const char *id;
  guint place;

  g_variant_get (target, "(&su)", &id, &place);
  item = vt_dock_find (dock, id);
  if (item == NULL)
    return;
  vt_dock_move (item, place < VT_N_DOCKS ? place : vt_dock_add_floating (dock, &area));
  vt_dock_raise (dock, id);
}

/* With the focus in no panel, it is the view that is enlarged. */
static void
enlarge_panel (GSimpleAction *action, GVariant *unused, gpointer dock)
{
  VtDock *self = dock;
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (gtk_widget_get_toplevel (dock)));
  GtkWidget *notebook = self->enlarged;

  for (guint place = 0; focus != NULL && place < VT_DOCK_BOTTOM; place++)
    if (focus == self->notebooks->pdata[place]
        || gtk_widget_is_ancestor (focus, self->notebooks->pdata[place]))
      notebook = self->notebooks->pdata[place];
  if (notebook != NULL)
    vt_dock_toggle_enlarged (self, notebook);
  else
    vt_dock_set_wide (self, !self->wide);
}

static void
reset_layout (GSimpleAction *action, GVariant *unused, gpointer dock)
{
  vt_dock_set_layout (dock, NULL);
}

static void
change_wide (GSimpleAction *action, GVariant *state, gpointer dock)
{
  g_simple_action_set_state (action, state);
  VT_DOCK (dock)->wide = g_variant_get_boolean (state);
  VT_DOCK (dock)->enlarged = NULL;
  vt_dock_tidy (dock);
}

void
vt_dock_set_wide (VtDock *self, gboolean wide)
{
  g_action_group_change_action_state (G_ACTION_GROUP (self->application), "wide-view",
                                      g_variant_new_boolean (wide));
}

void
vt_dock_add_actions (VtDock *self)
{
  static const GActionEntry entries[] = {
    { "show-panel", show_panel, "s" },
    { "move-panel", move_panel, "(su)" },
    { "wide-view", NULL, NULL, "false", change_wide },
    { "enlarge-panel", enlarge_panel },
    { "reset-layout", reset_layout },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self->application), entries,
                                   G_N_ELEMENTS (entries), self);
}

void
vt_dock_add_item_action (VtDockItem *item)
{
  g_autofree char *name = g_strconcat ("panel-", item->id, NULL);
  g_autoptr (GPropertyAction) action = g_property_action_new (name, item->page, "visible");

  g_action_map_add_action (G_ACTION_MAP (item->dock->application), G_ACTION (action));
}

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

GMenuModel *
vt_dock_create_item_menu (const VtDockItem *item)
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
