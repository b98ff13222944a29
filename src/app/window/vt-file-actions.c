#include "app/window/vt-file-actions.h"

#include <glib/gi18n.h>

#include "app/model/vt-signal.h"
#include "app/study/vt-study-actions.h"
#include "app/widgets/vt-chooser.h"
#include "app/widgets/vt-export.h"
#include "base/vt-file.h"
#include "base/vt-task.h"
#include "replay/vt-replay.h"

/* Short enough to read out and to type. */
#define MAX_RANDOM_SEED 100000

static const char *const slot_names[VT_N_SLOTS] = { "red", "blue", "other",
                                                    [VT_N_SLOTS - 1] = "next" };

void
vt_open_files (VtWorkbench *workbench, GFile *const *files, guint count)
{
  VtInputs *inputs = vt_workbench_get_inputs (workbench);
  VtSlot slot = VT_SLOT_RED;
  guint pane = 0;

  for (guint i = 0; i < count; i++)
    {
      g_autofree char *name = g_file_get_basename (files[i]);
      VtFileKinds kind = vt_file_kind_of (name);

      if (kind == VT_FILES_STUDY)
        vt_open_study_window (workbench, files[i]);
      else if (kind == VT_FILES_MAP || (kind == VT_FILES_NONE && i == 0))
        vt_inputs_set_map_file (inputs, files[i]);
      else if (kind == VT_FILES_REPLAY && pane < VT_MAX_PANES)
        vt_inputs_open_replay (inputs, pane++, files[i]);
      else if (kind != VT_FILES_REPLAY && slot < VT_N_SLOTS)
        vt_inputs_set_rules_file (inputs, slot++, files[i]);
    }
}

static void
open_chosen (gpointer workbench, GFile *file)
{
  vt_open_files (workbench, &file, file != NULL);
}

static void
open_any (GSimpleAction *action, GVariant *unused, gpointer workbench)
{
  vt_choose_file_to_open (NULL, _("Open a Map, Rule File, Replay or Study"),
                                   VT_FILES_MAP | VT_FILES_RULES | VT_FILES_REPLAY | VT_FILES_STUDY,
                                   open_chosen, workbench);
}

static void
open_file (GSimpleAction *action, GVariant *uri, gpointer workbench)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  vt_open_files (workbench, &file, 1);
}

/* The chooser is modal, so the workbench can carry the one input that is being chosen. */
static void
set_input (gpointer workbench, GFile *file)
{
  VtInputs *inputs = vt_workbench_get_inputs (workbench);
  const char *input = g_object_get_data (workbench, "vt-input");

  if (file != NULL && g_str_equal (input, "map"))
    vt_inputs_set_map_file (inputs, file);
  for (VtSlot slot = 0; file != NULL && slot < VT_N_SLOTS; slot++)
    if (g_strcmp0 (input, slot_names[slot]) == 0)
      vt_inputs_set_rules_file (inputs, slot, file);
}

static void
choose (GSimpleAction *action, GVariant *target, gpointer workbench)
{
  g_autoptr (GFile) file = NULL;
  g_autoptr (GError) error = NULL;
  const char *input, *name;
  gboolean is_map;

  g_variant_get (target, "(&s&s)", &input, &name);
  is_map = g_str_equal (input, "map");
  g_object_set_data_full (workbench, "vt-input", g_strdup (input), g_free);
  if (*name == '\0')
    vt_choose_file_to_open (NULL, is_map ? _("Open a Map")
                                         : _("Open a Rule File"),
                                              is_map ? VT_FILES_MAP : VT_FILES_RULES, set_input,
                                              workbench);
  else if (g_uri_peek_scheme (name) != NULL)
    file = g_file_new_for_uri (name);
  else
    file = vt_file_find (name, is_map ? VT_BUILTIN_MAP : VT_BUILTIN_RULES, &error);
  if (error != NULL)
    vt_workbench_report (workbench, error);
  set_input (workbench, file);
}

static void
show_replay_beside (gpointer workbench, GFile *file)
{
  if (file != NULL)
    vt_inputs_open_replay (vt_workbench_get_inputs (workbench), 1, file);
}

static void
open_replay_beside (GSimpleAction *action, GVariant *unused, gpointer workbench)
{
  vt_choose_file_to_open (NULL, _("Open a Replay Beside"), VT_FILES_REPLAY, show_replay_beside,
                                   workbench);
}

static void
close_beside (GSimpleAction *action, GVariant *unused, gpointer workbench)
{
  vt_inputs_close_panes (vt_workbench_get_inputs (workbench),
                         vt_playback_count_panes (vt_workbench_get_playback (workbench)) - 1);
}

/* The team whose rules have been edited, red first; or VT_N_TEAMS. */
static VtTeam
find_edited_team (VtInputs *inputs)
{
  VtTeam team = VT_TEAM_RED;

  while (team < VT_N_TEAMS && vt_inputs_get_previous_rules (inputs, (VtSlot) team) == NULL)
    team++;
  return team;
}

static void
show_before_edit (GSimpleAction *action, GVariant *unused, gpointer workbench)
{
  VtInputs *inputs = vt_workbench_get_inputs (workbench);
  VtTeam team = find_edited_team (inputs);

  vt_inputs_set_other_team (inputs, team);
  vt_inputs_set_contender (inputs, 1, vt_inputs_get_previous_rules (inputs, (VtSlot) team));
}

static void
set_other_team (GSimpleAction *action, GVariant *state, gpointer workbench)
{
  gboolean red = g_str_equal (g_variant_get_string (state, NULL), vt_team_name (VT_TEAM_RED));

  vt_inputs_set_other_team (vt_workbench_get_inputs (workbench), red ? VT_TEAM_RED : VT_TEAM_BLUE);
}

static void
swap_teams (GSimpleAction *action, GVariant *unused, gpointer workbench)
{
  vt_inputs_swap_teams (vt_workbench_get_inputs (workbench));
}

static void
new_seed (GSimpleAction *action, GVariant *unused, gpointer workbench)
{
  vt_inputs_set_seed (vt_workbench_get_inputs (workbench), g_random_int_range (1, MAX_RANDOM_SEED));
}

static void
save_in_thread (GTask *task, gpointer file, gpointer recording, GCancellable *cancellable)
{
  GError *error = NULL;

  if (vt_replay_save (recording, file, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_saved (GObject *file, GAsyncResult *result, gpointer workbench)
{
  g_autoptr (GError) error = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    g_signal_emit_by_name (vt_workbench_get_inputs (workbench), "file-opened", file);
  else
    vt_workbench_report (workbench, error);
  vt_export_finish (g_object_get_data (G_OBJECT (result), "vt-export"), error == NULL);
}

static char *
suggest_replay_name (const VtRecording *recording)
{
  const VtSetup *setup = vt_recording_get_setup (recording);
  g_autofree char *red = vt_file_stem (vt_recording_get_rules_name (recording, VT_TEAM_RED));
  g_autofree char *blue = vt_file_stem (vt_recording_get_rules_name (recording, VT_TEAM_BLUE));

  return g_strdup_printf ("%s-%s-%" G_GUINT64_FORMAT ".replay", red, blue, setup->seed);
}

static void
save_replay_as (gpointer workbench, GFile *file)
{
  g_autoptr (VtRecording) recording = g_object_steal_data (workbench, "vt-replay");
  g_autoptr (GTask) task = NULL;
  g_autoptr (GError) error = NULL;
  VtExport *export;

  if (file == NULL || recording == NULL)
    return;
  export = vt_export_begin (workbench, file, &error);
  if (export == NULL)
    {
      vt_workbench_report (workbench, error);
      return;
    }
  task = g_task_new (file, NULL, on_saved, workbench);
  g_object_set_data (G_OBJECT (task), "vt-export", export);
  g_task_set_task_data (task, g_steal_pointer (&recording), (GDestroyNotify) vt_recording_unref);
  vt_task_run_in_thread (task, save_in_thread);
}

/* What is saved is the match on screen now, though a file may change under the chooser. */
static void
save_replay (GSimpleAction *action, GVariant *unused, gpointer workbench)
{
  guint pane = vt_selection_get_pane (vt_workbench_get_selection (workbench));
  VtRecording *recording = vt_playback_get_recording (vt_workbench_get_playback (workbench), pane);
  g_autofree char *name = suggest_replay_name (recording);

  g_object_set_data_full (workbench, "vt-replay", vt_recording_ref (recording),
                          (GDestroyNotify) vt_recording_unref);
  vt_choose_file_to_save (NULL, _("Save Replay"), name, save_replay_as, workbench);
}

static GSimpleAction *
get_action (VtWorkbench *workbench, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (vt_workbench_get_actions (workbench), name));
}

static void
update_actions (VtWorkbench *workbench)
{
  VtInputs *inputs = vt_workbench_get_inputs (workbench);
  VtPlayback *playback = vt_workbench_get_playback (workbench);
  guint n_panes = vt_playback_count_panes (playback);
  gboolean finished = n_panes > 0;

  for (guint pane = 0; pane < n_panes; pane++)
    finished &= vt_recording_get_outcome (vt_playback_get_recording (playback, pane)) != NULL;
  g_simple_action_set_enabled (get_action (workbench, "save-replay"), finished);
  g_simple_action_set_enabled (get_action (workbench, "close-beside"), n_panes > 1);
  g_simple_action_set_enabled (get_action (workbench, "show-before-edit"),
                               find_edited_team (inputs) < VT_N_TEAMS);
  g_simple_action_set_state (
      get_action (workbench, "other-team"),
      g_variant_new_string (vt_team_name (vt_inputs_get_other_team (inputs))));
}

void
vt_file_actions_add (VtWorkbench *workbench)
{
  static const GActionEntry entries[] = {
    { "open", open_any },
    { "open-file", open_file, "s" },
    { "choose", choose, "(ss)" },
    { "open-replay-beside", open_replay_beside },
    { "close-beside", close_beside },
    { "show-before-edit", show_before_edit },
    { "other-team", NULL, "s", "'red'", set_other_team },
    { "swap-teams", swap_teams },
    { "new-seed", new_seed },
    { "save-replay", save_replay },
  };

  g_action_map_add_action_entries (vt_workbench_get_actions (workbench), entries,
                                   G_N_ELEMENTS (entries), workbench);
  update_actions (workbench);
  VT_FOLLOW (workbench, vt_workbench_get_inputs (workbench), "notify::setup", update_actions);
  VT_FOLLOW (workbench, vt_workbench_get_playback (workbench), "notify::last-tick", update_actions);
}
