/* Places, since(), count() and rank_by(), the clauses of actions, and bare conditions. */

#include <math.h>

#include "rules/vt-glossary.h"
#include "toy-game.h"

/* Where the first rule of @text sends a bot, or NaN. */
static double
find_goal (const char *text)
{
  g_autoptr (VtRules) rules = toy_parse (text);
  VtAgent agent = { 50 };
  VtLocation location;
  const VtRule *rule = vt_rules_decide (rules, &agent, NULL);

  return rule != NULL && toy_find (&agent, rule->target, &location) ? location.x : NAN;
}

static void
test_places (void)
{
  g_assert_cmpfloat (find_goal ("otherwise camp at far\nparam r = 2\n"
                                "place far = within 2 * r m of flag prefer most gap(here, spot)"),
                     ==, 14);
  g_assert_cmpfloat (
      find_goal ("let off = gap(spot, flag)\nplace p = within 5 of flag where off > 2 "
                 "and gap(here, spot) > 9 prefer least off\notherwise camp at p"),
      ==, 13);
  g_assert_cmpfloat (
      find_goal ("place a = within 9 of flag prefer least gap(b, spot, b)\n"
                 "place b = within 1 of flag prefer most gap(spot, here)\notherwise camp at a"),
      ==, 11);
  g_assert_true (isnan (find_goal ("place p = within 3 of flag where false\notherwise camp at p")));
}

static void
test_places_hide_words (void)
{
  g_autoptr (VtRules) rules = toy_parse ("place cover = within 1 of cover\n"
                                         "place hidden = within 1 of cover near flag\n"
                                         "when armed then flee\n"
                                         "otherwise flee to cover via hidden");
  const VtRule *plain = vt_rules_find_line (rules, 3), *own = vt_rules_find_line (rules, 4);

  g_assert_true (plain->target->word->is_kind_of_place);
  g_assert_true (own->target->place->centre == plain->target);
  g_assert_true (own->route == 0 && own->waypoints[0]->place->centre->word->is_kind_of_place);
}

static void
test_place_debugger (void)
{
  g_autoptr (VtRules) rules = toy_parse ("place p = within 5 of flag where gap(spot, flag) > 2 and "
                                         "(armed or health > 9) prefer least gap(here, spot)");
  guint count;
  const VtPlace *place = vt_rules_get_places (rules, &count)[0];
  g_auto (GStrv) parts = vt_place_list_parts (place);
  VtAgent near = { 50, .spot = 9 }, weak = { 5, .spot = 6 }, good = { 50, .spot = 6 };
  g_autoptr (VtExplanation) why = vt_place_explain (place, &near);
  g_autofree char *text =
      vt_refusal_describe (&g_array_index (why->refusals, VtRefusal, 0), toy_vocabulary ());

  g_assert_cmpstrv (parts,
                    ((const char *[]){ "gap(spot, flag) > 2", "(armed or health > 9)", NULL }));
  g_assert_cmpint (vt_place_find_rejection (place, &near), ==, 0);
  g_assert_cmpint (vt_place_find_rejection (place, &weak), ==, 1);
  g_assert_cmpint (vt_place_find_rejection (place, &good), ==, -1);
  g_assert_cmpfloat (vt_place_score (place, &good), ==, -6);
  g_assert_cmpstr (text, ==, "“gap(spot, flag) > 2” is false: gap(spot, flag) = 1");
}

/* What a place says is part of the order, through lets and params; it is no part of the luck. */
static void
test_orders (void)
{
  g_autoptr (VtRules) rules =
      toy_parse ("param w = 2\nlet ok = width(spot) > w\n"
                 "place p = within 5 of flag where ok\nwhen chance(0.5) then camp at p");
  g_autoptr (VtRules) wider = vt_rules_with_param (rules, "w", 3, NULL);

  g_assert_cmpuint (vt_rules_find_line (rules, 4)->order, !=, vt_rules_find_line (wider, 4)->order);
  for (VtAgent agent = { 50, 9 }; agent.second < 40; agent.second++)
    g_assert_cmpint (!vt_rules_decide (rules, &agent, NULL), ==,
                     !vt_rules_decide (wider, &agent, NULL));

  static const char *const different[] = {
    "otherwise camp",
    "otherwise camp via flag",
    "otherwise camp facing flag",
    "otherwise camp via flag via here",
    "otherwise camp via here via flag",
    "place p = within 1 of flag\notherwise camp at p",
    "place p = within 2 of flag\notherwise camp at p",
    "place p = within 2 of flag prefer most width(spot)\notherwise camp at p",
    "place p = within 2 of flag prefer least width(spot)\notherwise camp at p",
    "when since(armed) > 1 then camp",
    "when count(armed) > 1 then camp",
  };
  g_autoptr (GHashTable) checksums = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (different); i++)
    {
      g_autoptr (VtRules) one = toy_parse (different[i]);
      g_assert_true (g_hash_table_add (checksums, g_strdup (vt_rules_get_checksum (one))));
    }
}

static void
test_clauses (void)
{
  g_autoptr (VtRules) rules =
      toy_parse ("otherwise camp facing enemy via flag for 2 via hidden via \"gate\"");
  const VtRule *rule = vt_rules_find_line (rules, 1);

  g_assert_cmpstr (rule->target->text, ==, "here");
  g_assert_cmpstr (rule->facing->text, ==, "enemy");
  g_assert_cmpstr (rule->waypoints[0]->text, ==, "flag");
  g_assert_cmpstr (rule->waypoints[1]->label, ==, "gate");
  g_assert_true (rule->waypoints[2] == NULL && rule->route == 1 && rule->seconds == 2);
}

static void
test_since (void)
{
  g_autoptr (VtRules) rules = toy_parse ("when armed then flee\n"
                                         "when since(armed) < 3 then camp\n"
                                         "when since(SINCE( armed ) = 3) < 2 then camp at flag");
  g_autoptr (VtRules) edited = toy_parse ("when since(health < 3) < since(armed) then camp");
  const guint lines[] = { 0, 1, 2, 2, 3, 3, 0 };
  guint count;

  for (VtAgent agent = { 50 }; agent.second < G_N_ELEMENTS (lines); agent.second++)
    {
      agent.armed = agent.second == 1;
      toy_remember (rules, &agent);
      const VtRule *rule = vt_rules_decide (rules, &agent, NULL);
      g_assert_cmpuint (rule != NULL ? rule->line : 0, ==, lines[agent.second]);
    }
  guint64 key = vt_rules_get_memories (rules, &count)[0]->key;
  g_assert_cmpuint (count, ==, 2);
  g_assert_cmpuint (vt_rules_get_memories (edited, &count)[1]->key, ==, key);
}

static void
test_team_words (void)
{
  g_autoptr (VtRules) rules = toy_parse ("let hurt = health < 50\n"
                                         "when hurt and rank_by(health) = 1 then flee\n"
                                         "when count(hurt) = 2 and not hurt then camp");
  VtAgent team[] = { { 40 }, { 20 }, { 90 } };

  for (guint i = 0; i < 3; i++)
    {
      team[i].team = team;
      team[i].team_size = 3;
    }
  g_assert_cmpuint (vt_rules_decide (rules, &team[1], NULL)->line, ==, 2);
  g_assert_cmpuint (vt_rules_decide (rules, &team[2], NULL)->line, ==, 3);

  g_autoptr (VtExplanation) why = vt_rules_explain (rules, &team[0], NULL);
  g_autofree char *text =
      vt_refusal_describe (&g_array_index (why->refusals, VtRefusal, 0), toy_vocabulary ());
  g_assert_cmpstr (text, ==, "“rank_by(health) = 1” is false: rank_by(health) = 2");
}

static void
test_words_not_offered (void)
{
  static const char *const texts[][2] = {
    { "place", "place p = within 1 of flag" },
    { "spot", "let a = width(spot)" },
    { "since", "let a = since(armed)" },
    { "facing", "otherwise camp facing flag" },
  };
  VtVocabulary bare = *toy_vocabulary ();

  bare.place = bare.spot = NULL;
  bare.since = NULL;
  bare.has_facing = FALSE;
  g_autoptr (GArray) few = vt_glossary_new (&bare);
  g_autoptr (GArray) all = vt_glossary_new (toy_vocabulary ());
  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      VtToken word = vt_token_first (texts[i][0]);
      g_assert_null (vt_rules_parse ("t", texts[i][1], strlen (texts[i][1]), &bare, NULL));
      g_assert_null (vt_glossary_find (few, &word));
      g_assert_nonnull (vt_glossary_find (all, &word));
    }
}

static void
test_bare_conditions (void)
{
  g_autoptr (VtRules) file =
      toy_parse ("param low = 30\nlet hurt = health < low\nlet calm = since(armed) > 1\n"
                 "place p = within 2 of flag prefer most gap(here, spot)\n"
                 "when hurt and calm then camp at p");
  g_autoptr (VtRules) scope = vt_rules_with_param (file, "low", 60, NULL);
  g_autoptr (VtRules) rules = vt_rules_parse_condition ("find", "hurt and gap(p, here) = 12", scope,
                                                        toy_vocabulary (), NULL);
  guint count;

  g_assert_cmpfloat (vt_expression_evaluate (vt_rules_get_condition (rules), &(VtAgent){ 50 }), ==,
                     1);
  g_assert_cmpfloat (vt_expression_evaluate (vt_rules_get_condition (rules), &(VtAgent){ 70 }), ==,
                     0);
  vt_rules_get_memories (rules, &count);
  g_assert_cmpuint (count, ==, 0);

  static const char *const wrong[][2] = {
    { "armed and helth < 3", "find:1:11: Unknown name “helth”; did you mean" },
    { "hurt", "Unknown name" },
    { "health", "is a number" },
    { " ", "Expected a condition" },
    { "armed\narmed", "one line" },
    { "armed then camp", "end of the condition" },
  };
  for (guint i = 0; i < G_N_ELEMENTS (wrong); i++)
    {
      g_autoptr (GError) error = NULL;
      g_assert_null (
          vt_rules_parse_condition ("find", wrong[i][0], NULL, toy_vocabulary (), &error));
      g_assert_nonnull (strstr (error->message, wrong[i][1]));
    }
}

void
add_place_and_slot_tests (void)
{
  g_test_add_func ("/rules/places", test_places);
  g_test_add_func ("/rules/places-hide-words", test_places_hide_words);
  g_test_add_func ("/rules/place-debugger", test_place_debugger);
  g_test_add_func ("/rules/orders", test_orders);
  g_test_add_func ("/rules/clauses", test_clauses);
  g_test_add_func ("/rules/since", test_since);
  g_test_add_func ("/rules/team-words", test_team_words);
  g_test_add_func ("/rules/words-not-offered", test_words_not_offered);
  g_test_add_func ("/rules/bare-conditions", test_bare_conditions);
}
