/* Crowds, doors and standing still. */

#include "scenario.h"

static const VtBounds door_boxes[] = {
  { { 0, 0 }, { 60, 30 } },
  { { 29, 0 }, { 31, 14 } },
  { { 29, 16 }, { 31, 30 } },
};
static const Stage door = { door_boxes, 3, { 12, 15 }, { 48, 15 }, { 58, 2 }, { 20, 25 } };

static void
test_crowds_pass_a_door_both_ways (void)
{
  g_auto (VtSetup) setup = stage_set_up (&door, "otherwise camp at enemy_base",
                                         "otherwise camp at enemy_base", "bots=50 damage=0");
  g_autoptr (VtMatch) match = vt_match_new (&setup);

  play (match, 40 * VT_TICKS_PER_SECOND);
  for (guint number = 1; number <= 50; number++)
    {
      g_assert_cmpfloat (get_bot (match, VT_TEAM_RED, number)->position.x, >, 38);
      g_assert_cmpfloat (get_bot (match, VT_TEAM_BLUE, number)->position.x, <, 22);
    }
}

static void
test_a_crowd_settles_apart (void)
{
  g_auto (VtSetup) setup =
      stage_set_up (&door, "otherwise camp at \"post\"", PACIFIST, "bots=30 damage=0");
  g_autoptr (VtMatch) match = vt_match_new (&setup);

  play (match, 20 * VT_TICKS_PER_SECOND);
  g_autoptr (VtMatch) earlier = vt_match_copy (match);
  play (match, 100);
  for (guint a = 1; a <= 30; a++)
    {
      VtPoint position = get_bot (match, VT_TEAM_RED, a)->position;

      g_assert_true (vt_point_equal (position, get_bot (earlier, VT_TEAM_RED, a)->position));
      g_assert_cmpfloat (vt_point_distance (position, door.post), <, 8);
      for (guint b = 1; b < a; b++)
        g_assert_cmpfloat (vt_point_distance (position, get_bot (match, VT_TEAM_RED, b)->position),
                           >, 1.8 * setup.settings.radius);
    }
}

/* A step that turns sharply from the one before is what the eye sees as jitter. */
static void
test_flock_runs_smoothly (void)
{
  g_auto (VtSetup) setup =
      builtin_set_up ("crossroads", "rusher", "rusher", "bots=12 weapon_range=0 sight_range=0");
  g_autoptr (VtMatch) match = vt_match_new (&setup);
  VtPoint positions[12], steps[12] = { 0 };
  guint jolts = 0, moves = 0;

  while (vt_match_get_flag (match).carrier == VT_NO_BOT)
    {
      for (guint i = 0; i < 12; i++)
        positions[i] = get_bot (match, VT_TEAM_RED, i + 1)->position;
      vt_match_step (match);
      for (guint i = 0; i < 12; i++)
        {
          VtPoint step = vt_point_sub (get_bot (match, VT_TEAM_RED, i + 1)->position, positions[i]);

          jolts += vt_point_distance (step, steps[i]) > 0.1;
          moves++;
          steps[i] = step;
        }
    }
  g_assert_cmpuint (jolts * 200, <, moves);
}

static void
test_a_lone_runner_wastes_no_time (void)
{
  static const char *const settings[] = { "radius=0.4", "radius=0.05", "radius=0.95",
                                          "speed=30 carrier_speed=30" };

  for (guint i = 0; i < G_N_ELEMENTS (settings); i++)
    {
      g_autofree char *alone = g_strconcat ("bots=1 damage=0 ", settings[i], NULL);
      g_auto (VtSetup) setup = stage_set_up (&door, RUNNER, PACIFIST, alone);
      g_autoptr (VtMatch) match = vt_match_new (&setup);
      double there =
          vt_space_distance (setup.space, get_bot (match, VT_TEAM_RED, 1)->position, door.flag);
      double back = vt_space_distance (setup.space, door.flag, door.red_base);
      const VtOutcome *outcome = play_out (match);

      g_assert_cmpint (outcome->reason, ==, VT_REASON_CAPTURE);
      g_assert_cmpfloat ((double) outcome->ticks / VT_TICKS_PER_SECOND, <,
                         there / setup.settings.speed + back / setup.settings.carrier_speed + 1.5);
    }
}

void
add_movement_tests (void)
{
  g_test_add_func ("/movement/crowds-pass-a-door-both-ways", test_crowds_pass_a_door_both_ways);
  g_test_add_func ("/movement/a-crowd-settles-apart", test_a_crowd_settles_apart);
  g_test_add_func ("/movement/flock-runs-smoothly", test_flock_runs_smoothly);
  g_test_add_func ("/movement/a-lone-runner-wastes-no-time", test_a_lone_runner_wastes_no_time);
}
