/* Where bots start. */

#include "scenario.h"

/* Red starts at the end of a hairpin that is just wide enough for one bot, and blue in a hall. */
static const VtBounds burrow_boxes[] = {
  { { 0, 0 }, { 90, 30 } },
  { { 0, 0.9 }, { 4, 1 } },
  { { 4.9, 0 }, { 30, 2 } },
  { { 0.9, 1.9 }, { 30, 29.1 } },
};
static const Stage burrow = { burrow_boxes, 4, { 0.5, 0.45 }, { 80, 15 }, { 32, 29 }, { 60, 5 } };

static double
get_lead (const VtSpace *space, const VtBot *bot)
{
  guint n_sites;
  const VtPoint *sites = vt_space_get_flag_sites (space, &n_sites);
  VtPoint flag =
      n_sites == 1 ? sites[0] : vt_space_get_marker (space, (VtMarker) vt_team_other (bot->team));

  return vt_space_distance (space, vt_space_get_marker (space, (VtMarker) bot->team), flag)
         - vt_space_distance (space, bot->position, flag);
}

/* All start within @reach of their bases by path, and level with the enemy of the same number. */
static void
assert_packed (VtSetup *setup, guint n_bots, double reach)
{
  const VtSpace *space = setup->space;

  setup->settings.bots = n_bots;
  for (setup->seed = 1; setup->seed <= 1 + 200 / n_bots; setup->seed++)
    {
      g_autoptr (VtMatch) match = vt_match_new (setup);

      for (guint number = 1; number <= n_bots; number++)
        {
          for (VtTeam team = 0; team < VT_N_TEAMS; team++)
            g_assert_cmpfloat (vt_space_distance (space, get_bot (match, team, number)->position,
                                                  vt_space_get_marker (space, (VtMarker) team)),
                               <, reach);
          g_assert_cmpfloat_with_epsilon (get_lead (space, get_bot (match, VT_TEAM_RED, number)),
                                          get_lead (space, get_bot (match, VT_TEAM_BLUE, number)),
                                          1e-3);
        }
    }
}

static void
test_maze (void)
{
  g_auto (VtSetup) setup = builtin_set_up ("maze", "rusher", "rusher", "");

  assert_packed (&setup, 1, 1);
  assert_packed (&setup, 4, 3.5);
  assert_packed (&setup, 50, 15);
  assert_packed (&setup, 500, 75);
}

static void
test_single_file (void)
{
  g_auto (VtSetup) setup = stage_set_up (&burrow, RUNNER, RUNNER, "");
  double race = vt_space_distance (setup.space, burrow.red_base, burrow.flag);

  assert_packed (&setup, 4, 6.7);
  assert_packed (&setup, 50, race / 3 + 1);
  assert_packed (&setup, 500, race / 3 + 1);

  /* The file goes on round both bends, and does not pile up before them. */
  setup.settings.bots = 100;
  for (setup.seed = 1; setup.seed <= 8; setup.seed++)
    {
      g_autoptr (VtMatch) match = vt_match_new (&setup);
      g_assert_cmpfloat (get_bot (match, VT_TEAM_RED, 11)->position.y, >, 2);
    }
}

static void
test_flag_on_a_base (void)
{
  const Stage stage = { burrow_boxes, 1, { 10, 15 }, { 80, 15 }, { 10, 15 }, { 60, 5 } };
  g_auto (VtSetup) setup = stage_set_up (&stage, RUNNER, RUNNER, "bots=20");
  g_autoptr (VtMatch) match = vt_match_new (&setup);

  g_assert_cmpint (play_out (match)->winner, ==, VT_WINNER_RED);
}

static void
test_symmetric_map (void)
{
  g_auto (VtSetup) setup = builtin_set_up ("crossroads", "rusher", "rusher", "bots=50");
  VtPoint centre = vt_space_get_marker (setup.space, VT_MARKER_FLAG), before = centre;

  for (setup.seed = 1; setup.seed <= 5; setup.seed++)
    {
      g_autoptr (VtMatch) match = vt_match_new (&setup);

      for (guint number = 1; number <= 50; number++)
        {
          VtPoint red = get_bot (match, VT_TEAM_RED, number)->position;
          VtPoint blue = get_bot (match, VT_TEAM_BLUE, number)->position;

          g_assert_cmpfloat (vt_point_distance (vt_point_lerp (red, centre, 2), blue), <, 1e-3);
          for (guint other = 1; other < number; other++)
            g_assert_cmpfloat (
                vt_point_distance (get_bot (match, VT_TEAM_RED, other)->position, red), >,
                2 * setup.settings.radius);
        }
      g_assert_false (vt_point_equal (get_bot (match, VT_TEAM_RED, 1)->position, before));
      before = get_bot (match, VT_TEAM_RED, 1)->position;
    }
}

void
add_spawn_tests (void)
{
  g_test_add_func ("/spawn/maze", test_maze);
  g_test_add_func ("/spawn/single-file", test_single_file);
  g_test_add_func ("/spawn/flag-on-a-base", test_flag_on_a_base);
  g_test_add_func ("/spawn/symmetric-map", test_symmetric_map);
}
