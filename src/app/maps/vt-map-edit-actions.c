#include "app/maps/vt-map-edit-actions.h"

#include "app/widgets/vt-saving.h"

static VtOpenMap *
get_map (VtWorkbench *workbench)
{
  return vt_inputs_get_drawn_map (vt_workbench_get_inputs (workbench));
}

static void
save_map (GSimpleAction *action, GVariant *unused, gpointer workbench)
{
  vt_save_document (workbench, get_map (workbench), FALSE);
}

static void
revert_map (GSimpleAction *action, GVariant *unused, gpointer workbench)
{
  vt_open_map_revert (get_map (workbench));
}

static void
undo (GSimpleAction *action, GVariant *unused, gpointer workbench)
{
  vt_open_map_undo (get_map (workbench));
}

static void
redo (GSimpleAction *action, GVariant *unused, gpointer workbench)
{
  vt_open_map_redo (get_map (workbench));
}

static void
save_map_as (GSimpleAction *action, GVariant *unused, gpointer workbench)
{
  if (get_map (workbench) != NULL)
    vt_save_document (workbench, get_map (workbench), TRUE);
}

static void
new_map (GSimpleAction *action, GVariant *unused, gpointer workbench)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = vt_map_start_file (&error);

  if (file == NULL)
    {
      vt_workbench_report (workbench, error);
      return;
    }
  vt_inputs_set_map_file (vt_workbench_get_inputs (workbench), file);
  vt_workbench_show_panel (workbench, "plan");
}

static const GActionEntry entries[] = {
  { "save-map", save_map }, { "revert-map", revert_map },   { "undo-map", undo },
  { "redo-map", redo },     { "save-map-as", save_map_as }, { "new-map", new_map },
};

/* The map's properties that enable the first of them. */
static const char *const conditions[] = { "dirty", "dirty", "can-undo", "can-redo" };

void
vt_map_edit_actions_add (VtWorkbench *workbench)
{
  GActionMap *actions = vt_workbench_get_actions (workbench);
  g_autoptr (GPropertyAction) move = g_property_action_new (
      "move-markers", vt_workbench_get_display (workbench), "markers-movable");
  GBindingGroup *bindings = g_binding_group_new ();

  g_action_map_add_action (actions, G_ACTION (move));
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), workbench);
  for (guint i = 0; i < G_N_ELEMENTS (conditions); i++)
    {
      GAction *action = g_action_map_lookup_action (actions, entries[i].name);

      g_simple_action_set_enabled (G_SIMPLE_ACTION (action), FALSE);
      g_binding_group_bind (bindings, conditions[i], action, "enabled", G_BINDING_SYNC_CREATE);
    }
  g_object_bind_property (vt_workbench_get_inputs (workbench), "drawn-map", bindings, "source",
                          G_BINDING_DEFAULT);
  g_object_set_data_full (G_OBJECT (workbench), "vt-map-bindings", bindings, g_object_unref);
}
