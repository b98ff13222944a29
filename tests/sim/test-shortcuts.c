/* Each shortcut that a tick takes gives what the plain way would. */

#include "base/vt-angle.h"
#include "scenario.h"
#include "sim/mind/vt-decision.h"
#include "sim/vt-choice.h"
#include "sim/vt-noticing.h"
#include "sim/vt-tick.h"

#define FIGHTER                                                                                    \
  "when carrying_flag then explore to own_base\nwhen enemies_visible > 0 then camp for 3 s\n"      \
  "when bot_number < 3 then sneak to flag\notherwise attack flag\n"

static const VtBounds boxes[] = {
  { { 0, 0 }, { 70, 40 } },  { { 24, 0 }, { 24.5, 22 } }, { { 45, 18 }, { 45.5, 40 } },
  { { 31, 8 }, { 34, 11 } }, { { 36, 27 }, { 39, 31 } },  { { 28, 26 }, { 29, 27 } },
};
static const Stage yard = { boxes, G_N_ELEMENTS (boxes), { 12, 20 }, { 58, 20 }, { 35, 20 } };

static gboolean
sees_plainly (const VtMatch *match, guint bot, guint enemy, double squared)
{
  VtPoint from = match->bots[bot].position, to = match->bots[enemy].position;

  return squared < match->signatures[enemy].seen_within
         && vt_noticing_faces (match, &match->bots[bot], to, squared)
         && vt_noticing_is_lit_enough (match, bot, enemy, squared)
         && vt_sight_is_clear (match->sight, from, to);
}

/* Returns how many of @enemies are seen. */
static guint
check_senses (const VtMatch *match, const VtTeamState *team, const VtTeamState *enemies)
{
  g_autofree gboolean *seen = g_new0 (gboolean, match->n_bots);
  g_autofree gboolean *heard = g_new0 (gboolean, match->n_bots);
  guint n_seen = 0;

  for (const guint *bot = team->alive; bot < team->alive + team->n_alive; bot++)
    {
      VtChoice nearest = vt_choice_new (match, *bot);

      for (const guint *enemy = enemies->alive; enemy < enemies->alive + enemies->n_alive; enemy++)
        {
          double squared =
              vt_point_distance_squared (match->bots[*bot].position, match->bots[*enemy].position);

          heard[*enemy] |= squared < match->signatures[*enemy].heard_within;
          if (!sees_plainly (match, *bot, *enemy, squared))
            continue;
          seen[*enemy] = TRUE;
          vt_choice_offer (&nearest, *enemy, squared);
        }
      g_assert_cmpint (match->bodies[*bot].senses.spotted, ==, nearest.bot);
      g_assert_cmpint (match->bodies[*bot].senses.nearest_known, ==,
                       vt_choose_nearest_known (match, *bot, team->known, team->n_known).bot);
    }
  for (const guint *enemy = enemies->alive; enemy < enemies->alive + enemies->n_alive; enemy++)
    {
      const VtLastKnown *known = &match->bodies[*enemy].last_known;

      g_assert_cmpint (known->seen_tick == match->tick, ==, seen[*enemy]);
      g_assert_cmpint (known->noticed_tick == match->tick, ==, seen[*enemy] || heard[*enemy]);
      n_seen += seen[*enemy];
    }
  return n_seen;
}

static void
test_crowd_with_no_enemy (void)
{
  g_auto (VtSetup) setup = stage_set_up (&yard, STATUE, STATUE, "bots=70 respawn_time=60");
  g_autoptr (VtMatch) match = vt_match_new (&setup);
  VtTeamState *blue = &match->teams[VT_TEAM_BLUE];

  for (; blue->n_alive > 0; blue->n_alive--)
    match->bots[blue->alive[blue->n_alive - 1]].life = VT_LIFE_DEAD;
  vt_tick_sense (match);
  g_assert_cmpuint (check_senses (match, blue, &match->teams[VT_TEAM_RED]), ==, 0);
}

static void
finish_tick (VtMatch *match)
{
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    vt_tick_decide (match, team, match->minds[team], NULL);
  vt_tick_act (match);
}

static void
test_senses (void)
{
  static const char *const settings[] = { "bots=5", "bots=100 damage=10 respawn_time=2",
                                          "bots=70 hearing_range=2 field_of_view=300" };

  for (guint i = 0; i < G_N_ELEMENTS (settings); i++)
    {
      g_auto (VtSetup) setup = stage_set_up (&yard, FIGHTER, FIGHTER, settings[i]);
      g_autoptr (VtMatch) match = vt_match_new (&setup);
      guint n_seen = 0;

      while (match->tick < 300 && !match->over)
        {
          vt_tick_sense (match);
          for (VtTeam team = 0; team < VT_N_TEAMS && match->tick % 3 == 0; team++)
            n_seen +=
                check_senses (match, &match->teams[team], &match->teams[vt_team_other (team)]);
          finish_tick (match);
        }
      g_assert_cmpuint (n_seen, >, setup.settings.bots);
    }
}

G_GNUC_PRINTF (2, 3)
static void
add_file (GPtrArray *files, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_ptr_array_add (files,
                   vt_rules_parse ("facts", text, strlen (text), vt_game_vocabulary (), NULL));
  g_assert_nonnull (files->pdata[files->len - 1]);
}

static void
add_comparisons (GPtrArray *files, const char *number)
{
  static const char *const tests[] = { "> 0", ">= 0", "= 0", "< 1", "<= 1", "= 1", "> 1", "< 12" };

  for (guint i = 0; i < G_N_ELEMENTS (tests); i++)
    add_file (files, "when %s %s then camp", number, tests[i]);
}

/* A file for each way of asking about a sensor or a target that names a fact. */
static GPtrArray *
list_files_of_facts (void)
{
  const VtVocabulary *words = vt_game_vocabulary ();
  GPtrArray *files = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_rules_unref);

  for (const VtSensorWord *word = words->sensors; word < words->sensors + words->n_sensors; word++)
    if (word->type == VT_VALUE_TRUTH && word->counts_with != 0)
      add_file (files, "when %s and time > 9 then camp\nwhen not %s then sneak", word->name,
                word->name);
    else if (word->counts_with != 0 || word->known_with != 0)
      add_comparisons (files, word->name);

  for (const VtTargetWord *word = words->targets; word < words->targets + words->n_targets; word++)
    if (word->exists_with != 0)
      {
        g_autofree char *distance = g_strdup_printf ("distance(%s)", word->name);

        add_comparisons (files, distance);
        add_file (files, "otherwise attack %s", word->name);
      }
  return files;
}

/* An explanation reads every sensor in full. */
static void
test_facts (void)
{
  g_autoptr (GPtrArray) files = list_files_of_facts ();
  g_auto (VtSetup) setup = stage_set_up (&yard, FIGHTER, RUNNER, "bots=3 damage=5");
  g_autoptr (VtMatch) match = vt_match_new (&setup);
  guint32 ever = 0;

  for (; !match->over && match->tick < 1000; finish_tick (match))
    {
      vt_tick_sense (match);
      for (guint i = 0; i < match->n_bots * files->len && match->tick % 20 == 0; i++)
        {
          guint bot = i % match->n_bots;
          VtRules *rules = files->pdata[i / match->n_bots];
          g_autoptr (VtTeamMind) mind = vt_team_mind_new (rules, match->n_bots / VT_N_TEAMS);
          VtAgent agent = vt_agent_new (match, mind, bot);

          if (match->bots[bot].life != VT_LIFE_ALIVE)
            continue;

          const VtRule *rule = vt_rules_decide (rules, &agent, NULL);
          g_autoptr (VtExplanation) explanation = vt_decision_explain (&agent);
          g_assert_cmpuint (rule != NULL ? rule->line : 0, ==, explanation->rule_line);
          ever |= vt_game_vocabulary ()->read_facts (&agent);
        }
    }
  g_assert_cmpint (__builtin_popcount (ever), >=, 8);
}

/* The ends wander, and now and then step through a thin wall. */
static void
test_distance_memo (void)
{
  g_auto (VtSetup) setup = stage_set_up (&yard, STATUE, STATUE, "");
  const VtNavigation *navigation = vt_space_get_navigation (setup.space);
  VtRandom random = vt_random_new (1, 0);
  VtPoint ends[2] = { { 23, 8 }, { 26, 12 } };
  VtDistanceMemo memo = { 0 };
  guint n_spared = 0;

  for (guint step = 0; step < 20000; step++)
    {
      VtPoint *end = &ends[step % 2];
      double limit = 3 + step / 100 % 10 * 4;
      VtPoint to = vt_point_add (
          *end, vt_point (vt_random_unit (&random) - 0.5, vt_random_unit (&random) - 0.5));

      if (step % 37 == 0)
        *end = vt_point (end->x < 24 ? 25 : 23.5, 2 + 18 * vt_random_unit (&random));
      else
        *end = vt_navigation_slide (navigation, *end, to);

      double exact = vt_space_distance (setup.space, ends[0], ends[1]);
      double told = vt_distance_memo_measure (&memo, setup.space, ends[0], ends[1], limit);
      g_assert_cmpint (told < limit, ==, exact < limit);
      n_spared += told != exact && told == memo.distance;
    }
  g_assert_cmpuint (n_spared, >, 5000);
}

static void
test_rough_angles (void)
{
  g_assert_cmpfloat (vt_direction_to_rough_degrees (vt_point (0, 0)), ==, 0);
  for (int step = -17999; step < 18000; step++)
    g_assert_cmpfloat_with_epsilon (
        vt_direction_to_rough_degrees (vt_direction_from_degrees (step / 100.0)), step / 100.0,
        0.9 * VT_ROUGH_DEGREES);
}

static void
test_light_of_spots (void)
{
  g_auto (VtSetup) setup = stage_set_up (&yard, STATUE, STATUE, "");

  for (guint sun = 0; sun < VT_N_SUNS; sun++)
    {
      guint count, n_shaded = 0;
      g_autofree VtLitSpot *spots =
          vt_space_list_lit_spots (setup.space, sun, yard.flag, 15, &count);

      for (guint i = 0; i < count; i++)
        {
          g_assert_cmpfloat (spots[i].light, ==,
                             vt_space_light_at (setup.space, sun, spots[i].position));
          n_shaded += spots[i].light < 1;
        }
      g_assert_true (n_shaded > 0 && n_shaded < count);
    }
}

void
add_shortcut_tests (void)
{
  g_test_add_func ("/shortcuts/rough-angles", test_rough_angles);
  g_test_add_func ("/shortcuts/light-of-spots", test_light_of_spots);
  g_test_add_func ("/shortcuts/senses", test_senses);
  g_test_add_func ("/shortcuts/crowd-with-no-enemy", test_crowd_with_no_enemy);
  g_test_add_func ("/shortcuts/facts", test_facts);
  g_test_add_func ("/shortcuts/distance-memo", test_distance_memo);
}
