#include "app/model/vt-input-set.h"

#include "app/model/vt-versions.h"
#include "base/vt-file.h"
#include "replay/vt-replay.h"

/* The match that the workbench opens on. */
static const char *const builtin_match[VT_N_INPUT_FILES] = {
  [VT_SLOT_RED] = "ambusher",
  [VT_SLOT_BLUE] = "rusher",
  [VT_INPUT_MAP] = "crossroads",
};

static void
set_rules (VtRules **place, VtRules *rules)
{
  G_GNUC_UNUSED g_autoptr (VtRules) replaced = *place;

  *place = rules != NULL ? vt_rules_ref (rules) : NULL;
}

void
vt_input_set_put_rules (VtInputSet *set, VtSlot slot, VtRules *rules, GFile *file)
{
  set_rules (&set->rules[slot], rules);
  set_rules (&set->saved[slot], file == NULL ? rules : NULL);
  g_set_object (&set->files[slot], file);
}

static void
copy_slot (VtInputSet *set, const VtInputSet *from, VtSlot slot)
{
  vt_input_set_put_rules (set, slot, from->rules[slot], from->files[slot]);
  set_rules (&set->saved[slot], from->saved[slot]);
  set->is_old[slot] = from->is_old[slot];
}

void
vt_input_set_put_map (VtInputSet *set, VtMap *map, GFile *file)
{
  G_GNUC_UNUSED g_autoptr (VtMap) replaced = set->map;

  set->map = map != NULL ? vt_map_ref (map) : NULL;
  g_clear_pointer (&set->space, vt_space_unref);
  g_set_object (&set->files[VT_INPUT_MAP], file);
}

void
vt_input_set_put_space (VtInputSet *set, VtSpace *space, GFile *file)
{
  VtSpace *kept = space != NULL ? vt_space_ref (space) : NULL;

  vt_input_set_put_map (set, space != NULL ? vt_space_get_map (space) : NULL, file);
  set->space = kept;
}

static void
put_recording (VtInputSet *set, guint pane, VtRecording *recording)
{
  G_GNUC_UNUSED g_autoptr (VtRecording) replaced = set->recordings[pane];

  set->recordings[pane] = recording != NULL ? vt_recording_ref (recording) : NULL;
}

VtInputSet
vt_input_set_copy (const VtInputSet *set)
{
  VtInputSet copy = { .other_team = set->other_team, .settings = set->settings, .seed = set->seed };

  if (set->space != NULL)
    vt_input_set_put_space (&copy, set->space, set->files[VT_INPUT_MAP]);
  else
    vt_input_set_put_map (&copy, set->map, set->files[VT_INPUT_MAP]);
  for (VtSlot slot = 0; slot < VT_N_SLOTS; slot++)
    copy_slot (&copy, set, slot);
  for (guint pane = 0; pane < VT_MAX_PANES; pane++)
    {
      g_set_object (&copy.replays[pane], set->replays[pane]);
      put_recording (&copy, pane, set->recordings[pane]);
    }
  return copy;
}

void
vt_input_set_clear (VtInputSet *set)
{
  vt_input_set_put_map (set, NULL, NULL);
  for (VtSlot slot = 0; slot < VT_N_SLOTS; slot++)
    vt_input_set_put_rules (set, slot, NULL, NULL);
  for (guint pane = 0; pane < VT_MAX_PANES; pane++)
    {
      g_clear_object (&set->replays[pane]);
      put_recording (set, pane, NULL);
    }
}

VtSetup
vt_input_set_get_setup (const VtInputSet *set, guint pane)
{
  VtSetup setup = {
    set->space,
    { set->rules[VT_SLOT_RED], set->rules[VT_SLOT_BLUE] },
    set->settings,
    set->seed,
  };

  if (pane > 0)
    setup.rules[set->other_team] = set->rules[VT_SLOT_OTHER];
  return setup;
}

VtLoadReport
vt_load_report_new (void)
{
  return (VtLoadReport){
    .errors = g_string_new (NULL),
    .warnings = g_string_new (NULL),
    .opened = g_ptr_array_new_with_free_func (g_object_unref),
  };
}

void
vt_load_report_clear (VtLoadReport *report)
{
  g_string_free (report->errors, TRUE);
  g_string_free (report->warnings, TRUE);
  g_ptr_array_unref (report->opened);
  for (guint i = 0; i < VT_N_INPUT_FILES; i++)
    g_clear_object (&report->refused[i]);
}

/* Once only, though both teams may play one file. */
static void
add_line (GString *lines, const char *line)
{
  if (strstr (lines->str, line) == NULL)
    g_string_append_printf (lines, "%s%s", lines->len > 0 ? "\n" : "", line);
}

static void
add_warnings (VtLoadReport *report, const char *const *warnings)
{
  for (guint i = 0; warnings[i] != NULL; i++)
    add_line (report->warnings, warnings[i]);
}

static void
report_file (VtLoadReport *report, guint index, GFile *file, const GError *error)
{
  if (error != NULL)
    {
      add_line (report->errors, error->message);
      g_set_object (&report->refused[index], file);
    }
  else if (file != NULL)
    g_ptr_array_add (report->opened, g_object_ref (file));
}

/* Names in a replay are never taken for files. */
static void
load_replay (VtInputSet *set, guint pane, GCancellable *cancellable, VtLoadReport *report)
{
  g_autoptr (GFile) file = g_steal_pointer (&set->replays[pane]);
  g_autoptr (GError) error = NULL;
  g_autoptr (VtRecording) recording = vt_replay_load (file, cancellable, &error);
  const VtSetup *setup;

  if (recording == NULL)
    {
      add_line (report->errors, error->message);
      return;
    }
  g_ptr_array_add (report->opened, g_object_ref (file));
  put_recording (set, pane, recording);
  if (set->files[VT_SLOT_OTHER] != NULL || set->rules[VT_SLOT_OTHER] != NULL)
    {
      vt_input_set_put_rules (set, VT_SLOT_OTHER, NULL, NULL);
      if (pane == 0)
        put_recording (set, 1, NULL);
    }
  if (pane > 0)
    return;

  setup = vt_recording_get_setup (recording);
  vt_input_set_put_space (set, setup->space, NULL);
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    if (setup->rules[team] != NULL)
      vt_input_set_put_rules (set, (VtSlot) team, setup->rules[team], NULL);
  set->settings = setup->settings;
  set->seed = setup->seed;
  report->from_replay = TRUE;
}

static gboolean
are_same_rules (const VtRules *a, const VtRules *b)
{
  return g_str_equal (vt_rules_get_name (a), vt_rules_get_name (b))
         && g_str_equal (vt_rules_get_text (a), vt_rules_get_text (b))
         && vt_versions_play_alike (a, b);
}

/* Rules that an experiment played need not be what their file holds, and are then named for that.
 * In the second pane they also leave the file, so that saving it does not replace them. */
static void
relate_to_file (VtInputSet *set, VtSlot slot)
{
  g_autoptr (VtRules) saved = vt_rules_load (set->files[slot], vt_game_vocabulary (), NULL);
  g_autoptr (VtRules) marked = NULL;

  if (saved != NULL && !vt_versions_play_alike (saved, set->rules[slot]))
    marked = vt_version_mark (set->rules[slot], saved, set->is_old[slot]);
  if (marked != NULL && slot == VT_SLOT_OTHER)
    {
      vt_input_set_put_rules (set, slot, marked, NULL);
      return;
    }
  if (saved != NULL)
    set_rules (&set->rules[slot], marked != NULL ? marked : saved);
  set_rules (&set->saved[slot], saved != NULL ? saved : set->rules[slot]);
}

static void
load_rules (VtInputSet *set, const VtInputSet *before, VtSlot slot, VtLoadReport *report)
{
  g_autoptr (GError) error = NULL;
  GFile *file = set->files[slot];

  if (set->saved[slot] != NULL || file == NULL)
    return;
  if (set->rules[slot] != NULL)
    {
      relate_to_file (set, slot);
      return;
    }

  /* The rules' own warnings are for the editor to show. */
  set->saved[slot] = vt_rules_load (file, vt_game_vocabulary (), &error);
  report_file (report, slot, file, error);
  if (set->saved[slot] == NULL)
    copy_slot (set, before, slot);
  else if (before->rules[slot] != NULL && are_same_rules (set->saved[slot], before->rules[slot]))
    set_rules (&set->rules[slot], before->rules[slot]);
  else
    set_rules (&set->rules[slot], set->saved[slot]);
}

static void
load_space (VtInputSet *set,
            const VtInputSet *before,
            GCancellable *cancellable,
            VtLoadReport *report)
{
  g_autoptr (GError) error = NULL;
  GFile *file = set->files[VT_INPUT_MAP];

  if (set->space != NULL || (set->map == NULL && file == NULL))
    return;
  if (set->map == NULL)
    set->map = vt_map_load (file, set->settings.scale, cancellable, &error);
  if (set->map != NULL)
    set->space = vt_space_new (set->map, set->settings.radius, set->settings.sight_range,
                               cancellable, &error);
  report_file (report, VT_INPUT_MAP, file, error);

  if (set->space != NULL)
    add_warnings (report, vt_space_get_warnings (set->space));
  else
    {
      vt_input_set_put_space (set, before->space, before->files[VT_INPUT_MAP]);
      set->settings = before->settings;
    }
}

static void
load_files (VtInputSet *set,
            const VtInputSet *before,
            GCancellable *cancellable,
            VtLoadReport *report)
{
  for (VtSlot slot = 0; slot < VT_N_SLOTS; slot++)
    load_rules (set, before, slot, report);
  load_space (set, before, cancellable, report);
}

static void
choose_builtin_files (VtInputSet *set)
{
  if (set->space == NULL)
    set->files[VT_INPUT_MAP] = vt_file_find (builtin_match[VT_INPUT_MAP], VT_BUILTIN_MAP, NULL);
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    if (set->rules[team] == NULL)
      set->files[team] = vt_file_find (builtin_match[team], VT_BUILTIN_RULES, NULL);
}

static void
renew_recording (VtInputSet *set, const VtInputSet *before, guint pane, VtLoadReport *report)
{
  VtSetup setup = vt_input_set_get_setup (set, pane);
  VtSetup old = vt_input_set_get_setup (before, pane);
  g_autofree char *settings = vt_settings_to_string (&setup.settings, TRUE);
  g_autofree char *old_settings = vt_settings_to_string (&old.settings, TRUE);

  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    {
      g_auto (GStrv) warnings = vt_setup_check_places (setup.space, setup.rules[team]);
      add_warnings (report, (const char *const *) warnings);
    }
  if (setup.space == old.space && setup.rules[VT_TEAM_RED] == old.rules[VT_TEAM_RED]
      && setup.rules[VT_TEAM_BLUE] == old.rules[VT_TEAM_BLUE] && setup.seed == old.seed
      && g_str_equal (settings, old_settings))
    {
      put_recording (set, pane, before->recordings[pane]);
      return;
    }

  put_recording (set, pane, NULL);
  set->recordings[pane] = vt_recording_new (&setup);
}

gboolean
vt_input_set_load (VtInputSet *set,
                   const VtInputSet *before,
                   GCancellable *cancellable,
                   VtLoadReport *report)
{
  for (guint pane = 0; pane < VT_MAX_PANES; pane++)
    if (set->replays[pane] != NULL)
      load_replay (set, pane, cancellable, report);
  load_files (set, before, cancellable, report);
  choose_builtin_files (set);
  load_files (set, before, cancellable, report);
  if (set->space == NULL || set->rules[VT_SLOT_RED] == NULL || set->rules[VT_SLOT_BLUE] == NULL)
    return FALSE;

  if (!report->from_replay)
    renew_recording (set, before, 0, report);
  if (set->rules[VT_SLOT_OTHER] != NULL)
    renew_recording (set, before, 1, report);
  return TRUE;
}
