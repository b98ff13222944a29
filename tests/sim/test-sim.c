/* The match as a whole: its endings, determinism and fairness. */

#include "base/vt-error.h"
#include "scenario.h"

#define FIGHTER                                                                                    \
  "when carrying_flag then explore to own_base\nwhen enemies_visible > 0 then attack\notherwise "  \
  "explore to flag\n"

static const VtBounds yard_boxes[] = {
  { { 0, 0 }, { 60, 30 } },
  { { 14, 0 }, { 17, 20 } },
  { { 43, 10 }, { 46, 30 } },
};
static const Stage yard = { yard_boxes, 3, { 6, 15 }, { 54, 15 }, { 30, 15 }, { 30, 5 } };

static VtOutcome
finish (VtSetup *setup, guint64 seed)
{
  setup->seed = seed;
  g_autoptr (VtMatch) match = vt_match_new (setup);
  return *play_out (match);
}

static void
test_endings (void)
{
  g_auto (VtSetup) capture = stage_set_up (&yard, STATUE, RUNNER, "");
  g_auto (VtSetup) idle = stage_set_up (&yard, STATUE, STATUE, "time_limit=10 bots=3");
  g_auto (VtSetup) hunt = stage_set_up (
      &yard, "when enemies_known > 0 then attack\notherwise explore to enemy_base via \"post\"",
      PACIFIST, "");
  VtOutcome outcome = finish (&capture, 1);

  g_assert_true (outcome.winner == VT_WINNER_BLUE && outcome.reason == VT_REASON_CAPTURE);
  outcome = finish (&idle, 1);
  g_assert_true (outcome.winner == VT_WINNER_DRAW && outcome.reason == VT_REASON_TIMEOUT);
  g_assert_cmpuint (outcome.ticks, ==, 200);
  g_assert_cmpuint (outcome.bot_ticks, ==, 1200);
  outcome = finish (&hunt, 1);
  g_assert_true (outcome.winner == VT_WINNER_RED && outcome.reason == VT_REASON_ELIMINATION);
}

static void
test_last_bots_can_fall_together (void)
{
  g_auto (VtSetup) setup =
      stage_set_up (&yard, FIGHTER, FIGHTER, "bots=1 damage=100 reload_time=0.05");
  guint draws = 0;

  for (guint64 seed = 1; seed <= 100; seed++)
    {
      VtOutcome outcome = finish (&setup, seed);
      draws += outcome.winner == VT_WINNER_DRAW && outcome.reason == VT_REASON_ELIMINATION;
    }
  g_assert_cmpuint (draws, >, 0);
}

static void
test_sides_win_equally (void)
{
  g_auto (VtSetup) setup = stage_set_up (&yard, FIGHTER, FIGHTER, "bots=2");
  guint wins[3] = { 0 };

  for (guint64 seed = 1; seed <= 600; seed++)
    wins[finish (&setup, seed).winner]++;

  /* Three standard deviations of a fair coin. */
  double decided = wins[VT_WINNER_RED] + wins[VT_WINNER_BLUE];
  g_assert_cmpfloat (decided, >, 550);
  g_assert_cmpfloat_with_epsilon (wins[VT_WINNER_RED], decided / 2, 1.5 * sqrt (decided));
}

static void
test_copies_and_explanations_change_nothing (void)
{
  g_auto (VtSetup) setup = builtin_set_up ("crossroads", "ambusher", "sneaker", "");
  g_autoptr (VtMatch) match = vt_match_new (&setup);
  VtExplanation *explanations[8];

  while (vt_match_get_outcome (match) == NULL)
    {
      g_autoptr (VtMatch) before = match;

      match = vt_match_copy (before);
      vt_match_replace_rules (match, VT_TEAM_RED, setup.rules[VT_TEAM_RED]);
      vt_match_step_explained (match, explanations);
      for (guint i = 0; i < G_N_ELEMENTS (explanations); i++)
        g_clear_pointer (&explanations[i], vt_explanation_free);
    }
  g_assert_cmphex (vt_match_get_hash (match), ==, finish (&setup, 1).hash);
  g_assert_cmphex (vt_match_get_hash (match), !=, finish (&setup, 2).hash);
}

static void
test_settings (void)
{
  VtSettings settings = vt_settings_default ();
  g_autoptr (GError) unknown = NULL, too_many = NULL;

  g_assert_true (vt_settings_assign (&settings, " BOTS = 7  radius=0.25", NULL));
  g_autofree char *text = vt_settings_to_string (&settings, FALSE);
  g_assert_cmpstr (text, ==, "bots=7 radius=0.25");

  g_assert_false (vt_settings_assign (&settings, "bots=2.5", NULL));
  g_assert_false (vt_settings_assign (&settings, "bots", NULL));
  g_assert_false (vt_settings_assign (&settings, "sped=3", &unknown));
  g_assert_nonnull (strstr (unknown->message, "“speed”"));
  g_assert_false (vt_settings_assign (&settings, "bots=501", &too_many));
  g_assert_error (too_many, VT_ERROR, VT_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/match/endings", test_endings);
  g_test_add_func ("/match/last-bots-can-fall-together", test_last_bots_can_fall_together);
  g_test_add_func ("/match/sides-win-equally", test_sides_win_equally);
  g_test_add_func ("/match/copies-and-explanations-change-nothing",
                   test_copies_and_explanations_change_nothing);
  g_test_add_func ("/match/settings", test_settings);
  add_shortcut_tests ();
  add_spawn_tests ();
  add_decision_tests ();
  add_state_tests ();
  add_movement_tests ();
  add_game_tests ();
  add_invariant_tests ();
  add_fairness_tests ();
  add_pin_tests ();
  return g_test_run ();
}
