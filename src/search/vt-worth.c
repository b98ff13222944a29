#include "search/vt-worth.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/vt-error.h"
#include "search/mutation/vt-stock.h"
#include "search/vt-barred-words.h"
#include "search/vt-breeder.h"
#include "search/vt-crosstable.h"

#define USUAL_REPEATS 5
#define MAX_ROUNDS 8

/* The repeats start from the best so many founders in turn. */
#define STARTERS 3

/* Of the opponents in a round, this share is the two latest champions. */
#define SHARE_OF_LATEST 0.6

/* The founders' order; the finished repeats, as two texts and a meeting; and the champions' texts
 * from each round of the present one. */
#define STATE_TYPE "(aua(ssv)as)"

typedef struct
{
  VtSearch *search;
  VtTestBed *bed;
  VtWorth *worth;
  VtLexicon *lexicons[VT_N_ARMS];
  VtLexicon *studied;   /* bars the words in question alone */
  GPtrArray *founders;  /* of VtRules */
  GArray *order;        /* guint: their indices, the best first */
  GPtrArray *champions; /* of VtRules: each arm's, after each round of the present repeat */
  guint n_rounds;
} Study;

static void
clear_study (Study *study)
{
  for (VtArm arm = 0; arm < VT_N_ARMS; arm++)
    g_clear_pointer (&study->lexicons[arm], vt_lexicon_free);
  g_clear_pointer (&study->studied, vt_lexicon_free);
  g_ptr_array_unref (study->founders);
  g_array_unref (study->order);
  g_ptr_array_unref (study->champions);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Study, clear_study)

static void
free_repeat (gpointer data)
{
  VtWorthRepeat *repeat = data;

  g_free (repeat->founder);
  for (VtArm arm = 0; arm < VT_N_ARMS; arm++)
    vt_rules_unref (repeat->champions[arm]);
  g_strfreev (repeat->words_used);
  vt_gain_unref (repeat->meeting);
  g_free (repeat);
}

void
vt_worth_free (VtWorth *worth)
{
  g_free (worth->subject);
  vt_test_bed_unref (worth->judge_bed);
  g_ptr_array_unref (worth->repeats);
  g_free (worth);
}

char *
vt_worth_dup_file_name (guint repeat, VtArm arm)
{
  return g_strdup_printf ("%s-%u.rules", arm == VT_ARM_WITH ? "with" : "without", repeat + 1);
}

VtEstimate
vt_worth_estimate (const VtWorth *worth, guint map)
{
  guint count = worth->repeats->len, n_maps = worth->judge_bed->maps->len;
  double sum = 0, squares = 0;
  guint64 pairs = 0;

  for (guint i = 0; i < count; i++)
    {
      const VtGain *meeting = ((VtWorthRepeat *) worth->repeats->pdata[i])->meeting;
      VtEstimate lead = map < n_maps ? meeting->by_map[map] : meeting->difference;

      sum += lead.value;
      squares += lead.value * lead.value;
      pairs += lead.pairs;
    }
  if (count < VT_WORTH_LEAST_REPEATS)
    return (VtEstimate){ count > 0 ? sum : NAN, -0.5, 0.5, 1, pairs };

  /* Repeats that happen to agree are still no surer than the matches in which they were judged. */
  double variance = MAX ((squares - sum * sum / count) / (count - 1), 0.1 * count / (double) pairs);
  VtEstimate estimate = vt_moments_estimate ((VtMoments){ count, count - 1, sum / count, variance },
                                             0, VT_ALPHA / (map < n_maps ? n_maps : 1));
  estimate.low = MAX (estimate.low, -0.5);
  estimate.high = MIN (estimate.high, 0.5);
  estimate.pairs = pairs;
  return estimate;
}

static gboolean
make_lexicons (Study *study, const VtWorthQuestion *question, GError **error)
{
  const VtVocabulary *vocabulary = vt_game_vocabulary ();
  g_auto (GStrv) words = vt_barred_words_parse (question->words, vocabulary, error);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  gboolean arms_differ = FALSE;

  if (words == NULL)
    return FALSE;
  for (guint i = 0; words[i] != NULL; i++)
    arms_differ |= question->barred == NULL || !g_strv_contains (question->barred, words[i]);
  if (!arms_differ)
    return vt_error_at (error, VT_ERROR_USAGE, NULL, 0, 0,
                        _("Name a word that one search may use and the other may not."));

  g_strv_builder_addv (builder, (const char **) words);
  if (question->barred != NULL)
    g_strv_builder_addv (builder, (const char **) question->barred);
  g_auto (GStrv) all = g_strv_builder_end (builder);
  study->lexicons[VT_ARM_WITHOUT] = vt_lexicon_new (vocabulary, (const char *const *) all, error);
  if (study->lexicons[VT_ARM_WITHOUT] == NULL)
    return FALSE;
  study->lexicons[VT_ARM_WITH] = vt_lexicon_new (vocabulary, question->barred, NULL);
  study->studied = vt_lexicon_new (vocabulary, (const char *const *) words, NULL);
  return TRUE;
}

/* The built-in files, less what either arm may not write. */
static void
list_founders (Study *study)
{
  g_autoptr (GPtrArray) builtin = vt_stock_load_builtin ();

  for (guint i = 0; i < builtin->len; i++)
    {
      g_autoptr (VtRules) stock =
          vt_stock_make (builtin->pdata[i], study->lexicons[VT_ARM_WITHOUT]);

      vt_stock_add (study->founders, stock);
    }
  if (study->founders->len == 0)
    g_ptr_array_add (study->founders, vt_stock_parse ("empty", ""));
}

static int
compare_scores (gconstpointer a, gconstpointer b, gpointer data)
{
  double first = ((double *) data)[*(const guint *) a],
         second = ((double *) data)[*(const guint *) b];

  return (first < second) - (first > second);
}

/* By their scores in a round robin. */
static void
rank_founders (Study *study, guint n_trials)
{
  g_autoptr (VtCrosstable) table = vt_crosstable_new (study->bed);
  guint count = study->founders->len;
  g_autofree double *even = g_new (double, count);
  g_autofree double *scores = g_new (double, count);

  for (guint i = 0; i < count; i++)
    {
      vt_crosstable_add (table, study->founders->pdata[i]);
      g_array_append_val (study->order, i);
      even[i] = 1.0 / count;
    }
  vt_crosstable_play (table, study->search, FALSE, n_trials, 0);
  for (guint i = 0; i < count; i++)
    scores[i] = vt_crosstable_get_score (table, VT_ALL_MAPS, i, even);
  g_array_sort_with_data (study->order, compare_scores, scores);
}

static VtRules *
get_starter (const Study *study)
{
  guint turn = study->worth->repeats->len % MIN (study->order->len, STARTERS);

  return study->founders->pdata[g_array_index (study->order, guint, turn)];
}

static VtRules *
get_latest (const Study *study, VtArm arm)
{
  GPtrArray *champions = study->champions;

  return champions->len > 0 ? champions->pdata[champions->len - VT_N_ARMS + arm]
                            : get_starter (study);
}

/* Both arms are bred against the same opponents: the founders, and the champions of both. */
static VtTestBed *
list_opponents (const Study *study)
{
  VtTestBed *bed = vt_test_bed_new_like (study->bed);
  guint n_earlier = MAX (study->champions->len, VT_N_ARMS) - VT_N_ARMS;
  double weight = (1 - SHARE_OF_LATEST) / (study->founders->len + n_earlier);

  for (VtArm arm = 0; arm < VT_N_ARMS; arm++)
    vt_test_bed_add_opponent (bed, get_latest (study, arm), SHARE_OF_LATEST / VT_N_ARMS);
  for (guint i = 0; i < study->founders->len; i++)
    vt_test_bed_add_opponent (bed, study->founders->pdata[i], weight);
  for (guint i = 0; i < n_earlier; i++)
    vt_test_bed_add_opponent (bed, study->champions->pdata[i], weight);
  return bed;
}

/* A round counts only if both arms have had all of it. */
static gboolean
play_round (Study *study)
{
  g_autoptr (VtTestBed) bed = list_opponents (study);
  g_autoptr (GPtrArray) bred = vt_stock_array_new ();
  guint64 stream = (guint64) study->worth->repeats->len * MAX_ROUNDS * VT_N_ARMS;

  for (VtArm arm = 0; arm < VT_N_ARMS; arm++)
    {
      g_autoptr (VtBreeder) breeder = vt_breeder_new (study->search, study->lexicons[arm], NULL, 0,
                                                      stream + study->champions->len + arm);

      breeder->favoured = arm == VT_ARM_WITH ? study->studied : NULL;
      g_ptr_array_add (bred, vt_breeder_climb (breeder, bed, get_latest (study, arm),
                                               study->worth->arm_budget / study->n_rounds));
    }
  if (vt_search_is_stopped (study->search))
    return FALSE;
  g_ptr_array_extend_and_steal (study->champions, g_steal_pointer (&bred));
  return TRUE;
}

/* Adds the repeat whose champions have these @texts. They meet, unless that is @saved. */
static gboolean
add_repeat (Study *study, const char *const *texts, GVariant *saved, GError **error)
{
  VtWorth *worth = study->worth;
  g_autoptr (GPtrArray) champions = vt_stock_array_new ();
  g_autoptr (VtTestBed) bed = vt_test_bed_new_like (worth->judge_bed);
  g_autoptr (GPtrArray) gains = NULL;

  for (VtArm arm = 0; arm < VT_N_ARMS; arm++)
    {
      g_autofree char *name = vt_worth_dup_file_name (worth->repeats->len, arm);

      g_ptr_array_add (champions, vt_stock_parse (name, texts[arm]));
    }
  vt_test_bed_add_opponent (bed, champions->pdata[VT_ARM_WITHOUT], 1);

  VtClaim claim = { champions->pdata[VT_ARM_WITH] };
  if (saved == NULL
      && (gains = vt_confirm (study->search, bed, &claim, 1,
                              vt_confirmation_count_trials (bed, worth->arm_budget), 1, error))
             == NULL)
    return FALSE;

  VtWorthRepeat *repeat = g_new (VtWorthRepeat, 1);
  *repeat = (VtWorthRepeat){
    g_strdup (vt_rules_get_name (get_starter (study))),
    { vt_rules_ref (claim.rules), vt_rules_ref (champions->pdata[VT_ARM_WITHOUT]) },
    vt_lexicon_list_barred (study->studied, vt_rules_get_syntax (claim.rules)),
    saved != NULL ? vt_gain_restore (saved, bed, claim) : vt_gain_ref (gains->pdata[0]),
  };
  g_ptr_array_add (worth->repeats, repeat);
  g_ptr_array_set_size (study->champions, 0);
  return TRUE;
}

static void
save (const Study *study)
{
  GVariantBuilder order, repeats, texts;

  g_variant_builder_init (&order, G_VARIANT_TYPE ("au"));
  g_variant_builder_init (&repeats, G_VARIANT_TYPE ("a(ssv)"));
  g_variant_builder_init (&texts, G_VARIANT_TYPE_STRING_ARRAY);
  for (guint i = 0; i < study->order->len; i++)
    g_variant_builder_add (&order, "u", g_array_index (study->order, guint, i));
  for (guint i = 0; i < study->worth->repeats->len; i++)
    {
      const VtWorthRepeat *repeat = study->worth->repeats->pdata[i];

      g_variant_builder_add (&repeats, "(ssv)", vt_rules_get_text (repeat->champions[VT_ARM_WITH]),
                             vt_rules_get_text (repeat->champions[VT_ARM_WITHOUT]),
                             vt_gain_save (repeat->meeting));
    }
  for (guint i = 0; i < study->champions->len; i++)
    g_variant_builder_add (&texts, "s", vt_rules_get_text (study->champions->pdata[i]));
  vt_search_save (study->search, g_variant_new (STATE_TYPE, &order, &repeats, &texts));
}

static gboolean
restore (Study *study)
{
  g_autoptr (GVariant) state = vt_search_restore (study->search);
  g_autoptr (GVariantIter) order = NULL;
  g_autoptr (GVariantIter) repeats = NULL;
  g_autoptr (GVariantIter) champions = NULL;
  const char *texts[VT_N_ARMS];
  GVariant *meeting;

  if (state == NULL)
    return FALSE;
  g_variant_get (state, STATE_TYPE, &order, &repeats, &champions);
  for (guint index; g_variant_iter_next (order, "u", &index);)
    g_array_append_val (study->order, index);
  while (g_variant_iter_loop (repeats, "(&s&sv)", &texts[0], &texts[1], &meeting))
    add_repeat (study, texts, meeting, NULL);
  while (g_variant_iter_next (champions, "&s", &texts[0]))
    g_ptr_array_add (study->champions, vt_stock_parse ("", texts[0]));
  return TRUE;
}

/* Shares out the budget. Returns the trials of each matchup among the founders, or 0. */
static guint
plan (Study *study, guint n_repeats, GError **error)
{
  VtWorth *worth = study->worth;
  guint64 budget = vt_search_get_progress (study->search).budget;
  guint n_maps = study->bed->maps->len, count = study->founders->len;
  guint64 round_robin = (guint64) count * (count - 1) / 2 * VT_TRIAL_MATCHES * n_maps;
  guint cycles = CLAMP (budget / 30 / MAX (round_robin, 1), 1, 100);

  /* A larger budget buys both more repeats and stronger searches. */
  worth->n_planned =
      n_repeats > 0 ? n_repeats : CLAMP ((guint) sqrt ((double) budget / 4000), USUAL_REPEATS, 30);
  guint n_searches = worth->n_planned * VT_N_ARMS;
  guint64 least = (guint64) n_searches * VT_BREEDER_LEAST_BUDGET;
  if (!vt_search_check_budget (study->search, least + MAX (round_robin, least / 29), error))
    return 0;
  worth->arm_budget = (budget - cycles * round_robin) / n_searches;
  study->n_rounds = CLAMP ((guint) sqrt ((double) worth->arm_budget / 1000), 1, MAX_ROUNDS);
  return cycles * n_maps;
}

VtWorth *
vt_worth_run (VtSearch *search,
              const VtWorthQuestion *question,
              VtWorthFunc on_repeat,
              gpointer data,
              GError **error)
{
  g_autoptr (VtWorth) worth = g_new0 (VtWorth, 1);
  g_auto (Study) study = { search,
                           question->bed,
                           worth,
                           .founders = vt_stock_array_new (),
                           .order = g_array_new (FALSE, FALSE, sizeof (guint)),
                           .champions = vt_stock_array_new () };

  worth->subject = g_strjoinv (", ", (GStrv) question->words);
  worth->judge_bed = vt_test_bed_ref (question->judge_bed ? question->judge_bed : question->bed);
  worth->repeats = g_ptr_array_new_with_free_func (free_repeat);
  if (!make_lexicons (&study, question, error))
    return NULL;
  list_founders (&study);

  guint n_trials = plan (&study, question->n_repeats, error);
  if (n_trials == 0)
    return NULL;
  if (!restore (&study))
    rank_founders (&study, n_trials);

  while (worth->repeats->len < worth->n_planned && !vt_search_is_stopped (search))
    {
      while (study.champions->len < study.n_rounds * VT_N_ARMS && play_round (&study))
        save (&study);
      if (study.champions->len == 0)
        break;

      const char *texts[] = { vt_rules_get_text (get_latest (&study, VT_ARM_WITH)),
                              vt_rules_get_text (get_latest (&study, VT_ARM_WITHOUT)) };
      if (!add_repeat (&study, texts, NULL, error))
        return NULL;
      save (&study);
      if (on_repeat != NULL)
        on_repeat (worth, data);
    }
  return vt_search_set_error_if_cancelled (search, error) ? NULL : g_steal_pointer (&worth);
}
