/* The public tree: reading it, building it, and editing files through it. */

#include <math.h>

#include "rules/vt-rule-edits.h"
#include "toy-game.h"

#define HEAD "\xef\xbb\xbf# Mine\r\nparam low = +30 in 10..60  # é\r\n\r\n"
#define RUN "# Run\r\nwhen health < low    then flee  # fast\r\n"
#define FIGHT "when armed           then attack\r\n"
#define REST "otherwise camp"
#define SAMPLE HEAD RUN "\r\n" FIGHT REST

static const char *
get_bytes (const VtRules *rules)
{
  return vt_rule_source_get_text (vt_rules_get_source (rules), NULL);
}

/* Takes @edited. */
static void
assert_bytes (VtRules *edited, const char *expected)
{
  g_assert_nonnull (edited);
  g_assert_cmpstr (get_bytes (edited), ==, expected);
  vt_rules_unref (edited);
}

static VtSyntax *
new_sensor (const char *name, VtValueType type)
{
  return vt_syntax_new (VT_SYNTAX_SENSOR, type, name, NULL);
}

static void
test_edits (void)
{
  g_autoptr (VtRules) rules = toy_parse (SAMPLE);
  const VtSyntax *run = vt_rules_find_statement (rules, 5),
                 *fight = vt_rules_find_statement (rules, 7);
  g_autoptr (VtSyntax) narrow =
      vt_syntax_new (VT_SYNTAX_COMPARISON, VT_VALUE_TRUTH, "<",
                     new_sensor ("width", VT_VALUE_NUMBER), vt_syntax_new_number (2.5), NULL);
  g_autoptr (VtSyntax) rule =
      vt_syntax_new (VT_SYNTAX_RULE, 0, "when", vt_syntax_ref (narrow),
                     vt_syntax_new (VT_SYNTAX_ACTION, 0, "camp", NULL), NULL);
  g_autoptr (VtSyntax) let =
      vt_syntax_new (VT_SYNTAX_LET, 0, "tight", vt_syntax_ref (narrow), NULL);
  g_autoptr (GError) error = NULL;

  assert_bytes (vt_rules_edit_param (rules, "low", 45, NULL),
                "\xef\xbb\xbf# Mine\r\nparam low = 45 in 10..60  # é\r\n\r\n" RUN
                "\r\n" FIGHT REST);
  assert_bytes (vt_rules_edit_insert (rules, rule, run, NULL),
                HEAD "when width < 2.5     then camp\r\n" RUN "\r\n" FIGHT REST);
  assert_bytes (vt_rules_edit_insert (rules, rule, NULL, NULL),
                SAMPLE "\r\nwhen width < 2.5     then camp");
  assert_bytes (
      vt_rules_edit_insert (rules, let, NULL, NULL),
      "\xef\xbb\xbf# Mine\r\nparam low = +30 in 10..60  # é\r\nlet tight = width < 2.5\r\n\r\n" RUN
      "\r\n" FIGHT REST);
  assert_bytes (vt_rules_edit_remove (rules, run, NULL), HEAD "\r\n" FIGHT REST);
  assert_bytes (vt_rules_edit_move (rules, run, vt_rules_find_statement (rules, 8), NULL),
                HEAD "\r\n" FIGHT RUN REST);
  assert_bytes (vt_rules_edit_move (rules, fight, run, NULL), HEAD FIGHT RUN "\r\n" REST);
  assert_bytes (vt_rules_edit_replace (rules, run, rule, NULL),
                HEAD "# Run\r\nwhen width < 2.5     then camp  # fast\r\n\r\n" FIGHT REST);
  assert_bytes (vt_rules_edit_replace (rules, fight->children[0], narrow, NULL),
                HEAD RUN "\r\nwhen width < 2.5     then attack\r\n" REST);

  g_assert_null (vt_rules_edit_param (rules, "low", 61, NULL));
  g_assert_null (vt_rules_edit_replace (rules, run->children[0]->children[0], narrow, &error));
  g_assert_nonnull (strstr (error->message, "where a number is needed"));
}

static void
test_words (void)
{
  g_autoptr (VtRules) rules =
      toy_parse ("param width = 1\nplace flag = within width of cover\n"
                 "when since(state = camp) > width then FLEE from flag via hidden");
  g_auto (GStrv) words = vt_syntax_list_words (vt_rules_get_syntax (rules));
  g_autofree char *list = g_strjoinv (" ", words);

  g_assert_cmpstr (list, ==, "camp cover flee from hidden place since state via");
}

/* @node built anew, so that it forgets how it was written, with @replacement for @old. */
static VtSyntax *
rebuild (const VtSyntax *node, const VtSyntax *old, const VtSyntax *replacement)
{
  g_autofree VtSyntax **children = g_new (VtSyntax *, node->n_children);

  if (node == old)
    return rebuild (replacement, NULL, NULL);
  if (node->kind == VT_SYNTAX_NUMBER)
    return vt_syntax_new_number (node->number);
  for (guint i = 0; i < node->n_children; i++)
    children[i] = rebuild (node->children[i], old, replacement);
  return vt_syntax_newv (node->kind, node->type, node->word, children, node->n_children);
}

static char *
print_canonically (const VtRules *rules, const VtSyntax *old, const VtSyntax *replacement)
{
  g_autoptr (VtSyntax) file = rebuild (vt_rules_get_syntax (rules), old, replacement);
  g_autofree char *text = vt_syntax_to_string (file);

  /* Reading it again cancels double signs. */
  g_autoptr (VtRules) again = toy_parse (text);
  g_autoptr (VtSyntax) plain = rebuild (vt_rules_get_syntax (again), NULL, NULL);
  return vt_syntax_to_string (plain);
}

#define PICK(random, ...)                                                                          \
  ((const char *[]){                                                                               \
      __VA_ARGS__ })[vt_random_below (random, G_N_ELEMENTS (((const char *[]){ __VA_ARGS__ })))]

/* Without chance(), whose luck hangs on how a statement is bracketed. */
static void
append_expression (GString *text, VtRandom *random, char type)
{
  gsize start = text->len;

  do
    toy_append_random (g_string_truncate (text, start), random, type, 3, 0);
  while (strstr (text->str + start, "chance") != NULL);
}

static VtRules *
make_random_file (VtRandom *random)
{
  g_autoptr (GString) text = g_string_new (PICK (random, "", "\xef\xbb\xbf", "# é\n\n"));

  g_string_append (text, "param p= -.50 in -1 .. 2 # p\nPLACE q = within p+1 m of(cover near \"Old "
                         "gate\")where(armed)prefer most ");
  append_expression (text, random, 'N');
  for (guint i = 0; i < 4; i++)
    {
      g_string_append (text, PICK (random, "\nwhen ", "\n\n\tWhen  ", " # a\n# b\n  when "));
      append_expression (text, random, 'B');
      g_string_append (text, PICK (random, " then ", "     then ", "\tTHEN "));
      g_string_append (text, PICK (random, "camp", "flee from(flag)for 3s", "camp at q facing here",
                                   "attack cover between flag and here via hidden via flag"));
    }
  g_string_append (text, PICK (random, "", "\n", "\notherwise then camp\n\n"));
  g_string_replace (text, "\n", PICK (random, "\n", "\r\n", "\r"), 0);
  return toy_parse (text->str);
}

static void
assert_same_decisions (const VtRules *a, const VtRules *b)
{
  guint count;

  for (guint i = 0; i < 24; i++)
    {
      VtAgent agent = { i % 3, i / 3 % 4, i % 5 ? 1 : NAN, i / 12 % 2 };
      const VtRule *one = vt_rules_decide (a, &agent, NULL),
                   *other = vt_rules_decide (b, &agent, NULL);
      g_assert_cmpint (one != NULL ? one - vt_rules_get_rules (a, &count) : -1, ==,
                       other != NULL ? other - vt_rules_get_rules (b, &count) : -1);
    }
}

/* A node put in its own place changes no byte, and a file printed anew means the same. */
static void
test_round_trip (void)
{
  VtRandom random = vt_random_new (2, 0);

  for (guint round = 0; round < 40; round++)
    {
      g_autoptr (VtRules) rules = make_random_file (&random);
      g_autoptr (GPtrArray) nodes = vt_syntax_list_nodes (vt_rules_get_syntax (rules));
      g_autofree char *printed = vt_syntax_to_string (nodes->pdata[0]);
      g_autofree char *canonical = print_canonically (rules, NULL, NULL);
      g_autoptr (VtRules) again = toy_parse (canonical);

      g_assert_cmpstr (printed, ==, vt_rules_get_text (rules));
      assert_same_decisions (rules, again);
      for (guint i = 1; i < nodes->len; i++)
        assert_bytes (vt_rules_edit_replace (rules, nodes->pdata[i], nodes->pdata[i], NULL),
                      get_bytes (rules));

      const VtSyntax *file = nodes->pdata[0];
      guint index = vt_random_below (&random, file->n_children);
      g_autoptr (VtRules) longer =
          vt_rules_edit_insert (rules, file->children[2], file->children[index], NULL);
      assert_bytes (
          vt_rules_edit_remove (longer, vt_rules_get_syntax (longer)->children[index], NULL),
          get_bytes (rules));
    }
}

/* Splicing the text gives what changing the tree would. */
static void
test_random_replacements (void)
{
  VtRandom random = vt_random_new (3, 0);

  for (guint n_tried = 0; n_tried < 400;)
    {
      g_autoptr (VtRules) rules = make_random_file (&random);
      const VtSyntax *file = vt_rules_get_syntax (rules);
      g_autoptr (GPtrArray) olds = vt_syntax_list_nodes (file->children[2]->children[0]);
      g_autoptr (GPtrArray) news = vt_syntax_list_nodes (file->children[3]->children[0]);

      for (guint i = 0; i < olds->len; i++)
        {
          const VtSyntax *old = olds->pdata[i],
                         *other = news->pdata[vt_random_below (&random, news->len)];
          if (!vt_syntax_is_expression (old) || !vt_syntax_is_expression (other)
              || old->type != other->type)
            continue;

          g_autoptr (VtRules) edited = vt_rules_edit_replace (rules, old, other, NULL);
          g_assert_nonnull (edited);
          g_autofree char *got = print_canonically (edited, NULL, NULL);
          g_autofree char *expected = print_canonically (rules, old, other);
          g_assert_cmpstr (got, ==, expected);
          n_tried++;
        }
    }
}

void
add_editing_tests (void)
{
  g_test_add_func ("/rules/edits", test_edits);
  g_test_add_func ("/rules/words", test_words);
  g_test_add_func ("/rules/round-trip", test_round_trip);
  g_test_add_func ("/rules/random-replacements", test_random_replacements);
}
