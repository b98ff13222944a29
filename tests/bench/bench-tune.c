/* The "tune" row: how good a file each tuner finds. The peers run in tune-peer.py, and their
 * matches are played here. */
#include "base/vt-text.h"
#include "bench.h"
#include "search/vt-tune.h"
#include "statistics/vt-statistics.h"

#define PYTHON "/usr/bin/python3" /* the one that finds Debian's packages */

#define SEARCHES 5
#define PEER_MATCHES 1200
#define EVALUATION_TRIALS 10
#define JUDGING_TRIALS 150 /* for each search */
#define JUDGING_SEED 1000

#define CARRY "when carrying_flag then explore to own_base\n"

/* Each is as someone might first write it. */
static const char *const files[] = {
  "param wait = 3 in 0..20\n"
  "param scare = 50 in 0..100\n"
  "param hold = 10 in 0..40\n" CARRY "when enemy_has_flag then attack enemy_carrier\n"
  "when health < scare and enemies_visible > 0 then flee\n"
  "when enemies_visible > 0 and distance(nearest_enemy) < hold then camp at here\n"
  "when enemies_visible > 0 then attack\n"
  "when time < wait then camp at here\n"
  "otherwise explore to flag\n",

  "param runners = 2 in 0..4\n"
  "param close = 12 in 0..40\n"
  "param tight = 10 in 0..20\n"
  "param stand_off = 20 in 0..40\n"
  "param patience = 30 in 0..60\n" CARRY "when enemy_has_flag then attack enemy_carrier\n"
  "when bot_number <= runners then explore to flag\n"
  "when enemies_visible > 0 and distance(nearest_enemy) < close then camp at here\n"
  "when enemies_visible > 0 and width > tight then attack weakest_enemy\n"
  "when distance(flag) < stand_off and time < patience then camp at here\n"
  "otherwise explore to flag\n",

  "param runners = 1 in 0..4\n"
  "param wait = 4 in 0..20\n"
  "param scare = 40 in 0..100\n"
  "param close = 10 in 0..40\n"
  "param grab = 10 in 0..30\n"
  "param chase = 40 in 0..80\n"
  "param creep = 20 in 0..60\n"
  "param bold = 0.5 in 0..1\n" CARRY
  "when enemy_has_flag and distance(enemy_carrier) < chase then attack enemy_carrier\n"
  "when bot_number <= runners or distance(flag) < grab then explore to flag\n"
  "when time < wait then camp at here\n"
  "when health < scare and enemies_visible > 0 then flee\n"
  "when enemies_visible > 0 and distance(nearest_enemy) < close then camp at here\n"
  "when enemies_visible > 0 and chance(bold) then attack weakest_enemy\n"
  "when distance(flag) < creep then sneak to flag\n"
  "otherwise explore to flag\n",
};

static double
measure (VtSearch *search,
         VtTestBed *bed,
         gboolean fresh,
         VtRules *rules,
         guint64 first,
         guint count)
{
  g_autofree guint8 *points = g_new (guint8, count);
  double sum = 0;

  if (!vt_search_play_trials (search, bed, fresh, &rules, 1, first, count, points))
    g_error ("A peer has overspent its budget");
  for (guint i = 0; i < count; i++)
    sum += points[i];
  return sum / count / VT_PAIR_POINTS;
}

/* @shares of each parameter's range, as text. */
static VtRules *
set_params (VtRules *rules, char **shares)
{
  guint count;
  const VtParam *params = vt_rules_get_params (rules, &count);
  VtRules *result = vt_rules_ref (rules);

  for (const VtParam *param = params; param < params + count; param++)
    {
      g_autoptr (VtRules) before = result;
      double value = param->low + g_ascii_strtod (*shares++, NULL) * (param->high - param->low);

      result = vt_rules_with_param (before, param->name, value, NULL);
    }
  return result;
}

static VtRules *
run_peer (const char *name, guint seed, VtTestBed *bed, VtRules *rules)
{
  g_autoptr (VtSearch) search = vt_search_new (seed, PEER_MATCHES, 0);
  g_autoptr (GString) line = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) command = NULL;
  guint count;
  const VtParam *params = vt_rules_get_params (rules, &count);

  g_string_printf (line, PYTHON "\t" BENCH_SOURCE_DIR "/tune-peer.py\t%s\t%u\t%d", name, seed,
                   PEER_MATCHES / EVALUATION_TRIALS / VT_TRIAL_MATCHES);
  for (const VtParam *param = params; param < params + count; param++)
    g_string_append_printf (
        line, "\t%s",
        vt_number_text ((param->value - param->low) / (param->high - param->low)).text);
  command = g_strsplit (line->str, "\t", -1);

  g_autoptr (GSubprocess) peer =
      g_subprocess_newv ((const char *const *) command,
                         G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error);
  bench_check (error);

  g_autoptr (GDataInputStream) requests =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (peer));
  for (;;)
    {
      g_autofree char *request = g_data_input_stream_read_line (requests, NULL, NULL, NULL);

      if (request == NULL)
        g_error ("%s has failed", name);

      g_auto (GStrv) words = g_strsplit (request, " ", -1);
      g_autoptr (VtRules) candidate = set_params (rules, words + 1);
      gint64 luck = g_ascii_strtoll (words[0], NULL, 10);

      if (luck < 0)
        return g_steal_pointer (&candidate);
      double score =
          measure (search, bed, FALSE, candidate, luck * EVALUATION_TRIALS, EVALUATION_TRIALS);
      g_output_stream_printf (g_subprocess_get_stdin_pipe (peer), NULL, NULL, &error, "%s\n",
                              vt_number_text (score).text);
      bench_check (error);
    }
}

static VtRules *
run_tune (const char *name, guint seed, VtTestBed *bed, VtRules *rules)
{
  g_autoptr (VtSearch) search = vt_search_new (seed, PEER_MATCHES / 2, 0);
  g_autoptr (GError) error = NULL;
  VtRules *tuned = vt_tune_find (search, bed, rules, NULL, &error);

  bench_check (error);
  return tuned;
}

static const struct
{
  const char *name, *title;
  VtRules *(*run) (const char *name, guint seed, VtTestBed *bed, VtRules *rules);
} tuners[] = {
  { "tune", "tune, from half the matches", run_tune },
  { "tpe", "Optuna's TPE", run_peer },
  { "cmaes", "cmaes", run_peer },
};

static void
compare_tuners (VtTestBed *bed, const char *text, guint n_tuners)
{
  g_autoptr (VtSearch) judge = vt_search_new (JUDGING_SEED, 0, 0);
  g_autoptr (GError) error = NULL;
  g_autoptr (VtRules) rules =
      vt_rules_parse ("file", text, strlen (text), vt_game_vocabulary (), &error);
  double means[G_N_ELEMENTS (tuners)] = { 0 };
  guint n_params;

  bench_check (error);
  vt_rules_get_params (rules, &n_params);
  bench_report (100 * measure (judge, bed, TRUE, rules, 0, JUDGING_TRIALS), "%", BENCH_NO_TARGET, 0,
                "%u parameters: the score as written", n_params);
  for (guint i = 0; i < n_tuners; i++)
    {
      double least = INFINITY, most = 0;

      for (guint64 search = 0; search < SEARCHES; search++)
        {
          g_autoptr (VtRules) tuned = tuners[i].run (tuners[i].name, search + 1, bed, rules);
          double score =
              100 * measure (judge, bed, TRUE, tuned, search * JUDGING_TRIALS, JUDGING_TRIALS);

          means[i] += score / SEARCHES;
          least = fmin (least, score);
          most = fmax (most, score);
        }
      bench_report (means[i], "%", BENCH_NO_TARGET, 0, "  %s (%.0f%% to %.0f%%)", tuners[i].title,
                    least, most);
    }
  if (n_tuners > 1)
    bench_report (means[0] - fmax (means[1], means[2]), "points", BENCH_AT_LEAST, 0,
                  "  tune less the better peer");
}

void
bench_tune (const Bench *bench)
{
  static const char *const opponents[] = { "ambusher", "hunter", "rusher" };
  VtSettings settings = vt_settings_default ();
  g_autoptr (GError) error = NULL;
  g_autoptr (VtSpace) map = vt_setup_load_space ("crossroads", &settings, NULL, &error);
  g_autofree char *complaint = NULL;
  int status = 1;

  bench_check (error);
  g_autoptr (VtTestBed) bed = vt_test_bed_new (&map, 1, &settings);
  for (guint i = 0; i < G_N_ELEMENTS (opponents); i++)
    {
      g_autoptr (VtRules) opponent = vt_setup_load_rules (opponents[i], &error);

      bench_check (error);
      vt_test_bed_add_opponent (bed, opponent, 1);
    }

  g_spawn_command_line_sync (PYTHON " -c 'import cmaes, optuna'", NULL, &complaint, &status, NULL);
  if (status != 0)
    bench_skip ("the peers need python3-optuna and python3-cmaes");
  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    compare_tuners (bed, files[i], status == 0 ? G_N_ELEMENTS (tuners) : 1);
}
