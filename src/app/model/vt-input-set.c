#include "app/model/vt-input-set.h"

#include "map/vt-floor.h"
#include "replay/vt-replay.h"

void
vt_input_set_put_rules (VtInputSet *set, VtSlot slot, VtRules *rules)
{
  G_GNUC_UNUSED g_autoptr (VtRules) replaced = set->rules[slot];

  set->rules[slot] = rules != NULL ? vt_rules_ref (rules) : NULL;
}

void
vt_input_set_put_map (VtInputSet *set, VtMap *map, GFile *file)
{
  G_GNUC_UNUSED g_autoptr (VtMap) replaced = set->map;

  set->map = map != NULL ? vt_map_ref (map) : NULL;
  g_clear_pointer (&set->space, vt_space_unref);
  g_set_object (&set->file, file);
}

void
vt_input_set_put_space (VtInputSet *set, VtSpace *space, GFile *file)
{
  VtSpace *kept = space != NULL ? vt_space_ref (space) : NULL;

  vt_input_set_put_map (set, space != NULL ? vt_space_get_map (space) : NULL, file);
  set->space = kept;
}

void
vt_input_set_put_branches (VtInputSet *set, GArray *branches)
{
  G_GNUC_UNUSED g_autoptr (GArray) replaced = set->branches;

  set->branches = branches != NULL && branches->len > 0 ? g_array_ref (branches) : NULL;
}

void
vt_input_set_put_recording (VtInputSet *set, guint pane, VtRecording *recording)
{
  G_GNUC_UNUSED g_autoptr (VtRecording) replaced = set->recordings[pane];

  set->recordings[pane] = recording != NULL ? vt_recording_ref (recording) : NULL;
}

VtInputSet
vt_input_set_copy (const VtInputSet *set)
{
  VtInputSet copy = { .edits = vt_map_edits_copy (&set->edits),
                      .other_team = set->other_team,
                      .settings = set->settings,
                      .seed = set->seed };

  if (set->space != NULL)
    vt_input_set_put_space (&copy, set->space, set->file);
  else
    vt_input_set_put_map (&copy, set->map, set->file);
  vt_input_set_put_branches (&copy, set->branches);
  for (VtSlot slot = 0; slot < VT_N_SLOTS; slot++)
    vt_input_set_put_rules (&copy, slot, set->rules[slot]);
  for (guint pane = 0; pane < VT_MAX_PANES; pane++)
    {
      g_set_object (&copy.replays[pane], set->replays[pane]);
      vt_input_set_put_recording (&copy, pane, set->recordings[pane]);
    }
  return copy;
}

void
vt_input_set_clear (VtInputSet *set)
{
  vt_map_edits_clear (&set->edits);
  vt_input_set_put_branches (set, NULL);
  vt_input_set_put_map (set, NULL, NULL);
  for (VtSlot slot = 0; slot < VT_N_SLOTS; slot++)
    vt_input_set_put_rules (set, slot, NULL);
  for (guint pane = 0; pane < VT_MAX_PANES; pane++)
    {
      g_clear_object (&set->replays[pane]);
      vt_input_set_put_recording (set, pane, NULL);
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
    setup.rules[set->other_team] = set->rules[VT_SLOT_OF_PANE (pane)];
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
  g_clear_pointer (&report->stored, vt_map_unref);
  g_free (report->stamp);
  g_clear_pointer (&report->fault, vt_map_fault_free);
}

void
vt_load_report_add (GString *lines, const char *line)
{
  if (strstr (lines->str, line) == NULL)
    g_string_append_printf (lines, "%s%s", lines->len > 0 ? "\n" : "", line);
}

static void
add_warnings (VtLoadReport *report, const char *const *warnings)
{
  for (guint i = 0; warnings[i] != NULL; i++)
    vt_load_report_add (report->warnings, warnings[i]);
}

/* A replay ends a comparison of rules. Names in it are never taken for files. */
static void
load_replay (VtInputSet *set, guint pane, GCancellable *cancellable, VtLoadReport *report)
{
  g_autoptr (GFile) file = g_steal_pointer (&set->replays[pane]);
  g_autoptr (GError) error = NULL;
  g_autoptr (VtRecording) recording = vt_replay_load (file, cancellable, &error);
  const VtSetup *setup;

  if (recording == NULL)
    {
      vt_load_report_add (report->errors, error->message);
      return;
    }
  g_ptr_array_add (report->opened, g_object_ref (file));
  for (guint other = 1; other < VT_MAX_PANES; other++)
    if (set->rules[VT_SLOT_OF_PANE (other)] != NULL)
      {
        vt_input_set_put_rules (set, VT_SLOT_OF_PANE (other), NULL);
        vt_input_set_put_recording (set, other, NULL);
      }
  vt_input_set_put_recording (set, pane, recording);
  if (pane > 0)
    return;
  setup = vt_recording_get_setup (recording);
  vt_input_set_put_space (set, setup->space, NULL);
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    if (setup->rules[team] != NULL)
      vt_input_set_put_rules (set, (VtSlot) team, setup->rules[team]);
  vt_input_set_put_branches (set, vt_recording_get_branches (recording));
  set->settings = setup->settings;
  set->seed = setup->seed;
  report->from_replay = TRUE;
}

/* The report tells of the first map that is tried, and not of one that stands in for it. */
static gboolean
load_space (VtInputSet *set, GCancellable *cancellable, VtLoadReport *report)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (VtMap) stored = g_steal_pointer (&set->map);
  gboolean is_first = !report->prepared, reads = stored == NULL;

  report->prepared = TRUE;
  /* Stamped first, so that a change during the reading is not missed. */
  if (reads && is_first)
    report->stamp = vt_map_stamp_files (set->file);
  if (reads)
    stored = vt_map_load_to_edit (set->file, set->settings.scale, cancellable, &error);
  if (reads && is_first && stored != NULL)
    report->stored = vt_map_ref (stored);
  if (stored != NULL)
    set->map = vt_map_edits_apply (&set->edits, stored, set->file, cancellable, &error);
  if (set->map != NULL && set->map->document != NULL && set->map->n_shapes == 0)
    vt_floor_refuse_blank (set->map, &error);
  else if (set->map != NULL)
    set->space = vt_space_new (set->map, set->settings.radius, set->settings.sight_range,
                               cancellable, &error);
  if (set->space == NULL)
    {
      vt_load_report_add (report->errors, error->message);
      if (is_first)
        report->fault = vt_map_fault_find (set->map, set->settings.radius, error);
      return FALSE;
    }
  add_warnings (report, vt_space_get_warnings (set->space));
  if (reads)
    g_ptr_array_add (report->opened, g_object_ref (set->file));
  return TRUE;
}

static void
renew_recording (VtInputSet *set, const VtInputSet *before, guint pane, VtLoadReport *report)
{
  VtSetup setup = vt_input_set_get_setup (set, pane);
  VtSetup old = vt_input_set_get_setup (before, pane);
  g_autofree char *settings = vt_settings_to_string (&setup.settings, TRUE);
  g_autofree char *old_settings = vt_settings_to_string (&old.settings, TRUE);
  g_autoptr (VtRecording) recording = NULL;

  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    {
      g_auto (GStrv) warnings = vt_setup_check_places (setup.space, setup.rules[team]);

      add_warnings (report, (const char *const *) warnings);
    }
  gboolean changed = before->recordings[pane] == NULL || setup.space != old.space
                     || setup.rules[VT_TEAM_RED] != old.rules[VT_TEAM_RED]
                     || setup.rules[VT_TEAM_BLUE] != old.rules[VT_TEAM_BLUE]
                     || setup.seed != old.seed || !g_str_equal (settings, old_settings);
  if (pane == 0 && changed && set->branches == before->branches)
    vt_input_set_put_branches (set, NULL);
  if (changed || (pane == 0 && set->branches != before->branches))
    recording = vt_recording_new_branched (&setup, pane == 0 ? set->branches : NULL);
  vt_input_set_put_recording (set, pane, recording != NULL ? recording : before->recordings[pane]);
}

gboolean
vt_input_set_load (VtInputSet *set,
                   const VtInputSet *before,
                   GFile *fallback,
                   GCancellable *cancellable,
                   VtLoadReport *report)
{
  for (guint pane = 0; pane < VT_MAX_PANES; pane++)
    if (set->replays[pane] != NULL)
      load_replay (set, pane, cancellable, report);
  if (set->space == NULL && !load_space (set, cancellable, report))
    {
      vt_input_set_put_space (set, before->space, before->space != NULL ? before->file : fallback);
      set->settings = before->settings;
      vt_map_edits_clear (&set->edits);
      set->edits = vt_map_edits_copy (&before->edits);
    }
  if (set->space == NULL && !load_space (set, cancellable, report))
    return FALSE;
  if (!report->from_replay)
    renew_recording (set, before, 0, report);
  for (guint pane = 1; pane < VT_MAX_PANES; pane++)
    if (set->rules[VT_SLOT_OF_PANE (pane)] != NULL)
      renew_recording (set, before, pane, report);
  return TRUE;
}
