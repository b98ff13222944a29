/* What a study saves, and what it costs: a verdict on an edit, and opening a large study. */
#include "app/compare/vt-run-entry.h"
#include "bench.h"
#include "sim/vt-words.h"
#include "study/vt-history.h"
#include "study/vt-match-cache.h"

#define VERDICT_PAIRS 1000
#define N_VERSIONS 1000
#define PAIRS_PER_VERSION 250 /* of each of two files, which is 1,000 matches */

static VtSetup
load_setup (void)
{
  g_autoptr (GError) error = NULL;
  VtSetup setup = { .settings = vt_settings_default (), .seed = 1 };

  setup.space = vt_setup_load_space ("crossroads", &setup.settings, NULL, &error);
  bench_check (error);
  setup.rules[VT_TEAM_RED] = vt_setup_load_rules ("ambusher", NULL);
  setup.rules[VT_TEAM_BLUE] = vt_setup_load_rules ("rusher", NULL);
  return setup;
}

/* Red's file as mine.rules, with a first rule that holds from @seconds on. */
static VtRules *
new_edit (const VtSetup *setup, double seconds, const char *state)
{
  g_autoptr (GFile) file = g_file_new_for_path ("mine.rules");
  g_autofree char *text =
      g_strdup_printf ("when time > %.0f and bot_number = 4 then %s to flag\n%s", seconds, state,
                       vt_rules_get_text (setup->rules[VT_TEAM_RED]));
  g_autoptr (VtRuleSource) source = vt_rule_source_new_for_file (file, text, -1);
  g_autoptr (GError) error = NULL;
  VtRules *rules = vt_rules_new (source, vt_game_vocabulary (), &error);

  bench_check (error);
  return rules;
}

static VtQuestion *
ask (const VtSetup *setup, VtRules *after, VtRules *before, guint pairs)
{
  VtQuestion *question = vt_question_new (&vt_kind_against, setup, VT_TEAM_RED);

  g_ptr_array_add (question->rules, vt_rules_ref (after));
  g_ptr_array_add (question->rules, vt_rules_ref (before));
  question->is_edit = TRUE;
  question->pairs = pairs;
  return question;
}

/* The CPU seconds of playing each match by itself, with all that a verdict counts in it. */
static double
play_whole (const VtSetup *setup, VtRules *rules, guint pairs, double *mean_seconds)
{
  g_autoptr (VtHeatmap) grid = vt_heatmap_new (vt_space_get_map (setup->space)->bounds);
  double start = bench_cpu_seconds ();

  *mean_seconds = 0;
  for (guint i = 0; i < pairs * VT_N_TEAMS; i++)
    {
      VtSetup one = { setup->space, { NULL }, setup->settings, setup->seed + i / VT_N_TEAMS };
      VtObservation observation = { 0 };
      g_autoptr (VtMatch) match = NULL;

      one.rules[i % VT_N_TEAMS] = rules;
      one.rules[vt_team_other (i % VT_N_TEAMS)] = setup->rules[VT_TEAM_BLUE];
      match = vt_match_new (&one);
      vt_observation_play (&observation, match, one.seed, grid, NULL);
      *mean_seconds +=
          (double) observation.outcome.ticks / VT_TICKS_PER_SECOND / (pairs * VT_N_TEAMS);
      vt_observation_clear (&observation);
    }
  return bench_cpu_seconds () - start;
}

/* The CPU seconds up to the verdict; and those of then keeping its matches. */
static double
judge (VtStudy *study, const VtSetup *setup, VtRules *after, VtRules *before, double *keeping)
{
  g_autoptr (VtQuestion) question = ask (setup, after, before, VERDICT_PAIRS);
  double start = bench_cpu_seconds (), verdict;
  g_autoptr (VtPlan) plan = vt_question_plan (question, NULL, NULL);
  g_autoptr (VtBatch) batch = vt_batch_new (plan);
  g_autoptr (VtMatchCache) cache = vt_match_cache_new (study, plan, batch);

  vt_batch_play (batch, 1, NULL, NULL);
  vt_results_unref (vt_batch_get_results (batch));
  verdict = bench_cpu_seconds ();
  vt_match_cache_save (cache);
  *keeping = bench_cpu_seconds () - verdict;
  return verdict - start;
}

void
bench_verdict (const Bench *bench)
{
  g_auto (VtSetup) setup = load_setup ();
  g_autoptr (VtStudy) study = vt_study_new ();
  g_autoptr (VtRules) second = NULL;
  g_autoptr (VtRules) third = NULL;
  double length, unused, keeping, first_cost, second_cost, third_cost;

  first_cost = play_whole (&setup, setup.rules[VT_TEAM_RED], VERDICT_PAIRS, &length);
  second = new_edit (&setup, length / 2, "sneak");
  third = new_edit (&setup, length / 2, "explore");
  second_cost = play_whole (&setup, second, VERDICT_PAIRS, &unused);
  third_cost = play_whole (&setup, third, VERDICT_PAIRS, &unused);
  bench_report (judge (study, &setup, second, setup.rules[VT_TEAM_RED], &keeping)
                    / (first_cost + second_cost),
                "times", BENCH_AT_MOST, 1. / 3, "the first edit, to playing both whole");
  bench_report (judge (study, &setup, third, second, &keeping) / (second_cost + third_cost),
                "times", BENCH_AT_MOST, 1. / 3, "the next edit, to playing both whole");
  bench_report (keeping / (second_cost + third_cost), "times", BENCH_NO_TARGET, 0,
                "keeping its matches afterwards, to the same");
}

/* One experiment is played, and stored for every version. */
static void
fill_study (GFile *file)
{
  g_auto (VtSetup) setup = load_setup ();
  g_autoptr (VtStudy) scratch = vt_study_new ();
  g_autoptr (VtRules) edit = new_edit (&setup, 1, "sneak");
  g_autoptr (VtRun) run =
      vt_run_start (ask (&setup, edit, setup.rules[VT_TEAM_RED], PAIRS_PER_VERSION), scratch);
  g_autoptr (VtEntry) entry = vt_entry_new (VT_RUN_ENTRY_KIND, NULL);
  g_autoptr (VtStudy) study = vt_study_new ();
  g_autoptr (GError) error = NULL;

  while (vt_run_is_running (run))
    g_main_context_iteration (NULL, TRUE);
  vt_run_entry_describe (entry, run);
  vt_run_entry_fill (entry, run);
  for (guint i = 0; i < N_VERSIONS; i++)
    {
      g_autoptr (VtRules) version = new_edit (&setup, i, "sneak");

      g_free (entry->key);
      entry->key = g_uuid_string_random ();
      vt_history_add (study, version, NULL);
      vt_entries_write (study, entry, NULL);
    }
  vt_study_save (study, file, &error);
  bench_check (error);
}

/* All that the window reads: both lists, the latest version, and the latest experiment. */
static void
open_study (gpointer file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (VtStudy) study = vt_study_open (file, FALSE, NULL);
  g_auto (GStrv) files = vt_history_list_files (study, NULL);
  g_autoptr (GArray) versions = vt_history_list (study, files[0], NULL);
  g_autoptr (GPtrArray) runs = vt_entries_list (study, VT_RUN_ENTRY_KIND, NULL);
  g_autoptr (VtRun) run =
      vt_run_entry_read (study, ((VtEntry *) runs->pdata[0])->key, NULL, &error);

  bench_check (error);
  g_assert (versions->len == N_VERSIONS && runs->len * vt_run_get_rows (run)->len == 1000000);
  vt_rules_unref (vt_history_read (study, files[0], versions->len, NULL));
}

void
bench_study (const Bench *bench)
{
  g_autofree char *data = g_dir_make_tmp (NULL, NULL);
  g_autofree char *no_data = g_dir_make_tmp (NULL, NULL);
  g_autoptr (GFile) folder = g_file_new_build_filename (data, "vantage", NULL);
  g_autoptr (GFile) file = g_file_get_child (folder, "default.study");
  g_autoptr (GFileInfo) info = NULL;
  BenchCost large, empty;

  g_file_make_directory (folder, NULL, NULL);
  fill_study (file);
  info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_SIZE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  bench_report (bench_time (open_study, file), "s", BENCH_AT_MOST, 1,
                "checking its %.0f MB, and reading the latest results",
                g_file_info_get_size (info) / 1e6);
  if (bench_start_workbench (data, &large) && bench_start_workbench (no_data, &empty))
    bench_report (large.cpu_seconds / empty.cpu_seconds, "times", BENCH_NO_TARGET, 0,
                  "CPU time to the first frame, to an empty study's %.2f s", empty.cpu_seconds);
  bench_remove_data (data);
  bench_remove_data (no_data);
}
