/* The charts of experiments. */
#include "chart-fixtures.h"
#include "charts/vt-plot.h"
#include "charts/vt-pooled-states-chart.h"
#include "charts/vt-results-chart.h"
#include "experiment/vt-batch.h"
#include "kinds/vt-kinds.h"

#define RUNNER                                                                                     \
  "param bold = 2 in 0..4\n"                                                                       \
  "when carrying_flag then explore to own_base\n"                                                  \
  "when health > 100 then flee\n"                                                                  \
  "when bot_number <= bold then explore to flag\n"                                                 \
  "otherwise camp\n"

static VtResults *
run_experiment (const VtKind *kind, gboolean played)
{
  g_autoptr (VtRules) runner = parse_rules ("runner.rules", RUNNER);
  g_autoptr (VtRules) idler = parse_rules ("idler.rules", "otherwise camp");
  g_autoptr (VtRules) guard = parse_rules ("guard.rules", "otherwise defend flag");
  VtRules *rules[] = { runner, idler, guard };
  VtExperiment experiment = vt_experiment_default (kind);
  g_autoptr (VtSpace) space = vt_setup_load_space ("crossroads", &experiment.settings, NULL, NULL);
  gboolean varies = kind == &vt_kind_sweep || kind == &vt_kind_ablate;
  VtSetup setup = { space, { idler, guard }, experiment.settings, 1 };
  g_autoptr (VtMatch) branch = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (VtPlan) plan = NULL;
  g_autoptr (VtBatch) batch = NULL;

  experiment.settings.time_limit = setup.settings.time_limit = 120;
  experiment.maps = &space;
  experiment.n_maps = 1;
  experiment.rules = rules;
  experiment.n_rules = varies || kind == &vt_kind_what_if ? 1 : 2;
  experiment.opponents = &guard;
  experiment.n_opponents = varies || kind == &vt_kind_against;
  experiment.pairs = 3;
  experiment.vary = kind == &vt_kind_sweep ? "bold" : NULL;
  experiment.steps = 3;
  if (kind == &vt_kind_what_if)
    experiment.branch = branch = vt_match_new (&setup);

  plan = vt_plan_new (&experiment, &error);
  g_assert_no_error (error);
  batch = vt_batch_new (plan);
  if (played)
    g_assert_true (vt_batch_play (batch, 1, NULL, NULL));
  return vt_batch_get_results (batch);
}

static void
assert_row (const VtChart *chart, const char *prefix, VtEstimate expected)
{
  g_auto (GStrv) cells = find_csv_row (chart, prefix);

  g_assert_cmpfloat_with_epsilon (g_ascii_strtod (cells[3], NULL), expected.value, 1e-6);
  g_assert_cmpfloat_with_epsilon (g_ascii_strtod (cells[4], NULL), expected.low, 1e-6);
  g_assert_cmpfloat_with_epsilon (g_ascii_strtod (cells[5], NULL), expected.high, 1e-6);
}

static void
assert_data (const VtChart *chart, const VtResults *results)
{
  const VtStanding *standings = results->overall.standings;

  if (results->plan->kind == &vt_kind_tournament)
    {
      assert_row (chart, "ratings,idler,", standings[1].rating);
      assert_row (chart, "matchups,idler,runner,", vt_results_get_matchup (results, 1, 0));
    }
  else if (results->plan->kind == &vt_kind_sweep)
    {
      assert_row (chart, "sweep,4.000000,score,", standings[2].score);
      assert_row (chart, "gains,0,", standings[0].difference);
    }
  else if (results->plan->kind == &vt_kind_ablate)
    assert_row (chart, "ablation,2,", standings[1].difference);
  else
    assert_row (chart, "verdict,overall,", results->headline);
}

static void
test_kind (gconstpointer kind)
{
  for (int played = FALSE; played <= TRUE; played++)
    {
      g_autoptr (VtResults) results = run_experiment (kind, played);
      g_autoptr (VtChart) chart = vt_results_chart_new (results, TRUE);
      const int sizes[][2] = { { 20, 20 }, { 300, 0 }, { 900, 200 } };

      g_assert_cmpstr (vt_chart_get_subtitle (chart), ==, results->sentence);
      if (played)
        assert_data (chart, results);
      for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
        {
          g_auto (Drawing) drawing = draw (chart, sizes[i][0], sizes[i][1]);
          g_autoptr (GHashTable) tooltips = list_tooltips (&drawing);

          if (played && i > 0)
            g_assert_cmpuint (g_hash_table_size (tooltips), >, 0);
        }
    }
}

static void
test_why (void)
{
  g_autoptr (VtResults) results = run_experiment (&vt_kind_compare, TRUE);
  g_autoptr (VtChart) chart = vt_results_chart_new (results, FALSE);
  g_autoptr (VtChart) heat = vt_results_heatmap_chart_new (results, 0, VT_HEAT_PRESENCE, 3);
  g_auto (GStrv) never = find_csv_row (chart, "rules,3,a,");
  g_auto (GStrv) camping = find_csv_row (chart, "states,camp,b,");
  g_auto (GStrv) captures = find_csv_row (chart, "outcomes,capture,a,");
  g_auto (GStrv) difference = find_csv_row (heat, "difference,presence,");

  g_assert_cmpstr (never[3], ==, "0.000000");
  g_assert_cmpstr (camping[3], ==, "1.000000");
  g_assert_cmpfloat_with_epsilon (
      g_ascii_strtod (captures[3], NULL),
      results->overall.standings[0].by_reason[VT_REASON_CAPTURE].wins / 6.0, 1e-6);
  g_assert_cmpfloat (fabs (g_ascii_strtod (difference[4], NULL)), <, 1);
}

static void
test_pooled_states (void)
{
  g_autoptr (VtResults) unplayed = run_experiment (&vt_kind_compare, FALSE);
  g_autoptr (VtResults) results = run_experiment (&vt_kind_compare, TRUE);
  g_autoptr (VtChart) shares = vt_results_states_chart_new (VT_POOLED_SHARES, results);
  g_autoptr (VtChart) over_time = vt_results_states_chart_new (VT_POOLED_OVER_TIME, results);
  g_auto (GStrv) whole = find_csv_row (shares, "idler,6,");
  g_auto (GStrv) early = find_csv_row (over_time, "idler,1,6,");

  g_assert_null (vt_results_states_chart_new (VT_POOLED_OVER_TIME, unplayed));
  g_assert_true (g_str_has_prefix (vt_chart_get_subtitle (shares), "6 matches"));
  g_assert_cmpstr (whole[2 + VT_STATE_CAMP], ==, "1.000000");
  g_assert_cmpstr (early[3 + VT_STATE_CAMP], ==, "1.000000");

  for (const VtProfile *profile = results->profiles; profile < results->profiles + 2; profile++)
    for (VtState state = 0; state < VT_N_STATES; state++)
      {
        guint64 ticks = 0;

        for (guint second = 0; second < profile->n_seconds; second++)
          ticks += profile->seconds[second].state_ticks[state];
        g_assert_cmpuint (ticks, ==, profile->state_ticks[state]);
      }
}

/* An interval takes a file's colour only when it is clear of the reference. */
static void
test_interval_colours (void)
{
  const VtEstimate estimates[] = { { 0.7, 0.6, 0.8 }, { 0.3, 0.2, 0.4 }, { 0.6, 0.45, 0.75 } };

  for (guint i = 0; i < G_N_ELEMENTS (estimates); i++)
    {
      VtPlot *plot = vt_plot_new (VT_PLOT_INTERVALS, "test", "Test", VT_NOTATION_SHARE, "Score");
      g_autoptr (VtChart) chart = &plot->chart;

      plot->reference = 0.5;
      vt_plot_add_series (plot, "score", "Score", VT_INK_A);
      vt_plot_add_row (plot, "all", "All");
      vt_plot_set (plot, 0, estimates[i]);
      {
        g_auto (Drawing) drawing = draw (chart, 400, 0);
        int a = tallest_run (&drawing, vt_palette_ink (VT_INK_A, VT_THEME_LIGHT), 200, 400);
        int b = tallest_run (&drawing, vt_palette_ink (VT_INK_B, VT_THEME_LIGHT), 0, 200);

        g_assert_cmpint (a > 5, ==, i == 0);
        g_assert_cmpint (b > 5, ==, i == 1);
      }
    }
}

static void
test_long_names (void)
{
  const char *names[] = { "gate_ambusher_with_patience",
                          "gate_ambusher_with_patience_2",
                          "gate_ambusher_without_patience",
                          "late_ambusher_with_patience_2",
                          "späher_über_die_brücke_ä",
                          "späher_über_die_brücke_ö",
                          NULL };
  g_auto (VtCanvas) canvas = vt_canvas_make (NULL, VT_THEME_LIGHT, NULL);

  for (int width = 70; width < 200; width += 30)
    for (guint i = 0; names[i] != NULL; i++)
      {
        g_autofree char *own = vt_canvas_abridge (&canvas, VT_FONT_SMALL, width, names[i], names);

        if (!g_str_equal (own, names[i]))
          g_assert_cmpfloat (vt_canvas_text_width (&canvas, VT_FONT_SMALL, own), <=, width);
        if (width == 70 && i >= 4)
          g_assert_true (g_str_has_suffix (own, i == 4 ? "_ä" : "_ö") && strstr (own, "…") != NULL);
        for (guint j = 0; j < i; j++)
          {
            g_autofree char *other =
                vt_canvas_abridge (&canvas, VT_FONT_SMALL, width, names[j], names);

            g_assert_cmpstr (own, !=, other);
          }
      }
}

void
add_results_tests (void)
{
  for (guint i = 0; vt_kinds[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat ("/charts/results/", vt_kinds[i]->name, NULL);

      g_test_add_data_func (path, vt_kinds[i], test_kind);
    }
  g_test_add_func ("/charts/results/long-names", test_long_names);
  g_test_add_func ("/charts/results/pooled-states", test_pooled_states);
  g_test_add_func ("/charts/results/why", test_why);
  g_test_add_func ("/charts/results/interval-colours", test_interval_colours);
}
