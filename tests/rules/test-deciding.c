/* What rule files mean. */

#include <math.h>

#include "toy-game.h"

/* The line that fires, on which code and explanation must agree. */
static guint
decide (const VtRules *rules, VtAgent agent, const VtRule *held)
{
  const VtRule *rule = vt_rules_decide (rules, &agent, held);
  g_autoptr (VtExplanation) explanation = vt_rules_explain (rules, &agent, held);

  g_assert_cmpuint (explanation->rule_line, ==, rule != NULL ? rule->line : 0);
  return explanation->rule_line;
}

static gboolean
holds (const char *condition)
{
  g_autofree char *text = g_strdup_printf ("when %s then camp", condition);
  g_autoptr (VtRules) rules = toy_parse (text);

  return decide (rules, (VtAgent){ 40, 4, NAN, TRUE, .state = 2 }, NULL) == 1;
}

static void
test_expressions (void)
{
  static const char *const truths[] = {
    "2 + 3 * width = 14",
    "health - width - 6 == 30",
    "health / width / 2 = 5",
    "-width * -2 = 8",
    "- - width = 4",
    "not width > 5 and armed",
    "armed or armed and false",
    "min(health, width, 7) = 4 and max(1,5) = 5 and abs(width - health) = 36",
    "state = camp and state != flee",
    "armed = (width < 5)",
    "not (distance(flag) < 1)",
    "chance(1) and not chance(0)",
    ".5e1 > width",
    "3 < width",
  };
  static const char *const falsehoods[] = {
    "distance(flag) < 1",         "distance(flag) >= 1",
    "distance(flag) != 1",        "health / 0 > 0",
    "health / (width - 4) != 3",  "min(distance(flag), 1) = 1",
    "max(1, distance(flag)) = 1", "(armed or armed) and false",
    "not not not armed",
  };

  for (guint i = 0; i < G_N_ELEMENTS (truths); i++)
    if (!holds (truths[i]))
      g_test_fail_printf ("%s does not hold", truths[i]);
  for (guint i = 0; i < G_N_ELEMENTS (falsehoods); i++)
    if (holds (falsehoods[i]))
      g_test_fail_printf ("%s holds", falsehoods[i]);
}

static void
test_actions (void)
{
  g_autoptr (VtRules) rules =
      toy_parse ("param wait = 2\n"
                 "when armed then FLEE from enemy via hidden for wait * 2 s # run\n"
                 "when width < 3 then camp at cover between \"Old  #Bridge\" and cover near flag\n"
                 "otherwise attack for 3s via flag");
  guint count;
  const VtRule *list = vt_rules_get_rules (rules, &count);

  g_assert_cmpuint (count, ==, 3);
  g_assert_true (list[0].from && list[0].state == 1 && list[0].route == 1 && list[0].seconds == 4);
  g_assert_cmpstr (list[0].text, ==, "when armed then FLEE from enemy via hidden for wait * 2 s");
  g_assert_cmpstr (list[1].target->first->label, ==, "old#bridge");
  g_assert_cmpstr (list[1].target->second->text, ==, "cover near flag");
  g_assert_true (list[2].target == list[0].target);
  g_assert_true (list[2].waypoints[0] == list[1].target->second->first && list[2].seconds == 3);
}

static void
test_priority (void)
{
  g_autoptr (VtRules) rules = toy_parse ("when health < 9 then camp\n"
                                         "when armed then attack for 2 s\n"
                                         "when width > 1 then flee\n");
  const VtRule *held = vt_rules_find_line (rules, 2);
  VtAgent hurt = { 5 };

  g_assert_cmpuint (decide (rules, (VtAgent){ 50 }, NULL), ==, 0);
  g_assert_cmpuint (decide (rules, (VtAgent){ 50, 2, .armed = TRUE }, NULL), ==, 3);
  g_assert_cmpuint (decide (rules, (VtAgent){ 50, 2, .has_enemy = TRUE }, held), ==, 2);
  g_assert_cmpuint (decide (rules, (VtAgent){ 50, 2 }, held), ==, 3);
  g_assert_cmpuint (decide (rules, (VtAgent){ 5, 2, .has_enemy = TRUE }, held), ==, 1);
  vt_rules_decide (rules, &hurt, NULL);
  g_assert_cmpuint (hurt.reads, ==, 1);
}

static void
test_own_names (void)
{
  g_autoptr (VtRules) rules =
      toy_parse ("when health = 80 and width = 1 and width(flag) = min then camp for s s\n"
                 "let health = health * Größe\n"
                 "let größe = later + 1\n"
                 "let later = 1\nparam width = 1\nparam min = 4\nparam s = 1\n");

  g_assert_cmpuint (decide (rules, (VtAgent){ 40, 4 }, NULL), ==, 1);
  g_assert_cmpuint (g_strv_length ((GStrv) vt_rules_get_warnings (rules)), ==, 2);
}

static void
test_variations (void)
{
  g_autoptr (VtRules) rules =
      toy_parse ("param low = 30 in 10..60\nwhen health < low then flee for low s\notherwise camp");
  g_autoptr (VtRules) bolder = vt_rules_with_param (rules, "LOW", 50, NULL);
  g_autoptr (VtRules) shorter = vt_rules_without_line (bolder, 3, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (decide (rules, (VtAgent){ 40 }, NULL), ==, 3);
  g_assert_cmpuint (decide (shorter, (VtAgent){ 40 }, NULL), ==, 2);
  g_assert_cmpuint (decide (shorter, (VtAgent){ 55 }, NULL), ==, 0);
  g_assert_cmpfloat (vt_rules_find_line (shorter, 2)->seconds, ==, 50);
  g_assert_cmpstr (vt_rules_get_checksum (rules), !=, vt_rules_get_checksum (bolder));
  g_assert_cmpstr (vt_rules_get_checksum (shorter), !=, vt_rules_get_checksum (bolder));
  g_assert_null (vt_rules_without_line (shorter, 3, NULL));
  g_assert_null (vt_rules_with_param (rules, "high", 50, NULL));
  g_assert_null (vt_rules_with_param (rules, "low", 61, &error));
  g_assert_nonnull (strstr (error->message, "10..60"));
}

static void
assert_label (const VtRuleSource *source, const char *expected)
{
  g_autofree char *label = vt_rule_source_dup_label (source);
  g_assert_cmpstr (label, ==, expected);
}

static void
test_sources (void)
{
  g_autoptr (GFile) file = g_file_new_for_path ("bots/mine.rules");
  g_autoptr (VtRuleSource) saved = vt_rule_source_new_for_file (file, "otherwise camp", -1);
  g_autoptr (VtRuleSource) third = vt_rule_source_with_version (saved, 3);
  g_autoptr (VtRuleSource) draft = vt_rule_source_edit (third, "otherwise flee", -1);
  g_autoptr (VtRuleSource) stored =
      vt_rule_source_new (VT_RULE_ORIGIN_REPLAY, "bots/mine.rules", "", 0);
  g_autoptr (VtRules) rules = vt_rules_new (draft, toy_vocabulary (), NULL);

  assert_label (saved, "mine");
  assert_label (third, "mine v3");
  assert_label (draft, "mine (unsaved)");
  assert_label (stored, "mine (replay)");
  g_assert_true (vt_rule_source_is_same_file (saved, vt_rules_get_source (rules)));
  g_assert_false (vt_rule_source_is_same_file (saved, stored));
  g_assert_cmpstr (vt_rules_get_name (rules), ==, "bots/mine.rules");
}

static void
test_spelling_and_luck (void)
{
  g_autoptr (VtRules) plain = toy_parse ("when chance(0.3) and width = 0 then camp at flag");
  g_autoptr (VtRules) typed = toy_parse ("\xef\xbb\xbf# é\r\n\r\tWHEN (Chance( .30 ))\xc2\xa0"
                                         "AND width==0 THEN camp flag\r\n");
  g_autoptr (VtRules) edited = toy_parse ("when chance(0) then flee\n"
                                          "when chance(0.3) and width = 0 then camp at flag");
  guint fired = 0;

  g_assert_cmpstr (vt_rules_get_checksum (plain), ==, vt_rules_get_checksum (typed));
  for (VtAgent agent = { 0 }; agent.second < 2000; agent.second++)
    {
      guint line = decide (plain, agent, NULL);
      g_assert_cmpuint (decide (typed, agent, NULL), ==, 3 * line);
      g_assert_cmpuint (decide (edited, agent, NULL), ==, 2 * line);
      fired += line;
    }
  g_assert_cmpfloat_with_epsilon (fired / 2000.0, 0.3, 0.04);
}

static gpointer
reverse_rows (gconstpointer rows, guint count, gsize size)
{
  char *reversed = g_malloc (count * size);

  for (guint i = 0; i < count; i++)
    memcpy (reversed + i * size, (const char *) rows + (count - 1 - i) * size, size);
  return reversed;
}

/* Results files store checksums, and luck hangs on the same hashes. */
static void
test_checksums_are_pinned (void)
{
  const char *text =
      "param low = 30 in 10..60\n"
      "let odd = not (state = camp) and abs(-width) / 2 + 1 != min(health, low)\n"
      "when odd or chance(0.5) and armed = false then flee from enemy via hidden\n"
      "when distance(flag, \"gate\") * 2 - 1 >= max(1, 2) then camp via flag for 2 s\n"
      "otherwise attack cover between here and cover near flag";
  VtVocabulary other = *toy_vocabulary ();
  g_autofree VtSensorWord *sensors = reverse_rows (other.sensors, other.n_sensors, sizeof *sensors);
  g_autofree VtTargetWord *targets = reverse_rows (other.targets, other.n_targets, sizeof *targets);
  g_autofree VtStateWord *states = reverse_rows (other.states, other.n_states, sizeof *states);

  other.sensors = sensors;
  other.targets = targets;
  other.states = states;
  g_autoptr (VtRules) rules = toy_parse (text);
  g_autoptr (VtRules) reordered = vt_rules_parse ("t", text, strlen (text), &other, NULL);
  g_assert_cmpstr (vt_rules_get_checksum (rules), ==, vt_rules_get_checksum (reordered));
  g_assert_cmpstr (vt_rules_get_checksum (rules), ==, "db9dd75efcbafecc");
}

static void
test_explanation (void)
{
  g_autoptr (VtRules) rules =
      toy_parse ("param low = 30\nlet hurt = health < low\n"
                 "when armed and (width > 1 and hurt) then flee\n"
                 "when armed then attack\n"
                 "when distance(flag) < 2 or state = flee then camp for 1 s");
  VtAgent agent = { 80.5, 4, NAN, TRUE };
  g_autoptr (VtExplanation) why = vt_rules_explain (rules, &agent, vt_rules_find_line (rules, 5));
  const VtRefusal *above = &g_array_index (why->refusals, VtRefusal, 0);
  g_autofree char *failed = vt_refusal_describe (&above[0], toy_vocabulary ());
  g_autofree char *read = vt_explanation_describe (why, toy_vocabulary ());

  g_assert_true (why->rule_line == 5 && why->held && why->refusals->len == 2);
  g_assert_cmpstr (read, ==, "kept in force by “for”: distance(flag) = unknown, state = attack");
  g_assert_cmpstr (above[0].part, ==, "hurt");
  g_assert_cmpstr (failed, ==, "“hurt” is false: health = 80.5, low = 30");
  g_assert_true (above[1].lacks_target && above[1].line == 4);
  g_assert_cmpstr (above[1].part, ==, "enemy");
}

static void
test_values_for_people (void)
{
  static const struct
  {
    double value;
    const char *text;
  } cases[] = {
    { 2.312e-15, "0" },    { -4e-12, "0" },          { -0.0, "0" },      { 0.00025, "0.00025" },
    { 1.0 / 3, "0.3333" }, { 12345.678, "12345.7" }, { NAN, "unknown" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text =
          vt_value_describe (VT_VALUE_NUMBER, cases[i].value, toy_vocabulary ());
      g_assert_cmpstr (text, ==, cases[i].text);
    }
}

static void
append_repeated (GString *text, const char *part, guint count)
{
  for (guint i = 0; i < count; i++)
    g_string_append (text, part);
}

static void
test_large (void)
{
  g_autoptr (GString) text = g_string_new ("let a0 = health\n");
  VtAgent agent = { 1 };

  for (guint i = 1; i <= 1000; i++)
    g_string_append_printf (text, "let a%u = a%u + a%u\n", i, i - 1, i - 1);
  g_string_append (text, "when a1000 > 1e300 and ");
  append_repeated (text, "not ", 20000);
  append_repeated (text, "(1 + ", VT_MAX_BRACKETS);
  append_repeated (text, "a0 + ", 50000);
  g_string_append (text, "0");
  append_repeated (text, ")", VT_MAX_BRACKETS);
  g_string_append (text, " = 50200 then camp");

  g_autoptr (VtRules) rules = toy_parse (text->str);
  g_assert_cmpuint (decide (rules, agent, NULL), ==, 1002);
  vt_rules_decide (rules, &agent, NULL);
  g_assert_cmpuint (agent.reads, ==, 1);
}

/* Code agrees with the plain meaning, and no rule that is called unreachable fires. */
static void
test_random_files (void)
{
  VtRandom random = vt_random_new (1, 0);

  for (guint round = 0; round < 400; round++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      for (guint i = 0; i < 11; i++)
        {
          char type = i < 6 && i % 2 == 0 ? 'N' : 'B';
          if (i < 6)
            g_string_append_printf (text, "let %c%u = ", type, i / 2);
          else
            g_string_append (text, "when ");
          toy_append_random (text, &random, type, 3, MIN (i / 2, 3));
          g_string_append (text, i < 6 ? "\n" : i % 2 ? " then camp\n" : " then attack\n");
        }

      g_autoptr (VtRules) rules = toy_parse (text->str);
      g_autoptr (GPtrArray) warnings = vt_rules_diagnose (text->str, text->len, toy_vocabulary ());
      for (guint i = 0; i < 48; i++)
        {
          VtAgent agent = { i % 3, i / 3 % 4, i % 5 ? 1 : NAN, i / 12 % 2, i / 24, 0, i };
          guint line = decide (rules, agent, NULL);
          for (guint k = 0; k < warnings->len; k++)
            {
              const VtDiagnostic *warning = g_ptr_array_index (warnings, k);
              g_assert_false (warning->line == line && strstr (warning->message, "unreachable"));
            }
        }
    }
}

void
add_deciding_tests (void)
{
  g_test_add_func ("/rules/expressions", test_expressions);
  g_test_add_func ("/rules/actions", test_actions);
  g_test_add_func ("/rules/priority", test_priority);
  g_test_add_func ("/rules/own-names", test_own_names);
  g_test_add_func ("/rules/variations", test_variations);
  g_test_add_func ("/rules/sources", test_sources);
  g_test_add_func ("/rules/spelling-and-luck", test_spelling_and_luck);
  g_test_add_func ("/rules/checksums-are-pinned", test_checksums_are_pinned);
  g_test_add_func ("/rules/explanation", test_explanation);
  g_test_add_func ("/rules/values-for-people", test_values_for_people);
  g_test_add_func ("/rules/large", test_large);
  g_test_add_func ("/rules/random-files", test_random_files);
}
