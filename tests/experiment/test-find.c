/* Finding moments, against the recordings and the counts of the same matches. */
#include "experiment/vt-find.h"
#include "fixture.h"

static VtFind *
find_in_rows (const VtQuery *query, VtPlan *plan, const GArray *rows, guint threads)
{
  g_autoptr (GError) error = NULL;
  VtFind *find = vt_find_new_in_rows (query, plan, rows, &error);

  g_assert_no_error (error);
  vt_find_play (find, threads, G_MAXUINT, NULL, &error);
  g_assert_no_error (error);
  return find;
}

static VtFindProgress
count (VtQuery query, VtPlan *plan, const GArray *rows)
{
  g_autoptr (VtFind) find = find_in_rows (&query, plan, rows, 2);

  return vt_find_get_progress (find);
}

static void
test_counts_lead_to_their_moments (Fixture *fixture, gconstpointer data)
{
  VtExperiment experiment = fixture_experiment (fixture, &vt_kind_compare, 2, 3);
  g_autoptr (VtPlan) plan = make_plan (&experiment);
  g_autoptr (VtBatch) batch = play_plan (plan, 1);
  g_autoptr (VtResults) results = vt_batch_get_results (batch);
  g_autoptr (GArray) rows = vt_batch_list_rows (batch, 0);
  const VtProfile *profile = &results->profiles[RUNNER];
  VtRules *rules = fixture->rules[RUNNER];

  for (VtState state = 0; state < VT_N_STATES; state++)
    {
      VtQuery query = { .rules = rules, .states = 1u << state };

      g_assert_cmpuint (count (query, plan, rows).ticks, ==, profile->state_ticks[state]);
      query.deeds = VT_DEED_DEATH;
      g_assert_cmpuint (count (query, plan, rows).moments, ==, profile->deaths_by_state[state]);
    }
  for (guint line = 0; line < profile->n_lines; line++)
    g_assert_cmpuint (
        count ((VtQuery){ .rules = rules, .n_lines = 1, .lines = { line } }, plan, rows).ticks, ==,
        profile->line_ticks[line]);

  const VtHeatmap *heat = results->heatmaps[0];
  guint half = heat->columns / 2;
  double deaths = 0;
  for (guint cell = 0; cell < heat->columns * heat->rows; cell++)
    deaths += cell % heat->columns < half ? heat->cells[VT_HEAT_DEATHS][cell] : 0;
  VtBounds left = { heat->origin,
                    vt_point_advance (heat->origin, vt_point (half, heat->rows), heat->cell_size) };
  g_assert_cmpfloat (vt_heatmap_total (heat, VT_HEAT_DEATHS), >, 0);
  g_assert_cmpfloat (count ((VtQuery){ .deeds = VT_DEED_DEATH, .area = left }, plan, rows).moments,
                     ==, deaths);
}

/* A rule in a tick reads the health that the tick before left. */
static void
test_condition_follows_the_recording (Fixture *fixture, gconstpointer data)
{
  VtExperiment experiment = fixture_experiment (fixture, &vt_kind_compare, 2, 3);
  g_autoptr (VtPlan) plan = make_plan (&experiment);
  g_autoptr (VtBatch) batch = play_plan (plan, 1);
  g_autoptr (GArray) rows = vt_batch_list_rows (batch, 0);
  VtQuery query = { "health < 100" };
  g_autoptr (VtFind) alone = find_in_rows (&query, plan, rows, 1);
  g_autoptr (VtFind) together = find_in_rows (&query, plan, rows, 3);
  guint next = 0;

  for (guint match = 0; match < rows->len; match++)
    {
      VtSetup setup = vt_plan_get_setup (plan, &g_array_index (rows, VtRow, match));
      g_autoptr (VtRecording) recording = vt_recording_new (&setup);
      g_autoptr (VtFind) find = vt_find_new_in_recordings (&query, &recording, 1, NULL);
      guint hurt_ticks = 0;

      g_assert_true (vt_recording_play (recording, NULL, NULL));
      g_assert_true (vt_find_play (find, 1, G_MAXUINT, NULL, NULL));
      for (guint bot = 0; bot < vt_recording_count_bots (recording); bot++)
        for (guint tick = 0; tick < vt_recording_get_last_tick (recording); tick++)
          hurt_ticks += vt_recording_get_pose (recording, bot, tick).health % 100 != 0;
      g_assert_cmpuint (vt_find_get_progress (find).ticks, ==, hurt_ticks);

      for (guint i = 0; i < vt_find_get_progress (find).moments; i++, next++)
        {
          VtMoment moment = vt_find_get_moment (find, i);
          VtMoment first = vt_find_get_moment (alone, next),
                   second = vt_find_get_moment (together, next);

          moment.match = match;
          g_assert_cmpmem (&first, sizeof first, &moment, sizeof moment);
          g_assert_cmpmem (&second, sizeof second, &moment, sizeof moment);
        }
    }
  g_assert_cmpuint (next, >, 0);
  g_assert_cmpuint (next, ==, vt_find_get_progress (together).moments);
}

static void
test_names_limits_and_doubts (Fixture *fixture, gconstpointer data)
{
  VtExperiment experiment = fixture_experiment (fixture, &vt_kind_compare, 2, 1);
  g_autoptr (VtPlan) plan = make_plan (&experiment);
  g_autoptr (VtBatch) batch = play_plan (plan, 1);
  g_autoptr (GArray) rows = vt_batch_list_rows (batch, 0);
  g_autoptr (VtFind) own = find_in_rows (&(VtQuery){ "time < wait" }, plan, rows, 1);
  g_autoptr (VtFind) limited = vt_find_new_in_rows (&(VtQuery){ "true" }, plan, rows, NULL);
  g_autofree char *omission = vt_find_describe_omission (own);
  g_autoptr (GError) error = NULL;

  g_assert_nonnull (strstr (omission, "runner"));
  g_assert_null (vt_find_new_in_rows (&(VtQuery){ "time < patience" }, plan, rows, NULL));
  g_assert_true (vt_find_play (limited, 1, 3, NULL, NULL));
  g_assert_true (vt_find_get_progress (limited).is_full
                 && vt_find_get_progress (limited).moments == 3);

  g_array_index (rows, VtRow, 1).outcome.ticks++;
  g_autoptr (VtFind) doubted = vt_find_new_in_rows (&(VtQuery){ "true" }, plan, rows, NULL);
  g_assert_false (vt_find_play (doubted, 1, G_MAXUINT, NULL, &error));
  g_assert_nonnull (strstr (error->message, "match 2 of seed 1"));
}

void
add_find_tests (void)
{
  fixture_add_test ("/find/counts", test_counts_lead_to_their_moments);
  fixture_add_test ("/find/condition", test_condition_follows_the_recording);
  fixture_add_test ("/find/names-limits-and-doubts", test_names_limits_and_doubts);
}
