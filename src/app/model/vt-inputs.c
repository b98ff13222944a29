#include "app/model/vt-inputs.h"

#include <glib/gi18n.h>

#include "app/model/vt-input-set.h"
#include "app/model/vt-property.h"
#include "app/model/vt-signal.h"
#include "app/model/vt-versions.h"
#include "app/model/vt-watcher.h"
#include "base/vt-file.h"
#include "base/vt-task.h"
#include "map/vt-key-file.h"

struct _VtInputs
{
  GObject parent_instance;

  VtPlayback *playback;
  VtInputSet accepted;
  VtSetup first_match; /* borrows from it */
  const VtSetup *setup;
  VtEdits *edits;

  /* All changes since, which load together. */
  VtInputSet wanted;
  gboolean restart;
  gboolean edited[VT_N_SLOTS];
  guint start_idle;
  GCancellable *loading;

  VtWatcher *watcher;
  GFile *refused[VT_N_INPUT_FILES]; /* tried again when they change */
  GHashTable *foreign_names;        /* those that replays gave, which lead to no file */
};

typedef struct
{
  VtInputSet set, before;
  VtLoadReport report;
} Load;

enum
{
  CHANGED,
  RULES_EDITED,
  BUSY_CHANGED,
  LOADED,
  FILE_OPENED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (VtInputs, vt_inputs, G_TYPE_OBJECT)

static gboolean
are_same_file (GFile *a, GFile *b)
{
  return a != NULL && b != NULL && g_file_equal (a, b);
}

static GFile *
get_key_file (GFile *map)
{
  return map != NULL ? vt_key_file_locate (map) : NULL;
}

static void
watch_files (VtInputs *self)
{
  g_autoptr (GFile) key_file = get_key_file (self->wanted.files[VT_INPUT_MAP]);
  g_autoptr (GFile) refused_key_file = get_key_file (self->refused[VT_INPUT_MAP]);
  GFile *files[2 + 2 * VT_N_INPUT_FILES] = { key_file, refused_key_file };

  for (guint i = 0; i < VT_N_INPUT_FILES; i++)
    {
      files[2 + 2 * i] = self->wanted.files[i];
      files[3 + 2 * i] = self->refused[i];
    }
  vt_watcher_set_files (self->watcher, files, G_N_ELEMENTS (files));
}

static void
load_free (gpointer data)
{
  Load *load = data;

  vt_input_set_clear (&load->set);
  vt_input_set_clear (&load->before);
  vt_load_report_clear (&load->report);
  g_free (load);
}

static void
load_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Load *load = data;

  g_task_return_boolean (task,
                         vt_input_set_load (&load->set, &load->before, cancellable, &load->report));
}

static void
remember_files (VtInputs *self, const Load *load)
{
  const VtLoadReport *report = &load->report;

  if (report->from_replay)
    {
      g_hash_table_add (self->foreign_names, g_strdup (load->set.map->name));
      for (VtTeam team = 0; team < VT_N_TEAMS; team++)
        g_hash_table_add (self->foreign_names,
                          g_strdup (vt_rules_get_name (load->set.rules[team])));
    }
  for (guint i = 0; i < report->opened->len; i++)
    {
      g_autofree char *name = vt_file_describe (report->opened->pdata[i]);

      g_hash_table_remove (self->foreign_names, name);
      g_signal_emit (self, signals[FILE_OPENED], 0, report->opened->pdata[i]);
    }
}

/* Whether the second pane shows @slot's file as it was before its last edit. */
static gboolean
shows_previous (VtInputs *self, VtSlot slot)
{
  return slot == (VtSlot) self->accepted.other_team
         && vt_versions_play_alike (self->accepted.rules[VT_SLOT_OTHER],
                                    vt_inputs_get_previous_rules (self, slot));
}

static void
accept (VtInputs *self, const Load *load, const gboolean *edited, gboolean restart)
{
  const VtInputSet *set = &load->set, *before = &load->before;
  gboolean differs[VT_N_SLOTS];

  for (VtSlot slot = 0; slot < VT_N_SLOTS; slot++)
    {
      gboolean follows = shows_previous (self, slot);

      differs[slot] = edited[slot] && set->saved[slot] != NULL && before->saved[slot] != NULL
                      && !vt_versions_play_alike (set->saved[slot], before->saved[slot]);
      if (differs[slot])
        vt_edits_add (self->edits, set->saved[slot], before->saved[slot]);
      if (differs[slot] && follows && set->rules[VT_SLOT_OTHER] != NULL)
        vt_inputs_set_other (self, (VtTeam) slot, before->saved[slot]);
    }
  vt_input_set_clear (&self->accepted);
  self->accepted = vt_input_set_copy (set);
  self->first_match = vt_input_set_get_setup (&self->accepted, 0);
  self->setup = &self->first_match;

  vt_playback_set_recordings (self->playback, set->recordings[0], set->recordings[1], !restart);
  vt_notify (self, "setup");
  for (VtSlot slot = 0; slot < VT_N_SLOTS; slot++)
    if (differs[slot])
      g_signal_emit (self, signals[RULES_EDITED], 0, slot, before->saved[slot], set->saved[slot]);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  VtInputs *self = VT_INPUTS (source);
  const Load *load = g_task_get_task_data (G_TASK (result));
  const VtLoadReport *report = &load->report;
  gboolean playable = g_task_propagate_boolean (G_TASK (result), NULL);
  gboolean restart = self->restart;
  gboolean edited[VT_N_SLOTS];
  GFile *refused_rules = NULL;

  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;

  /* Settle first, since handlers may ask for the next change. */
  g_clear_object (&self->loading);
  vt_input_set_clear (&self->wanted);
  self->wanted = vt_input_set_copy (playable ? &load->set : &self->accepted);
  self->restart = FALSE;
  for (VtSlot slot = 0; slot < VT_N_SLOTS; slot++)
    {
      edited[slot] = self->edited[slot];
      self->edited[slot] &= report->refused[slot] != NULL; /* mending it completes the edit */
      if (refused_rules == NULL)
        refused_rules = report->refused[slot];
    }
  for (guint i = 0; i < VT_N_INPUT_FILES; i++)
    g_set_object (&self->refused[i], report->refused[i]);
  watch_files (self);

  g_signal_emit (self, signals[LOADED], 0, report->errors->len > 0 ? report->errors->str : NULL,
                 report->warnings->len > 0 ? report->warnings->str : NULL, refused_rules);
  if (playable)
    {
      remember_files (self, load);
      accept (self, load, edited, restart);
    }
  g_signal_emit (self, signals[BUSY_CHANGED], 0);
}

static gboolean
start_loading (gpointer data)
{
  VtInputs *self = data;
  g_autoptr (GTask) task = NULL;
  Load *load = g_new0 (Load, 1);

  self->start_idle = 0;
  self->loading = g_cancellable_new ();
  watch_files (self);
  load->set = vt_input_set_copy (&self->wanted);
  load->before = vt_input_set_copy (&self->accepted);
  load->report = vt_load_report_new ();
  task = g_task_new (self, self->loading, on_loaded, NULL);
  g_task_set_task_data (task, load, load_free);
  vt_task_run_in_thread (task, load_in_thread);
  return G_SOURCE_REMOVE;
}

static void
stop_loading (VtInputs *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  g_clear_handle_id (&self->start_idle, g_source_remove);
}

/* Loads what is wanted, once the caller has made all of its changes. */
static void
request (VtInputs *self, gboolean restart)
{
  stop_loading (self);
  self->restart |= restart;
  self->start_idle = g_idle_add_full (G_PRIORITY_HIGH, start_loading, self, NULL);
  g_signal_emit (self, signals[BUSY_CHANGED], 0);
}

void
vt_inputs_load_now (VtInputs *self)
{
  stop_loading (self);
  start_loading (self);
}

static gboolean
is_part_of_map (GFile *file, GFile *map)
{
  g_autoptr (GFile) key_file = get_key_file (map);

  return are_same_file (file, map) || are_same_file (file, key_file);
}

static void
reload_file (VtInputs *self, GFile *file)
{
  VtInputSet *wanted = &self->wanted;

  for (VtSlot slot = 0; slot < VT_N_SLOTS; slot++)
    if (are_same_file (file, wanted->files[slot]) || are_same_file (file, self->refused[slot]))
      {
        self->edited[slot] |= are_same_file (file, self->accepted.files[slot]);
        vt_input_set_put_rules (wanted, slot, NULL, file);
      }
  if (is_part_of_map (file, wanted->files[VT_INPUT_MAP]))
    vt_input_set_put_map (wanted, NULL, wanted->files[VT_INPUT_MAP]);
  else if (is_part_of_map (file, self->refused[VT_INPUT_MAP]))
    vt_input_set_put_map (wanted, NULL, self->refused[VT_INPUT_MAP]);
  request (self, FALSE);
}

static void
vt_inputs_dispose (GObject *object)
{
  VtInputs *self = VT_INPUTS (object);

  stop_loading (self);
  g_clear_object (&self->watcher);
  g_clear_object (&self->playback);
  g_clear_pointer (&self->foreign_names, g_hash_table_unref);
  vt_input_set_clear (&self->accepted);
  vt_input_set_clear (&self->wanted);
  g_clear_pointer (&self->edits, vt_edits_free);
  for (guint i = 0; i < VT_N_INPUT_FILES; i++)
    g_clear_object (&self->refused[i]);
  G_OBJECT_CLASS (vt_inputs_parent_class)->dispose (object);
}

static void
vt_inputs_class_init (VtInputsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = vt_inputs_dispose;

  VT_PROPERTY (klass, VtInputs, setup, G_TYPE_POINTER);
  signals[RULES_EDITED] =
      VT_SIGNAL_NEW (klass, "rules-edited", 3, G_TYPE_UINT, G_TYPE_POINTER, G_TYPE_POINTER);
  signals[BUSY_CHANGED] = VT_SIGNAL_NEW (klass, "busy-changed", 0);
  signals[LOADED] = VT_SIGNAL_NEW (klass, "loaded", 3, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_FILE);
  signals[FILE_OPENED] = VT_SIGNAL_NEW (klass, "file-opened", 1, G_TYPE_FILE);
}

static void
vt_inputs_init (VtInputs *self)
{
  self->accepted = (VtInputSet){ .settings = vt_settings_default (), .seed = 1 };
  self->wanted = self->accepted;
  self->foreign_names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->edits = vt_edits_new ();
  self->watcher = vt_watcher_new ();
  VT_FOLLOW (self, self->watcher, "changed", reload_file);
}

VtInputs *
vt_inputs_new (VtPlayback *playback)
{
  VtInputs *self = g_object_new (VT_TYPE_INPUTS, NULL);

  self->playback = g_object_ref (playback);
  request (self, TRUE);
  return self;
}

const VtSetup *
vt_inputs_get_setup (VtInputs *self)
{
  return self->setup;
}

gboolean
vt_inputs_is_busy (VtInputs *self)
{
  return self->start_idle != 0 || self->loading != NULL;
}

GFile *
vt_inputs_get_map_file (VtInputs *self)
{
  return self->accepted.files[VT_INPUT_MAP];
}

GFile *
vt_inputs_get_rules_file (VtInputs *self, VtSlot slot)
{
  return self->accepted.files[slot];
}

VtRules *
vt_inputs_get_rules (VtInputs *self, VtSlot slot)
{
  return self->accepted.rules[slot];
}

VtRules *
vt_inputs_get_saved_rules (VtInputs *self, VtSlot slot)
{
  return self->accepted.saved[slot];
}

VtRules *
vt_inputs_get_previous_rules (VtInputs *self, VtSlot slot)
{
  return vt_edits_find_previous (self->edits, self->accepted.saved[slot]);
}

VtTeam
vt_inputs_get_other_team (VtInputs *self)
{
  return self->accepted.other_team;
}

void
vt_inputs_set_map_file (VtInputs *self, GFile *file)
{
  vt_input_set_put_map (&self->wanted, NULL, file);
  request (self, TRUE);
}

void
vt_inputs_set_map (VtInputs *self, VtMap *map, GFile *file)
{
  vt_input_set_put_map (&self->wanted, map, file);
  request (self, TRUE);
}

static void
choose_rules (VtInputs *self, VtSlot slot, VtRules *rules, GFile *file)
{
  vt_input_set_put_rules (&self->wanted, slot, rules, file);
  self->wanted.is_old[slot] = vt_edits_have_replaced (self->edits, rules);
  self->edited[slot] = FALSE;
  if (slot == VT_SLOT_OTHER)
    g_clear_object (&self->wanted.replays[1]);
  if (slot == VT_SLOT_OTHER && rules == NULL && file == NULL)
    g_clear_pointer (&self->wanted.recordings[1], vt_recording_unref);
}

void
vt_inputs_set_rules_file (VtInputs *self, VtSlot slot, GFile *file)
{
  choose_rules (self, slot, NULL, file);
  request (self, file != NULL);
}

static GFile *
find_file (VtInputs *self, const char *name, VtBuiltinKind kind)
{
  return g_hash_table_contains (self->foreign_names, name) ? NULL : vt_file_find (name, kind, NULL);
}

static void
choose_loaded_rules (VtInputs *self, VtSlot slot, VtRules *rules)
{
  g_autoptr (GFile) file =
      rules != NULL ? find_file (self, vt_rules_get_name (rules), VT_BUILTIN_RULES) : NULL;

  choose_rules (self, slot, rules, file);
}

void
vt_inputs_set_other (VtInputs *self, VtTeam team, VtRules *rules)
{
  choose_loaded_rules (self, VT_SLOT_OTHER, rules);
  vt_inputs_set_other_team (self, team);
}

void
vt_inputs_set_other_team (VtInputs *self, VtTeam team)
{
  self->wanted.other_team = team;
  request (self, FALSE);
}

void
vt_inputs_set_settings (VtInputs *self, const VtSettings *settings)
{
  VtInputSet *wanted = &self->wanted;
  GFile *file = wanted->files[VT_INPUT_MAP];

  if (settings->scale != wanted->settings.scale && file != NULL)
    vt_input_set_put_map (wanted, NULL, file);
  else if (settings->radius != wanted->settings.radius
           || settings->sight_range != wanted->settings.sight_range)
    vt_input_set_put_map (wanted, wanted->map, file);
  wanted->settings = *settings;
  request (self, TRUE);
}

void
vt_inputs_set_seed (VtInputs *self, guint64 seed)
{
  self->wanted.seed = seed;
  request (self, TRUE);
}

void
vt_inputs_swap_teams (VtInputs *self)
{
  g_auto (VtInputSet) old = vt_input_set_copy (&self->wanted);

  choose_rules (self, VT_SLOT_RED, old.rules[VT_SLOT_BLUE], old.files[VT_SLOT_BLUE]);
  choose_rules (self, VT_SLOT_BLUE, old.rules[VT_SLOT_RED], old.files[VT_SLOT_RED]);
  self->wanted.other_team = vt_team_other (old.other_team);
  request (self, TRUE);
}

void
vt_inputs_rules_saved (VtInputs *self, VtSlot slot, GFile *file)
{
  vt_input_set_put_rules (&self->wanted, slot, NULL, file);
  self->edited[slot] = TRUE;
  reload_file (self, file);
}

void
vt_inputs_open_match (VtInputs *self, const VtSetup *setup, VtRules *other, VtTeam other_team)
{
  g_autoptr (GFile) file = find_file (self, vt_space_get_map (setup->space)->name, VT_BUILTIN_MAP);

  g_clear_object (&self->wanted.replays[0]);
  vt_input_set_put_space (&self->wanted, setup->space, file);
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    choose_loaded_rules (self, (VtSlot) team, setup->rules[team]);
  self->wanted.settings = setup->settings;
  self->wanted.seed = setup->seed;
  choose_loaded_rules (self, VT_SLOT_OTHER, other);
  self->wanted.other_team = other_team;
  request (self, TRUE);
}

void
vt_inputs_open_replay (VtInputs *self, guint pane, GFile *file)
{
  g_set_object (&self->wanted.replays[pane], file);
  request (self, TRUE);
}

void
vt_inputs_close_second_pane (VtInputs *self)
{
  vt_inputs_set_rules_file (self, VT_SLOT_OTHER, NULL);
}

const char *
vt_inputs_describe_change (VtInputs *self, const VtSetup *earlier, gboolean any_builtin_map)
{
  g_autofree char *before = vt_settings_to_string (&earlier->settings, TRUE);
  g_autofree char *now = vt_settings_to_string (&self->setup->settings, TRUE);
  GFile *file = vt_inputs_get_map_file (self);

  if (!g_str_equal (before, now))
    return _("Out of date: the game settings have changed. Run it again.");
  if (any_builtin_map && file != NULL && !g_file_is_native (file)
      && vt_space_get_map (self->setup->space)->original == NULL)
    return NULL;
  if (!g_str_equal (vt_space_get_checksum (earlier->space),
                    vt_space_get_checksum (self->setup->space)))
    return _("Out of date: the map has changed. Run it again.");
  return NULL;
}
