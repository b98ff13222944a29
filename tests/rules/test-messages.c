/* What is said of files that are wrong or wasteful. */

#include "toy-game.h"

/* A file, and the place and a part of the one message that it gets. */
typedef struct
{
  const char *text;
  guint line, column;
  const char *says;
} Case;

static void
check_cases (const Case *cases, guint count, gboolean are_errors)
{
  for (const Case *c = cases; c < cases + count; c++)
    {
      g_autoptr (GPtrArray) list = vt_rules_diagnose (c->text, strlen (c->text), toy_vocabulary ());
      const VtDiagnostic *first = list->len > 0 ? g_ptr_array_index (list, 0) : NULL;

      if (first == NULL)
        g_test_fail_printf ("%s: no message", c->text);
      else if (list->len > 1 || first->is_error != are_errors || first->line != c->line
               || first->column != c->column || strstr (first->message, c->says) == NULL)
        {
          g_test_message ("%s: %u messages, %u:%u: %s", c->text, list->len, first->line,
                          first->column, first->message);
          g_test_fail ();
        }
    }
}

static void
test_errors (void)
{
  static const Case cases[] = {
    { "\nwhen helth < 30 then flee", 2, 6, "did you mean “health”?" },
    { "let é = 1\nwhen é < widht(flag) then flee", 2, 10, "“width”" },
    { "when health then flee", 1, 6, "is a number" },
    { "when armed + 1 > 0 then flee", 1, 6, "where a number is needed" },
    { "when state = 3 then flee", 1, 12, "differ in type" },
    { "when health < 30,5 then flee", 1, 17, "decimal comma" },
    { "when health < 30% then flee", 1, 17, "leave out" },
    { "when chance(0.5) and health < 30 % then flee", 1, 34, "leave out" },
    { "when chance(30%) then flee", 1, 15, "as 0.3" },
    { "when health % 2 = 0 then flee", 1, 13, "remainder" },
    { "when chance(0,5) then flee", 1, 14, "decimal comma" },
    { "when max(health, 0,5) > 1 then flee", 1, 19, "decimal comma" },
    { "param p = 1 in 0,5..2", 1, 17, "decimal comma" },
    { "otherwise camp for 1,5 s", 1, 21, "decimal comma" },
    { "otherwise camp at “bridge”", 1, 19, "curly" },
    { "otherwise camp at \"bridge", 1, 19, "closing quote" },
    { "otherwise camp at bridge", 1, 19, "needs quotes" },
    { "# Zo\xeb\notherwise camp", 1, 5, "not in UTF-8" },
    { "\xff\xfew", 1, 1, "UTF-16" },
    { "if armed then camp", 1, 1, "“when”" },
    { "when armed && armed then camp", 1, 12, "“and”" },
    { "when health ≤ 3 then camp", 1, 13, "“<=”" },
    { "when 1 < health < 3 then camp", 1, 17, "chained" },
    { "when width < 3 m then camp", 1, 16, "no units" },
    { "when armed camp", 1, 12, "“then”" },
    { "when (armed then camp", 1, 13, "“)”" },
    { "when armed then", 1, 16, "attack, flee, camp" },
    { "otherwise atack", 1, 11, "did you mean “attack”?" },
    { "otherwise camp via hiden", 1, 20, "did you mean “hidden”?" },
    { "otherwise camp at flag near here", 1, 24, "kind of place" },
    { "otherwise camp for 3 ms", 1, 22, "in seconds" },
    { "otherwise camp for -1 s", 1, 20, "0 seconds or more" },
    { "otherwise camp for health s", 1, 20, "not sensors" },
    { "when distance > 1 then camp", 1, 6, "needs a target" },
    { "when health(flag) > 1 then camp", 1, 6, "takes no target" },
    { "when flag > 1 then camp", 1, 6, "distance(flag)" },
    { "when health < 1e999 then camp", 1, 15, "too large" },
    { "param p = 70 in 10..60", 1, 11, "outside the range" },
    { "param p = 1\nlet P = 2", 2, 5, "already defined in line 1" },
    { "when armed\n  then camp", 2, 3, "must fit on one line" },
    { "when armed and\n  health < 3 then camp", 2, 3, "must fit on one line" },
    { "when armed \\\n  and armed then camp", 2, 3, "must fit on one line" },
    { "when armed then\r\n  camp", 2, 3, "must fit on one line" },
    { "when armed then camp # why\n  via hidden", 2, 3, "must fit on one line" },
    { "let a = health +\n  width\nwhen a > 1 then camp", 2, 3, "must fit on one line" },
    { "place p = within 3 of flag\n  where armed\notherwise camp at p", 2, 3,
      "must fit on one line" },
    { "otherwise camp via hidden via shortest", 1, 31, "only one route" },
    { "otherwise camp facing flag facing here", 1, 28, "only one “facing”" },
    { "otherwise camp at cover near spot", 1, 19, "“spot”" },
    { "let a = width(spot) > 1\nwhen armed and a then camp", 2, 16, "“spot”" },
    { "place p = within 3 of spot", 1, 23, "“spot”" },
    { "place p = within 3 of flag where count(width(spot) > 1) > 1", 1, 40, "“spot”" },
    { "place p = within 3 of q\nplace q = within 3 of flag where a\nlet a = width(p) > 1", 3, 15,
      "itself" },
    { "place p = within health of flag", 1, 18, "not sensors" },
    { "place p = within 3 of flag prefer width(spot)", 1, 35, "“least” or “most”" },
    { "place p = within 3 of flag where width(spot)", 1, 34, "is a number" },
    { "place nest = within 3 of flag\notherwise camp at nets", 2, 19, "did you mean “nest”?" },
    { "place p = within 3 of flag\nwhen p then camp", 2, 6, "distance(p)" },
    { "place via = within 3 of flag", 1, 7, "cannot be a name" },
    { "when since(health) > 1 then camp", 1, 12, "is a number" },
    { "when rank_by(armed) > 1 then camp", 1, 14, "where a number is needed" },
    { "when gap(flag) > 1 then camp", 1, 6, "needs 2 targets" },
    { "when count(count(count(count(count(count(count(count(count(armed)>0)>0)>0)>0)>0)>0)>0)>0)>0 "
      "then camp",
      1, 6, "more than 8 deep" },
    { "let a = b + 1\nlet b = a", 2, 9, "itself" },
    { "let and = 1", 1, 5, "cannot be a name" },
    { "let a = helth\nwhen a then camp", 1, 9, "“health”" },
  };

  check_cases (cases, G_N_ELEMENTS (cases), TRUE);
}

static void
test_warnings (void)
{
  static const Case cases[] = {
    { "otherwise camp\nwhen armed then flee", 2, 6, "line 1 fires" },
    { "when health < 50 then camp\nwhen armed and 30 > health then flee", 2, 6, "line 1 fires" },
    { "let a = armed\nwhen a then attack\nwhen armed then attack for 1 s", 3, 6, "line 2 fires" },
    { "when health < 10 and health > 20 then camp", 1, 6, "never hold" },
    { "when armed and not armed then camp", 1, 6, "never hold" },
    { "when health < 0.3 then flee", 1, 15, "“health” lies from 1 to 100" },
    { "when armed or 100 < health then flee", 1, 15, "never true" },
    { "let dead = health = 0\nwhen dead then flee", 1, 21, "never true" },
    { "param p = 1\notherwise camp", 1, 7, "never used" },
    { "when chance(30) then camp", 1, 13, "from 0 to 1" },
    { "otherwise flee enemy", 1, 16, "towards" },
    { "param health = 30\nwhen health < 3 then camp", 1, 7, "hides the sensor" },
    { "when rank_by(health) = 0 then camp", 1, 24, "at least 1" },
    { "when since(armed) < 5 then camp\nwhen since(armed) < 2 then flee", 2, 6, "line 1 fires" },
    { "place p = within 3 of flag\notherwise camp", 1, 7, "never used" },
    { "place p = within 3 of flag prefer most width\notherwise camp at p", 1, 40, "every spot" },
    { "# nothing", 0, 0, "no rules" },
  };
  static const char *const sound[] = {
    "otherwise attack\notherwise camp",
    "when health < 30 then camp\nwhen health <= 30 then flee",
    "when health <= 1 or health = 50 or health >= 100 or width < 0.3 then flee",
    "place p = within 3 of flag\notherwise camp at p\notherwise camp",
    "otherwise camp via flag via enemy\notherwise camp",
    "param gap = 1\nlet count = gap\nlet since = count(count > 0)\nwhen since > 0 then camp",
    "param low = 0\nwhen health < low then flee",
    "when chance(0.5) then camp\nwhen chance(0.5) then flee",
    "param on = 1\nwhen on = 1 then camp\nwhen on = 0 then flee\notherwise camp",
  };

  check_cases (cases, G_N_ELEMENTS (cases), FALSE);
  for (guint i = 0; i < G_N_ELEMENTS (sound); i++)
    {
      g_autoptr (VtRules) rules = toy_parse (sound[i]);
      g_assert_cmpstr (vt_rules_get_warnings (rules)[0], ==, NULL);
    }
}

static GError *
refuse (const char *text, gsize length)
{
  GError *error = NULL;

  g_assert_null (vt_rules_parse ("t.rules", text, length, toy_vocabulary (), &error));
  return error;
}

static void
test_all_at_once (void)
{
  const char *text = "\twhen helth < then atack\r\nlet x = \r\n";
  g_autoptr (GError) error = refuse (text, strlen (text));

  g_assert_cmpstr (error->message, ==,
                   "t.rules:1:7: Unknown name “helth”; did you mean “health”?\n"
                   "     when helth < then atack\n"
                   "          ^~~~~\n"
                   "t.rules:1:15: Expected a number, a name or a bracket\n"
                   "     when helth < then atack\n"
                   "                  ^~~~\n"
                   "t.rules:1:20: Unknown state “atack” (the states are attack, flee, camp); did "
                   "you mean “attack”?\n"
                   "     when helth < then atack\n"
                   "                       ^~~~~\n"
                   "t.rules:2:9: Expected a number, a name or a bracket\n"
                   "    let x = \n"
                   "            ^");
}

static void
test_limits (void)
{
  static const struct
  {
    const char *head, *repeated;
    guint count;
    const char *says;
  } cases[] = {
    { "when ", "(", VT_MAX_BRACKETS + 1, "more than 200 deep" },
    { "when ", "abs(", 100000, "more than 200 deep" },
    { "otherwise camp ", "cover near ", 50000, "more than 16 deep" },
    { "", "otherwise camp\n", VT_MAX_RULES + 1, "at most 2000 rules" },
    { "", "x\n", 100000, "more messages" },
    { "", "#", VT_MAX_RULES_SIZE + 1, "at most 1048576 bytes" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) text = g_string_new (cases[i].head);
      for (guint k = 0; k < cases[i].count; k++)
        g_string_append (text, cases[i].repeated);

      g_autoptr (GError) error = refuse (text->str, text->len);
      g_assert_nonnull (strstr (error->message, cases[i].says));
      g_assert_cmpuint (strlen (error->message), <, 20000);
    }

  g_autoptr (GError) unmarked = refuse ("w\0h\0e\0n\0", 8);
  g_assert_nonnull (strstr (unmarked->message, "UTF-16"));
}

void
add_message_tests (void)
{
  g_test_add_func ("/rules/errors", test_errors);
  g_test_add_func ("/rules/warnings", test_warnings);
  g_test_add_func ("/rules/all-at-once", test_all_at_once);
  g_test_add_func ("/rules/limits", test_limits);
}
