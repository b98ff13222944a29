/* The dock's actions. */
#include "app/dock/vt-dock-private.h"

static void
show_panel (GSimpleAction *action, GVariant *id, gpointer dock)
{
  VtDockItem *item = vt_dock_find (dock, g_variant_get_string (id, NULL));

  if (item == NULL)
    return;
  vt_dock_go_to (dock, item->id);
  gtk_window_present (GTK_WINDOW (gtk_widget_get_toplevel (item->page)));
  if (gtk_container_get_focus_child (GTK_CONTAINER (item->page)) == NULL)
    gtk_widget_child_focus (item->panel, GTK_DIR_TAB_FORWARD);
}

static void
move_panel (GSimpleAction *action, GVariant *target, gpointer dock)
{
  VtDockItem *item;
  const char *id;
  guint place;

  g_variant_get (target, "(&su)", &id, &place);
  item = vt_dock_find (dock, id);
  if (item == NULL)
    return;
  vt_dock_move (item,
                place < VT_N_DOCKS ? place : vt_dock_add_floating (dock, &VT_DOCK_NEW_WINDOW));
  vt_dock_raise (dock, id);
}

/* With the focus in no panel, it is the view that is enlarged. */
static void
enlarge_panel (GSimpleAction *action, GVariant *unused, gpointer dock)
{
  VtDock *self = dock;
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (gtk_widget_get_toplevel (dock)));
  GtkWidget *notebook = self->enlarged;

  for (guint place = 0; focus != NULL && place < VT_N_DOCKS; place++)
    if (place != VT_DOCK_BOTTOM
        && (focus == self->notebooks->pdata[place]
            || gtk_widget_is_ancestor (focus, self->notebooks->pdata[place])))
      notebook = self->notebooks->pdata[place];
  if (notebook != NULL)
    vt_dock_toggle_enlarged (self, notebook);
  else
    g_object_set (self, "wide", !self->wide, NULL);
}

static void
reset_layout (GSimpleAction *action, GVariant *unused, gpointer dock)
{
  vt_dock_set_layout (dock, NULL);
}

static void
add_switch (VtDock *self, const char *name, gpointer object, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, property);

  g_action_map_add_action (G_ACTION_MAP (self->application), G_ACTION (action));
}

void
vt_dock_add_actions (VtDock *self)
{
  static const GActionEntry entries[] = {
    { "show-panel", show_panel, "s" },
    { "move-panel", move_panel, "(su)" },
    { "enlarge-panel", enlarge_panel },
    { "reset-layout", reset_layout },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self->application), entries,
                                   G_N_ELEMENTS (entries), self);
  add_switch (self, "wide-view", self, "wide");
  for (guint i = 0; i < self->items->len; i++)
    {
      const VtDockItem *item = self->items->pdata[i];
      g_autofree char *name = g_strconcat ("panel-", item->id, NULL);

      add_switch (self, name, item->page, "visible");
    }
}
