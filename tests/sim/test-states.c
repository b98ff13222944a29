/* The trade-off of each state. */

#include "scenario.h"

/* The flag is at the far end, behind blue, and plays no part. */
static const VtBounds corridor_box = { { 0, 0 }, { 100, 4 } };
static const Stage corridor = { &corridor_box, 1, { 5, 2 }, { 60, 2 }, { 98, 2 }, { 40, 2 } };

static const VtBounds hall_boxes[] = { { { 0, 0 }, { 70, 40 } }, { { 12, 26 }, { 26, 29 } } };
static const Stage hall = { hall_boxes, 2, { 20, 20 }, { 62, 20 }, { 66, 3 }, { 36, 20 } };

/* Blue's line 1 fires once it sees red. */
#define LOOKOUT "when enemies_visible > 0 then flee to here\notherwise flee to here\n"

static double
get_gap (const VtMatch *match)
{
  return vt_point_distance (get_bot (match, VT_TEAM_RED, 1)->position,
                            get_bot (match, VT_TEAM_BLUE, 1)->position);
}

/* The line between the bases is in the sun here, and in the corridor all is in shade. */
static const VtBounds lawn_box = { { 0, -10 }, { 100, 14 } };
static const Stage lawn = { &lawn_box, 1, { 5, 2 }, { 60, 2 }, { 98, 2 }, { 40, 2 } };

static double
find_gap_on (const Stage *stage, const char *red, const char *blue)
{
  g_auto (VtSetup) setup = stage_set_up (stage, red, blue, "bots=1 damage=0 field_of_view=360");
  g_autoptr (VtMatch) match = vt_match_new (&setup);

  while (get_bot (match, VT_TEAM_BLUE, 1)->rule_line != 1 && vt_match_get_outcome (match) == NULL)
    vt_match_step (match);
  return get_bot (match, VT_TEAM_BLUE, 1)->rule_line == 1 ? get_gap (match) : 0;
}

static void
test_sneaker_is_noticed_later (void)
{
  const char *listener = "when enemies_heard > 0 then flee to here\notherwise flee to here";

  g_assert_cmpfloat (find_gap_on (&lawn, "otherwise explore to enemy_base", LOOKOUT), >, 29);
  g_assert_cmpfloat_with_epsilon (find_gap_on (&lawn, "otherwise sneak to enemy_base", LOOKOUT),
                                  13.5, 0.5);
  g_assert_cmpfloat_with_epsilon (find_gap_on (&lawn, "otherwise flee to enemy_base", listener), 26,
                                  0.5);
  g_assert_cmpfloat (find_gap_on (&lawn, "otherwise sneak to enemy_base", listener), ==, 0);
}

/* Red comes down a shaded alley, before whose mouth blue stands in the sun. */
static const VtBounds alley_boxes[] = { { { 0, -10 }, { 100, 14 } },
                                        { { 2, -2 }, { 55, 0.5 } },
                                        { { 2, 3.5 }, { 55, 6 } } };
static const Stage alley = { alley_boxes, 3, { 5, 2 }, { 60, 2 }, { 98, 2 }, { 40, 2 } };

static void
test_shade_hides (void)
{
  const char *runner = "otherwise flee to enemy_base"; /* it holds fire, so no flash shows it */

  g_assert_cmpfloat_with_epsilon (find_gap_on (&alley, runner, LOOKOUT), 6, 0.5);

  /* Eyes that are in the shade themselves see most of the way into it. */
  g_assert_cmpfloat_with_epsilon (find_gap_on (&corridor, runner, LOOKOUT), 22.8, 0.5);
}

static void
test_camper_is_hard_to_notice (void)
{
  const char *walker = "when enemies_visible > 0 then flee to here\notherwise sneak to enemy_base";

  g_assert_cmpfloat (find_gap_on (&lawn, STATUE, walker), <, 26);
  g_assert_cmpfloat (find_gap_on (&lawn, "otherwise defend here", walker), >, 29);
}

static guint
count_blue_wins (const char *red, const char *blue)
{
  g_auto (VtSetup) setup = stage_set_up (&corridor, red, blue, "bots=1 time_limit=60");
  guint wins = 0;

  for (setup.seed = 1; setup.seed <= 50; setup.seed++)
    {
      g_autoptr (VtMatch) match = vt_match_new (&setup);
      wins += play_out (match)->winner == VT_WINNER_BLUE;
    }
  return wins;
}

static void
test_camper_beats_runner_in_corridor (void)
{
  g_assert_cmpuint (count_blue_wins (RUNNER, STATUE), >=, 45);
}

static void
test_attacker_outshoots_explorer (void)
{
  g_assert_cmpuint (count_blue_wins ("otherwise explore to enemy_base",
                                     "when true then attack\notherwise attack enemy_base"),
                    >=, 38);
}

static void
test_no_digging_in_under_fire (void)
{
  const char *attacker = "when true then attack\notherwise attack enemy_base";

  g_assert_cmpuint (count_blue_wins (attacker, STATUE), >=, 38);
  g_assert_cmpuint (count_blue_wins (attacker, "when under_fire then camp\notherwise defend here"),
                    <=, 30);
}

/* Ticks from red's first shot to blue's, when blue walks into red. */
static int
measure_head_start (const Stage *stage, const char *red)
{
  g_auto (VtSetup) setup =
      stage_set_up (stage, red, "otherwise attack enemy_base", "bots=1 damage=0 time_limit=20");
  g_autoptr (VtMatch) match = vt_match_new (&setup);
  int first_shots[VT_N_TEAMS] = { 0 };

  while (vt_match_get_outcome (match) == NULL)
    {
      guint count;

      vt_match_step (match);
      const VtEvent *events = vt_match_get_events (match, &count);
      for (guint i = 0; i < count; i++)
        if (events[i].kind != VT_EVENT_END && first_shots[events[i].bot] == 0)
          first_shots[events[i].bot] = (int) events[i].tick;
    }
  return first_shots[VT_TEAM_BLUE] - first_shots[VT_TEAM_RED];
}

static void
test_shot_from_hiding_startles (void)
{
  g_assert_cmpint (measure_head_start (&corridor, STATUE), >=, VT_TICKS_PER_SECOND);
  g_assert_cmpint (ABS (measure_head_start (&lawn, "otherwise defend here")), <, 5);
  g_assert_cmpint (
      measure_head_start (&lawn, "when enemy_distance < 18 then attack\notherwise sneak to here"),
      >=, VT_TICKS_PER_SECOND);
}

/* Red shows itself at the post, 26 m from blue, and stays. */
static double
measure_blue_advance (const char *blue)
{
  g_auto (VtSetup) setup =
      stage_set_up (&hall, "otherwise flee to \"post\"", blue, "bots=1 damage=0 field_of_view=360");
  g_autoptr (VtMatch) match = vt_match_new (&setup);

  play (match, 400);
  return get_gap (match);
}

static void
test_attacker_closes_and_defender_does_not (void)
{
  double gap = measure_blue_advance ("when true then attack\notherwise defend");

  g_assert_true (gap > 14 && gap < 18);
  g_assert_cmpfloat (measure_blue_advance ("otherwise defend"), >, 22);
}

static void
test_defender_keeps_near_its_bot (void)
{
  g_auto (VtSetup) setup =
      stage_set_up (&hall, "when bot_number = 1 then sneak to enemy_base\notherwise defend leader",
                    PACIFIST, "bots=2 damage=0");
  g_autoptr (VtMatch) match = vt_match_new (&setup);

  for (guint i = 0; i < 20; i++)
    {
      play (match, 20);
      g_assert_cmpfloat (vt_point_distance (get_bot (match, VT_TEAM_RED, 1)->position,
                                            get_bot (match, VT_TEAM_RED, 2)->position),
                         <, 6);
    }
  g_assert_cmpfloat (get_bot (match, VT_TEAM_RED, 2)->position.x, >, 50);
}

static void
test_fleer_hides_and_holds_fire (void)
{
  g_auto (VtSetup) setup =
      stage_set_up (&hall, "when enemies_known > 0 then flee for 10 s\notherwise flee to here",
                    "otherwise defend \"post\"", "bots=1 damage=1 field_of_view=360");
  g_autoptr (VtMatch) match = vt_match_new (&setup);
  const VtBot *red = get_bot (match, VT_TEAM_RED, 1), *blue = get_bot (match, VT_TEAM_BLUE, 1);

  play (match, 250);
  g_assert_true (
      !vt_sight_is_clear (vt_space_get_sight (setup.space), red->position, blue->position)
      || get_gap (match) > setup.settings.sight_range);
  g_assert_cmpint (blue->health, ==, VT_FULL_HEALTH);
}

static void
test_flee_from_and_to (void)
{
  g_auto (VtSetup) setup = stage_set_up (
      &hall, "when bot_number = 1 then flee from \"post\"\notherwise flee to \"post\"", PACIFIST,
      "bots=2");
  g_autoptr (VtMatch) match = vt_match_new (&setup);

  play (match, 200);
  g_assert_cmpfloat (vt_point_distance (get_bot (match, VT_TEAM_RED, 1)->position, hall.post), >,
                     19);
  g_assert_cmpfloat (vt_point_distance (get_bot (match, VT_TEAM_RED, 2)->position, hall.post), <,
                     1);
}

static void
test_explorers_cover_the_map (void)
{
  g_auto (VtSetup) setup =
      stage_set_up (&hall, "otherwise explore", PACIFIST, "damage=0 time_limit=60");
  g_autoptr (VtMatch) match = vt_match_new (&setup);
  guint visited = 0;

  while (vt_match_get_outcome (match) == NULL)
    {
      vt_match_step (match);
      for (guint number = 1; number <= 4; number++)
        {
          VtPoint at = get_bot (match, VT_TEAM_RED, number)->position;
          visited |= 1u << ((int) (at.x / 17.5) * 3 + (int) (at.y / 13.4));
        }
    }
  g_assert_cmphex (visited, ==, 0xfff);
}

void
add_state_tests (void)
{
  g_test_add_func ("/states/sneaker-is-noticed-later", test_sneaker_is_noticed_later);
  g_test_add_func ("/states/shade-hides", test_shade_hides);
  g_test_add_func ("/states/camper-is-hard-to-notice", test_camper_is_hard_to_notice);
  g_test_add_func ("/states/camper-beats-runner-in-corridor", test_camper_beats_runner_in_corridor);
  g_test_add_func ("/states/no-digging-in-under-fire", test_no_digging_in_under_fire);
  g_test_add_func ("/states/shot-from-hiding-startles", test_shot_from_hiding_startles);
  g_test_add_func ("/states/attacker-outshoots-explorer", test_attacker_outshoots_explorer);
  g_test_add_func ("/states/attacker-closes-and-defender-does-not",
                   test_attacker_closes_and_defender_does_not);
  g_test_add_func ("/states/defender-keeps-near-its-bot", test_defender_keeps_near_its_bot);
  g_test_add_func ("/states/fleer-hides-and-holds-fire", test_fleer_hides_and_holds_fire);
  g_test_add_func ("/states/flee-from-and-to", test_flee_from_and_to);
  g_test_add_func ("/states/explorers-cover-the-map", test_explorers_cover_the_map);
}
