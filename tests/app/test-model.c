/* The window's model, with no window: documents, loading, watching, playing and the heatmap. */
#include <glib/gstdio.h>

#include "app/model/vt-drafts.h"
#include "app/model/vt-workbench.h"
#include "base/vt-file.h"
#include "charts/vt-labels.h"
#include "replay/vt-replay.h"

typedef struct
{
  VtWorkbench *workbench;
  VtPlayback *playback;
  VtInputs *inputs;
  char *folder;
  char *errors, *warnings;
  guint n_loads, n_edits;
} Fixture;

static void
on_loaded (Fixture *fixture)
{
  g_free (fixture->warnings);
  g_free (fixture->errors);
  g_object_get (fixture->inputs, "errors", &fixture->errors, "warnings", &fixture->warnings, NULL);
  fixture->n_loads++;
}

static void
on_rules_edited (Fixture *fixture, guint slot)
{
  g_assert_nonnull (vt_inputs_get_previous_rules (fixture->inputs, slot));
  fixture->n_edits++;
}

#define WAIT_FOR(condition)                                                                        \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

static void
settle (Fixture *fixture)
{
  while (vt_inputs_is_busy (fixture->inputs) || vt_playback_is_growing (fixture->playback))
    g_main_context_iteration (NULL, TRUE);
}

static VtRecording *
get_recording (Fixture *fixture, guint pane)
{
  return vt_playback_get_recording (fixture->playback, pane);
}

static GFile *
write_file (Fixture *fixture, const char *name, const char *text)
{
  GFile *file = g_file_new_build_filename (fixture->folder, name, NULL);

  g_assert_true (vt_file_write (file, text, strlen (text), NULL));
  return file;
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  VtSettings settings = vt_settings_default ();

  fixture->folder = g_dir_make_tmp (NULL, NULL);
  fixture->workbench = vt_workbench_new (NULL);
  fixture->playback = vt_workbench_get_playback (fixture->workbench);
  fixture->inputs = vt_workbench_get_inputs (fixture->workbench);
  g_signal_connect_swapped (fixture->inputs, "notify::errors", G_CALLBACK (on_loaded), fixture);
  g_signal_connect_swapped (fixture->inputs, "rules-edited", G_CALLBACK (on_rules_edited), fixture);
  settings.time_limit = 5;
  vt_inputs_set_settings (fixture->inputs, &settings);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GDir) listing = g_dir_open (fixture->folder, 0, NULL);

  settle (fixture);
  g_object_add_weak_pointer (G_OBJECT (fixture->workbench), (gpointer *) &fixture->workbench);
  g_object_unref (fixture->workbench);
  WAIT_FOR (fixture->workbench == NULL);
  g_free (fixture->errors);
  g_free (fixture->warnings);
  for (const char *name; (name = g_dir_read_name (listing)) != NULL;)
    {
      g_autofree char *path = g_build_filename (fixture->folder, name, NULL);
      g_remove (path);
    }
  g_rmdir (fixture->folder);
  g_free (fixture->folder);
}

static void
test_playhead (Fixture *fixture, gconstpointer data)
{
  VtPlayback *playback = fixture->playback;

  settle (fixture);
  g_assert_true (vt_playback_get_playing (playback));
  vt_playback_set_speed (playback, 2);
  vt_playback_advance (playback, 0.5);
  g_assert_cmpuint (vt_playback_get_tick (playback), ==, VT_TICKS_PER_SECOND);

  vt_playback_advance (playback, 1000);
  g_assert_cmpuint (vt_playback_get_tick (playback), ==, 5 * VT_TICKS_PER_SECOND);
  g_assert_false (vt_playback_get_playing (playback));
  vt_playback_set_playing (playback, TRUE);
  g_assert_cmpuint (vt_playback_get_tick (playback), ==, 0);
  vt_playback_seek (playback, -3);
  g_assert_cmpfloat (vt_playback_get_position (playback), ==, 0);
}

static void
test_bad_input (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) rules = write_file (fixture, "bad.rules", "\nwhen helth < 3 then flee\n");
  g_autoptr (GFile) map = write_file (fixture, "bad.dia", "no drawing");
  VtRecording *recording;

  /* With no match yet, the built-in file stands in. */
  vt_inputs_set_rules_file (fixture->inputs, VT_SLOT_BLUE, rules);
  settle (fixture);
  g_assert_nonnull (strstr (fixture->errors, "bad.rules:2:6"));
  recording = get_recording (fixture, 0);
  g_assert_cmpstr (vt_recording_get_rules_name (recording, VT_TEAM_BLUE), ==, "rusher");

  vt_playback_pause_at (fixture->playback, 30);
  vt_inputs_set_map_file (fixture->inputs, map);
  vt_inputs_open_replay (fixture->inputs, 0, rules);
  settle (fixture);
  g_assert_nonnull (strstr (fixture->errors, "bad.dia"));
  g_assert_true (get_recording (fixture, 0) == recording);
  g_assert_cmpuint (vt_playback_get_tick (fixture->playback), ==, 30);
}

static void
test_choosing_keeps_the_playhead (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) rules = write_file (fixture, "mine.rules", "otherwise camp\n");
  g_autoptr (GFile) map = vt_file_find ("meadow", VT_BUILTIN_MAP, NULL);

  settle (fixture);
  vt_playback_pause_at (fixture->playback, 30);
  vt_inputs_set_rules_file (fixture->inputs, VT_SLOT_RED, rules);
  vt_inputs_set_map_file (fixture->inputs, map);
  settle (fixture);
  g_assert_cmpstr (vt_space_get_map (vt_inputs_get_setup (fixture->inputs)->space)->name, ==,
                   "meadow");
  g_assert_cmpuint (vt_playback_get_tick (fixture->playback), ==, 30);
  g_assert_false (vt_playback_get_playing (fixture->playback));
}

static void
test_edit_on_disk (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = write_file (fixture, "mine.rules", "otherwise camp\n");
  const VtParting *parting;
  guint count;

  vt_inputs_set_rules_file (fixture->inputs, VT_SLOT_RED, file);
  settle (fixture);
  vt_playback_pause_at (fixture->playback, 60);
  g_object_unref (write_file (fixture, "mine.rules",
                              "when time > 2 and bot_number = 3 then sneak\notherwise camp\n"));
  while (fixture->n_edits == 0)
    g_main_context_iteration (NULL, TRUE);
  settle (fixture);
  g_assert_cmpuint (vt_playback_get_tick (fixture->playback), ==, 60);
  g_assert_cmpint (vt_recording_get_pose (get_recording (fixture, 0), 2, 60).state, ==,
                   VT_STATE_SNEAK);

  vt_inputs_set_contender (fixture->inputs, 1,
                           vt_inputs_get_previous_rules (fixture->inputs, VT_SLOT_RED));
  while ((parting = vt_playback_list_partings (fixture->playback, &count)) == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (parting->bot, ==, 2);
  g_assert_cmpfloat_with_epsilon (parting->tick, 2 * VT_TICKS_PER_SECOND + 1, 1.5);
  g_assert_cmpuint (fixture->n_edits, ==, 1);

  vt_inputs_close_panes (fixture->inputs, 1);
  settle (fixture);
  g_assert_cmpuint (vt_playback_count_panes (fixture->playback), ==, 1);
}

/* As the editor does. */
static void
save (Fixture *fixture, VtSlot slot, const char *text)
{
  g_autoptr (GFile) file = g_file_new_build_filename (fixture->folder, "mine.rules", NULL);
  VtRuleDocument *document;

  settle (fixture);
  document = vt_inputs_get_document (fixture->inputs, slot);
  vt_rule_document_replace_text (document, text);
  g_assert_true (vt_rule_document_save (document, file, NULL));
  g_assert_false (vt_rule_document_is_dirty (document));
  settle (fixture);
}

static void
assert_plays (Fixture *fixture, guint pane, VtTeam team, const char *stem, const char *text)
{
  VtRecording *recording = get_recording (fixture, pane);
  g_autofree char *played = vt_label_team_version (recording, team);

  g_assert_cmpstr (played, ==, stem);
  g_assert_cmpstr (vt_recording_get_rules_text (recording, team), ==, text);
}

static void
test_edit_follows_its_file (Fixture *fixture, gconstpointer data)
{
  VtInputs *inputs = fixture->inputs;

  settle (fixture);
  save (fixture, VT_SLOT_RED, "otherwise camp\n");
  save (fixture, VT_SLOT_RED, "otherwise sneak\n");
  vt_inputs_swap_teams (inputs);
  settle (fixture);
  g_assert_null (vt_inputs_get_previous_rules (inputs, VT_SLOT_RED));

  vt_playback_pause_at (fixture->playback, 60);
  vt_inputs_set_contender (inputs, 1, vt_inputs_get_previous_rules (inputs, VT_SLOT_BLUE));
  settle (fixture);
  assert_plays (fixture, 1, VT_TEAM_BLUE, "mine v1", "otherwise camp\n");
  g_assert_cmpuint (vt_playback_get_tick (fixture->playback), ==, 60);

  save (fixture, VT_SLOT_BLUE, "otherwise flee\n");
  assert_plays (fixture, 0, VT_TEAM_BLUE, "mine v3", "otherwise flee\n");
  assert_plays (fixture, 1, VT_TEAM_BLUE, "mine v2", "otherwise sneak\n");
}

static void
test_variant_is_no_edit (Fixture *fixture, gconstpointer data)
{
  const char *text = "when time > 1 then camp\notherwise sneak\n";
  g_autoptr (VtRules) variant = NULL;
  VtSetup setup;

  settle (fixture);
  save (fixture, VT_SLOT_RED, text);
  setup = *vt_inputs_get_setup (fixture->inputs);
  setup.rules[VT_TEAM_RED] = variant = vt_rules_without_line (setup.rules[VT_TEAM_RED], 1, NULL);
  vt_inputs_open_match (fixture->inputs, &setup, NULL, VT_TEAM_RED);
  settle (fixture);
  assert_plays (fixture, 0, VT_TEAM_RED, "mine (without line 1)", text);
  g_assert_cmpint (vt_recording_get_pose (get_recording (fixture, 0), 0, 60).state, ==,
                   VT_STATE_SNEAK);

  fixture->n_edits = 0;
  save (fixture, VT_SLOT_RED, text);
  assert_plays (fixture, 0, VT_TEAM_RED, "mine", text);
  g_assert_cmpuint (fixture->n_edits, ==, 0);
}

static void
test_mended_copy_is_an_edit (Fixture *fixture, gconstpointer data)
{
  settle (fixture);
  save (fixture, VT_SLOT_RED, "otherwise cmap\n");
  g_object_unref (write_file (fixture, "mine.rules", "otherwise camp\n"));
  while (fixture->errors != NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpstr (vt_rules_get_name (vt_inputs_get_previous_rules (fixture->inputs, VT_SLOT_RED)),
                   ==, "ambusher");
}

/* The first of red's diagnostics after @line that has @words, or NULL. */
static const VtDiagnostic *
find_problem (Fixture *fixture, const char *words, guint line)
{
  const GPtrArray *problems =
      vt_rule_document_get_diagnostics (vt_inputs_get_document (fixture->inputs, VT_SLOT_RED));

  for (guint i = 0; i < problems->len; i++)
    {
      const VtDiagnostic *problem = problems->pdata[i];

      if (problem->line > line && strstr (problem->message, words) != NULL)
        return problem;
    }
  return NULL;
}

static void
test_flapping_is_marked (Fixture *fixture, gconstpointer data)
{
  save (fixture, VT_SLOT_RED, "when state = camp then sneak\n\notherwise camp\n");
  WAIT_FOR (find_problem (fixture, "for", 0) != NULL);
  g_assert_cmpuint (find_problem (fixture, "for", 0)->line, ==, 1);
  g_assert_cmpuint (find_problem (fixture, "for", 1)->line, ==, 3);
  save (fixture, VT_SLOT_RED, "when state = camp then sneak for 3 s\n\notherwise camp for 3 s\n");
  g_assert_null (find_problem (fixture, "for", 0));
}

static void
test_outside_change_is_kept (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = NULL;
  g_autoptr (GError) error = NULL;
  VtRuleDocument *document;

  save (fixture, VT_SLOT_RED, "otherwise camp\n");
  document = vt_inputs_get_document (fixture->inputs, VT_SLOT_RED);
  vt_rule_document_replace_text (document, "otherwise flee\n");
  /* No notice of this change can have come. */
  file = write_file (fixture, "mine.rules", "otherwise sneak\n");
  g_assert_false (vt_rule_document_save (document, file, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  vt_rule_document_revert (document);
  g_assert_false (vt_rule_document_is_dirty (document));
  gtk_source_buffer_undo (GTK_SOURCE_BUFFER (document));
  g_assert_true (vt_rule_document_save (document, file, NULL));
  settle (fixture);
  assert_plays (fixture, 0, VT_TEAM_RED, "mine v3", "otherwise flee\n");

  /* Its text is then nowhere else. */
  g_assert_true (g_file_delete (file, NULL, NULL));
  WAIT_FOR (vt_rule_document_is_dirty (document));
}

static void
test_drafts (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GListStore) later = g_list_store_new (G_TYPE_OBJECT);
  g_autoptr (VtDrafts) rescuer = vt_drafts_new (later);
  VtDrafts *drafts = vt_drafts_new (vt_workbench_get_documents (fixture->workbench));
  g_autofree char *names = NULL;
  g_autofree char *text = NULL;
  gboolean conflict;

  save (fixture, VT_SLOT_RED, "otherwise camp\n");
  vt_rule_document_replace_text (vt_inputs_get_document (fixture->inputs, VT_SLOT_RED),
                                 "# “half” 'typed\\\nwhen");
  vt_inputs_move_marker (fixture->inputs, VT_MARKER_FLAG, vt_point (0, 0));
  g_assert_null (vt_drafts_recover (rescuer)); /* their run is alive */

  g_object_unref (drafts);
  g_object_unref (write_file (fixture, "mine.rules", "otherwise sneak\n"));
  names = vt_drafts_recover (rescuer);
  g_assert_nonnull (strstr (names, "mine.rules"));
  g_object_get (vt_documents_get (later, 0), "text", &text, "conflict", &conflict, NULL);
  g_assert_cmpstr (text, ==, "# “half” 'typed\\\nwhen");
  g_assert_true (conflict);
  g_assert_true (vt_open_map_is_dirty (vt_documents_get (later, 1)));

  vt_rule_document_revert (vt_documents_get (later, 0));
  vt_open_map_revert (vt_documents_get (later, 1));
  g_clear_object (&rescuer);
  rescuer = vt_drafts_new (later);
  g_assert_null (vt_drafts_recover (rescuer));
}

static void
test_four_panes (Fixture *fixture, gconstpointer data)
{
  static const char *const texts[] = { "otherwise camp\n", "otherwise sneak\n", "otherwise flee\n",
                                       "otherwise explore\n" };

  for (guint i = 0; i < VT_MAX_PANES; i++)
    save (fixture, VT_SLOT_RED, texts[i]);
  /* Each goes into the first free pane. */
  for (guint ago = 1; ago < VT_MAX_PANES; ago++)
    vt_inputs_set_contender (
        fixture->inputs, VT_MAX_PANES - 1,
        vt_rule_document_get_version (vt_inputs_get_document (fixture->inputs, VT_SLOT_RED), ago));
  settle (fixture);
  for (guint pane = 0; pane < VT_MAX_PANES; pane++)
    {
      g_autofree char *label = g_strdup_printf ("mine v%u", VT_MAX_PANES - pane);

      assert_plays (fixture, pane, VT_TEAM_RED, label, texts[VT_MAX_PANES - 1 - pane]);
    }
  vt_inputs_close_panes (fixture->inputs, 2);
  settle (fixture);
  g_assert_cmpuint (vt_playback_count_panes (fixture->playback), ==, 2);
}

static const VtMap *
get_map (Fixture *fixture)
{
  return vt_space_get_map (vt_inputs_get_setup (fixture->inputs)->space);
}

static void
test_one_marker_moves (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GString) grid = g_string_new ("type octile\nheight 16\nwidth 24\nmap\n");
  g_autoptr (GFile) file = NULL;
  g_autoptr (GFile) keys = g_file_new_build_filename (fixture->folder, "yard.ini", NULL);
  g_auto (VtSetup) before = { 0 };
  VtInputs *inputs = fixture->inputs;

  for (int row = 0; row < 16; row++)
    g_string_append (grid, row == 8 ? "..........@@@@..........\n" : "........................\n");
  file = write_file (fixture, "yard.map", grid->str);
  vt_inputs_set_map_file (inputs, file);
  settle (fixture);
  before = vt_setup_copy (vt_inputs_get_setup (inputs));
  vt_inputs_move_marker (inputs, VT_MARKER_FLAG,
                         vt_point_scale (vt_point (12, 3), get_map (fixture)->scale));
  settle (fixture);
  g_assert_nonnull (vt_inputs_describe_change (inputs, &before, FALSE));
  vt_open_map_undo (vt_inputs_get_map (inputs));
  settle (fixture);
  g_assert_null (vt_inputs_describe_change (inputs, &before, FALSE));

  vt_open_map_redo (vt_inputs_get_map (inputs));
  g_assert_true (vt_open_map_save (vt_inputs_get_map (inputs), NULL, NULL));
  settle (fixture);
  g_assert_null (vt_documents_find_dirty (vt_workbench_get_documents (fixture->workbench)));
  g_assert_true (get_map (fixture)->marked[VT_MARKER_FLAG]);
  g_assert_false (get_map (fixture)->marked[VT_MARKER_RED_BASE]);
  g_assert_false (get_map (fixture)->marked[VT_MARKER_BLUE_BASE]);

  g_assert_true (g_file_delete (keys, NULL, NULL));
  WAIT_FOR (!get_map (fixture)->marked[VT_MARKER_FLAG]);
}

static void
test_warning_outlasts_a_reload (Fixture *fixture, gconstpointer data)
{
  for (int i = 0; i < 2; i++)
    save (fixture, VT_SLOT_RED, "otherwise camp at \"brige\"\n");
  g_assert_nonnull (strstr (fixture->warnings, "brige"));
  g_assert_cmpuint (find_problem (fixture, "brige", 0)->line, ==, 1);
}

static void
test_link_is_followed (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) target = write_file (fixture, "target.rules", "otherwise camp\n");
  g_autoptr (GFile) link = g_file_new_build_filename (fixture->folder, "link.rules", NULL);

  g_assert_true (g_file_make_symbolic_link (link, "target.rules", NULL, NULL));
  vt_inputs_set_rules_file (fixture->inputs, VT_SLOT_RED, link);
  settle (fixture);
  g_object_unref (write_file (fixture, "target.rules", "otherwise sneak\n"));
  while (fixture->n_edits == 0)
    g_main_context_iteration (NULL, TRUE);
  assert_plays (fixture, 0, VT_TEAM_RED, "link v2", "otherwise sneak\n");
}

static void
test_replay_names_no_file (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = write_file (fixture, "private.rules", "otherwise camp\n");
  g_autoptr (GFile) replay = write_file (fixture, "match.replay", "");
  guint64 hash;

  vt_inputs_set_rules_file (fixture->inputs, VT_SLOT_RED, file);
  vt_inputs_set_seed (fixture->inputs, 7);
  settle (fixture);
  hash = vt_recording_get_outcome (get_recording (fixture, 0))->hash;
  g_assert_true (vt_replay_save (get_recording (fixture, 0), replay, NULL));

  /* The later request cancels the earlier. */
  vt_inputs_set_seed (fixture->inputs, 8);
  vt_inputs_load_now (fixture->inputs);
  vt_inputs_open_replay (fixture->inputs, 0, replay);
  settle (fixture);
  g_assert_cmpuint (fixture->n_loads, ==, 2);
  g_assert_cmpuint (vt_inputs_get_setup (fixture->inputs)->seed, ==, 7);
  g_assert_cmpuint (vt_recording_get_outcome (get_recording (fixture, 0))->hash, ==, hash);

  vt_inputs_open_match (fixture->inputs, vt_inputs_get_setup (fixture->inputs), NULL, VT_TEAM_RED);
  settle (fixture);
  g_assert_null (vt_rule_document_get_file (vt_inputs_get_document (fixture->inputs, VT_SLOT_RED)));
}

static double
count_presence (VtDisplay *display, double unlike)
{
  while (vt_display_get_heatmap (display, 0) == NULL
         || vt_heatmap_total (vt_display_get_heatmap (display, 0), VT_HEAT_PRESENCE) == unlike)
    g_main_context_iteration (NULL, TRUE);
  return vt_heatmap_total (vt_display_get_heatmap (display, 0), VT_HEAT_PRESENCE);
}

static void
test_heat_filter (Fixture *fixture, gconstpointer data)
{
  g_autoptr (VtDisplay) display = vt_display_new (fixture->playback);
  VtHeatFilter filter = vt_heat_filter_all ();
  double all;

  vt_display_set_option (display, VT_DRAW_HEATMAP, VT_DRAW_HEATMAP_PRESENCE);
  all = count_presence (display, -1);
  filter.teams = 1 << VT_TEAM_BLUE;
  filter.first_tick = 11;
  filter.last_tick = 20;
  vt_display_set_heat_filter (display, &filter);
  g_assert_cmpfloat (count_presence (display, all), ==, 10 * vt_settings_default ().bots);
}

int
main (int argc, char **argv)
{
  g_autofree char *state = g_dir_make_tmp (NULL, NULL);
  g_autofree char *drafts = g_build_filename (state, "vantage", NULL);
  int status;

  g_setenv ("XDG_STATE_HOME", state, TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/model/playhead", Fixture, NULL, set_up, test_playhead, tear_down);
  g_test_add ("/model/bad-input", Fixture, NULL, set_up, test_bad_input, tear_down);
  g_test_add ("/model/choosing", Fixture, NULL, set_up, test_choosing_keeps_the_playhead,
              tear_down);
  g_test_add ("/model/edit-on-disk", Fixture, NULL, set_up, test_edit_on_disk, tear_down);
  g_test_add ("/model/edit-follows", Fixture, NULL, set_up, test_edit_follows_its_file, tear_down);
  g_test_add ("/model/variant", Fixture, NULL, set_up, test_variant_is_no_edit, tear_down);
  g_test_add ("/model/mended-copy", Fixture, NULL, set_up, test_mended_copy_is_an_edit, tear_down);
  g_test_add ("/model/warning", Fixture, NULL, set_up, test_warning_outlasts_a_reload, tear_down);
  g_test_add ("/model/link", Fixture, NULL, set_up, test_link_is_followed, tear_down);
  g_test_add ("/model/replay", Fixture, NULL, set_up, test_replay_names_no_file, tear_down);
  g_test_add ("/model/heat-filter", Fixture, NULL, set_up, test_heat_filter, tear_down);
  g_test_add ("/model/flapping", Fixture, NULL, set_up, test_flapping_is_marked, tear_down);
  g_test_add ("/model/outside-change", Fixture, NULL, set_up, test_outside_change_is_kept,
              tear_down);
  g_test_add ("/model/drafts", Fixture, NULL, set_up, test_drafts, tear_down);
  g_test_add ("/model/four-panes", Fixture, NULL, set_up, test_four_panes, tear_down);
  g_test_add ("/model/one-marker", Fixture, NULL, set_up, test_one_marker_moves, tear_down);
  status = g_test_run ();
  g_rmdir (drafts);
  g_rmdir (state);
  return status;
}
