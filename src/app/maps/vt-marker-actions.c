#include "app/maps/vt-marker-actions.h"

#include "app/widgets/vt-saving.h"

static VtOpenMap *
get_map (VtWorkbench *workbench)
{
  return vt_inputs_get_map (vt_workbench_get_inputs (workbench));
}

static void
save_markers (GSimpleAction *action, GVariant *unused, gpointer workbench)
{
  vt_save_document (workbench, get_map (workbench), FALSE);
}

static void
revert_markers (GSimpleAction *action, GVariant *unused, gpointer workbench)
{
  vt_open_map_revert (get_map (workbench));
}

static void
undo_move (GSimpleAction *action, GVariant *unused, gpointer workbench)
{
  vt_open_map_undo (get_map (workbench));
}

static void
redo_move (GSimpleAction *action, GVariant *unused, gpointer workbench)
{
  vt_open_map_redo (get_map (workbench));
}

static const GActionEntry entries[] = {
  { "save-markers", save_markers },
  { "revert-markers", revert_markers },
  { "undo-move", undo_move },
  { "redo-move", redo_move },
};

/* The map's properties that enable them. */
static const char *const conditions[] = { "dirty", "dirty", "can-undo", "can-redo" };

void
vt_marker_actions_add (VtWorkbench *workbench)
{
  GActionMap *actions = vt_workbench_get_actions (workbench);
  g_autoptr (GPropertyAction) move = g_property_action_new (
      "move-markers", vt_workbench_get_display (workbench), "markers-movable");
  GBindingGroup *bindings = g_binding_group_new ();

  g_action_map_add_action (actions, G_ACTION (move));
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), workbench);
  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    {
      GAction *action = g_action_map_lookup_action (actions, entries[i].name);

      g_simple_action_set_enabled (G_SIMPLE_ACTION (action), FALSE);
      g_binding_group_bind (bindings, conditions[i], action, "enabled", G_BINDING_SYNC_CREATE);
    }
  g_object_bind_property (vt_workbench_get_inputs (workbench), "map", bindings, "source",
                          G_BINDING_DEFAULT);
  g_object_set_data_full (G_OBJECT (workbench), "vt-map-bindings", bindings, g_object_unref);
}
