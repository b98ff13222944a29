#include "search/vt-league.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/vt-error.h"
#include "base/vt-file.h"
#include "search/mutation/vt-stock.h"
#include "search/vt-breeder.h"

#define MAX_ROUNDS 32

/* Of the opponents that an answer is bred against, this share is all members alike. It keeps the
 * answer from forgetting how to beat those that the equilibrium has left behind. */
#define SHARE_OF_ALL 0.3

/* Trials of each matchup, during the search. */
#define LEAST_TRIALS 6

/* The round played, the answers' texts, and the crosstable. */
#define STATE_TYPE "(uasay)"

void
vt_league_free (VtLeague *league)
{
  vt_crosstable_free (league->table);
  g_clear_pointer (&league->challenger, vt_gain_unref);
  g_free (league);
}

static VtRules *
get_member (const VtLeague *league, guint member)
{
  return league->table->members->pdata[member];
}

char *
vt_league_dup_label (const VtLeague *league, guint member)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  char *label = NULL;

  g_hash_table_add (taken, g_strdup (VT_LEAGUE_CHALLENGER));
  for (guint i = 0; i <= member; i++)
    {
      g_autofree char *stem = vt_file_stem (vt_rules_get_name (get_member (league, i)));

      g_free (label);
      label = g_strdup (stem);
      for (guint n = 2; !g_hash_table_add (taken, g_utf8_casefold (label, -1)); n++)
        {
          g_free (label);
          label = g_strdup_printf ("%s-%u", stem, n);
        }
    }
  return label;
}

static VtTestBed *
mix (const VtLeague *league, const double *weights, double share_of_all)
{
  VtTestBed *bed = vt_test_bed_new_like (league->table->bed);
  guint count = league->table->members->len;

  for (guint i = 0; i < count; i++)
    vt_test_bed_add_opponent (bed, get_member (league, i),
                              (1 - share_of_all) * weights[i] + share_of_all / count);
  return bed;
}

/* What an answer starts from: a member of the equilibrium, each as often as its weight; or, where
 * barred words leave nothing of that one, the next that they leave something of. */
static VtRules *
choose_parent (const VtLeague *league, VtBreeder *breeder, const double *weights)
{
  guint count = league->table->members->len, chosen = 0;
  double left = vt_random_unit (&breeder->random);

  while (chosen + 1 < count && (left -= weights[chosen]) >= 0)
    chosen++;
  for (guint i = 0; i < count; i++)
    {
      VtRules *stock = vt_stock_make (get_member (league, (chosen + i) % count), breeder->lexicon);

      if (stock != NULL)
        return stock;
    }
  return vt_stock_parse ("", "");
}

/* Breeds an answer to the equilibrium in @matches. @is_new tells whether any edit was found. */
static VtRules *
breed_answer (const VtLeague *league,
              VtSearch *search,
              const VtLexicon *lexicon,
              double share_of_all,
              guint64 matches,
              gboolean *is_new)
{
  GPtrArray *members = league->table->members;
  g_autofree double *weights = vt_crosstable_solve (league->table, VT_ALL_MAPS);
  g_autoptr (VtTestBed) bed = mix (league, weights, share_of_all);
  g_autoptr (VtBreeder) breeder =
      vt_breeder_new (search, lexicon, (VtRules **) members->pdata, members->len, league->round);
  g_autoptr (VtRules) parent = choose_parent (league, breeder, weights);
  VtRules *answer = vt_breeder_climb (breeder, bed, parent, matches);

  *is_new = answer != parent;
  return answer;
}

static void
add_answer (VtLeague *league, const char *text)
{
  g_autofree char *name =
      g_strdup_printf ("answer-%u", league->table->members->len - league->n_founders + 1);
  g_autoptr (VtRules) answer = vt_stock_parse (name, text);

  vt_crosstable_add (league->table, answer);
}

static void
save (const VtLeague *league, VtSearch *search)
{
  GVariantBuilder texts;

  g_variant_builder_init (&texts, G_VARIANT_TYPE_STRING_ARRAY);
  for (guint i = league->n_founders; i < league->table->members->len; i++)
    g_variant_builder_add (&texts, "s", vt_rules_get_text (get_member (league, i)));
  vt_search_save (search, g_variant_new ("(uas@ay)", league->round, &texts,
                                         vt_crosstable_save (league->table)));
}

static void
restore (VtLeague *league, VtSearch *search)
{
  g_autoptr (GVariant) state = vt_search_restore (search);
  g_autoptr (GVariant) cells = NULL;
  g_autofree const char **texts = NULL;

  if (state == NULL)
    return;
  g_variant_get (state, "(u^a&s@ay)", &league->round, &texts, &cells);
  for (guint i = 0; texts[i] != NULL; i++)
    add_answer (league, texts[i]);
  vt_crosstable_restore (league->table, cells);
}

static guint
count_matchups (guint n_members)
{
  return n_members * (n_members - 1) / 2;
}

/* Measures all matchups again on fresh seeds, for about a third of the matches played. */
static gboolean
measure (VtLeague *league, VtSearch *search)
{
  g_autoptr (VtCrosstable) searched = league->table;
  guint count = searched->members->len;
  guint64 trials = vt_search_get_progress (search).played / 6 / VT_TRIAL_MATCHES;

  league->table = vt_crosstable_new (searched->bed);
  for (guint i = 0; i < count; i++)
    vt_crosstable_add (league->table, searched->members->pdata[i]);
  league->is_final = TRUE;
  return vt_crosstable_play (league->table, search, TRUE,
                             CLAMP (trials / MAX (count_matchups (count + 1), 1), 20, 1000),
                             CLAMP (trials / 10, 100, 5000));
}

static gboolean
challenge (VtLeague *league, VtSearch *search, VtRules *answer, GError **error)
{
  g_autofree double *weights = vt_crosstable_solve (league->table, VT_ALL_MAPS);
  g_autoptr (VtTestBed) bed = mix (league, weights, 0);
  g_autoptr (VtRules) named = vt_rules_with_name (answer, VT_LEAGUE_CHALLENGER);

  league->challenger = vt_confirm_one (search, bed, (VtClaim){ named }, error);
  return league->challenger != NULL;
}

VtLeague *
vt_league_run (VtSearch *search,
               VtTestBed *bed,
               GPtrArray *founders,
               const char *const *barred,
               VtLeagueFunc on_round,
               gpointer data,
               GError **error)
{
  g_autoptr (VtLexicon) lexicon = vt_lexicon_new (vt_game_vocabulary (), barred, error);
  g_autoptr (VtLeague) league = g_new0 (VtLeague, 1);
  g_autoptr (VtRules) unfinished = NULL;
  guint64 budget = vt_search_get_progress (search).budget;
  gboolean is_new;

  g_assert (founders->len > 0);
  league->table = vt_crosstable_new (bed);
  if (lexicon == NULL)
    return NULL;
  if (founders->len > VT_LEAGUE_MAX_FOUNDERS)
    {
      g_set_error (error, VT_ERROR, VT_ERROR_LIMIT,
                   _("A league starts from at most %d files. Let a tournament pick the best."),
                      VT_LEAGUE_MAX_FOUNDERS);
      return NULL;
    }
  for (guint i = 0; i < founders->len; i++)
    league->n_founders += vt_crosstable_add (league->table, founders->pdata[i]);

  guint least = MAX (LEAST_TRIALS, bed->maps->len);
  guint64 opening = (guint64) count_matchups (league->n_founders + 1) * least * VT_TRIAL_MATCHES;
  if (!vt_search_check_budget (search, 2 * opening + 3 * VT_BREEDER_LEAST_BUDGET, error))
    return NULL;

  /* A larger budget buys both more rounds and better answers. The challenger gets one share. */
  league->n_rounds = CLAMP ((guint) sqrt ((double) budget / 1000), 1, MAX_ROUNDS);
  guint close = CLAMP (budget / (league->n_rounds + 1) / 120, least, 1000);
  restore (league, search);
  vt_crosstable_play (league->table, search, FALSE, least, close);

  while (league->round < league->n_rounds && !vt_search_is_stopped (search))
    {
      guint64 share = vt_search_count_left (search) / (league->n_rounds - league->round + 1);
      g_autoptr (VtRules) answer =
          breed_answer (league, search, lexicon, SHARE_OF_ALL, share - share / 10, &is_new);

      if (vt_search_is_stopped (search))
        {
          unfinished = is_new ? g_steal_pointer (&answer) : NULL;
          break;
        }
      if (is_new)
        add_answer (league, vt_rules_get_text (answer));
      vt_crosstable_play (league->table, search, FALSE, least, close);
      league->round++;
      save (league, search);
      if (on_round != NULL)
        on_round (league, data);
    }

  if (!measure (league, search))
    {
      vt_search_set_error_if_cancelled (search, error);
      return NULL;
    }
  if (!vt_search_is_stopped (search))
    {
      unfinished =
          breed_answer (league, search, lexicon, 0, vt_search_count_left (search), &is_new);
      if (!is_new && vt_search_is_stopped (search))
        g_clear_pointer (&unfinished, vt_rules_unref);
    }
  if (unfinished != NULL && !challenge (league, search, unfinished, error))
    return NULL;
  return g_steal_pointer (&league);
}
