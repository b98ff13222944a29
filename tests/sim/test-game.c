/* Flag sites, respawning, the geometry of fights, and the words that go with them. */

#include "scenario.h"
#include "sim/vt-insight.h"
#include "sim/vt-lockstep.h"

#define FIGHTER                                                                                    \
  "when carrying_flag then explore to own_base\nwhen enemies_visible > 0 then attack\n"
#define SEEKER FIGHTER "otherwise explore to flag\n"

static const VtBounds hall_boxes[] = { { { 0, 0 }, { 80, 40 } }, { { 46, 14 }, { 52, 26 } } };
static const Stage hall = { hall_boxes, 2, { 10, 20 }, { 74, 20 }, { 40, 34 }, { 30, 20 } };

static VtSetup
set_up_sites (const char *red, const char *blue, const char *settings)
{
  g_autofree char *map = g_test_build_filename (G_TEST_DIST, "sim", "pins", "sites.dia", NULL);
  VtSetup setup = stage_set_up (&hall, red, blue, settings);

  vt_space_unref (setup.space);
  setup.space = vt_setup_load_space (map, &setup.settings, NULL, NULL);
  return setup;
}

static void
test_hidden_flag_is_not_given_away (void)
{
  g_auto (VtSetup) setup = set_up_sites ("otherwise explore to own_site", STATUE, "bots=3");
  guint n_sites, used = 0;
  const VtPoint *sites = vt_space_get_flag_sites (setup.space, &n_sites);

  for (setup.seed = 1; setup.seed <= 12; setup.seed++)
    {
      g_autoptr (VtMatch) match = vt_match_new (&setup);
      guint searched = 0;

      play (match, 1);
      g_assert_true (vt_match_get_flag (match).is_hidden[VT_TEAM_RED]);
      for (guint site = 0; site < n_sites; site++)
        {
          used |= (guint) vt_point_equal (sites[site], vt_match_get_flag (match).position) << site;
          for (guint number = 1; number <= 3; number++)
            searched |= (guint) vt_point_equal (sites[site], get_bot (match, 0, number)->target)
                        << site;
        }
      g_assert_cmphex (searched, ==, 7);
      play (match, 800);
      g_assert_cmpint (vt_match_get_flag (match).carrier, !=, VT_NO_BOT);
      g_assert_false (vt_match_get_flag (match).is_hidden[VT_TEAM_BLUE]);
    }
  g_assert_cmphex (used, ==, 7);
}

static void
test_more_captures_win_at_the_limit (void)
{
  g_auto (VtSetup) setup = stage_set_up (&hall, RUNNER, PACIFIST, "captures=9 time_limit=65");
  g_autoptr (VtMatch) match = vt_match_new (&setup);
  const VtOutcome *outcome = play_out (match);

  g_assert_true (outcome->winner == VT_WINNER_RED && outcome->reason == VT_REASON_TIMEOUT);
  g_assert_cmpuint (vt_match_get_flag (match).captures[VT_TEAM_RED], ==, 2);
}

static void
test_fallen_come_back (void)
{
  g_auto (VtSetup) setup = stage_set_up (&hall, "otherwise attack enemy_base", PACIFIST,
                                         "bots=1 respawn_time=3 time_limit=60");
  g_autoptr (VtMatch) match = vt_match_new (&setup);
  const VtBot *blue = get_bot (match, VT_TEAM_BLUE, 1);
  VtPoint start = blue->position;

  while (blue->life == VT_LIFE_ALIVE && vt_match_get_outcome (match) == NULL)
    vt_match_step (match);
  play (match, 3 * VT_TICKS_PER_SECOND - 1);
  g_assert_true (blue->life == VT_LIFE_FALLEN && vt_match_get_outcome (match) == NULL);
  play (match, 1);
  g_assert_true (blue->life == VT_LIFE_ALIVE && vt_point_equal (blue->position, start));
  g_assert_cmpint (blue->health, ==, VT_FULL_HEALTH);
}

static void
test_unseen_carrier_is_only_guessed_at (void)
{
  g_auto (VtSetup) setup =
      stage_set_up (&hall, "when carrying_flag then camp\notherwise explore to flag",
                    "when true then flee to enemy_carrier\notherwise camp",
                    "bots=1 sight_range=3 hearing_range=0");
  g_autoptr (VtMatch) match = vt_match_new (&setup);

  play (match, 600);
  g_assert_cmpfloat (vt_point_distance (vt_match_get_flag (match).position, hall.flag), <, 2);
  g_assert_cmpfloat (vt_point_distance (get_bot (match, VT_TEAM_BLUE, 1)->target, hall.red_base), <,
                     0.1);
}

static void
test_shots_follow_geometry (void)
{
  g_auto (VtSetup) setup =
      set_up_sites (SEEKER, SEEKER, "bots=8 respawn_time=2 captures=9 time_limit=90");
  g_autoptr (VtMatch) match = vt_match_new (&setup);
  const VtBot *bots = vt_match_get_bots (match, NULL);
  guint n_shots, n_sheltered = 0, n_flanking = 0, n_blocked = 0, n_foreseen = 0;

  while (vt_match_get_outcome (match) == NULL)
    {
      vt_match_step (match);
      const VtShot *shots = vt_match_get_shots (match, &n_shots);
      for (const VtShot *shot = shots; shot < shots + n_shots; shot++)
        {
          const VtBot *shooter = &bots[shot->shooter], *target = &bots[shot->target];
          VtShot foreseen;

          if (vt_match_foresee_shot (match, shot->shooter, &foreseen))
            {
              g_assert_cmpuint (foreseen.target, ==, shot->target);
              g_assert_cmpfloat (foreseen.chance, ==, shot->chance);
              n_foreseen++;
            }
          g_assert_cmpfloat (shot->chance, <=, 1 - shot->shelter);
          g_assert_true (shot->damage == 0
                         || shot->damage == setup.settings.damage * (1 + shot->is_flanking));
          n_sheltered += shot->shelter > 0;
          n_flanking += shot->is_flanking;
          for (const VtBot *mate = bots; mate < bots + 16; mate++)
            if (mate != shooter && mate->team == shooter->team && mate->rule_line > 0
                && mate->health > 0)
              {
                VtPoint nearest =
                    vt_point_on_segment (mate->position, shooter->position, target->position);
                g_assert_true (vt_point_equal (nearest, shooter->position)
                               || vt_point_equal (nearest, target->position)
                               || vt_point_distance (nearest, mate->position)
                                      > setup.settings.radius);
              }
        }
      for (guint i = 0; i < 16; i++)
        n_blocked += vt_match_get_awareness (match, i).is_blocked;
    }
  g_assert_true (n_sheltered > 0 && n_flanking > 0 && n_blocked > 0 && n_foreseen > 0);
}

/* In the open and the sun, with eyes all round, a bot sees just those that are in range. */
static void
test_crowds_sense_as_small_teams_do (void)
{
  static const VtBounds box = { { 0, 0 }, { 120, 80 } };
  const Stage plain = { &box, 1, { 35, 40 }, { 85, 40 }, { 60, 75 } };
  const char *rules =
      "when enemies_visible >= 10 then defend enemy_base\notherwise explore enemy_base";
  g_auto (VtSetup) setup =
      stage_set_up (&plain, rules, rules, "bots=40 field_of_view=360 weapon_range=0");
  g_autoptr (VtMatch) match = vt_match_new (&setup);
  guint n_met = 0;

  for (guint tick = 0; tick < 100; tick++)
    {
      guint in_range[40] = { 0 };

      for (guint i = 0; i < 40 * 40; i++)
        in_range[i / 40] += vt_point_distance (get_bot (match, VT_TEAM_RED, i / 40 + 1)->position,
                                               get_bot (match, VT_TEAM_BLUE, i % 40 + 1)->position)
                            < setup.settings.sight_range;
      vt_match_step (match);
      for (guint i = 0; i < 40; i++)
        {
          g_assert_cmpint (get_bot (match, VT_TEAM_RED, i + 1)->rule_line == 1, ==,
                           in_range[i] >= 10);
          n_met += in_range[i] >= 10;
        }
    }
  g_assert_cmpuint (n_met, >, 500);
}

static void
test_from_leads_away (void)
{
  g_auto (VtSetup) setup = stage_set_up (
      &hall,
      "when time < 5 then explore to \"post\"\nwhen rank = 1 then sneak from own_base\n"
      "otherwise explore from own_base",
      PACIFIST, "bots=2 damage=0");
  g_autoptr (VtMatch) match = vt_match_new (&setup);

  play (match, 500);
  for (guint number = 1; number <= 2; number++)
    g_assert_cmpfloat (get_bot (match, VT_TEAM_RED, number)->position.x, >, 60);
}

static void
test_waypoints_are_passed_in_order (void)
{
  g_auto (VtSetup) setup =
      stage_set_up (&hall, "otherwise camp at own_base via enemy_base via \"post\" facing flag",
                    PACIFIST, "bots=1 damage=0");
  g_autoptr (VtMatch) match = vt_match_new (&setup);
  const VtPoint stops[] = { hall.blue_base, hall.post, hall.red_base };
  const VtBot *red = get_bot (match, VT_TEAM_RED, 1);
  guint reached = 0;

  while (reached < 3 && vt_match_get_outcome (match) == NULL)
    {
      vt_match_step (match);
      reached += vt_point_distance (red->position, stops[reached]) < 1.5;
    }
  g_assert_cmpuint (reached, ==, 3);
  g_assert_cmpfloat (
      vt_point_dot (red->heading, vt_point_unit (vt_point_sub (hall.flag, red->position))), >,
      0.99);
}

static void
test_place_is_the_best_free_spot (void)
{
  g_auto (VtSetup) setup =
      stage_set_up (&hall,
                    "place nook = within 28 of \"post\" where not in_sight(spot, \"post\") prefer "
                    "least distance(spot, enemy_base)\n"
                    "otherwise camp at nook",
                    PACIFIST, "bots=2 damage=0");
  g_autoptr (VtMatch) match = vt_match_new (&setup);
  const VtPlace *place = vt_rules_get_places (setup.rules[VT_TEAM_RED], &(guint){ 0 })[0];
  g_autoptr (GArray) candidates = vt_match_list_candidates_next (match, 0, place);
  VtPlaceCandidate best = { .score = -INFINITY };

  for (guint i = 0; i < candidates->len; i++)
    {
      VtPlaceCandidate candidate = g_array_index (candidates, VtPlaceCandidate, i);

      g_assert_cmpint (
          candidate.rejection == 0, ==,
          vt_sight_is_clear (vt_space_get_sight (setup.space), hall.post, candidate.position));
      if (candidate.rejection < 0 && candidate.score + candidate.is_chosen * 1e-6 > best.score)
        best = candidate;
    }
  play (match, 1);
  g_assert_true (best.is_chosen && vt_point_equal (best.position, get_bot (match, 0, 1)->target));
  g_assert_cmpfloat (vt_point_distance (best.position, get_bot (match, 0, 2)->target), >, 1);
}

static void
test_team_words (void)
{
  g_auto (VtSetup) setup = stage_set_up (&hall,
                                         "when since(time < 1) < 1 then flee to here\n"
                                         "when rank_by(-bot_number) = 1 then camp\n"
                                         "when rank_by(enemy_distance) = 2 then sneak to here\n"
                                         "when count(state = camp) = 1 then defend here\n",
                                         PACIFIST, "");
  g_autoptr (VtMatch) match = vt_match_new (&setup);
  const guint lines[] = { 4, 3, 4, 2 };

  play (match, 38);
  g_assert_cmpuint (get_bot (match, VT_TEAM_RED, 1)->rule_line, ==, 1);
  play (match, 1);
  g_assert_cmpuint (get_bot (match, VT_TEAM_RED, 1)->rule_line, ==, 0);
  play (match, 1);
  for (guint i = 0; i < 4; i++)
    g_assert_cmpuint (get_bot (match, VT_TEAM_RED, i + 1)->rule_line, ==, lines[i]);
}

static void
test_forks_play_as_if_from_the_start (void)
{
  static const char *const texts[] = {
    "# The same.\n" SEEKER,
    "when health < 0 then flee\n" SEEKER,
    "when since(under_fire) < 3 and since(enemies_known = 0) > 2 then flee for 2 s\n" SEEKER,
    "place p = within 9 of flag prefer least light(spot)\nwhen flag_known and rank_by(distance(p)) "
    "= 4 then camp at p\n" SEEKER,
  };
  g_auto (VtSetup) setup = set_up_sites (SEEKER, SEEKER, "respawn_time=5 captures=2");
  g_autoptr (VtMatch) match = vt_match_new (&setup);
  VtRules *others[G_N_ELEMENTS (texts)];

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    others[i] = vt_rules_parse ("other", texts[i], strlen (texts[i]), vt_game_vocabulary (), NULL);

  g_autoptr (VtLockstep) lockstep =
      vt_lockstep_new (match, VT_TEAM_BLUE, others, G_N_ELEMENTS (texts));
  while (vt_match_get_outcome (match) == NULL)
    vt_lockstep_step (lockstep);

  guint n_following = 0;
  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (VtRules) rules = others[i];
      g_autoptr (VtMatch) fork = vt_lockstep_take_fork (lockstep, i);
      g_autoptr (VtMatch) whole = vt_match_new (&(VtSetup){
          setup.space, { setup.rules[VT_TEAM_RED], rules }, setup.settings, setup.seed });
      VtExplanation *explanations[8];

      /* Explaining must leave no trace either. */
      while (vt_match_get_outcome (whole) == NULL)
        {
          vt_match_step_explained (whole, explanations);
          for (guint k = 0; k < G_N_ELEMENTS (explanations); k++)
            vt_explanation_free (explanations[k]);
        }
      g_assert_cmphex (play_out (fork != NULL ? fork : match)->hash, ==, vt_match_get_hash (whole));
      n_following += fork == NULL;
    }
  g_assert_cmpuint (n_following, ==, 2);
}

void
add_game_tests (void)
{
  g_test_add_func ("/game/hidden-flag-is-not-given-away", test_hidden_flag_is_not_given_away);
  g_test_add_func ("/game/more-captures-win-at-the-limit", test_more_captures_win_at_the_limit);
  g_test_add_func ("/game/fallen-come-back", test_fallen_come_back);
  g_test_add_func ("/game/unseen-carrier-is-only-guessed-at",
                   test_unseen_carrier_is_only_guessed_at);
  g_test_add_func ("/game/shots-follow-geometry", test_shots_follow_geometry);
  g_test_add_func ("/game/crowds-sense-as-small-teams-do", test_crowds_sense_as_small_teams_do);
  g_test_add_func ("/game/from-leads-away", test_from_leads_away);
  g_test_add_func ("/game/waypoints-are-passed-in-order", test_waypoints_are_passed_in_order);
  g_test_add_func ("/game/place-is-the-best-free-spot", test_place_is_the_best_free_spot);
  g_test_add_func ("/game/team-words", test_team_words);
  g_test_add_func ("/game/forks-play-as-if-from-the-start", test_forks_play_as_if_from_the_start);
}
