/* What rules read, and how long they stay in force. */

#include "scenario.h"

/* Two rooms, and a door at the bottom of the wall between them. */
static const VtBounds room_boxes[] = { { { 0, 0 }, { 60, 30 } }, { { 29, 0 }, { 31, 27 } } };
static const Stage rooms = { room_boxes, 2, { 22, 5 }, { 38, 5 }, { 55, 20 }, { 5, 25 } };

static guint
find_line (const char *red, const char *blue, const char *settings, guint tick)
{
  g_auto (VtSetup) setup = stage_set_up (&rooms, red, blue, settings);
  g_autoptr (VtMatch) match = vt_match_new (&setup);

  play (match, tick);
  return get_bot (match, VT_TEAM_RED, 1)->rule_line;
}

static gboolean
holds (const char *condition)
{
  g_autofree char *rules = g_strdup_printf ("when %s then camp", condition);

  return find_line (rules, STATUE, "bots=3", 1) == 1;
}

static void
test_sensors_at_the_start (void)
{
  g_assert_true (holds (
      "health = 100 and bot_number = 1 and rank = 1 and time = 0.05 and time_left = 179.95"));
  g_assert_true (
      holds ("allies_alive = 3 and enemies_alive = 3 and allies_near = 2 and state = explore"));
  g_assert_true (
      holds ("not (carrying_flag or under_fire or team_has_flag or enemy_has_flag or arrived)"));
  g_assert_true (
      holds ("base_distance < 4 and flag_distance = distance(flag) and flag_distance > 45"));
  g_assert_true (holds ("abs(distance(own_base, enemy_base) - 49) < 1"));
  g_assert_true (holds ("in_sight(\"Post\") and not in_sight(enemy_base)"));
  g_assert_true (
      holds ("abs(width(chokepoint between own_base and flag) - 3) < 0.3 and width > 10"));
  g_assert_true (holds ("chokepoint_distance = distance(chokepoint) and openness > 400"));
}

static void
test_unperceived_enemies_are_unknown (void)
{
  g_assert_true (holds ("enemies_visible + enemies_heard + enemies_known = 0"));
  g_assert_false (holds ("enemy_distance < 99 or enemy_distance >= 99 or enemy_health > 0"));
  g_assert_false (holds ("width(nearest_enemy) > 0 or distance(weakest_enemy) > 0"));
  g_assert_cmpuint (
      find_line ("when true then attack\nwhen true then camp at \"nowhere\"\notherwise camp",
                 STATUE, "", 1),
      ==, 3);
  g_assert_cmpuint (find_line ("when true then attack", STATUE, "", 1), ==, 0);
}

/* Blue runs for a second behind the wall, and then sneaks off. */
static void
test_memory_keeps_the_last_known_place (void)
{
  g_auto (VtSetup) setup =
      stage_set_up (&rooms, "when true then sneak to nearest_enemy\notherwise camp",
                    "when time < 1 then explore to flag\notherwise sneak to flag",
                    "bots=1 hearing_range=30 memory_time=3");
  g_autoptr (VtMatch) match = vt_match_new (&setup);
  const VtBot *red = get_bot (match, VT_TEAM_RED, 1);

  play (match, 25);
  VtPoint remembered = red->target;
  play (match, 50);
  g_assert_cmpuint (red->rule_line, ==, 1);
  g_assert_true (vt_point_equal (red->target, remembered));
  g_assert_cmpfloat (vt_point_distance (get_bot (match, VT_TEAM_BLUE, 1)->position, remembered), >,
                     5);
  play (match, 10);
  g_assert_cmpuint (red->rule_line, ==, 2);
}

static void
test_for_holds_a_rule (void)
{
  const char *rules =
      "when time = 9 then defend\nwhen time = 1 or time = 8 then sneak for 2 s\notherwise camp";

  g_assert_cmpuint (find_line (rules, STATUE, "", 19), ==, 3);
  g_assert_cmpuint (find_line (rules, STATUE, "", 59), ==, 2);
  g_assert_cmpuint (find_line (rules, STATUE, "", 60), ==, 3);
  g_assert_cmpuint (find_line (rules, STATUE, "", 180), ==, 1);
  g_assert_cmpuint (find_line (rules, STATUE, "", 181), ==, 3);
}

static void
test_chance_changes_once_a_second (void)
{
  g_auto (VtSetup) setup = stage_set_up (
      &rooms, "when chance(0.3) then camp\notherwise defend here",
      "when false then flee\nwhen chance(0.3) then camp\notherwise defend here", "bots=1");
  g_autoptr (VtMatch) match = vt_match_new (&setup);
  const VtBot *red = get_bot (match, VT_TEAM_RED, 1);

  vt_match_step (match);
  while (vt_match_get_outcome (match) == NULL)
    {
      VtState before = red->state;

      vt_match_step (match);
      g_assert_true (red->state == before || vt_match_get_tick (match) % VT_TICKS_PER_SECOND == 0);
    }
  g_assert_cmpfloat_with_epsilon (red->state_ticks[VT_STATE_CAMP] / 3600.0, 0.3, 0.1);
}

static void
test_waypoint_is_passed_once (void)
{
  g_auto (VtSetup) setup = stage_set_up (
      &rooms, "when time > 10 and time < 11 then camp\notherwise explore to flag via \"post\"",
      PACIFIST, "bots=1 damage=0");
  g_autoptr (VtMatch) match = vt_match_new (&setup);
  guint visits = 0;
  gboolean was_there = FALSE;

  for (guint tick = 0; tick < 600; tick++)
    {
      vt_match_step (match);
      gboolean is_there =
          vt_point_distance (get_bot (match, VT_TEAM_RED, 1)->position, rooms.post) < 1;
      visits += is_there && !was_there;
      was_there = is_there;
    }
  g_assert_cmpuint (visits, ==, 1);
  g_assert_cmpint (vt_match_get_flag (match).carrier, ==, 0);
}

static guint64
hash_with (const char *condition)
{
  g_autofree char *rules =
      g_strdup_printf ("when %s then camp\notherwise explore to enemy_base\n", condition);
  g_auto (VtSetup) setup = stage_set_up (&rooms, rules, RUNNER, "bots=5 damage=0");
  g_autoptr (VtMatch) match = vt_match_new (&setup);

  play (match, 300);
  return vt_match_get_hash (match);
}

/* A sensor that is compared with a number may stop early; one within abs() is read in full. */
static void
test_stopping_early_changes_nothing (void)
{
  static const char *const cases[][2] = {
    { "enemies_visible", "> 0" },    { "enemies_visible", "= 2" },
    { "enemies_visible", ">= 2.5" }, { "base_distance", "> 12" },
    { "flag_distance", "< 45" },     { "distance(nearest_enemy)", "<= 6" },
    { "distance(leader)", "> 2" },
  };
  guint64 never = hash_with ("time < 0");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *direct = g_strdup_printf ("%s %s", cases[i][0], cases[i][1]);
      g_autofree char *full = g_strdup_printf ("abs(%s) %s", cases[i][0], cases[i][1]);
      guint64 hash = hash_with (direct);

      g_assert_cmphex (hash, ==, hash_with (full));
      g_assert_cmphex (hash, !=, never);
    }
}

void
add_decision_tests (void)
{
  g_test_add_func ("/decisions/sensors-at-the-start", test_sensors_at_the_start);
  g_test_add_func ("/decisions/unperceived-enemies-are-unknown",
                   test_unperceived_enemies_are_unknown);
  g_test_add_func ("/decisions/memory-keeps-the-last-known-place",
                   test_memory_keeps_the_last_known_place);
  g_test_add_func ("/decisions/for-holds-a-rule", test_for_holds_a_rule);
  g_test_add_func ("/decisions/chance-changes-once-a-second", test_chance_changes_once_a_second);
  g_test_add_func ("/decisions/waypoint-is-passed-once", test_waypoint_is_passed_once);
  g_test_add_func ("/decisions/stopping-early-changes-nothing",
                   test_stopping_early_changes_nothing);
}
