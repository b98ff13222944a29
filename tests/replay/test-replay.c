/* Recordings and replay files, against the match itself. */

#include "base/vt-file.h"
#include "base/vt-random.h"
#include "replay/vt-death.h"
#include "replay/vt-difference.h"
#include "replay/vt-knowledge.h"
#include "replay/vt-replay.h"
#include "replay/vt-why.h"
#include "rules/vt-glossary.h"

#define FIGHTER                                                                                    \
  "when carrying_flag then explore to own_base\n"                                                  \
  "when enemies_visible > 0 then attack for 1 s\n"                                                 \
  "when time >= 0 then explore to flag\n"

static VtRecording *
start (VtSpace *space, const char *red)
{
  g_autoptr (VtRules) ours = vt_rules_parse ("red", red, strlen (red), vt_game_vocabulary (), NULL);
  g_autoptr (VtRules) theirs =
      vt_rules_parse ("blue", FIGHTER, strlen (FIGHTER), vt_game_vocabulary (), NULL);

  return vt_recording_new (&(VtSetup){ space, { ours, theirs }, vt_settings_default (), 7 });
}

static gpointer
play (gpointer recording)
{
  g_assert_true (vt_recording_play (recording, NULL, NULL));
  return recording;
}

static VtRecording *
parse (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  VtRecording *recording = vt_replay_parse ("t.replay", bytes, NULL, &error);

  g_assert_no_error (error);
  return recording;
}

static void
check_bot (VtRecording *recording, guint index, guint tick, const VtBot *bot)
{
  VtPose pose = vt_recording_get_pose (recording, index, tick);
  guint ticks[VT_N_STATES];
  g_auto (VtPath) path = { 0 };

  g_assert_true (pose.team == bot->team && pose.number == bot->number && pose.state == bot->state);
  g_assert_true (pose.health == bot->health && pose.rule_line == bot->rule_line);
  g_assert_cmpfloat (vt_point_distance (pose.position, bot->position), <, 0.001);
  g_assert_cmpfloat (vt_point_distance (pose.heading, bot->heading), <, 0.01);
  g_assert_cmpuint (vt_recording_count_kills (recording, index, tick), ==, bot->kills);
  vt_recording_get_state_ticks (recording, index, tick, ticks);
  g_assert_cmpmem (ticks, sizeof ticks, bot->state_ticks, sizeof ticks);

  vt_recording_get_path (recording, index, tick, &path);
  for (guint i = bot->path_next; bot->health > 0 && i < bot->path.n_points; i++)
    g_assert_cmpfloat (vt_point_distance (path.points[i + 1 - bot->path_next], bot->path.points[i]),
                       <, 0.01);
}

static void
test_file_holds_the_match (gconstpointer space)
{
  g_autoptr (VtRecording) played = play (start ((VtSpace *) space, FIGHTER));
  g_autoptr (GBytes) bytes = vt_replay_to_bytes (played, NULL);
  g_autoptr (VtRecording) loaded = parse (bytes);
  g_autoptr (GBytes) again = vt_replay_to_bytes (loaded, NULL);
  g_autoptr (VtMatch) match = vt_match_new (vt_recording_get_setup (played));
  guint count, differing;

  g_assert_cmpuint (g_bytes_get_size (bytes), <, 200000);
  g_assert_true (g_bytes_equal (bytes, again));
  g_assert_true (vt_recording_verify (loaded, &differing, NULL, NULL));
  for (guint tick = 1; vt_match_get_outcome (match) == NULL; tick++)
    {
      g_autoptr (VtExplanation) wanted =
          vt_match_get_bots (match, NULL)[0].health > 0 ? vt_match_explain_next (match, 0) : NULL;
      g_autoptr (GArray) events = vt_recording_list_events (loaded, tick, tick);

      vt_match_step (match);
      const VtBot *bots = vt_match_get_bots (match, &count);
      for (guint i = 0; i < count; i++)
        check_bot (loaded, i, tick, &bots[i]);
      vt_match_get_events (match, &count);
      g_assert_cmpuint (events->len, ==, count);
      g_assert_cmpint (vt_recording_get_flag (loaded, tick).carrier, ==,
                       vt_match_get_flag (match).carrier);
      if (wanted == NULL || tick % 7 != 1)
        continue;

      g_autoptr (VtWhy) why = vt_why_new (loaded, 0, tick, NULL);
      g_autofree char *a = vt_explanation_describe (wanted, vt_game_vocabulary ());
      g_autofree char *b = vt_explanation_describe (why->explanation, vt_game_vocabulary ());
      g_assert_true (why->note == NULL && why->explanation->rule_line == bots[0].rule_line);
      g_assert_cmpstr (a, ==, b);
    }
}

static void
test_read_while_growing (gconstpointer space)
{
  g_autoptr (VtRecording) recording = start ((VtSpace *) space, FIGHTER);
  GThread *thread = g_thread_new ("play", play, recording);
  guint64 total = 0;

  do
    {
      guint tick = vt_recording_get_last_tick (recording);
      g_autoptr (VtWhy) why = vt_why_new (recording, 1, tick, NULL);
      g_assert_cmpuint (why->explanation->rule_line, ==,
                        vt_recording_get_pose (recording, 1, tick).rule_line);
    }
  while (vt_recording_get_outcome (recording) == NULL);
  g_thread_join (thread);

  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    {
      g_autoptr (GArray) counts = vt_recording_count_firings (recording, team, G_MAXUINT);
      for (guint line = 0; line < counts->len; line++)
        total += g_array_index (counts, guint64, line);
    }
  g_assert_cmpuint (total, ==, vt_recording_get_outcome (recording)->bot_ticks);
}

static void
test_divergence (gconstpointer space)
{
  g_autoptr (VtRecording) plain = play (start ((VtSpace *) space, FIGHTER));
  g_autoptr (VtRecording) shifted = play (start ((VtSpace *) space, "# note\n\n" FIGHTER));
  g_autoptr (VtRecording) edited = play (start (
      (VtSpace *) space, "when time > 0.52 and bot_number = 3 then explore own_base\n" FIGHTER));
  VtDivergence found;

  g_assert_false (vt_recording_find_divergence (plain, shifted, &found));
  g_assert_true (vt_recording_find_divergence (plain, edited, &found));
  g_assert_true (found.tick == 11 && found.team == VT_TEAM_RED && found.number == 3);
}

/* These files are never made again: every later version must open them. */
static GBytes *
read_kept_replay (const char *name)
{
  g_autoptr (GFile) file =
      g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "stored", name, NULL));
  return vt_file_read (file, VT_MAX_REPLAY_SIZE, NULL, NULL);
}

static void
test_version_1 (void)
{
  g_autoptr (GBytes) bytes = read_kept_replay ("version-1.replay");
  g_autoptr (VtRecording) recording = parse (bytes);
  g_autoptr (VtWhy) why = vt_why_new (recording, 0, 1, NULL);
  g_autoptr (GArray) events = vt_recording_list_events (recording, 0, G_MAXUINT);

  g_assert_cmpuint (vt_recording_get_engine_version (recording), ==, 1);
  g_assert_cmpuint (vt_recording_get_format_version (recording), ==, 1);
  g_assert_cmpuint (vt_recording_count_bots (recording), ==, 4);
  g_assert_cmpuint (vt_recording_get_setup (recording)->seed, ==, 1);
  g_assert_cmpuint (why->explanation->rule_line, ==, 3);
  g_assert_cmpstr (g_array_index (why->explanation->refusals, VtRefusal, 1).part, ==,
                   "enemies_visible > 0");
  g_assert_cmpuint (g_array_index (events, VtEvent, events->len - 1).tick, ==,
                    vt_recording_get_outcome (recording)->ticks);
}

static void
test_version_2 (void)
{
  g_autoptr (GBytes) bytes = read_kept_replay ("version-2.replay");
  g_autoptr (VtRecording) recording = parse (bytes);
  g_autoptr (GArray) events = vt_recording_list_events (recording, 403, 403);
  g_autoptr (VtWhy) why = vt_why_new (recording, 0, 100, NULL);

  g_assert_cmpuint (vt_recording_get_format_version (recording), ==, 2);
  g_assert_cmpfloat (vt_recording_get_setup (recording)->settings.respawn_time, ==, 3);
  g_assert_cmpint (vt_recording_get_pose (recording, 0, 140).health, ==, 0);
  g_assert_cmpint (vt_recording_get_pose (recording, 0, 141).health, ==, VT_FULL_HEALTH);
  g_assert_cmpuint (why->tick, <=, 81);
  g_assert_cmpint (g_array_index (events, VtEvent, events->len - 1).kind, ==, VT_EVENT_CAPTURE);
  g_assert_cmpuint (vt_recording_get_flag (recording, 402).captures[VT_TEAM_RED], ==, 0);
  g_assert_cmpuint (vt_recording_get_flag (recording, 1077).captures[VT_TEAM_RED], ==, 2);
}

/* As if engine 99 had played it, and differently from tick 20 on. */
static void
test_other_engine (gconstpointer space)
{
  g_autoptr (VtRecording) played = play (start ((VtSpace *) space, FIGHTER));
  g_autoptr (GBytes) bytes = vt_replay_to_bytes (played, NULL);
  VtReplayVersions versions;
  guint tick;
  g_autoptr (GBytes) contents = vt_replay_unwrap ("t", bytes, &versions, NULL);
  g_autoptr (GByteArray) altered = g_bytes_unref_to_array (g_bytes_ref (contents));
  g_autoptr (GVariant) dictionary =
      g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE_VARDICT, contents, FALSE));
  g_autoptr (GVariant) checks = g_variant_lookup_value (dictionary, "checks", NULL);
  g_autoptr (GError) error = NULL;

  altered->data[(const char *) g_variant_get_data (checks)
                - (const char *) g_variant_get_data (dictionary) + 20 * sizeof (guint16)] ^= 1;
  g_autoptr (GBytes) changed = g_bytes_new (altered->data, altered->len);
  g_autoptr (GBytes) forged = vt_replay_wrap (changed, 99);
  g_autoptr (VtRecording) recording = parse (forged);
  g_autoptr (VtWhy) why = vt_why_new (recording, 0, 10, NULL);

  g_assert_false (vt_recording_verify (recording, &tick, NULL, &error));
  g_assert_cmpuint (tick, ==, 20);
  g_assert_nonnull (strstr (error->message, "version 99"));
  g_assert_true (why->tick == 1 && why->sensors == NULL && why->explanation->rule_line == 3);
  g_assert_nonnull (strstr (why->note, "last change"));
}

static GBytes *
damage (GBytes *bytes, VtRandom *random)
{
  GByteArray *copy = g_bytes_unref_to_array (g_bytes_ref (bytes));
  guint place = vt_random_below (random, copy->len);

  copy->data[place] ^= 1 << vt_random_below (random, 8);
  return g_byte_array_free_to_bytes (copy);
}

static void
test_damage (void)
{
  g_autoptr (GBytes) bytes = read_kept_replay ("version-1.replay");
  VtReplayVersions versions;
  g_autoptr (GBytes) contents = vt_replay_unwrap ("t", bytes, &versions, NULL);
  VtRandom random = vt_random_new (1, 0);

  for (guint i = 0; i < 60; i++)
    {
      g_autoptr (GBytes) flipped = damage (bytes, &random);
      g_autoptr (GBytes) cut = g_bytes_new_from_bytes (bytes, 0, i);
      g_autoptr (GBytes) inside = damage (contents, &random);
      g_autoptr (GBytes) forged = vt_replay_wrap (inside, versions.engine);
      g_autoptr (GError) error = NULL;

      g_assert_null (vt_replay_parse ("t", flipped, NULL, NULL));
      g_assert_null (vt_replay_parse ("t", cut, NULL, NULL));
      g_autoptr (VtRecording) recording = vt_replay_parse ("t", forged, NULL, &error);
      g_assert_true (recording != NULL || g_str_has_prefix (error->message, "t: "));
    }
}

/* Here, since this is the first layer whose tests have the game's own vocabulary. */
static void
test_reference_page (void)
{
  g_autoptr (GArray) glossary = vt_glossary_new (vt_game_vocabulary ());
  g_autofree char *tables = vt_glossary_to_markdown (glossary), *page = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "..", "docs", "rules.md", NULL), &page, NULL, NULL));
  if (!g_str_has_suffix (page, tables))
    g_test_fail_printf ("docs/rules.md must end with the output of 'vantage-cli reference'");
}

/* The new rules have the old ones' lines and states, so only the branch marks the change. */
static void
test_what_if (gconstpointer space)
{
  const char *text =
      "when false then flee\nwhen false then camp\notherwise explore to enemy_base\n";
  g_autoptr (VtRecording) origin = play (start ((VtSpace *) space, FIGHTER));
  g_autoptr (VtRules) rules =
      vt_rules_parse ("new", text, strlen (text), vt_game_vocabulary (), NULL);
  g_autoptr (GArray) branches = vt_branches_new (NULL, &(VtBranch){ 60, VT_TEAM_RED, rules, 99 });
  g_autoptr (VtRecording) played =
      play (vt_recording_new_branched (vt_recording_get_setup (origin), branches));
  g_autoptr (GBytes) bytes = vt_replay_to_bytes (played, NULL);
  g_autoptr (VtRecording) loaded = parse (bytes);
  g_autoptr (VtMatch) match = vt_recording_branch (origin, 60, NULL, NULL);
  g_autoptr (VtWhy) why = vt_why_new (loaded, 0, 62, NULL);
  g_autofree char *before = vt_why_quote_rule (loaded, VT_TEAM_RED, 60, 3);
  g_autofree char *after = vt_why_quote_rule (loaded, VT_TEAM_RED, 61, 3);
  guint tick;

  vt_match_replace_rules (match, VT_TEAM_RED, rules);
  vt_match_reseed (match, 99);
  while (vt_match_get_outcome (match) == NULL)
    vt_match_step (match);
  g_assert_cmpuint (vt_recording_get_outcome (loaded)->hash, ==,
                    vt_match_get_outcome (match)->hash);
  g_assert_true (vt_recording_verify (loaded, &tick, NULL, NULL));
  g_assert_true (why->since_tick == 61 && why->note == NULL);
  g_assert_cmpstr (before, ==, "when time >= 0 then explore to flag");
  g_assert_cmpstr (after, ==, "otherwise explore to enemy_base");
}

static void
test_deaths (gconstpointer space)
{
  g_autoptr (VtRecording) recording = play (start ((VtSpace *) space, FIGHTER));
  g_autoptr (GArray) events = vt_recording_list_events (recording, 0, G_MAXUINT);
  guint deaths = 0;

  for (guint i = 0; i < events->len; i++)
    {
      const VtEvent *event = &g_array_index (events, VtEvent, i);

      if (event->kind == VT_EVENT_KILL)
        {
          g_autoptr (VtDeath) death = vt_death_new (recording, event->other, event->tick, NULL);

          deaths++;
          g_assert_cmpuint (vt_recording_find_death (recording, event->other, event->tick + 1), ==,
                            event->tick);
          g_assert_cmpuint (vt_recording_find_death (recording, event->other, event->tick - 1), <,
                            event->tick);
          g_assert_true (death->has_particulars && death->shot.damage > 0 && death->hits_taken > 0);
          g_assert_cmpfloat_with_epsilon (
              death->shot.distance, vt_point_distance (event->position, event->other_position),
              0.01);
          g_assert_cmpint (death->victim_knew.noticed_since, >=, 0);
          g_assert_cmpuint (
              g_array_index (death->spells, VtSpell, death->spells->len - 1).last_tick, ==,
              event->tick);
        }
      else if (event->kind == VT_EVENT_RESPAWN
               && event->tick < vt_recording_get_last_tick (recording))
        {
          g_autoptr (VtWhy) back = vt_why_new (recording, event->bot, event->tick, NULL);
          g_autoptr (VtWhy) next = vt_why_new (recording, event->bot, event->tick + 1, NULL);

          g_assert_true (!back->has_decided && back->tick == event->tick);
          g_assert_true (next->has_decided && next->since_tick == event->tick + 1
                         && next->note == NULL);
        }
    }
  g_assert_cmpuint (deaths, >, 0);
}

static void
test_place_survey (gconstpointer space)
{
  g_autoptr (VtRecording) recording =
      play (start ((VtSpace *) space, "place unused = within 5 of flag\n"
                                      "place post = within 12 of own_base where distance(spot) > 2 "
                                      "and distance(spot) < 9 prefer most distance(spot)\n"
                                      "when time < 1 then camp at post\n" FIGHTER));
  g_autoptr (VtKnowledge) knowledge = vt_knowledge_new (recording, 0, 1, NULL);
  const VtPlaceSurvey *survey = vt_knowledge_get_survey (knowledge, NULL);

  g_assert_cmpstr (survey->place->name, ==, "post");
  g_assert_cmpstr (vt_knowledge_get_survey (knowledge, "Unused")->place->name, ==, "unused");
  g_assert_true (survey->rejected[0] > 0 && survey->rejected[1] > 0 && survey->passed > 0);
  g_assert_cmpuint (survey->rejected[0] + survey->rejected[1] + survey->taken + survey->passed, ==,
                    survey->candidates->len);
  g_assert_true (survey->worst > 2 && survey->best < 9);
  g_assert_cmpfloat (
      vt_point_distance (survey->chosen->position, vt_recording_get_pose (recording, 0, 1).target),
      <, 0.02);
  g_assert_null (vt_knowledge_new (recording, 0, 0, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  VtSettings settings = vt_settings_default ();
  g_autoptr (VtSpace) space = vt_setup_load_space ("crossroads", &settings, NULL, NULL);
  g_test_add_data_func ("/replay/file-holds-the-match", space, test_file_holds_the_match);
  g_test_add_data_func ("/replay/read-while-growing", space, test_read_while_growing);
  g_test_add_data_func ("/replay/divergence", space, test_divergence);
  g_test_add_data_func ("/replay/other-engine", space, test_other_engine);
  g_test_add_data_func ("/replay/what-if", space, test_what_if);
  g_test_add_data_func ("/replay/deaths", space, test_deaths);
  g_test_add_data_func ("/replay/place-survey", space, test_place_survey);
  g_test_add_func ("/replay/version-1", test_version_1);
  g_test_add_func ("/replay/version-2", test_version_2);
  g_test_add_func ("/replay/damage", test_damage);
  g_test_add_func ("/replay/reference-page", test_reference_page);
  return g_test_run ();
}
