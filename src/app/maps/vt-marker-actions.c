#include "app/maps/vt-marker-actions.h"

#include <glib/gi18n.h>

#include "app/model/vt-chooser.h"
#include "app/model/vt-signal.h"
#include "base/vt-file.h"
#include "map/vt-key-file.h"
#include "map/vt-map-limits.h"

/* A marker dropped on an obstacle goes to the nearest place that bots can reach. */
static void
on_marker_moved (VtWorkbench *workbench, guint moved, double x, double y)
{
  VtInputs *inputs = vt_workbench_get_inputs (workbench);
  VtSpace *space = vt_inputs_get_setup (inputs)->space;
  g_autoptr (VtMap) map = NULL;
  VtPoint markers[VT_N_MARKERS];

  for (VtMarker marker = 0; marker < VT_N_MARKERS; marker++)
    markers[marker] = vt_space_get_marker (space, marker);
  markers[moved] = vt_navigation_nearest (vt_space_get_navigation (space), vt_point (x, y),
                                          vt_space_get_arena (space));
  map = vt_map_move_markers (vt_space_get_map (space), markers);
  vt_inputs_set_map (inputs, map, vt_inputs_get_map_file (inputs));
}

/* A built-in map has no folder for a key file, so the user chooses one for a copy of it. NULL with
 * no @error if they cancel. */
static GFile *
copy_built_in (VtWorkbench *workbench, GFile *built_in, GError **error)
{
  g_autofree char *name = g_file_get_basename (built_in);
  g_autoptr (GBytes) drawing = vt_file_read (built_in, VT_MAP_MAX_BYTES, NULL, error);
  g_autoptr (GFile) copy = NULL;

  if (drawing != NULL)
    copy = vt_choose_file_to_save (GTK_WIDGET (vt_workbench_get_window (workbench)),
                                   _("Save a Copy of the Map"), name);
  if (copy == NULL
      || !vt_file_write (copy, g_bytes_get_data (drawing, NULL), g_bytes_get_size (drawing), error))
    return NULL;
  return g_steal_pointer (&copy);
}

static void
save_markers (GSimpleAction *action, GVariant *parameter, gpointer workbench)
{
  VtInputs *inputs = vt_workbench_get_inputs (workbench);
  g_autoptr (VtMap) map = vt_map_ref (vt_space_get_map (vt_inputs_get_setup (inputs)->space));
  g_autoptr (GFile) source = g_object_ref (vt_inputs_get_map_file (inputs));
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = g_file_has_uri_scheme (source, "resource")
                               ? copy_built_in (workbench, source, &error)
                               : g_object_ref (source);

  if (file != NULL && vt_key_file_save_markers (file, map, &error))
    {
      g_autoptr (GFile) key_file = vt_key_file_locate (file);
      g_autofree char *name = vt_file_describe (key_file);

      vt_workbench_notice (workbench, _("Markers saved in %s"), name);
      vt_inputs_set_map_file (inputs, file);
    }
  else if (error != NULL)
    vt_workbench_report (workbench, error);
}

static void
revert_markers (GSimpleAction *action, GVariant *parameter, gpointer workbench)
{
  VtInputs *inputs = vt_workbench_get_inputs (workbench);
  VtMap *map = vt_space_get_map (vt_inputs_get_setup (inputs)->space);

  vt_inputs_set_map (inputs, map->original, vt_inputs_get_map_file (inputs));
}

static void
enable (VtWorkbench *workbench, const char *name, gboolean enabled)
{
  GAction *action = g_action_map_lookup_action (vt_workbench_get_actions (workbench), name);

  g_simple_action_set_enabled (G_SIMPLE_ACTION (action), enabled);
}

static void
update_actions (VtWorkbench *workbench)
{
  VtInputs *inputs = vt_workbench_get_inputs (workbench);
  const VtSetup *setup = vt_inputs_get_setup (inputs);
  gboolean moved = setup != NULL && vt_space_get_map (setup->space)->original != NULL;

  enable (workbench, "save-markers", moved && vt_inputs_get_map_file (inputs) != NULL);
  enable (workbench, "revert-markers", moved);
}

void
vt_marker_actions_add (VtWorkbench *workbench)
{
  static const GActionEntry entries[] = {
    { "save-markers", save_markers },
    { "revert-markers", revert_markers },
  };
  GActionMap *actions = vt_workbench_get_actions (workbench);
  VtDisplay *display = vt_workbench_get_display (workbench);
  g_autoptr (GPropertyAction) move =
      g_property_action_new ("move-markers", display, "markers-movable");

  g_action_map_add_action (actions, G_ACTION (move));
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), workbench);
  VT_FOLLOW (workbench, display, "marker-moved", on_marker_moved);
  VT_FOLLOW (workbench, vt_workbench_get_inputs (workbench), "changed", update_actions);
  update_actions (workbench);
}
