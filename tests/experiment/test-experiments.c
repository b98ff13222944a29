/* Each kind of experiment, played for real. */
#include "base/vt-error.h"
#include "experiment/vt-typical.h"
#include "fixture.h"
#include "report/vt-report-format.h"

static void
test_any_jobs (Fixture *fixture, gconstpointer data)
{

  for (guint k = 0; !vt_kinds[k]->branches; k++)
    {
      const VtKind *kind = vt_kinds[k];
      VtExperiment experiment = fixture_experiment (fixture, kind,
                                                    kind->n_files > 0  ? kind->n_files
                                                    : kind->judges_map ? 1
                                                                       : 3,
                                                    3);

      experiment.n_maps = 2;
      g_autoptr (VtPlan) plan = make_plan (&experiment);
      g_autoptr (VtBatch) one = play_plan (plan, 1), many = play_plan (plan, 5);
      g_autofree char *expected = describe_batch (one, TRUE), *found = describe_batch (many, TRUE);

      g_assert_cmpstr (found, ==, expected);
    }
}

/* The counters of a batch agree with recordings of its rows. */
static void
test_counters (Fixture *fixture, gconstpointer data)
{
  VtExperiment experiment = fixture_experiment (fixture, &vt_kind_compare, 2, 20);
  g_autoptr (VtRules) eager = vt_rules_with_param (fixture->rules[FIGHTER], "wait", 0.5, NULL);

  experiment.rules = (VtRules *[]){ eager, fixture->rules[RUNNER] };
  g_autoptr (VtPlan) plan = make_plan (&experiment);
  g_autoptr (VtBatch) batch = play_plan (plan, 2);
  g_autoptr (VtResults) results = vt_batch_get_results (batch);
  g_autoptr (GArray) rows = vt_batch_list_rows (batch, 0);
  const VtProfile *a = &results->profiles[0], *b = &results->profiles[1];
  g_autoptr (VtHeatmap) counted = vt_profile_sum_heatmaps (a, 0);
  g_autoptr (VtHeatmap) recorded = vt_heatmap_new (vt_space_get_map (fixture->maps[0])->bounds);
  guint64 wins = 0, kills = 0, deaths = 0;

  g_assert_cmpuint (rows->len, ==, 40);
  for (guint i = 0; i < rows->len; i++)
    {
      const VtRow *row = &g_array_index (rows, VtRow, i);
      VtSetup setup = vt_plan_get_setup (plan, row);
      g_autoptr (VtRecording) recording = vt_recording_new (&setup);
      g_autoptr (VtHeatmap) heat = NULL;
      VtHeatFilter filter = vt_heat_filter_all ();

      g_assert_cmpuint (row->seed, ==, 1 + i / 2);
      g_assert_true (setup.rules[i % 2] == eager);
      g_assert_true (vt_recording_play (recording, NULL, NULL));
      g_assert_cmpuint (vt_recording_get_outcome (recording)->ticks, ==, row->outcome.ticks);
      wins += vt_recording_get_outcome (recording)->winner == i % 2;
      filter.teams = 1 << row->side;
      heat = vt_heatmap_from_recording (recording, &filter);
      vt_heatmap_add_heatmap (recorded, heat);
    }
  g_assert_cmpuint (results->overall.standings[0].record.wins, ==, wins);
  g_assert_cmpuint (a->bot_ticks + b->bot_ticks, ==, results->overall.bot_ticks);
  g_assert_cmpuint (vt_profile_get_line_ticks (a, 3), ==, 0);
  g_assert_cmpuint (vt_profile_get_line_ticks (a, 4), ==, a->state_ticks[VT_STATE_CAMP]);

  for (VtState state = 0; state < VT_N_STATES; state++)
    kills += a->kills_by_state[state];
  for (guint band = 0; band < VT_N_WIDTH_BANDS; band++)
    deaths += b->deaths_by_width[band];
  g_assert_cmpuint (kills, >, 0);
  g_assert_cmpuint (kills, ==, deaths);
  for (VtHeatKind kind = VT_HEAT_DEATHS; kind < VT_N_HEAT_KINDS; kind++)
    for (guint cell = 0; cell < counted->columns * counted->rows; cell++)
      g_assert_cmpfloat (counted->cells[kind][cell], ==, recorded->cells[kind][cell]);
  g_assert_cmpfloat_with_epsilon (vt_heatmap_total (counted, VT_HEAT_PRESENCE)
                                      / vt_heatmap_total (recorded, VT_HEAT_PRESENCE),
                                  1, 0.05);
}

static void
test_until_decided (Fixture *fixture, gconstpointer data)
{
  VtExperiment experiment = fixture_experiment (fixture, &vt_kind_compare, 2, 1000);

  experiment.rules = &fixture->rules[RUNNER];
  experiment.until_decided = TRUE;
  g_autoptr (VtPlan) plan = make_plan (&experiment);
  g_autoptr (VtBatch) one = play_plan (plan, 1), many = play_plan (plan, 7);
  g_autofree char *expected = describe_batch (one, TRUE), *found = describe_batch (many, TRUE);
  g_autoptr (VtResults) results = vt_batch_get_results (one);

  g_assert_cmpstr (found, ==, expected);
  g_assert_cmpint (results->verdict, ==, VT_VERDICT_A);
  g_assert_cmpuint (results->rounds, <, 40);
  g_assert_true (results->complete && results->sequential);
  g_assert_true (g_str_has_prefix (results->sentence, "runner.rules beats old/runner.rules."));
}

static gboolean
cancel_at_seed_five (const VtRow *row, gpointer cancellable, GError **error)
{
  if (row->seed == 5)
    g_cancellable_cancel (cancellable);
  return TRUE;
}

static void
test_cancel (Fixture *fixture, gconstpointer data)
{
  VtExperiment experiment = fixture_experiment (fixture, &vt_kind_compare, 2, VT_MAX_PAIRS);
  g_autoptr (VtPlan) plan = make_plan (&experiment);
  g_autoptr (VtBatch) batch = vt_batch_new (plan);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autofree char *before = describe_batch (batch, TRUE);
  g_autoptr (VtResults) results = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_nonnull (strstr (before, "\"score\":null"));
  vt_batch_set_row_func (batch, cancel_at_seed_five, cancellable);
  g_assert_false (vt_batch_play (batch, 3, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  results = vt_batch_get_results (batch);
  g_assert_cmpuint (results->rounds, >=, 4);
  g_assert_true (results->sequential && !results->complete);
}

static void
test_sweep (Fixture *fixture, gconstpointer data)
{
  VtExperiment experiment = fixture_experiment (fixture, &vt_kind_sweep, 1, 12);

  /* Against a statue, only those who set out in time can win. */
  experiment.opponents = &fixture->rules[STATUE];
  experiment.settings.time_limit = 20;
  g_autoptr (VtResults) results = play_experiment (&experiment);
  const double values[] = { 0, 15, 20, 30 };

  g_assert_cmpmem (results->plan->values, results->plan->n_candidates * sizeof (double), values,
                   sizeof values);
  g_assert_cmpuint (results->plan->baseline, ==, 2);
  g_assert_cmpuint (results->best, ==, 0);
  g_assert_cmpuint (results->confirmation.difference.pairs, ==, 12);
  g_assert_cmpuint (results->matches, ==, 12 * 2 * (4 + 2));
  g_assert_cmpint (results->verdict, ==, VT_VERDICT_A);
}

static void
test_ablate (Fixture *fixture, gconstpointer data)
{
  VtExperiment experiment = fixture_experiment (fixture, &vt_kind_ablate, 1, 10);
  g_autoptr (VtResults) results = play_experiment (&experiment);
  VtEstimate idle = results->overall.standings[2].difference;

  g_assert_cmpuint (results->plan->n_candidates, ==, 6);
  g_assert_cmpuint (results->plan->players[2].removed_line, ==, 3);
  g_assert_true (idle.value == 0 && idle.p_value == 1 && idle.low < 0 && idle.high > 0);
}

static void
test_tournament (Fixture *fixture, gconstpointer data)
{
  VtExperiment experiment = fixture_experiment (fixture, &vt_kind_tournament, 3, 12);
  g_autoptr (VtResults) results = play_experiment (&experiment);
  const VtStanding *standings = results->overall.standings;
  VtEstimate there = vt_results_get_matchup (results, RUNNER, STATUE);
  VtEstimate back = vt_results_get_matchup (results, STATUE, RUNNER);

  g_assert_true (there.value == 1 && back.value == 0 && back.high == 1 - there.low);
  g_assert_cmpfloat (standings[STATUE].rating.value, <, standings[RUNNER].rating.value);
  g_assert_cmpfloat_with_epsilon (
      standings[0].rating.value + standings[1].rating.value + standings[2].rating.value, 0, 1e-6);
}

static void
test_what_if (Fixture *fixture, gconstpointer data)
{
  VtSetup setup = {
    fixture->maps[0], { fixture->rules[STATUE], fixture->rules[STATUE] }, fixture->settings, 7
  };
  g_autoptr (VtMatch) match = vt_match_new (&setup);
  VtExperiment experiment = fixture_experiment (fixture, &vt_kind_what_if, 1, 15);

  while (vt_match_get_tick (match) < 40)
    vt_match_step (match);
  experiment.branch = match;
  experiment.team = VT_TEAM_BLUE;
  experiment.rules = &fixture->rules[RUNNER];
  g_autoptr (VtResults) edited = play_experiment (&experiment);
  experiment.rules = &fixture->rules[STATUE];
  g_autoptr (VtResults) same = play_experiment (&experiment);

  g_assert_cmpuint (edited->overall.blue_wins, ==, 15);
  g_assert_cmpfloat (edited->headline.value, ==, 0.5);
  g_assert_cmpint (edited->verdict, ==, VT_VERDICT_A);
  g_assert_true (same->headline.value == 0 && same->verdict == VT_VERDICT_UNDECIDED);
  g_assert_cmpuint (vt_match_get_tick (match), ==, 40);
}

static void
test_refusals (Fixture *fixture, gconstpointer data)
{
  VtExperiment experiments[5];

  for (guint i = 0; i < G_N_ELEMENTS (experiments); i++)
    experiments[i] = fixture_experiment (fixture, &vt_kind_sweep, 1, 4);
  experiments[0].vary = "weight";
  experiments[1].n_opponents = 0;
  experiments[2].seed = VT_MAX_SEED - 6;
  experiments[3].n_shards = 5;
  experiments[4].steps = VT_MAX_PLAYERS + 1;
  for (guint i = 0; i < G_N_ELEMENTS (experiments); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (vt_plan_new (&experiments[i], &error));
      g_assert_true (error->domain == VT_ERROR);
    }
}

static void
test_typical (void)
{
  static const guint ticks[] = { 100, 3000, 420, 90, 800 };
  g_autofree VtTypical *typical = g_new0 (VtTypical, 1);

  g_assert_null (vt_typical_pick (typical));
  vt_typical_add (typical, 9, &(VtOutcome){ .reason = VT_REASON_CAPTURE, .ticks = 300 });
  for (guint i = 0; i < G_N_ELEMENTS (ticks); i++)
    vt_typical_add (typical, i, &(VtOutcome){ .reason = VT_REASON_ELIMINATION, .ticks = ticks[i] });
  g_assert_cmpuint (vt_typical_pick (typical)->number, ==, 2);
}

static void
test_narrow_interval (void)
{
  VtEstimate estimate = { 0.5, 0.49996, 0.50004, 1, 50000 };
  g_autofree char *text = vt_report_format_interval (estimate, VT_UNIT_SCORE);

  g_assert_cmpstr (text, ==, "49.996% to 50.004%");
}

static void
test_heatmap (void)
{
  VtBounds bounds = { { -10, 0 }, { 54, 32 } };
  g_autoptr (VtHeatmap) a = vt_heatmap_new (bounds), b = vt_heatmap_new (bounds), difference = NULL;
  guint here = vt_heatmap_cell_at (a, vt_point (0.2, 20.2));
  guint there = vt_heatmap_cell_at (a, vt_point (900, -4));
  g_autofree float *intensities = NULL;
  VtHotSpot spots[3];

  g_assert_cmpuint (there, ==, a->columns - 1);
  a->cells[VT_HEAT_DEATHS][here] = 3;
  a->cells[VT_HEAT_DEATHS][there] = 1;
  b->cells[VT_HEAT_DEATHS][there] = 50;
  g_assert_cmpuint (vt_heatmap_find_hot_spots (a, VT_HEAT_DEATHS, spots, 3), ==, 2);
  g_assert_true (vt_point_equal (spots[0].centre, vt_point (0.25, 20.25))
                 && spots[0].share == 0.75);

  difference = vt_heatmap_difference (a, b);
  intensities = vt_heatmap_intensities (difference, VT_HEAT_DEATHS);
  g_assert_cmpfloat (difference->cells[VT_HEAT_DEATHS][there], ==, -0.75);
  g_assert_true (intensities[here] == 1 && intensities[there] == -1 && intensities[0] == 0);
}

static void
test_hot_spot_beside_wall (void)
{
  g_autoptr (VtHeatmap) heatmap = vt_heatmap_new ((VtBounds){ { 0, 0 }, { 128, 128 } });
  VtHotSpot spot;

  /* Deaths on both sides of a wall that runs from x = 49 to 52. */
  heatmap->cells[VT_HEAT_DEATHS][vt_heatmap_cell_at (heatmap, vt_point (48.5, 20))] = 10;
  heatmap->cells[VT_HEAT_DEATHS][vt_heatmap_cell_at (heatmap, vt_point (52.5, 20))] = 9;
  g_assert_cmpuint (vt_heatmap_find_hot_spots (heatmap, VT_HEAT_DEATHS, &spot, 1), ==, 1);
  g_assert_cmpfloat (spot.centre.x, ==, 48.5);
}

static void
test_versions_as_labels (Fixture *fixture, gconstpointer data)
{
  VtExperiment experiment = fixture_experiment (fixture, &vt_kind_tournament, 3, 1);
  VtRules *runner = fixture->rules[RUNNER];
  g_autoptr (VtRuleSource) source = vt_rule_source_with_version (vt_rules_get_source (runner), 2);
  g_autoptr (VtRules) second = vt_rules_with_source (runner, source);

  experiment.rules = (VtRules *[]){ runner, second, fixture->rules[FIGHTER] };
  g_autoptr (VtPlan) plan = make_plan (&experiment);
  g_assert_cmpstr (plan->players[0].label, ==, "runner");
  g_assert_cmpstr (plan->players[1].label, ==, "runner v2");
}

void
add_experiment_tests (void)
{
  fixture_add_test ("/experiments/versions-as-labels", test_versions_as_labels);
  g_test_add_func ("/experiments/hot-spot-beside-wall", test_hot_spot_beside_wall);
  fixture_add_test ("/experiments/any-jobs", test_any_jobs);
  fixture_add_test ("/experiments/counters", test_counters);
  fixture_add_test ("/experiments/until-decided", test_until_decided);
  fixture_add_test ("/experiments/cancel", test_cancel);
  fixture_add_test ("/experiments/sweep", test_sweep);
  fixture_add_test ("/experiments/ablate", test_ablate);
  fixture_add_test ("/experiments/tournament", test_tournament);
  fixture_add_test ("/experiments/what-if", test_what_if);
  fixture_add_test ("/experiments/refusals", test_refusals);
  g_test_add_func ("/experiments/typical", test_typical);
  g_test_add_func ("/experiments/narrow-interval", test_narrow_interval);
  g_test_add_func ("/experiments/heatmap", test_heatmap);
}
