/* What comes out of a study is what went in: results of every kind, cached matches, and scores. */
#include "../experiment/fixture.h"
#include "charts/vt-results-chart.h"
#include "experiment/vt-tally.h"
#include "report/vt-report.h"
#include "study/vt-benchmark.h"
#include "study/vt-history.h"
#include "study/vt-match-cache.h"
#include "study/vt-stored-chart.h"
#include "study/vt-stored-results.h"

/* The report, and the data of the charts. */
static char *
describe (VtResults *results)
{
  g_autoptr (JsonObject) object = vt_report_to_json (results);
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);
  g_autofree char *json = json_to_string (root, FALSE);
  g_autoptr (VtChart) chart = vt_results_chart_new (results, TRUE);

  return g_string_free (g_string_append (vt_chart_to_csv (chart), json), FALSE);
}

static void
assert_same_heat (const VtHeatmap *a, const VtHeatmap *b)
{
  g_assert_true ((a == NULL) == (b == NULL));
  for (VtHeatKind kind = 0; a != NULL && kind < VT_N_HEAT_KINDS; kind++)
    g_assert_cmpmem (a->cells[kind], sizeof (double) * a->columns * a->rows, b->cells[kind],
                     sizeof (double) * b->columns * b->rows);
}

static void
assert_same_results (VtResults *a, VtResults *b)
{
  g_autofree char *first = describe (a);
  g_autofree char *second = describe (b);
  gsize same = 0;

  /* They are long, so only the place where they part is shown. */
  while (first[same] != '\0' && first[same] == second[same])
    same++;
  if (first[same] != second[same])
    g_error ("%.200s\nis not\n%.200s", first + same - MIN (same, 100),
             second + same - MIN (same, 100));
  g_assert_cmpstr (a->sentence, ==, b->sentence);
  g_assert_cmpuint (a->flaps->len, ==, b->flaps->len);
  for (guint map = 0; map < a->plan->n_maps; map++)
    assert_same_heat (a->heatmaps[map], b->heatmaps[map]);
  for (guint player = 0; player < a->plan->n_players; player++)
    {
      const VtProfile *own = &a->profiles[player], *other = &b->profiles[player];

      g_assert_cmpmem (own, G_STRUCT_OFFSET (VtProfile, line_ticks), other,
                       G_STRUCT_OFFSET (VtProfile, line_ticks));
      g_assert_cmpmem (own->line_ticks, own->n_lines * sizeof *own->line_ticks, other->line_ticks,
                       other->n_lines * sizeof *own->line_ticks);
      g_assert_cmpmem (own->seconds, own->n_seconds * sizeof *own->seconds, other->seconds,
                       other->n_seconds * sizeof *own->seconds);
      for (guint map = 0; map < own->n_maps; map++)
        for (VtTeam side = 0; side < VT_N_TEAMS; side++)
          assert_same_heat (own->heatmaps[map][side], other->heatmaps[map][side]);
    }
}

/* The fixture's files are on no disk, and the copy has none of the maps at hand. */
static void
check_round_trip (const VtExperiment *experiment)
{
  g_autoptr (VtPlan) plan = make_plan (experiment);
  g_autoptr (VtBatch) batch = play_plan (plan, 2);
  g_autoptr (VtResults) played = vt_batch_get_results (batch);
  g_autoptr (GArray) rows = vt_batch_list_rows (batch, 0);
  g_autoptr (GArray) read_rows = g_array_new (FALSE, FALSE, sizeof (VtRow));
  g_autoptr (VtStudy) study = vt_study_new ();
  g_autoptr (VtEntry) entry = vt_entry_new ("experiment", "a");
  g_autoptr (VtEntry) found = NULL;
  g_autoptr (VtResults) read = NULL;
  g_autoptr (VtMatch) match = NULL;
  g_autoptr (GError) error = NULL;
  const VtRow *last;
  VtJob job;

  entry->contents = g_variant_ref_sink (vt_stored_results_pack (entry, played, rows));
  g_assert_true (vt_entries_write (study, entry, NULL));
  found = vt_entries_find (study, "experiment", "a", NULL);
  read = vt_stored_results_unpack (study, found->contents, plan->branch, read_rows, NULL, &error);
  g_assert_no_error (error);
  assert_same_results (played, read);
  g_assert_cmpuint (read_rows->len, ==, rows->len);

  /* A match that is opened from the list is the one that was counted. */
  last = &g_array_index (read_rows, VtRow, rows->len - 1);
  job = vt_plan_get_job (read->plan, last);
  match = vt_job_start (&job);
  vt_runner_play_out (match, NULL);
  g_assert_cmpuint (vt_match_get_outcome (match)->bot_ticks, ==, last->outcome.bot_ticks);
}

static void
test_every_kind (Fixture *fixture, gconstpointer data)
{
  VtSetup setup = {
    fixture->maps[0], { fixture->rules[STATUE], fixture->rules[RUNNER] }, fixture->settings, 1
  };
  g_autoptr (VtMatch) branch = vt_match_new (&setup);

  vt_match_step (branch);
  for (const VtKind *const *kind = vt_kinds; *kind != NULL; kind++)
    {
      guint n_rules = (*kind)->branches ? 1 : (*kind)->n_files > 0 ? (*kind)->n_files : N_RULES;
      VtExperiment experiment = fixture_experiment (fixture, *kind, n_rules, 3);

      g_test_message ("%s", (*kind)->name);
      experiment.n_maps = 2;
      experiment.branch = (*kind)->branches ? branch : NULL;
      check_round_trip (&experiment);
    }
}

/* Each match is played by itself, from its first tick. */
static VtResults *
play_whole (VtPlan *plan)
{
  VtTally *tally = vt_tally_new (plan);
  VtResults *results;

  for (guint64 due = 0; vt_tally_find_match (tally, &due); due++)
    {
      VtRow row = vt_plan_get_row (plan, due);
      VtSetup setup = vt_plan_get_setup (plan, &row);
      g_autoptr (VtMatch) match = vt_match_new (&setup);
      VtObservation observation = { 0 };

      vt_observation_play (&observation, match, row.seed, tally->heatmaps[row.map], NULL);
      row.outcome = observation.outcome;
      vt_tally_add (tally, &row, &observation);
      vt_observation_clear (&observation);
    }
  results = vt_results_new (tally);
  vt_tally_free (tally);
  return results;
}

/* Holds @a against @b as the window does, in lockstep or from the cache, and by playing all.
 * Returns the matches that the cache served. */
static guint
check_cache (VtStudy *study, VtExperiment experiment, VtRules *a, VtRules *b)
{
  VtRules *rules[] = { a, b };
  g_autoptr (VtPlan) plan = (experiment.rules = rules, make_plan (&experiment));
  g_autoptr (VtBatch) batch = vt_batch_new (plan);
  g_autoptr (VtMatchCache) cache = vt_match_cache_new (study, plan, batch);
  g_autoptr (VtResults) whole = play_whole (plan);
  g_autoptr (VtResults) cached = NULL;

  g_assert_true (vt_batch_play (batch, 2, NULL, NULL));
  vt_match_cache_save (cache);
  cached = vt_batch_get_results (batch);
  assert_same_results (whole, cached);
  return vt_match_cache_count_hits (cache);
}

static VtRules *
edit (const VtRules *rules, const char *old, const char *new)
{
  g_autoptr (GString) text = g_string_new (vt_rules_get_text (rules));

  g_assert_cmpuint (g_string_replace (text, old, new, 1), ==, 1);
  return vt_rules_parse ("edited", text->str, text->len, vt_game_vocabulary (), NULL);
}

static void
test_cache (Fixture *fixture, gconstpointer data)
{
  VtExperiment experiment = fixture_experiment (fixture, &vt_kind_against, 2, 2);
  VtRules *first = fixture->rules[FIGHTER];
  g_autoptr (VtRules) second = edit (first, "wait = 20", "wait = 5");
  g_autoptr (VtRules) third =
      edit (second, "when health > 100 then flee", "when chance(0.5) and time > 2 then flee");
  g_autoptr (VtRules) shifted = edit (third, "otherwise", "\notherwise");
  g_autoptr (VtStudy) study = vt_study_new ();
  const guint per_seed = 2 * 2 * VT_N_TEAMS;

  experiment.n_maps = experiment.n_opponents = 2;
  g_assert_cmpuint (check_cache (study, experiment, second, first), ==, 0);
  experiment.pairs = 3;
  g_assert_cmpuint (check_cache (study, experiment, third, second), ==, 2 * per_seed);
  g_assert_cmpuint (check_cache (study, experiment, second, third), ==, 6 * per_seed);

  /* Each of these makes other matches, or counts them otherwise. */
  experiment.pairs = 1;
  g_assert_cmpuint (check_cache (study, experiment, shifted, second), ==, per_seed);
  experiment.settings.damage++;
  g_assert_cmpuint (check_cache (study, experiment, shifted, third), ==, 0);
  experiment.settings.damage++;
  g_assert_cmpuint (check_cache (study, experiment, third, second), ==, 0);
  experiment.seed++;
  g_assert_cmpuint (check_cache (study, experiment, third, second), ==, 0);
  experiment.n_opponents = 1;
  g_assert_cmpuint (check_cache (study, experiment, third, second), ==, 0);
  experiment.n_maps = 1;
  g_assert_cmpuint (check_cache (study, experiment, third, second), ==, 0);

  g_assert_true (vt_match_cache_purge (study, NULL));
  g_assert_cmpuint (check_cache (study, experiment, third, second), ==, 0);
}

/* A version's score, and its gain, are those that an experiment finds. */
static void
test_benchmark (Fixture *fixture, gconstpointer data)
{
  VtExperiment experiment = fixture_experiment (fixture, &vt_kind_against, 2, 5);
  g_autoptr (VtBenchmark) picked = vt_benchmark_new (&fixture->settings, experiment.pairs);
  g_autoptr (VtStudy) study = vt_study_new ();
  g_autoptr (VtBenchmark) benchmark = NULL;
  g_autoptr (VtResults) results = NULL;
  g_autoptr (VtEntry) entry = NULL;
  g_autoptr (VtEntry) points_entry = NULL;
  g_autoptr (GBytes) played = NULL;
  g_autoptr (GBytes) points = NULL;
  g_autoptr (GBytes) baseline = NULL;
  VtEstimate score, gain;

  experiment.n_maps = experiment.n_opponents = 2;
  results = play_experiment (&experiment);
  for (guint i = 0; i < 2; i++)
    {
      g_ptr_array_add (picked->spaces, vt_space_ref (experiment.maps[i]));
      g_ptr_array_add (picked->opponents, vt_rules_ref (experiment.opponents[i]));
    }
  entry = vt_benchmark_to_entry (picked);
  played = vt_benchmark_play (picked, experiment.rules[0], NULL);
  points_entry = vt_benchmark_points_to_entry (picked, "a", played);
  g_assert_true (vt_entries_write (study, entry, NULL)
                 && vt_entries_write (study, points_entry, NULL));

  benchmark = vt_benchmark_read (study, NULL, NULL);
  points = vt_benchmark_read_points (benchmark, study, "a");
  baseline = vt_benchmark_play (benchmark, experiment.rules[1], NULL);
  score = vt_benchmark_estimate (benchmark, points, NULL, 1);
  gain = vt_benchmark_estimate (benchmark, points, baseline, 1);
  g_assert_cmpmem (&score, sizeof score, &results->overall.standings[0].score, sizeof score);
  g_assert_cmpmem (&gain, sizeof gain, &results->overall.standings[0].difference, sizeof gain);
  benchmark->settings.damage++;
  g_assert_null (vt_benchmark_read_points (benchmark, study, "a"));
}

static void
test_chart (Fixture *fixture, gconstpointer data)
{
  VtExperiment experiment = fixture_experiment (fixture, &vt_kind_tournament, N_RULES, 1);
  g_autoptr (VtResults) results = play_experiment (&experiment);
  g_autoptr (VtChart) chart = vt_results_chart_new (results, FALSE);
  g_autoptr (GVariant) stored = g_variant_ref_sink (vt_stored_chart_pack (chart));
  g_autoptr (VtChart) read = vt_stored_chart_unpack (stored);
  g_autoptr (GString) before = vt_chart_to_csv (chart);
  g_autoptr (GString) after = vt_chart_to_csv (read);

  g_assert_nonnull (strstr (before->str, "\nmatchups,"));
  g_assert_cmpstr (after->str, ==, before->str);
  g_assert_cmpstr (vt_chart_get_title (read), ==, vt_chart_get_title (chart));
}

/* Format 1, as the window saved it: two versions on a maze, and the verdict between them. */
static void
test_kept_sample (void)
{
  g_autoptr (GFile) file =
      g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "stored", "version-1.study", NULL));
  g_autoptr (VtStudy) study = vt_study_open (file, FALSE, NULL);
  g_auto (GStrv) files = vt_history_list_files (study, NULL);
  g_autoptr (GArray) versions = vt_history_list (study, files[0], NULL);
  g_autoptr (VtRules) second = vt_history_read (study, files[0], 2, NULL);
  g_autoptr (VtBenchmark) benchmark = vt_benchmark_read (study, NULL, NULL);
  g_autoptr (GPtrArray) experiments = vt_entries_list (study, "experiment", NULL);
  g_autoptr (VtEntry) entry =
      vt_entries_find (study, "experiment", ((VtEntry *) experiments->pdata[0])->key, NULL);
  g_autoptr (GVariant) stored = g_variant_lookup_value (entry->contents, "results", NULL);
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (VtRow));
  g_autoptr (VtResults) results = vt_stored_results_unpack (study, stored, NULL, rows, NULL, NULL);
  const VtProfile *timid = &results->profiles[1];

  g_assert_cmpuint (versions->len, ==, 2);
  g_assert_cmpuint (vt_history_get_baseline (study, files[0]), ==, 1);
  g_assert_true (g_str_has_prefix (vt_rules_get_text (second), "param fear = 20 in 0..200\n"));
  g_assert_cmpuint (benchmark->seeds, ==, 6);
  g_assert_cmpstr (entry->answer, ==, "The edit helped: +50.0 points");
  g_assert_cmpstr (results->plan->maps[0].label, ==, "yard");
  g_assert_cmpuint (rows->len, ==, 48);
  g_assert_cmpuint (results->overall.standings[0].record.wins, ==, 24);
  g_assert_cmpuint (results->overall.standings[1].record.draws, ==, 24);
  g_assert_cmpuint (timid->bot_ticks, >, 0);
  g_assert_cmpuint (timid->state_ticks[VT_STATE_CAMP], ==, timid->bot_ticks);
  g_assert_cmpuint (vt_profile_get_line_ticks (timid, 3), ==, timid->bot_ticks);
  g_assert_cmpfloat (vt_heatmap_total (results->heatmaps[0], VT_HEAT_PRESENCE), >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_test ("/study/every-kind", test_every_kind);
  fixture_add_test ("/study/cache", test_cache);
  fixture_add_test ("/study/benchmark", test_benchmark);
  fixture_add_test ("/study/chart", test_chart);
  g_test_add_func ("/study/kept-sample", test_kept_sample);
  return g_test_run ();
}
