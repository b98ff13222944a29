#include "app/maps/vt-map-actions.h"

#include "app/maps/vt-import-dialog.h"
#include "app/maps/vt-map-edit-actions.h"
#include "app/maps/vt-maze-dialog.h"
#include "app/maps/vt-settings-dialog.h"

static void
show_maze_dialog (GSimpleAction *action, GVariant *parameter, gpointer workbench)
{
  gtk_widget_show (vt_maze_dialog_new (workbench));
}

static void
show_settings_dialog (GSimpleAction *action, GVariant *parameter, gpointer workbench)
{
  gtk_widget_show (vt_settings_dialog_new (workbench));
}

void
vt_map_actions_add (VtWorkbench *workbench)
{
  static const GActionEntry entries[] = {
    { "new-maze", show_maze_dialog },
    { "game-settings", show_settings_dialog },
  };

  g_action_map_add_action_entries (vt_workbench_get_actions (workbench), entries,
                                   G_N_ELEMENTS (entries), workbench);
  vt_map_edit_actions_add (workbench);
  vt_import_action_add (workbench);
}
