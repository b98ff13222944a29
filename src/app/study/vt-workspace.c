#include "app/study/vt-workspace.h"

#include "app/model/vt-signal.h"
#include "app/model/vt-versions.h"

#define KIND "window"
#define KEY "workspace"

/* Milliseconds. A running playhead is not worth a write several times a second. */
#define DELAY 200
#define PLAYING_DELAY 5000

/* The rules; and the URI of their file if the slot plays whatever that holds, or else "". */
#define SLOT_TYPE "(vs)"

/* The map's URI or "", its key in the study, the settings, the seed, and whether contenders play
 * for blue. */
#define MATCH_FORMAT "(&s&s&stb)"

/* The playhead, whether it runs, the pane of the selection, and the selected bots. */
#define VIEW_FORMAT "(dbu@au)"

struct _VtWorkspace
{
  GObject parent_instance;

  VtWorkbench *workbench;
  VtInputs *inputs;
  VtPlayback *playback;
  VtSelection *selection;

  GVariant *kept;  /* the contents that the study has */
  gboolean is_due; /* their view is still to be restored */
  guint timeout, delay;
};

G_DEFINE_FINAL_TYPE (VtWorkspace, vt_workspace, G_TYPE_OBJECT)

static VtStudy *
get_study (VtWorkspace *self)
{
  return vt_open_study_get_study (vt_workbench_get_study (self->workbench));
}

static GVariant *
pack_uri (GFile *file)
{
  return g_variant_new_take_string (file != NULL ? g_file_get_uri (file) : g_strdup (""));
}

static GVariant *
pack_slots (VtWorkspace *self)
{
  GVariantBuilder slots = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a" SLOT_TYPE));

  for (VtSlot slot = 0; slot < VT_N_SLOTS && vt_inputs_get_rules (self->inputs, slot) != NULL;
       slot++)
    {
      VtRules *rules = vt_inputs_get_rules (self->inputs, slot);
      VtRuleDocument *document = vt_inputs_get_document (self->inputs, slot);
      VtRules *saved = document != NULL ? vt_rule_document_get_rules (document) : NULL;
      gboolean follows =
          document != NULL && (saved == NULL || vt_versions_play_alike (saved, rules));

      g_variant_builder_add (&slots, "(v@s)", vt_stored_rules_pack (rules),
                             pack_uri (follows ? vt_rule_document_get_origin (document) : NULL));
    }
  return g_variant_builder_end (&slots);
}

static GVariant *
pack_tabs (VtWorkspace *self)
{
  GListStore *documents = vt_workbench_get_documents (self->workbench);
  GVariantBuilder tabs = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_STRING_ARRAY);
  gpointer document;

  for (guint i = 0; (document = vt_documents_get (documents, i)) != NULL; i++)
    if (VT_IS_RULE_DOCUMENT (document) && vt_rule_document_is_open (document)
        && vt_rule_document_get_file (document) != NULL)
      g_variant_builder_add_value (&tabs, pack_uri (vt_rule_document_get_file (document)));
  return g_variant_builder_end (&tabs);
}

void
vt_workspace_write (VtWorkspace *self)
{
  const VtSetup *setup = vt_inputs_get_setup (self->inputs);
  g_autoptr (VtEntry) entry = vt_entry_new (KIND, KEY);
  GVariantDict contents = G_VARIANT_DICT_INIT (NULL);
  guint n_bots;
  const guint *bots = vt_selection_get_bots (self->selection, &n_bots);

  g_clear_handle_id (&self->timeout, g_source_remove);
  if (setup == NULL)
    return;
  g_variant_dict_insert (
      &contents, "match", "(@s@s@stb)", pack_uri (vt_inputs_get_map_file (self->inputs)),
      vt_entry_add_space (entry, setup->space), vt_stored_settings_pack (&setup->settings),
      setup->seed, vt_inputs_get_other_team (self->inputs) == VT_TEAM_BLUE);
  g_variant_dict_insert_value (&contents, "slots", pack_slots (self));
  g_variant_dict_insert_value (&contents, "branches",
                               vt_stored_branches_pack (vt_recording_get_branches (
                                   vt_playback_get_recording (self->playback, 0))));
  g_variant_dict_insert_value (&contents, "tabs", pack_tabs (self));
  g_variant_dict_insert (
      &contents, "view", VIEW_FORMAT, vt_playback_get_position (self->playback),
      vt_playback_get_playing (self->playback), vt_selection_get_pane (self->selection),
      g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32, bots, n_bots, sizeof *bots));
  vt_entry_set_contents (entry, &contents);
  if (self->kept != NULL && g_variant_equal (self->kept, entry->contents))
    return;
  g_clear_pointer (&self->kept, g_variant_unref);
  self->kept = g_variant_ref (entry->contents);
  vt_open_study_add_later (vt_workbench_get_study (self->workbench), entry);
}

static void
on_write_due (gpointer data)
{
  VtWorkspace *self = data;

  self->timeout = 0;
  vt_workspace_write (self);
}

static void
write_within (VtWorkspace *self, guint delay)
{
  if (self->timeout != 0 && self->delay <= delay)
    return;
  g_clear_handle_id (&self->timeout, g_source_remove);
  self->delay = delay;
  self->timeout = g_timeout_add_once (delay, on_write_due, self);
}

static void
on_changed (VtWorkspace *self)
{
  write_within (self, DELAY);
}

static void
on_tick (VtWorkspace *self)
{
  write_within (self, vt_playback_get_playing (self->playback) ? PLAYING_DELAY : DELAY);
}

static void
restore_view (VtWorkspace *self)
{
  g_autoptr (GVariant) selected = NULL;
  const guint *bots;
  double position;
  gboolean playing;
  gsize n_bots;
  guint pane;

  if (!g_variant_lookup (self->kept, "view", VIEW_FORMAT, &position, &playing, &pane, &selected))
    return;
  vt_playback_pause_at (self->playback, fmin (fmax (position, 0), G_MAXINT));
  vt_playback_set_playing (self->playback, playing);
  bots = g_variant_get_fixed_array (selected, &n_bots, sizeof *bots);
  if (pane < vt_playback_count_panes (self->playback))
    vt_selection_set_bots (self->selection, pane, bots, n_bots);
}

static void
on_setup_changed (VtWorkspace *self)
{
  if (self->is_due)
    restore_view (self);
  self->is_due = FALSE;
  on_changed (self);
}

/* NULL if there is no such file, or no longer. */
static GFile *
find_file (const char *uri)
{
  g_autoptr (GFile) file = vt_stored_file_new (uri);

  return file != NULL
                 && g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL)
                        == G_FILE_TYPE_REGULAR
             ? g_steal_pointer (&file)
             : NULL;
}

static gboolean
is_file (const char *uri, GFile *file)
{
  g_autoptr (GFile) found = find_file (uri);

  return found != NULL && g_file_equal (found, file);
}

static gboolean
has_files (const char *map, GVariant *slots, const GPtrArray *asked)
{
  guint first = asked->len > 0 && is_file (map, asked->pdata[0]);

  for (guint i = first; i < asked->len; i++)
    {
      const char *uri = "";

      if (i - first < g_variant_n_children (slots))
        g_variant_get_child (slots, i - first, "(v&s)", NULL, &uri);
      if (!is_file (uri, asked->pdata[i]))
        return FALSE;
    }
  return TRUE;
}

static void
restore_map (VtWorkspace *self, const char *uri, const char *key)
{
  g_autoptr (GFile) file = find_file (uri);
  g_autoptr (VtSpace) space =
      file == NULL ? vt_entries_read_space (get_study (self), key, NULL, NULL) : NULL;

  if (file != NULL)
    vt_inputs_set_map_file (self->inputs, file);
  else if (space != NULL)
    vt_inputs_set_space (self->inputs, space);
}

/* The stored rules go in first, and so play on if their file no longer parses. */
static void
restore_slot (VtWorkspace *self, GVariant *slots, VtSlot slot)
{
  g_autoptr (GVariant) stored = NULL;
  g_autoptr (VtRules) rules = NULL;
  g_autoptr (GFile) file = NULL;
  const char *uri;

  g_variant_get_child (slots, slot, "(v&s)", &stored, &uri);
  rules = vt_stored_rules_unpack (get_study (self), stored, NULL);
  file = find_file (uri);
  if (rules != NULL)
    vt_inputs_set_rules (self->inputs, slot, rules);
  if (file != NULL)
    vt_inputs_set_rules_file (self->inputs, slot, file);
}

static void
restore_tabs (VtWorkspace *self)
{
  g_autofree const char **uris = NULL;

  g_variant_lookup (self->kept, "tabs", "^a&s", &uris);
  for (guint i = 0; uris != NULL && uris[i] != NULL; i++)
    {
      g_autoptr (GFile) file = find_file (uris[i]);
      VtRuleDocument *document =
          file != NULL
              ? vt_documents_open_rules (vt_workbench_get_documents (self->workbench), file, NULL)
              : NULL;

      if (document != NULL)
        g_object_set (document, "open", TRUE, NULL);
    }
}

gboolean
vt_workspace_restore (VtWorkspace *self, const GPtrArray *asked)
{
  g_autoptr (VtEntry) entry = vt_entries_find (get_study (self), KIND, KEY, NULL);
  g_autoptr (GVariant) slots = NULL;
  g_autoptr (GVariant) stored_branches = NULL;
  g_autoptr (GArray) branches = NULL;
  const char *map, *key, *stored_settings;
  gboolean other_is_blue;
  VtSettings settings;
  guint64 seed;

  if (entry == NULL
      || !g_variant_lookup (entry->contents, "match", MATCH_FORMAT, &map, &key, &stored_settings,
                            &seed, &other_is_blue)
      || !g_variant_lookup (entry->contents, "slots", "@a" SLOT_TYPE, &slots)
      || !vt_stored_settings_unpack (get_study (self), stored_settings, &settings, NULL)
      || !has_files (map, slots, asked))
    return FALSE;

  self->kept = g_variant_ref (entry->contents);
  self->is_due = TRUE;
  vt_inputs_set_settings (self->inputs, &settings);
  vt_inputs_set_seed (self->inputs, MIN (seed, VT_MAX_SEED));
  vt_inputs_set_other_team (self->inputs, other_is_blue ? VT_TEAM_BLUE : VT_TEAM_RED);
  restore_map (self, map, key);
  for (VtSlot slot = 0; slot < MIN (g_variant_n_children (slots), VT_N_SLOTS); slot++)
    restore_slot (self, slots, slot);
  stored_branches = g_variant_lookup_value (entry->contents, "branches", NULL);
  branches = vt_stored_branches_unpack (get_study (self), stored_branches, NULL);
  vt_inputs_set_branches (self->inputs, branches);
  restore_tabs (self);
  return TRUE;
}

static void
follow_documents (VtWorkspace *self, guint first)
{
  GListStore *documents = vt_workbench_get_documents (self->workbench);
  gpointer document;

  for (guint i = first; (document = vt_documents_get (documents, i)) != NULL; i++)
    VT_FOLLOW (self, document, "notify::open", on_changed);
}

static void
vt_workspace_finalize (GObject *object)
{
  VtWorkspace *self = VT_WORKSPACE (object);

  g_clear_handle_id (&self->timeout, g_source_remove);
  g_clear_pointer (&self->kept, g_variant_unref);
  G_OBJECT_CLASS (vt_workspace_parent_class)->finalize (object);
}

static void
vt_workspace_class_init (VtWorkspaceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = vt_workspace_finalize;
}

static void
vt_workspace_init (VtWorkspace *self)
{
}

VtWorkspace *
vt_workspace_new (VtWorkbench *workbench)
{
  VtWorkspace *self = g_object_new (VT_TYPE_WORKSPACE, NULL);

  self->workbench = workbench;
  self->inputs = vt_workbench_get_inputs (workbench);
  self->playback = vt_workbench_get_playback (workbench);
  self->selection = vt_workbench_get_selection (workbench);
  VT_FOLLOW (self, self->inputs, "notify::setup", on_setup_changed);
  VT_FOLLOW (self, self->playback, "notify::tick", on_tick);
  VT_FOLLOW (self, self->playback, "notify::playing", on_changed);
  VT_FOLLOW (self, self->selection, "notify::bots", on_changed);
  VT_FOLLOW (self, vt_workbench_get_documents (workbench), "items-changed", follow_documents);
  follow_documents (self, 0);
  return self;
}
