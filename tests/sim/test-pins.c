/* Matches whose hashes are pinned in pins/matches.tsv, and which use every word of the language.
 *
 * A change that is meant to alter play raises VT_ENGINE_VERSION, and "./dev pin" then writes the
 * new hashes. The maps and rule files in pins/ are the test's own, so shipped ones may change. */

#include "scenario.h"

enum
{
  MAP,
  RED,
  BLUE,
  SETTINGS,
  HASH,
  N_FIELDS,
};

static char *
get_path (const char *name)
{
  return g_test_build_filename (G_TEST_DIST, "sim", "pins", name, NULL);
}

static GStrv
read_lines (const char *name)
{
  g_autofree char *path = get_path (name), *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return g_strsplit (g_strchomp (text), "\n", -1);
}

static VtSetup
set_up_row (GStrv fields)
{
  g_assert_cmpuint (g_strv_length (fields), ==, N_FIELDS);

  g_autofree char *map = get_path (fields[MAP]);
  g_autofree char *red = get_path (fields[RED]), *blue = get_path (fields[BLUE]);
  return builtin_set_up (map, red, blue, fields[SETTINGS]);
}

/* Adds the text of each rule that some bot follows to @fired. */
static guint64
play_noting_rules (const VtSetup *setup, GHashTable *fired)
{
  g_autoptr (VtMatch) match = vt_match_new (setup);
  guint count;
  const VtBot *bots = vt_match_get_bots (match, &count);
  g_autofree guint *lines = g_new0 (guint, count);

  while (vt_match_get_outcome (match) == NULL)
    {
      vt_match_step (match);
      for (guint i = 0; i < count; i++)
        if (bots[i].rule_line != lines[i] && bots[i].rule_line != 0)
          {
            lines[i] = bots[i].rule_line;
            g_hash_table_add (
                fired, g_strdup (vt_rules_find_line (setup->rules[bots[i].team], lines[i])->text));
          }
    }
  return vt_match_get_hash (match);
}

static void
expect_word (GHashTable *fired, const char *word)
{
  g_autofree char *pattern = g_strdup_printf ("\\b%s\\b", word);
  GHashTableIter iter;
  gpointer rule;

  for (g_hash_table_iter_init (&iter, fired); g_hash_table_iter_next (&iter, &rule, NULL);)
    if (g_regex_match_simple (pattern, rule, 0, 0))
      return;
  g_test_fail_printf ("No rule with “%s” fires in a pinned match", word);
  g_test_message ("Not covered: %s", word);
}

static void
expect_every_word (GHashTable *fired)
{
  static const char *const keywords[] = { "and",    "or",    "not",     "min",   "max",  "abs",
                                          "chance", "from",  "via",     "for",   "near", "between",
                                          "since",  "count", "rank_by", "facing" };
  const VtVocabulary *words = vt_game_vocabulary ();

  for (guint i = 0; i < words->n_sensors; i++)
    expect_word (fired, words->sensors[i].name);
  for (guint i = 0; i < words->n_targets; i++)
    expect_word (fired, words->targets[i].name);
  for (guint i = 0; i < words->n_states; i++)
    expect_word (fired, words->states[i].name);
  for (guint i = 0; i < words->n_routes; i++)
    expect_word (fired, words->routes[i].name);
  for (guint i = 0; i < G_N_ELEMENTS (keywords); i++)
    expect_word (fired, keywords[i]);
}

static void
test_hashes_are_pinned (void)
{
  g_auto (GStrv) lines = read_lines ("matches.tsv");
  g_autoptr (GHashTable) fired = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) found = g_string_new (NULL);
  g_autofree char *pinned = g_strjoinv ("\n", lines);

  g_string_printf (found, "engine %d", VT_ENGINE_VERSION);
  for (GStrv line = lines + 1; *line != NULL; line++)
    {
      g_auto (GStrv) fields = g_strsplit (*line, "\t", -1);
      g_auto (VtSetup) setup = set_up_row (fields);

      g_string_append_printf (found, "\n%s\t%s\t%s\t%s\t%016" G_GINT64_MODIFIER "x", fields[MAP],
                              fields[RED], fields[BLUE], fields[SETTINGS],
                              play_noting_rules (&setup, fired));
    }

  if (g_getenv ("VT_WRITE_PINS") != NULL)
    {
      g_autofree char *path = get_path ("matches.tsv");
      g_assert_true (g_file_set_contents (path, g_string_append_c (found, '\n')->str, -1, NULL));
    }
  else
    g_assert_cmpstr (found->str, ==, pinned);
  expect_every_word (fired);
}

void
add_pin_tests (void)
{
  g_test_add_func ("/match/hashes-are-pinned", test_hashes_are_pinned);
}
