#include "app/model/vt-inputs.h"

#include <glib/gi18n.h>

#include "app/model/vt-property.h"
#include "app/model/vt-scratch.h"
#include "app/model/vt-signal.h"
#include "app/model/vt-versions.h"
#include "app/model/vt-watcher.h"
#include "base/vt-file.h"
#include "base/vt-task.h"
#include "map/vt-key-file.h"

/* The match that the workbench opens on. */
#define FIRST_MAP "crossroads"
static const char *const first_rules[VT_N_TEAMS] = { "ambusher", "rusher" };

/* The documents are borrowed from the store. */
struct _VtInputs
{
  GObject parent_instance;

  GListStore *store;
  VtPlayback *playback;

  VtInputSet accepted;
  VtOpenMap *map, *drawn_map;
  VtRuleDocument *documents[VT_N_SLOTS];
  VtSetup first_match; /* borrows from the set */
  const VtSetup *setup;
  char *errors, *warnings;

  /* All changes since, which load together. */
  VtInputSet wanted;
  VtOpenMap *wanted_map;
  VtRuleDocument *wanted_documents[VT_N_SLOTS];
  gboolean restart;
  gboolean edited[VT_N_SLOTS];
  GString *refusals; /* why rule files could not be opened */

  gboolean busy;
  guint start_idle;
  GCancellable *loading;

  VtWatcher *watcher;
  VtOpenMap *refused_map; /* tried again when it changes */
};

typedef struct
{
  VtInputSet set, before;
  VtLoadReport report;
} Load;

static guint rules_edited_signal, file_opened_signal;

G_DEFINE_FINAL_TYPE (VtInputs, vt_inputs, G_TYPE_OBJECT)

static void
add_map_files (GPtrArray *files, VtOpenMap *map)
{
  GFile *file = map != NULL ? vt_open_map_get_file (map) : NULL;

  if (file == NULL)
    return;
  g_ptr_array_add (files, g_object_ref (file));
  g_ptr_array_add (files, vt_key_file_locate (file));
}

/* A key file may name pictures, which are parts of the map too. */
static void
watch_map (VtInputs *self)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);
  const VtMap *map = self->wanted.map;

  add_map_files (files, self->wanted_map);
  add_map_files (files, self->refused_map);
  for (guint i = 0; map != NULL && map->files[i] != NULL; i++)
    g_ptr_array_add (files, g_file_new_for_path (map->files[i]));
  vt_watcher_set_files (self->watcher, (GFile **) files->pdata, files->len);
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
  g_autoptr (GFile) fallback = vt_file_find (FIRST_MAP, VT_BUILTIN_MAP, NULL);
  Load *load = data;

  g_task_return_boolean (
      task, vt_input_set_load (&load->set, &load->before, fallback, cancellable, &load->report));
}

static gboolean
is_wanted (VtInputs *self, VtRuleDocument *document, VtSlot except)
{
  for (VtSlot slot = 0; slot < VT_N_SLOTS; slot++)
    if (slot != except && self->wanted_documents[slot] == document)
      return TRUE;
  return FALSE;
}

/* Tells the map that was asked for what came of it. Settings that it was refused for do not count,
 * since they are dropped. */
static void
inform_map (VtInputs *self, Load *load)
{
  VtLoadReport *report = &load->report;
  VtOpenMap *map = self->wanted_map;
  const VtSettings *asked = &self->wanted.settings, *kept = &load->set.settings;

  if (!report->prepared || asked->scale != kept->scale || asked->radius != kept->radius)
    return;
  if (report->stored != NULL)
    vt_open_map_set_stored (map, report->stored, report->stamp);
  vt_open_map_set_fault (map, g_steal_pointer (&report->fault));
  if (vt_open_map_get_stored (map) != NULL)
    self->drawn_map = map;
}

/* Gives documents to what the worker put in place of the wanted inputs. */
static void
adopt (VtInputs *self, Load *load)
{
  const VtInputSet *set = &load->set;
  gboolean refused = load->report.fault != NULL;

  inform_map (self, load);
  self->refused_map = refused ? self->wanted_map : NULL;
  if (refused && self->map != NULL)
    self->wanted_map = self->map;
  else if (refused || load->report.from_replay)
    self->wanted_map = vt_documents_open_map (self->store, set->file);
  if (vt_open_map_get_stored (self->wanted_map) == NULL)
    {
      g_autofree char *stamp = set->file != NULL ? vt_map_stamp_files (set->file) : NULL;

      vt_open_map_set_stored (self->wanted_map, set->map, stamp);
    }
  if (self->drawn_map == NULL || (!refused && self->wanted_map != self->map))
    self->drawn_map = self->wanted_map;
  for (VtSlot slot = 0; slot < VT_N_SLOTS; slot++)
    if (set->rules[slot] != self->wanted.rules[slot])
      self->wanted_documents[slot] =
          set->rules[slot] != NULL ? vt_documents_open_copy (self->store, set->rules[slot]) : NULL;
  vt_input_set_clear (&self->wanted);
  self->wanted = vt_input_set_copy (set);
  watch_map (self);
}

/* A document that leaves the match is closed, unless it has unsaved text. */
static void
accept_documents (VtInputs *self)
{
  for (VtSlot slot = 0; slot < VT_N_SLOTS; slot++)
    {
      VtRuleDocument *old = self->documents[slot], *document = self->wanted_documents[slot];

      self->documents[slot] = document;
      if (document != NULL)
        {
          g_object_set (document, "open", TRUE, NULL);
          vt_rule_document_set_space (document, self->accepted.space);
        }
      if (old != NULL && !is_wanted (self, old, VT_N_SLOTS))
        {
          g_object_set (old, "open", vt_rule_document_is_dirty (old), NULL);
          vt_rule_document_set_space (old, NULL);
        }
    }
}

static void
tell_problems (VtInputs *self, const VtLoadReport *report)
{
  GString *errors = self->refusals;

  vt_load_report_add (errors, report->errors->str);
  vt_scratch_shorten_name (errors, vt_inputs_get_chosen_map_file (self));
  for (VtSlot slot = 0; slot < VT_N_SLOTS; slot++)
    if (self->documents[slot] != NULL && vt_rule_document_get_error (self->documents[slot]) != NULL)
      vt_load_report_add (errors, vt_rule_document_get_error (self->documents[slot]));
  vt_scratch_shorten_name (report->warnings, self->accepted.file);
  vt_set_text (self, "warnings", &self->warnings,
               report->warnings->len > 0 ? report->warnings->str : NULL);
  g_free (self->errors);
  self->errors = g_string_free (errors, errors->len == 0);
  self->refusals = g_string_new (NULL);
  vt_notify (self, "errors");
}

/* Settles all before it tells anyone, since they may ask for the next change. */
static void
accept (VtInputs *self, Load *load)
{
  gboolean restart = self->restart || vt_playback_count_panes (self->playback) == 0;
  gboolean edited[VT_N_SLOTS];

  memcpy (edited, self->edited, sizeof edited);
  memset (self->edited, 0, sizeof edited);
  self->restart = FALSE;
  adopt (self, load);
  vt_input_set_clear (&self->accepted);
  self->accepted = vt_input_set_copy (&load->set);
  self->first_match = vt_input_set_get_setup (&self->accepted, 0);
  self->setup = &self->first_match;
  self->map = self->wanted_map;
  accept_documents (self);

  vt_playback_set_recordings (self->playback, load->set.recordings, !restart);
  vt_notify (self, "map");
  vt_notify (self, "drawn-map");
  vt_notify (self, "setup");
  for (guint i = 0; i < load->report.opened->len; i++)
    g_signal_emit (self, file_opened_signal, 0, load->report.opened->pdata[i]);
  for (VtSlot slot = 0; slot < VT_N_SLOTS; slot++)
    if (edited[slot])
      g_signal_emit (self, rules_edited_signal, 0, slot);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  VtInputs *self = VT_INPUTS (source);
  Load *load = g_task_get_task_data (G_TASK (result));

  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;
  g_clear_object (&self->loading);
  if (g_task_propagate_boolean (G_TASK (result), NULL))
    accept (self, load);
  tell_problems (self, &load->report);
  vt_set_flag (self, "busy", &self->busy, self->start_idle != 0 || self->loading != NULL);
}

static gboolean
start_loading (gpointer data)
{
  VtInputs *self = data;
  g_autoptr (GTask) task = NULL;
  Load *load = g_new0 (Load, 1);

  self->start_idle = 0;
  self->loading = g_cancellable_new ();
  if (self->wanted.space == NULL)
    {
      VtOpenMap *map = self->wanted_map;

      vt_input_set_put_map (&self->wanted,
                            self->wanted.map != NULL ? vt_open_map_get_stored (map) : NULL,
                            vt_open_map_get_file (map));
      vt_map_edits_clear (&self->wanted.edits);
      self->wanted.edits = vt_map_edits_copy (vt_open_map_get_edits (map));
    }
  watch_map (self);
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
  vt_set_flag (self, "busy", &self->busy, TRUE);
}

void
vt_inputs_load_now (VtInputs *self)
{
  stop_loading (self);
  start_loading (self);
}

/* With no @rules, as for a document that has never parsed, the slot plays on as it did. */
static void
fill_slot (VtInputs *self, VtSlot slot, VtRuleDocument *document, VtRules *rules)
{
  GFile *origin = vt_rule_document_get_origin (document);

  while (slot > VT_SLOT_OTHER && self->wanted_documents[slot - 1] == NULL
         && self->wanted.recordings[VT_PANE_OF_SLOT (slot) - 1] == NULL)
    slot--;
  /* Slots do not share a built-in file, so that saving it changes the rules of one team only. */
  if (origin != NULL && vt_rule_document_get_file (document) == NULL
      && is_wanted (self, document, slot))
    document = vt_documents_add (self->store, vt_rule_document_load (origin, NULL));
  self->wanted_documents[slot] = document;
  self->edited[slot] = FALSE;
  if (rules != NULL)
    vt_input_set_put_rules (&self->wanted, slot, rules);
  if (slot >= VT_SLOT_OTHER)
    g_clear_object (&self->wanted.replays[VT_PANE_OF_SLOT (slot)]);
}

/* Rules that an experiment played need not be what their file now holds. A team keeps to the file
 * all the same. A contender then leaves it, so that saving does not replace them. */
static void
fill_slot_with_rules (VtInputs *self, VtSlot slot, VtRules *rules)
{
  GFile *file = vt_rule_source_get_file (vt_rules_get_source (rules));
  VtRuleDocument *document =
      file != NULL ? vt_documents_open_rules (self->store, file, NULL) : NULL;
  VtRules *version = document != NULL ? vt_rule_document_find_version (document, rules) : NULL;

  if (version != NULL && vt_rule_source_get_version (vt_rules_get_source (rules)) == 0)
    rules = version;
  if (document == NULL || (slot >= VT_SLOT_OTHER && rules != vt_rule_document_get_rules (document)))
    document = vt_documents_open_copy (self->store, rules);
  fill_slot (self, slot, document, rules);
}

static void
on_rules_saved (VtInputs *self, GParamSpec *spec, VtRuleDocument *document)
{
  for (VtSlot slot = 0; slot < VT_N_SLOTS; slot++)
    if (self->wanted_documents[slot] == document)
      {
        if (vt_rule_document_get_rules (document) != NULL)
          vt_input_set_put_rules (&self->wanted, slot, vt_rule_document_get_rules (document));
        request (self, FALSE);
      }
}

/* A second pane that shows the rules before the edit keeps doing so. */
static void
on_version_added (VtInputs *self, GParamSpec *spec, VtRuleDocument *document)
{
  VtRules *previous = vt_rule_document_get_version (document, 1);

  for (VtSlot slot = 0; slot < VT_N_SLOTS; slot++)
    self->edited[slot] |= self->wanted_documents[slot] == document && previous != NULL;
  if (self->wanted_documents[self->wanted.other_team] == document
      && vt_versions_play_alike (self->wanted.rules[VT_SLOT_OTHER],
                                 vt_rule_document_get_version (document, 2)))
    fill_slot_with_rules (self, VT_SLOT_OTHER, previous);
}

static void
on_file_set (VtInputs *self, GParamSpec *spec, VtRuleDocument *document)
{
  g_signal_emit (self, file_opened_signal, 0, vt_rule_document_get_origin (document));
}

static void
read_map (VtInputs *self, VtOpenMap *map, gboolean restart)
{
  self->wanted_map = map;
  vt_input_set_put_map (&self->wanted, NULL, vt_open_map_get_file (map));
  request (self, restart);
}

static void
on_map_edited (VtInputs *self, GParamSpec *spec, VtOpenMap *map)
{
  if (map == self->wanted_map)
    {
      g_clear_pointer (&self->wanted.space, vt_space_unref);
      request (self, FALSE);
    }
  else if (map == self->drawn_map && self->wanted_map == self->map)
    read_map (self, map, TRUE);
}

static void
on_map_saved (VtInputs *self, GParamSpec *spec, VtOpenMap *map)
{
  if (map == self->wanted_map || (map == self->drawn_map && self->wanted_map == self->map))
    read_map (self, map, FALSE);
}

static void
on_map_file_changed (VtInputs *self, GFile *file)
{
  g_autoptr (GPtrArray) refused = g_ptr_array_new_with_free_func (g_object_unref);

  add_map_files (refused, self->refused_map);
  if (g_ptr_array_find_with_equal_func (refused, file, (GEqualFunc) g_file_equal, NULL))
    read_map (self, self->refused_map, FALSE);
  else if (vt_open_map_get_file (self->wanted_map) != NULL)
    read_map (self, self->wanted_map, FALSE);
}

static void
follow_document (VtInputs *self, guint index)
{
  gpointer document = vt_documents_get (self->store, index);

  if (VT_IS_OPEN_MAP (document))
    {
      VT_FOLLOW (self, document, "notify::edits", on_map_edited);
      VT_FOLLOW (self, document, "notify::file", on_map_saved);
      return;
    }
  VT_FOLLOW (self, document, "notify::rules", on_rules_saved);
  VT_FOLLOW (self, document, "notify::error", on_rules_saved);
  VT_FOLLOW (self, document, "notify::versions", on_version_added);
  VT_FOLLOW (self, document, "notify::file", on_file_set);
}

static void
vt_inputs_dispose (GObject *object)
{
  VtInputs *self = VT_INPUTS (object);

  stop_loading (self);
  g_clear_object (&self->watcher);
  g_clear_object (&self->playback);
  g_clear_object (&self->store);
  G_OBJECT_CLASS (vt_inputs_parent_class)->dispose (object);
}

static void
vt_inputs_finalize (GObject *object)
{
  VtInputs *self = VT_INPUTS (object);

  vt_input_set_clear (&self->accepted);
  vt_input_set_clear (&self->wanted);
  g_string_free (self->refusals, TRUE);
  g_free (self->errors);
  g_free (self->warnings);
  G_OBJECT_CLASS (vt_inputs_parent_class)->finalize (object);
}

static void
vt_inputs_class_init (VtInputsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = vt_inputs_dispose;
  G_OBJECT_CLASS (klass)->finalize = vt_inputs_finalize;
  VT_PROPERTY (klass, VtInputs, setup, G_TYPE_POINTER);
  VT_PROPERTY (klass, VtInputs, map, VT_TYPE_OPEN_MAP);
  VT_PROPERTY (klass, VtInputs, drawn_map, VT_TYPE_OPEN_MAP);
  VT_PROPERTY (klass, VtInputs, busy, G_TYPE_BOOLEAN);
  VT_PROPERTY (klass, VtInputs, errors, G_TYPE_STRING);
  VT_PROPERTY (klass, VtInputs, warnings, G_TYPE_STRING);
  rules_edited_signal = VT_SIGNAL_NEW (klass, "rules-edited", 1, G_TYPE_UINT);
  file_opened_signal = VT_SIGNAL_NEW (klass, "file-opened", 1, G_TYPE_FILE);
}

static void
vt_inputs_init (VtInputs *self)
{
  self->accepted = (VtInputSet){ .settings = vt_settings_default (), .seed = 1 };
  self->wanted = self->accepted;
  self->refusals = g_string_new (NULL);
  self->watcher = vt_watcher_new ();
  VT_FOLLOW (self, self->watcher, "changed", on_map_file_changed);
}

VtInputs *
vt_inputs_new (GListStore *documents, VtPlayback *playback)
{
  VtInputs *self = g_object_new (VT_TYPE_INPUTS, NULL);
  g_autoptr (GFile) map = vt_file_find (FIRST_MAP, VT_BUILTIN_MAP, NULL);

  g_assert (vt_documents_get (documents, 0) == NULL);
  self->store = g_object_ref (documents);
  self->playback = g_object_ref (playback);
  VT_FOLLOW (self, documents, "items-changed", follow_document);
  vt_inputs_set_map_file (self, map);
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    {
      g_autofree char *uri =
          g_strdup_printf ("resource:///org/vantage/Vantage/rules/%s.rules", first_rules[team]);
      g_autoptr (GFile) file = g_file_new_for_uri (uri);

      vt_inputs_set_rules_file (self, (VtSlot) team, file);
    }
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
  return self->busy;
}

const char *
vt_inputs_describe_change (VtInputs *self, const VtSetup *earlier, gboolean any_builtin_map)
{
  g_autofree char *before = vt_settings_to_string (&earlier->settings, TRUE);
  g_autofree char *now = vt_settings_to_string (&self->setup->settings, TRUE);
  GFile *file = self->accepted.file;

  if (!g_str_equal (before, now))
    return _("Out of date: the game settings have changed. Run it again.");
  if (any_builtin_map && file != NULL && !g_file_is_native (file)
      && self->accepted.edits.edited == NULL)
    return NULL;
  if (!g_str_equal (vt_space_get_checksum (earlier->space),
                    vt_space_get_checksum (self->setup->space)))
    return _("Out of date: the map has changed. Run it again.");
  return NULL;
}

VtOpenMap *
vt_inputs_get_map (VtInputs *self)
{
  return self->map;
}

VtOpenMap *
vt_inputs_get_drawn_map (VtInputs *self)
{
  return self->drawn_map;
}

GFile *
vt_inputs_get_map_file (VtInputs *self)
{
  return self->accepted.file;
}

GFile *
vt_inputs_get_chosen_map_file (VtInputs *self)
{
  return self->refused_map != NULL ? vt_open_map_get_file (self->refused_map) : self->accepted.file;
}

VtRuleDocument *
vt_inputs_get_document (VtInputs *self, VtSlot slot)
{
  return self->documents[slot];
}

VtRules *
vt_inputs_get_rules (VtInputs *self, VtSlot slot)
{
  return self->accepted.rules[slot];
}

static VtRules *
get_version (VtInputs *self, VtSlot slot, guint edits_ago)
{
  return self->documents[slot] != NULL
             ? vt_rule_document_get_version (self->documents[slot], edits_ago)
             : NULL;
}

VtRules *
vt_inputs_get_saved_rules (VtInputs *self, VtSlot slot)
{
  VtRules *saved = get_version (self, slot, 0);

  return saved != NULL ? saved : self->accepted.rules[slot];
}

VtRules *
vt_inputs_get_previous_rules (VtInputs *self, VtSlot slot)
{
  return get_version (self, slot, 1);
}

VtTeam
vt_inputs_get_other_team (VtInputs *self)
{
  return self->accepted.other_team;
}

VtSlot
vt_inputs_find_slot (VtInputs *self, guint pane, VtTeam team)
{
  return pane > 0 && team == self->accepted.other_team
                 && self->documents[VT_SLOT_OF_PANE (pane)] != NULL
             ? VT_SLOT_OF_PANE (pane)
             : (VtSlot) team;
}

void
vt_inputs_set_map_file (VtInputs *self, GFile *file)
{
  read_map (self, vt_documents_open_map (self->store, file), FALSE);
}

void
vt_inputs_move_marker (VtInputs *self, VtMarker marker, VtPoint point)
{
  VtSpace *space = self->accepted.space;
  VtPoint place =
      vt_navigation_nearest (vt_space_get_navigation (space), point, vt_space_get_arena (space));

  vt_open_map_move_marker (self->map, marker,
                           vt_point_scale (place, 1 / self->accepted.map->scale));
}

void
vt_inputs_set_document (VtInputs *self, VtSlot slot, VtRuleDocument *document)
{
  fill_slot (self, slot, document, vt_rule_document_get_rules (document));
  request (self, FALSE);
}

void
vt_inputs_set_rules_file (VtInputs *self, VtSlot slot, GFile *file)
{
  g_autoptr (GError) error = NULL;
  VtRuleDocument *document = vt_documents_open_rules (self->store, file, &error);

  if (document == NULL)
    {
      vt_load_report_add (self->refusals, error->message);
      request (self, FALSE);
      return;
    }
  vt_inputs_set_document (self, slot, document);
  g_signal_emit (self, file_opened_signal, 0, file);
}

void
vt_inputs_set_contender (VtInputs *self, guint pane, VtRules *rules)
{
  g_return_if_fail (pane > 0 && pane < VT_MAX_PANES);

  fill_slot_with_rules (self, VT_SLOT_OF_PANE (pane), rules);
  request (self, FALSE);
}

void
vt_inputs_set_other_team (VtInputs *self, VtTeam team)
{
  self->wanted.other_team = team;
  request (self, FALSE);
}

void
vt_inputs_close_panes (VtInputs *self, guint count)
{
  for (guint pane = MAX (count, 1); pane < VT_MAX_PANES; pane++)
    {
      self->wanted_documents[VT_SLOT_OF_PANE (pane)] = NULL;
      vt_input_set_put_rules (&self->wanted, VT_SLOT_OF_PANE (pane), NULL);
      vt_input_set_put_recording (&self->wanted, pane, NULL);
      g_clear_object (&self->wanted.replays[pane]);
    }
  request (self, FALSE);
}

void
vt_inputs_set_settings (VtInputs *self, const VtSettings *settings)
{
  VtInputSet *wanted = &self->wanted;

  if (settings->scale != wanted->settings.scale && wanted->file != NULL)
    vt_input_set_put_map (wanted, NULL, wanted->file);
  else if (settings->radius != wanted->settings.radius
           || settings->sight_range != wanted->settings.sight_range)
    g_clear_pointer (&wanted->space, vt_space_unref);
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
  VtRuleDocument *document = self->wanted_documents[VT_SLOT_RED];
  VtRules *rules = self->wanted.rules[VT_SLOT_RED];

  self->wanted_documents[VT_SLOT_RED] = self->wanted_documents[VT_SLOT_BLUE];
  self->wanted_documents[VT_SLOT_BLUE] = document;
  self->wanted.rules[VT_SLOT_RED] = self->wanted.rules[VT_SLOT_BLUE];
  self->wanted.rules[VT_SLOT_BLUE] = rules;
  self->wanted.other_team = vt_team_other (self->wanted.other_team);
  self->edited[VT_SLOT_RED] = self->edited[VT_SLOT_BLUE] = FALSE;
  request (self, TRUE);
}

/* A map out of a replay lists no files, and its name is never taken for a path. */
static GFile *
find_map_file (const VtMap *map)
{
  g_auto (GStrv) builtin = vt_builtin_list (VT_BUILTIN_MAP);

  return map->files[0] != NULL || g_strv_contains ((const char *const *) builtin, map->name)
             ? vt_file_find (map->name, VT_BUILTIN_MAP, NULL)
             : NULL;
}

/* A study's copy of the map on screen is taken for that map, which so keeps its file. */
static void
put_space (VtInputs *self, VtSpace *space)
{
  const VtSpace *shown = self->wanted.space;
  g_autoptr (GFile) file = NULL;

  if (shown != NULL && g_str_equal (vt_space_get_checksum (space), vt_space_get_checksum (shown))
      && vt_space_get_radius (space) == vt_space_get_radius (shown)
      && vt_space_get_sight_range (space) == vt_space_get_sight_range (shown)
      && g_str_equal (vt_space_get_map (space)->name, vt_space_get_map (shown)->name))
    return;
  file = find_map_file (vt_space_get_map (space));
  self->wanted_map = vt_documents_open_map (self->store, file);
  vt_input_set_put_space (&self->wanted, space, file);
}

void
vt_inputs_set_space (VtInputs *self, VtSpace *space)
{
  put_space (self, space);
  request (self, TRUE);
}

void
vt_inputs_set_rules (VtInputs *self, VtSlot slot, VtRules *rules)
{
  fill_slot_with_rules (self, slot, rules);
  request (self, TRUE);
}

void
vt_inputs_set_branches (VtInputs *self, GArray *branches)
{
  vt_input_set_put_branches (&self->wanted, branches);
  request (self, TRUE);
}

void
vt_inputs_open_match (VtInputs *self, const VtSetup *setup, VtRules *other, VtTeam other_team)
{
  put_space (self, setup->space);
  g_clear_object (&self->wanted.replays[0]);
  vt_inputs_close_panes (self, 1);
  self->wanted_documents[VT_SLOT_RED] = self->wanted_documents[VT_SLOT_BLUE] = NULL;
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    fill_slot_with_rules (self, (VtSlot) team, setup->rules[team]);
  if (other != NULL)
    fill_slot_with_rules (self, VT_SLOT_OTHER, other);
  self->wanted.settings = setup->settings;
  self->wanted.seed = setup->seed;
  self->wanted.other_team = other_team;
  vt_input_set_put_branches (&self->wanted, NULL);
  request (self, TRUE);
}

void
vt_inputs_open_what_if (VtInputs *self, const VtSetup *setup, GArray *branches)
{
  vt_inputs_open_match (self, setup, NULL, self->wanted.other_team);
  vt_input_set_put_branches (&self->wanted, branches);
}

void
vt_inputs_open_replay (VtInputs *self, guint pane, GFile *file)
{
  g_set_object (&self->wanted.replays[pane], file);
  request (self, TRUE);
}
