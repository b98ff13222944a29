/* The runner, and the detector of flapping. */
#include "experiment/vt-flapping.h"
#include "fixture.h"

#define N_JOBS 12

static void
fill_jobs (const Fixture *fixture, VtJob *jobs)
{
  for (guint i = 0; i < N_JOBS; i++)
    jobs[i] = (VtJob){ { .space = fixture->maps[i % 2],
                         .rules = { fixture->rules[RUNNER], fixture->rules[i % N_RULES] },
                         .settings = fixture->settings,
                         .seed = i } };
}

static void
test_any_threads (Fixture *fixture, gconstpointer data)
{
  VtJob jobs[N_JOBS];
  VtOutcome outcomes[N_JOBS];
  g_autoptr (VtRunner) runner = vt_runner_new (3);
  g_autoptr (VtMatch) begun = NULL;

  fill_jobs (fixture, jobs);
  for (guint first = 0; first < N_JOBS; first += 4)
    g_assert_cmpuint (vt_runner_play (runner, jobs + first, 4, outcomes + first, NULL, NULL), ==,
                      4);
  for (guint i = 0; i < N_JOBS; i++)
    {
      g_autoptr (VtMatch) match = vt_match_new (&jobs[i].setup);

      vt_runner_play_out (match, NULL);
      g_assert_cmpuint (outcomes[i].hash, ==, vt_match_get_outcome (match)->hash);
    }

  begun = vt_match_new (&jobs[1].setup);
  vt_match_step (begun);
  vt_runner_play (runner, &(VtJob){ .from = begun }, 1, outcomes, NULL, NULL);
  g_assert_cmpuint (outcomes[0].hash, ==, outcomes[1].hash);
}

static void
play_briefly (VtMatch *match, guint index, GCancellable *stop, gpointer data)
{
  while (vt_match_get_tick (match) < index)
    vt_match_step (match);
}

static gboolean
collect_five (guint index, gpointer data)
{
  guint *count = data;

  g_assert_cmpuint (index, ==, *count);
  return ++*count < 5;
}

static void
test_hooks (Fixture *fixture, gconstpointer data)
{
  VtJob jobs[N_JOBS];
  VtOutcome outcomes[N_JOBS];
  guint count = 0;
  VtRunnerHooks hooks = { play_briefly, collect_five, &count };
  g_autoptr (VtRunner) runner = vt_runner_new (4);
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();

  fill_jobs (fixture, jobs);
  g_assert_cmpuint (vt_runner_play (runner, jobs, N_JOBS, outcomes, &hooks, NULL), ==, 5);
  g_assert_cmpuint (outcomes[4].ticks, ==, 4);
  g_cancellable_cancel (cancelled);
  g_assert_cmpuint (vt_runner_play (runner, jobs, N_JOBS, outcomes, NULL, cancelled), ==, 0);
}

/* A bot swaps between lines 3 and 7 every @period ticks, @swaps times. */
static guint
count_flapping_swaps (guint period, guint swaps)
{
  g_autoptr (GArray) flaps = g_array_new (FALSE, FALSE, sizeof (VtFlap));
  VtFlapDetector detector = { VT_TEAM_BLUE, 2 };

  for (guint tick = 0; tick <= period * swaps; tick++)
    vt_flap_detector_feed (&detector, tick + 1, tick / period % 2 ? 3 : 7, flaps);
  vt_flap_detector_finish (&detector, flaps);
  if (flaps->len == 0)
    return 0;

  VtFlap flap = g_array_index (flaps, VtFlap, 0);
  g_assert_true (flaps->len == 1 && flap.lines[0] == 3 && flap.lines[1] == 7 && flap.number == 2);
  g_assert_cmpuint (flap.first_tick, ==, period + 1);
  return flap.swaps;
}

static void
test_flapping (void)
{
  g_assert_cmpuint (count_flapping_swaps (2, 573), ==, 573);
  g_assert_cmpuint (count_flapping_swaps (2, 6), ==, 0);
  g_assert_cmpuint (count_flapping_swaps (VT_TICKS_PER_SECOND, 100), ==, 0);
}

void
add_runner_tests (void)
{
  fixture_add_test ("/runner/any-threads", test_any_threads);
  fixture_add_test ("/runner/hooks", test_hooks);
  g_test_add_func ("/flapping/detector", test_flapping);
}
