/* Mutation, and the searches that breed rule files: improve, league and worth. */
#include "../experiment/fixture.h"
#include "search/mutation/vt-donors.h"
#include "search/mutation/vt-mutation.h"
#include "search/mutation/vt-stock.h"
#include "search/vt-barred-words.h"
#include "search/vt-heat.h"
#include "search/vt-improve.h"
#include "search/vt-league.h"
#include "search/vt-worth.h"

#define RUN "when carrying_flag then explore to own_base\notherwise explore to flag\n"

static const char commented[] = "# The head.\n"
                                "\n"
                                "param near = 12 in 0..40\n"
                                "let close = enemy_distance < near\n"
                                "\n"
                                "when carrying_flag  then explore to own_base\n"
                                "when close          then camp at chokepoint via hidden\n"
                                "when health < 50    then flee for 1 s\n"
                                "otherwise explore to flag\n";

static VtRules *
parse (const char *text)
{
  VtRules *rules = vt_stock_parse ("test", text);

  g_assert_nonnull (rules);
  return rules;
}

static VtLexicon *
make_lexicon (const char *words)
{
  g_auto (GStrv) barred =
      vt_barred_words_parse ((const char *[]){ words, NULL }, vt_game_vocabulary (), NULL);

  return vt_lexicon_new (vt_game_vocabulary (), (const char *const *) barred, NULL);
}

/* A race for the flag between two bots, which costs a fraction of a millisecond. */
static VtTestBed *
make_bed (const Fixture *fixture, const char *opponent)
{
  g_autoptr (VtRules) rules = parse (opponent);
  VtSettings settings = fixture->settings;

  settings.bots = 1;
  settings.damage = 0;
  settings.time_limit = 15;

  VtTestBed *bed = vt_test_bed_new (fixture->maps, 1, &settings);
  vt_test_bed_add_opponent (bed, rules, 1);
  return bed;
}

/* Makes @count random edits of @rules, and gives the set of words that the mutants use. */
static GHashTable *
mutate (VtRules *rules, const VtLexicon *lexicon, guint count)
{
  GHashTable *words = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (VtPlayNotes) notes = vt_play_notes_new (rules, FALSE);
  g_autoptr (GPtrArray) no_donors = g_ptr_array_new ();
  VtRandom random = vt_random_new (1, 0);
  VtPhraser phraser = { lexicon, rules, notes, no_donors, &random };

  for (guint i = 0; i < count; i++)
    {
      g_autoptr (VtMutant) mutant = vt_mutant_new (vt_mutation_propose (&phraser), rules);

      if (mutant == NULL)
        continue;
      g_assert_null (vt_rules_get_warnings (mutant->rules)[0]);
      g_assert_true (g_str_has_prefix (vt_rules_get_text (mutant->rules), "# The head.\n"));

      g_auto (GStrv) used = vt_syntax_list_words (vt_rules_get_syntax (mutant->rules));
      for (guint j = 0; used[j] != NULL; j++)
        g_hash_table_add (words, g_strdup (used[j]));

      /* A checkpoint gives the same edit back. */
      if (i % 8 != 0)
        continue;
      g_autoptr (GVariant) saved = g_variant_ref_sink (vt_edit_to_variant (mutant->edit, rules));
      g_autoptr (VtMutant) again = vt_mutant_new (vt_edit_from_variant (saved, rules), rules);
      g_assert_cmpstr (vt_rules_get_text (again->rules), ==, vt_rules_get_text (mutant->rules));
    }
  return words;
}

static void
assert_used (GHashTable *words, const char *word)
{
  if (!g_hash_table_contains (words, word))
    g_error ("No mutant uses “%s”", word);
}

static void
test_every_word (void)
{
  static const char *const keywords[] = { "place", "via", "facing", "since", "count", "rank_by" };
  const VtVocabulary *vocabulary = vt_game_vocabulary ();
  g_autoptr (VtLexicon) lexicon = make_lexicon ("");
  g_autoptr (VtRules) rules = parse (commented);
  g_autoptr (GHashTable) words = mutate (rules, lexicon, 2500);

  for (guint i = 0; i < vocabulary->n_sensors; i++)
    assert_used (words, vocabulary->sensors[i].name);
  for (guint i = 0; i < vocabulary->n_targets; i++)
    assert_used (words, vocabulary->targets[i].name);
  for (guint i = 0; i < vocabulary->n_states; i++)
    assert_used (words, vocabulary->states[i].name);
  for (guint i = 1; i < vocabulary->n_routes; i++)
    assert_used (words, vocabulary->routes[i].name);
  for (guint i = 0; i < G_N_ELEMENTS (keywords); i++)
    assert_used (words, keywords[i]);
}

static void
test_barred_words (void)
{
  g_autoptr (VtLexicon) lexicon = make_lexicon ("space,sneak,since,health");
  g_autoptr (VtRules) rules = parse ("# The head.\n\n" RUN);
  g_autoptr (GHashTable) words = mutate (rules, lexicon, 1000);

  for (guint i = 0; lexicon->barred[i] != NULL; i++)
    g_assert_false (g_hash_table_contains (words, lexicon->barred[i]));
  g_assert_false (g_hash_table_contains (words, "via"));
  assert_used (words, "camp");
}

/* Without its target it would be plain "flee", which seeks cover. */
static void
test_simpler_stays_barred (void)
{
  g_autoptr (VtRules) rules = parse ("when under_fire then flee to own_base\n");
  VtEdit edit = { VT_EDIT_ADD, .new = (VtSyntax *) vt_rules_find_statement (rules, 1) };

  for (guint is_barred = 0; is_barred < 2; is_barred++)
    {
      g_autoptr (VtLexicon) lexicon = make_lexicon (is_barred ? "space" : "");
      g_autoptr (GPtrArray) simpler = vt_edit_list_simpler (&edit, lexicon);

      g_assert_cmpuint (simpler->len, ==, !is_barred);
    }
}

static void
test_stock_keeps_landmarks (void)
{
  g_autoptr (VtRules) rules = parse ("place nest = within 9 of cover near flag\n"
                                     "when under_fire then camp at nest\n"
                                     "otherwise defend bend between flag and own_base\n");
  g_autoptr (VtLexicon) lexicon = make_lexicon ("space");
  g_autoptr (VtRules) stock = vt_stock_make (rules, lexicon);

  g_assert_cmpstr (vt_rules_get_text (stock), ==,
                   "when under_fire  then camp at flag\notherwise defend own_base\n");
}

static void
test_like_rule_lends_action (void)
{
  g_autoptr (VtLexicon) lexicon = make_lexicon ("");
  g_autoptr (VtRules) rules = parse (RUN);
  g_autoptr (GPtrArray) donors = vt_stock_array_new ();
  VtRandom random = vt_random_new (1, 0);
  VtPhraser phraser = { lexicon, rules, NULL, donors, &random };
  guint n_like = 0;

  g_ptr_array_add (donors, parse ("when under_fire then flee\n"
                                  "when carrying_flag then sneak to own_base via shaded\n"
                                  "otherwise explore to leader\n"));
  for (guint i = 0; i < 50; i++)
    {
      g_autoptr (VtSyntax) action =
          vt_donors_borrow_action (&phraser, vt_rules_find_statement (rules, 1));
      g_autofree char *text = vt_syntax_to_string (action);

      n_like += g_str_equal (text, "sneak to own_base via shaded");
    }
  g_assert_cmpuint (n_like, >=, 47);
}

static void
test_stock (void)
{
  static const struct
  {
    const char *barred, *stock;
  } cases[] = {
    { "hidden,health,carrying_flag",
      "when enemy_distance < 12  then camp at chokepoint\notherwise explore to flag\n" },

    /* Plain "flee" seeks cover, which is a kind of place. */
    { "space", "when carrying_flag        then explore to own_base\n"
               "when enemy_distance < 12  then camp at here\n"
               "otherwise explore to flag\n" },
    { "camp,flee,carrying_flag", "when enemy_distance < 12  then explore to chokepoint via hidden\n"
                                 "otherwise explore to flag\n" },
    { "own_base,flag,enemy_distance,health", NULL },
  };
  g_autoptr (VtRules) rules = parse (commented);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (VtLexicon) lexicon = make_lexicon (cases[i].barred);
      g_autoptr (VtRules) stock = vt_stock_make (rules, lexicon);

      g_assert_cmpstr (stock != NULL ? vt_rules_get_text (stock) : NULL, ==, cases[i].stock);
    }
}

static void
test_removal (void)
{
  g_autoptr (VtRules) rules = parse (commented);
  VtEdit removal = { VT_EDIT_REMOVE, (VtSyntax *) vt_rules_find_statement (rules, 7) };
  g_autoptr (VtRules) shorter = vt_edit_apply (&removal, rules);

  g_assert_null (strstr (vt_rules_get_text (shorter), "near"));
  g_assert_nonnull (strstr (vt_rules_get_text (shorter), "when health < 50    then flee for 1 s"));
  g_assert_null (vt_edit_apply (&removal, shorter));
}

static VtMutant *
add_first (VtRules *rules, const char *rule)
{
  g_autoptr (VtRules) other = parse (rule);
  VtEdit edit = { VT_EDIT_ADD, .new = vt_rules_get_syntax (other)->children[0],
                  .above = vt_rules_get_syntax (rules)->children[0] };

  return vt_mutant_new (vt_edit_copy (&edit), rules);
}

/* A mutant that never differs costs nothing, and one that does scores as if it had played alone. */
static void
test_heat (Fixture *fixture, gconstpointer data)
{
  g_autoptr (VtTestBed) bed = make_bed (fixture, RUN);
  g_autoptr (VtSearch) search = vt_search_new (1, 1000, 2);
  g_autoptr (VtRules) rules = parse (RUN);
  g_autoptr (VtMutant) idle = add_first (rules, "when time > 100 then camp");
  g_autoptr (VtMutant) late = add_first (rules, "when time > 2 and chance(0.3) then camp");
  g_autoptr (VtMutant) nervous = add_first (rules, "when state = explore then camp");
  VtParent parent = { rules };
  guint8 points[10];
  double sum = 0;

  g_assert_cmpuint (
      vt_heat_play (search, bed, &parent, (VtMutant *[]){ idle, late, nervous }, 3, 10, 1000), ==,
      10);
  g_assert_cmpuint (idle->differing, ==, 0);
  g_assert_cmpuint (vt_search_get_progress (search).played, ==, 40 + late->differing);
  g_assert_true (vt_mutant_flaps (nervous));
  g_assert_false (vt_mutant_flaps (late));

  vt_search_play_trials (search, bed, FALSE, &late->rules, 1, 0, 10, points);
  for (guint i = 0; i < 10; i++)
    sum += points[i] / 2.0;
  g_assert_cmpfloat (parent.score + late->lead, ==, sum);
}

static void
test_hiding_is_no_progress (Fixture *fixture, gconstpointer data)
{
  g_autoptr (VtTestBed) bed = make_bed (fixture, "otherwise defend flag");
  g_autoptr (VtSearch) search = vt_search_new (1, 1000, 1);
  g_autoptr (VtRules) rules = parse ("otherwise flee to enemy_base");
  g_autoptr (VtMutant) coward = add_first (rules, "when time > 0 then sneak to here");
  VtParent parent = { rules };

  bed->settings.damage = 100;
  vt_heat_play (search, bed, &parent, &coward, 1, 10, 1000);
  g_assert_cmpuint (coward->differing, ==, 20);
  g_assert_cmpfloat (coward->kill_lead, ==, 0);
}

static void
count_call (gpointer ignored, gpointer data)
{
  ++*(guint *) data;
}

static void
test_improve (Fixture *fixture, gconstpointer data)
{
  g_autoptr (VtTestBed) bed = make_bed (fixture, "otherwise sneak to here\n");
  g_autoptr (VtRules) rules = parse ("# Never home.\notherwise explore to flag  # go\n");
  g_autoptr (VtSearch) search = vt_search_new (1, 1500, 2);
  guint calls = 0;
  g_autoptr (VtImprovement) found =
      vt_improve (search, bed, rules, 2, NULL, (VtSuggestionFunc) count_call, &calls, NULL);

  g_assert_cmpuint (found->suggestions->len, ==, 1);
  g_assert_cmpuint (calls, ==, 1);
  g_assert_cmpuint (vt_search_get_progress (search).played, <=, 1500);
  g_assert_cmpfloat (found->gain->difference.low, >, 0.4);

  const VtSuggestion *suggestion = found->suggestions->pdata[0];
  const char *text = vt_rules_get_text (found->gain->rules);
  g_assert_null (suggestion->before);
  g_assert_nonnull (strstr (text, suggestion->after));
  g_assert_nonnull (strstr (text, "# Never home.\n"));
  g_assert_nonnull (strstr (text, "otherwise explore to flag  # go\n"));
  g_assert_nonnull (strstr (suggestion->effect, "Bots follow this rule"));
  g_assert_true (suggestion->gain->has_example);
}

/* No edit wins more than every match. */
static void
test_nothing_better (Fixture *fixture, gconstpointer data)
{
  g_autoptr (VtTestBed) bed = make_bed (fixture, "otherwise sneak to here\n");
  g_autoptr (VtRules) rules = parse (RUN);
  g_autoptr (VtSearch) search = vt_search_new (1, 1000, 2);
  g_autoptr (VtImprovement) found = vt_improve (search, bed, rules, 3, NULL, NULL, NULL, NULL);

  g_assert_cmpuint (found->suggestions->len, ==, 0);
  g_assert_true (vt_gain_get_best (found->gain) == rules);
}

static void
stop_search (gpointer ignored, gpointer search)
{
  vt_search_stop (search);
}

static void
test_stopped_league (Fixture *fixture, gconstpointer data)
{
  g_autoptr (VtTestBed) bed = make_bed (fixture, RUN);
  g_autoptr (GPtrArray) founders = vt_stock_array_new ();
  g_autoptr (VtSearch) search = vt_search_new (1, 3900, 2);

  g_ptr_array_add (founders, parse ("otherwise explore to flag\n"));
  g_ptr_array_add (founders, parse ("otherwise sneak to here\n"));
  g_autoptr (VtLeague) league =
      vt_league_run (search, bed, founders, NULL, (VtLeagueFunc) stop_search, search, NULL);
  g_autofree double *weights = vt_crosstable_solve (league->table, VT_ALL_MAPS);
  g_autofree char *label = vt_league_dup_label (league, 1);

  g_assert_true (league->is_final);
  g_assert_cmpuint (league->round, ==, 1);
  g_assert_cmpuint (league->table->members->len, ==, 3);
  g_assert_cmpfloat (vt_crosstable_get_matchup (league->table, 2, 1).value, >, 0.5);
  g_assert_cmpfloat (weights[1], ==, 0);
  g_assert_cmpstr (label, ==, "test-2");
}

/* The interval is Student's over the repeats, however many matches each has. */
static void
test_worth_interval (Fixture *fixture, gconstpointer data)
{
  static const double leads[] = { 0.2, -0.1, 0.3, 0, 0.1 };
  g_autoptr (VtTestBed) bed = make_bed (fixture, RUN);
  g_autoptr (GPtrArray) repeats = g_ptr_array_new ();
  VtGain meetings[G_N_ELEMENTS (leads)];
  VtWorthRepeat list[G_N_ELEMENTS (leads)];

  for (guint i = 0; i < G_N_ELEMENTS (leads); i++)
    {
      meetings[i] = (VtGain){ .difference = { leads[i], .pairs = 100000 } };
      list[i] = (VtWorthRepeat){ .meeting = &meetings[i] };
      g_ptr_array_add (repeats, &list[i]);
    }

  VtEstimate estimate = vt_worth_estimate (&(VtWorth){ NULL, bed, repeats }, G_MAXUINT);
  g_assert_cmpfloat_with_epsilon (estimate.value, 0.1, 1e-9);
  g_assert_cmpfloat_with_epsilon (estimate.low, 0.1 - 0.19632, 1e-4);
  g_assert_cmpfloat_with_epsilon (estimate.high, 0.1 + 0.19632, 1e-4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/breeding/every-word", test_every_word);
  g_test_add_func ("/breeding/barred-words", test_barred_words);
  g_test_add_func ("/breeding/simpler-stays-barred", test_simpler_stays_barred);
  g_test_add_func ("/breeding/stock", test_stock);
  g_test_add_func ("/breeding/stock-keeps-landmarks", test_stock_keeps_landmarks);
  g_test_add_func ("/breeding/like-rule-lends-action", test_like_rule_lends_action);
  g_test_add_func ("/breeding/removal", test_removal);
  fixture_add_test ("/breeding/heat", test_heat);
  fixture_add_test ("/breeding/hiding-is-no-progress", test_hiding_is_no_progress);
  fixture_add_test ("/breeding/improve", test_improve);
  fixture_add_test ("/breeding/nothing-better", test_nothing_better);
  fixture_add_test ("/breeding/stopped-league", test_stopped_league);
  fixture_add_test ("/breeding/worth-interval", test_worth_interval);
  return g_test_run ();
}
