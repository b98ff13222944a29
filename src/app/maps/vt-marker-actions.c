#include "app/maps/vt-marker-actions.h"

#include <glib/gi18n.h>

#include "app/model/vt-scratch.h"
#include "app/model/vt-signal.h"
#include "app/widgets/vt-chooser.h"
#include "app/widgets/vt-unsaved.h"
#include "base/vt-file.h"
#include "map/vt-key-file.h"
#include "map/vt-map-limits.h"

/* Moved markers that are neither saved nor given up. They may outlast their map's time on screen,
 * until the user has been asked about them. */
typedef struct
{
  VtMap *map; /* NULL if there are none */
  GFile *file;
  guint ask_timeout;
  gboolean asking;
} Moves;

static Moves *
get_moves (VtWorkbench *workbench)
{
  return g_object_get_data (G_OBJECT (workbench), "vt-marker-moves");
}

static void
forget_moves (Moves *moves)
{
  g_clear_pointer (&moves->map, vt_map_unref);
  g_clear_object (&moves->file);
  g_clear_handle_id (&moves->ask_timeout, g_source_remove);
}

static void
moves_free (gpointer moves)
{
  forget_moves (moves);
  g_free (moves);
}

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

/* A built-in or unsaved map has no folder for a key file, so the user chooses one for a copy of it.
 * NULL with no @error if they cancel. */
static GFile *
copy_map (VtWorkbench *workbench, GFile *source, GError **error)
{
  g_autofree char *name = g_file_get_basename (source);
  g_autoptr (GBytes) drawing = vt_file_read (source, VT_MAP_MAX_BYTES, NULL, error);
  g_autoptr (GFile) copy = NULL;

  if (drawing != NULL)
    copy = vt_choose_file_blocking (GTK_WIDGET (vt_workbench_get_window (workbench)),
                                    _("Save a Copy of the Map"), name);
  if (copy == NULL
      || !vt_file_write (copy, g_bytes_get_data (drawing, NULL), g_bytes_get_size (drawing), error))
    return NULL;
  return g_steal_pointer (&copy);
}

/* Returns the map that they were saved beside, or NULL if they were not saved. */
static GFile *
save_moves (VtWorkbench *workbench)
{
  Moves *moves = get_moves (workbench);
  g_autoptr (VtMap) map = vt_map_ref (moves->map);
  g_autoptr (GFile) source = g_object_ref (moves->file);
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = !g_file_is_native (source) || vt_scratch_holds (source)
                               ? copy_map (workbench, source, &error)
                               : g_object_ref (source);

  if (file != NULL && vt_key_file_save_markers (file, map, &error))
    {
      g_autoptr (GFile) key_file = vt_key_file_locate (file);
      g_autofree char *name = vt_file_describe (key_file);

      vt_workbench_notice (workbench, _("Markers saved in %s"), name);
      forget_moves (moves);
      return g_steal_pointer (&file);
    }
  if (error != NULL)
    vt_workbench_report (workbench, error);
  return NULL;
}

static void
save_markers (GSimpleAction *action, GVariant *parameter, gpointer workbench)
{
  g_autoptr (GFile) file = get_moves (workbench)->map != NULL ? save_moves (workbench) : NULL;

  if (file != NULL)
    vt_inputs_set_map_file (vt_workbench_get_inputs (workbench), file);
}

static void
revert_markers (GSimpleAction *action, GVariant *parameter, gpointer workbench)
{
  VtInputs *inputs = vt_workbench_get_inputs (workbench);
  VtMap *map = vt_space_get_map (vt_inputs_get_setup (inputs)->space);

  forget_moves (get_moves (workbench));
  vt_inputs_set_map (inputs, map->original, vt_inputs_get_map_file (inputs));
}

/* TRUE if the user neither saves nor discards the moves. */
static gboolean
keeps_moves (VtWorkbench *workbench)
{
  Moves *moves = get_moves (workbench);
  g_autofree char *name = NULL;
  g_autofree char *question = NULL;
  g_autoptr (GFile) saved = NULL;
  VtUnsavedAnswer answer;

  if (moves->map == NULL)
    return FALSE;
  name = vt_file_stem (moves->map->name);
  question = g_strdup_printf (_("Save the moved markers of “%s”?"), name);
  moves->asking = TRUE;
  answer = vt_unsaved_ask (vt_workbench_get_window (workbench), question);
  if (answer == VT_UNSAVED_SAVE)
    saved = save_moves (workbench);
  moves->asking = FALSE;
  return answer != VT_UNSAVED_DISCARD && saved == NULL;
}

/* There are many ways to leave a map, so the question comes afterwards, and cancelling goes back.
 */
static void
ask_about_left_map (gpointer workbench)
{
  Moves *moves = get_moves (workbench);

  moves->ask_timeout = 0;
  if (keeps_moves (workbench))
    vt_inputs_set_map (vt_workbench_get_inputs (workbench), moves->map, moves->file);
  else
    forget_moves (moves);
}

static void
follow_map (VtWorkbench *workbench)
{
  VtInputs *inputs = vt_workbench_get_inputs (workbench);
  VtMap *map = vt_space_get_map (vt_inputs_get_setup (inputs)->space);
  GFile *file = vt_inputs_get_map_file (inputs);
  Moves *moves = get_moves (workbench);

  if (moves->asking || moves->ask_timeout != 0)
    return;
  if (moves->map != NULL && map->original != moves->map->original)
    moves->ask_timeout = g_timeout_add_once (0, ask_about_left_map, workbench);
  else if (map->original != NULL && file != NULL)
    {
      forget_moves (moves);
      moves->map = vt_map_ref (map);
      moves->file = g_object_ref (file);
    }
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

  g_object_set_data_full (G_OBJECT (workbench), "vt-marker-moves", g_new0 (Moves, 1), moves_free);
  g_action_map_add_action (actions, G_ACTION (move));
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), workbench);
  VT_FOLLOW (workbench, display, "marker-moved", on_marker_moved);
  VT_FOLLOW (workbench, vt_workbench_get_inputs (workbench), "notify::setup", update_actions);
  VT_FOLLOW (workbench, vt_workbench_get_inputs (workbench), "notify::setup", follow_map);
  g_signal_connect (workbench, "keep-open", G_CALLBACK (keeps_moves), NULL);
  update_actions (workbench);
}
