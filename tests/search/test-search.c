/* What all searches share, and tuning. */
#include "../experiment/fixture.h"
#include "../sanitizers/trials.h"
#include "base/vt-text.h"
#include "race.h"
#include "search/vt-barred-words.h"
#include "search/vt-round-numbers.h"
#include "search/vt-surrogate.h"
#include "search/vt-tune.h"

#define RUN "when carrying_flag then explore to own_base\notherwise explore to flag\n"

static VtRules *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  VtRules *rules = vt_rules_parse ("test", text, strlen (text), vt_game_vocabulary (), &error);

  g_assert_no_error (error);
  return rules;
}

/* A duel on a short field, which costs a fraction of a millisecond. */
static VtTestBed *
make_bed (const Fixture *fixture, guint n_maps)
{
  VtSettings settings = fixture->settings;
  VtTestBed *bed;

  settings.bots = 1;
  settings.time_limit = 15;
  bed = vt_test_bed_new (fixture->maps, n_maps, &settings);
  vt_test_bed_add_opponent (bed, fixture->rules[RUNNER], 1);
  return bed;
}

static void
test_trials (Fixture *fixture, gconstpointer data)
{
  g_autoptr (VtTestBed) bed = make_bed (fixture, 2);
  guint counts[2][2] = { 0 };

  vt_test_bed_add_opponent (bed, fixture->rules[STATUE], 0);
  vt_test_bed_add_opponent (bed, fixture->rules[FIGHTER], 3);
  for (guint number = 0; number < 400; number++)
    {
      VtTrial trial = vt_test_bed_get_trial (bed, 7, FALSE, number);

      counts[trial.map][trial.opponent]++;
      g_assert_cmpuint (trial.seed % 2, ==, 0);
      g_assert_cmpuint (trial.seed, <=, VT_MAX_SEED);
      g_assert_cmpuint (vt_test_bed_get_trial (bed, 7, TRUE, number).seed % 2, ==, 1);
    }
  for (guint map = 0; map < 2; map++)
    g_assert_cmpfloat_with_epsilon (counts[map][1], 150, 2.5);
}

static void
test_race (Fixture *fixture, gconstpointer data)
{
  g_autoptr (VtTestBed) bed = make_bed (fixture, 1);
  g_autoptr (VtSearch) search = vt_search_new (1, 1000, 2);
  VtRules *field[] = { fixture->rules[STATUE], fixture->rules[FIGHTER], fixture->rules[RUNNER] };

  bed->settings.damage = 0; /* so that stopping to fight only loses time */
  g_autoptr (GArray) standings = race (search, bed, field, 3, 1, 300);
  g_assert_cmpuint (g_array_index (standings, RaceStanding, 0).candidate, ==, 2);
  g_assert_cmpuint (g_array_index (standings, RaceStanding, 0).trials, >,
                    g_array_index (standings, RaceStanding, 2).trials);
  g_assert_cmpuint (vt_search_count_left (search), >=, 700);
}

static void
test_barred_words (void)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) barred = vt_barred_words_parse ((const char *[]){ "Sneak, space", "sneak", NULL },
                                                 vt_game_vocabulary (), &error);
  const char *const *words = (const char *const *) barred;

  g_assert_no_error (error);
  g_assert_true (g_strv_contains (words, "sneak") && g_strv_contains (words, "chokepoint")
                 && g_strv_contains (words, "narrow") && g_strv_contains (words, "place"));
  g_assert_null (
      vt_barred_words_parse ((const char *[]){ "widht", NULL }, vt_game_vocabulary (), &error));
  g_assert_nonnull (strstr (error->message, "“width”"));
}

static void
assert_numbers (double value, double low, double high, const char *expected)
{
  VtParam param = { .value = value, .has_range = TRUE, .low = low, .high = high };
  g_autoptr (GArray) numbers = vt_round_numbers_list (&param, 6);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < numbers->len; i++)
    g_string_append_printf (text, "%s ",
                            vt_number_text (g_array_index (numbers, VtRoundNumber, i).value).text);
  g_assert_cmpstr (g_strchomp (text->str), ==, expected);
}

static void
test_round_numbers (void)
{
  assert_numbers (1, 1, 5, "1 2 3 4 5");
  assert_numbers (0.37, 0, 0.6, "0 0.1 0.2 0.3 0.37 0.4 0.5 0.6");
  assert_numbers (7, -13, 13, "-13 -10 -5 0 5 7 10 13");
  assert_numbers (10, 0, 1000, "0 10 20 30 200 400 600 800 1000");
}

/* The first parameter has a peak, the second a step, and the third does nothing. */
static double
get_true_score (const guint *point)
{
  double off_peak = (point[0] - 11.0) / 4;

  return 0.25 + 0.3 * exp (-off_peak * off_peak) + 0.2 * (point[1] < 4);
}

static void
test_surrogate (void)
{
  const guint n_levels[] = { 16, 16, 16 }, start[] = { 3, 9, 5 };
  guint left_alone = 0;
  double score = 0;

  for (guint seed = 0; seed < 10; seed++)
    {
      g_autoptr (VtSurrogate) surrogate = vt_surrogate_new (n_levels, start, 3);
      VtRandom random = vt_random_new (seed, 0);
      guint points[64][3];
      double scores[64];

      for (guint round = 0; round < 24; round++)
        {
          vt_surrogate_propose (surrogate, &random, points[0], 64);
          for (guint i = 0; i < 64; i++)
            scores[i] = vt_random_unit (&random) < get_true_score (points[i]);
          vt_surrogate_observe (surrogate, points[0], scores, 64);
          vt_surrogate_fit (surrogate);
        }
      vt_surrogate_recommend (surrogate, NULL, points[0]);
      score += get_true_score (points[0]) / 10;
      left_alone += points[0][2] == start[2];
    }
  g_assert_cmpfloat (score, >, 0.72);
  g_assert_cmpuint (left_alone, >=, 6);
}

static void
test_tune (Fixture *fixture, gconstpointer data)
{
  g_autoptr (VtTestBed) bed = make_bed (fixture, 2);
  g_autoptr (VtRules) rules = parse ("param wait = 14 in 0..15  # seconds\r\n"
                                     "param idle = 5 in 0..9\r\n"
                                     "when time < wait + 0 * idle then sneak to here\r\n" RUN);
  g_autofree char *first = NULL;

  for (guint threads = 1; threads <= 3; threads += 2)
    {
      g_autoptr (VtSearch) search = vt_search_new (1, 600, threads);
      g_autoptr (VtGain) gain = vt_tune (search, bed, rules, NULL, NULL);
      const char *text = vt_rules_get_text (gain->rules);

      g_assert_true (gain->is_confirmed && gain->has_example);
      g_assert_true (g_str_has_suffix (text, strstr (vt_rules_get_text (rules), " in 0..15")));
      g_assert_cmpuint (vt_search_get_progress (search).played, <=, 600);
      g_assert_cmpuint (gain->by_map[0].pairs + gain->by_map[1].pairs, ==, gain->difference.pairs);
      if (first == NULL)
        first = g_strdup (text);
      g_assert_cmpstr (text, ==, first);
    }
}

/* The number salts chance(), and so gives other luck and nothing else. */
static VtRules *
make_twin (guint number)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "when chance(0.5 + 0 * %u) and enemies_visible > 0 then attack\n" RUN,
                   number);
  return parse (text->str);
}

/* Picks the luckiest of some twins, as a search would, and puts several of them to the test. */
static void
test_false_gains (Fixture *fixture, gconstpointer data)
{
  g_autoptr (VtTestBed) bed = make_bed (fixture, 1);
  g_autoptr (GPtrArray) twins = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_rules_unref);
  guint n_searches = count_trials (60, 2000), n_false = 0, n_unequal = 0;

  for (guint i = 0; i < 7; i++)
    g_ptr_array_add (twins, make_twin (i));
  for (guint seed = 0; seed < n_searches; seed++)
    {
      g_autoptr (VtSearch) search = vt_search_new (seed, 48, 1);
      VtRules **field = (VtRules **) twins->pdata + 1;
      g_autoptr (GArray) order = race (search, bed, field, 6, 3, 48);
      VtClaim claims[3];
      gboolean is_false = FALSE;

      for (guint i = 0; i < 3; i++)
        claims[i] =
            (VtClaim){ field[g_array_index (order, RaceStanding, i).candidate], twins->pdata[0] };

      g_autoptr (GPtrArray) gains = vt_confirm (search, bed, claims, 3, 40, 3, NULL);
      for (guint i = 0; i < 3; i++)
        is_false |= ((VtGain *) gains->pdata[i])->is_confirmed;
      n_false += is_false;
      n_unequal += ((VtGain *) gains->pdata[0])->difference.value != 0;
    }
  g_test_message ("%u of %u searches confirmed a false gain; %u differed", n_false, n_searches,
                  n_unequal);
  g_assert_cmpuint (n_unequal, >, n_searches / 2);

  /* Among few searches, a true rate of 2% can show as 5% and more. */
  g_assert_cmpuint (n_false, <=, n_searches / (g_test_thorough () ? 20 : 10));
}

static void
test_stopping (Fixture *fixture, gconstpointer data)
{
  g_autoptr (VtTestBed) bed = make_bed (fixture, 1);
  g_autoptr (VtSearch) search = vt_search_new (1, 1000, 1);
  g_autoptr (GError) error = NULL;

  vt_search_stop (search);
  g_autoptr (VtGain) gain = vt_tune (search, bed, fixture->rules[FIGHTER], NULL, &error);
  g_assert_no_error (error);
  g_assert_true (vt_gain_get_best (gain) == fixture->rules[FIGHTER]);

  vt_search_cancel (search);
  g_assert_null (vt_tune (search, bed, fixture->rules[FIGHTER], NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_test ("/search/trials", test_trials);
  fixture_add_test ("/search/race", test_race);
  fixture_add_test ("/search/false-gains", test_false_gains);
  fixture_add_test ("/search/stopping", test_stopping);
  g_test_add_func ("/search/barred-words", test_barred_words);
  g_test_add_func ("/tune/round-numbers", test_round_numbers);
  g_test_add_func ("/tune/surrogate", test_surrogate);
  fixture_add_test ("/tune/any-threads", test_tune);
  return g_test_run ();
}
