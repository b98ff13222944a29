/* The "improve" row: how good a file "improve" finds, beside a plain hill climber with racing that
 * gets three times its matches, confirmations included. */
#include "../search/race.h"
#include "bench.h"
#include "search/mutation/vt-mutation.h"
#include "search/mutation/vt-stock.h"
#include "search/vt-improve.h"

#define SEARCHES 5
#define MATCHES 2500
#define JUDGING_SEED 1000
#define JUDGING_TRIALS 180
#define PEER_FACTOR 3
#define PEER_FIELD 16 /* the parent and its mutants */
#define PEER_RACE_MATCHES 800

static const char fighter[] = "when carrying_flag then explore to own_base\n"
                              "when enemy_has_flag then attack enemy_carrier\n"
                              "when enemies_visible > 0 then attack\n"
                              "otherwise explore to flag\n";

/* It has the same kinds of edit, but learns nothing from matches or other files, plays every match
 * whole, and keeps the winner of each race. */
static VtRules *
climb_hill (VtTestBed *bed, VtRules *start, guint seed, guint64 matches)
{
  g_autoptr (VtSearch) search = vt_search_new (seed, matches, 0);
  g_autoptr (VtLexicon) lexicon = vt_lexicon_new (vt_game_vocabulary (), NULL, NULL);
  g_autoptr (GPtrArray) no_donors = g_ptr_array_new ();
  VtRandom random = vt_random_new (seed, 0);
  VtRules *best = vt_rules_ref (start);

  for (guint64 races = matches / PEER_RACE_MATCHES; races > 0; races--)
    {
      g_autoptr (VtPlayNotes) no_notes = vt_play_notes_new (best, FALSE);
      g_autoptr (GPtrArray) field = vt_stock_array_new ();
      VtPhraser phraser = { lexicon, best, no_notes, no_donors, &random };

      g_ptr_array_add (field, best);
      while (field->len < PEER_FIELD)
        {
          g_autoptr (VtEdit) edit = vt_mutation_propose (&phraser);
          g_autoptr (VtRules) mutant = edit != NULL ? vt_edit_apply (edit, best) : NULL;

          vt_stock_add (field, mutant);
        }

      g_autoptr (GArray) standings = race (search, bed, (VtRules **) field->pdata, field->len, 1,
                                           vt_search_count_left (search) / races);
      best = vt_rules_ref (field->pdata[g_array_index (standings, RaceStanding, 0).candidate]);
    }
  return best;
}

/* Against the built-in files, in teams of two, to keep the row quick. */
static VtTestBed *
make_test_bed (void)
{
  VtSettings settings = vt_settings_default ();

  settings.bots = 2;
  g_autoptr (VtSpace) map = vt_setup_load_space ("crossroads", &settings, NULL, NULL);
  g_autoptr (GPtrArray) opponents = vt_stock_load_builtin ();
  VtTestBed *bed = vt_test_bed_new (&map, 1, &settings);

  for (guint i = 0; i < opponents->len; i++)
    vt_test_bed_add_opponent (bed, opponents->pdata[i], 1);
  return bed;
}

/* Per cent, on seeds that are the same for all files of search number @index, and new to them. */
static double
judge (VtTestBed *bed, VtRules *rules, guint index)
{
  g_autoptr (VtSearch) search = vt_search_new (JUDGING_SEED + index, 0, 0);
  g_autoptr (GPtrArray) gains =
      vt_confirm (search, bed, &(VtClaim){ rules }, 1, JUDGING_TRIALS, 1, NULL);

  return 100 * ((VtGain *) gains->pdata[0])->score.value;
}

void
bench_improve (const Bench *bench)
{
  g_autoptr (VtTestBed) bed = make_test_bed ();
  g_autoptr (VtRules) start = vt_stock_parse ("fighter", fighter);
  double as_written = 0, ours = 0, peers = 0;

  for (guint i = 0; i < SEARCHES; i++)
    {
      g_autoptr (VtSearch) search = vt_search_new (i + 1, MATCHES, 0);
      g_autoptr (GError) error = NULL;
      g_autoptr (VtImprovement) improvement =
          vt_improve (search, bed, start, VT_IMPROVE_MAX_EDITS, NULL, NULL, NULL, &error);

      bench_check (error);
      VtSearchProgress spent = vt_search_get_progress (search);
      guint matches = spent.played + spent.confirmed;
      g_autoptr (VtRules) climbed = climb_hill (bed, start, i + 1, (guint64) PEER_FACTOR * matches);
      double our_score = judge (bed, vt_gain_get_best (improvement->gain), i);
      double peer_score = judge (bed, climbed, i);

      bench_report (our_score, "%", BENCH_NO_TARGET, 0, "  improve, from %u matches", matches);
      bench_report (peer_score, "%", BENCH_NO_TARGET, 0, "  the hill climber, from %u",
                    PEER_FACTOR * matches);
      as_written += judge (bed, start, i) / SEARCHES;
      ours += our_score / SEARCHES;
      peers += peer_score / SEARCHES;
    }
  bench_report (as_written, "%", BENCH_NO_TARGET, 0, "The fighter as written");
  bench_report (ours, "%", BENCH_NO_TARGET, 0, "improve, from a third of the matches");
  bench_report (peers, "%", BENCH_NO_TARGET, 0, "The hill climber");
  bench_report (ours - peers, "points", BENCH_AT_LEAST, 0, "improve less the hill climber");
}
