/* The rows that time vantage-cli itself, as a user runs it. */

#include <glib/gstdio.h>
#include <json-glib/json-glib.h>

#include "base/vt-file.h"
#include "bench.h"

#define ROUNDS 3
#define PLAIN "compare ambusher rusher --map crossroads --pairs 1000"
#define SPATIAL "compare camper flanker --map crossroads --pairs 1000"

/* Millions of living bots' ticks a CPU second. */
static double
measure_rate (const char *program, const char *command)
{
  g_autofree char *arguments = g_strconcat (command, " --jobs 1 --json", NULL);
  BenchCost cost;
  g_autofree char *output = bench_run_cli (program, arguments, &cost);
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) result = json_from_string (output, &error);

  bench_check (error);
  return json_object_get_double_member (json_node_get_object (result), "bot_ticks")
         / cost.cpu_seconds / 1e6;
}

void
bench_compare (const Bench *bench)
{
  double plain = 0, spatial = 0, released = 0;

  for (guint round = 0; round < ROUNDS; round++)
    {
      plain = fmax (plain, measure_rate (NULL, PLAIN));
      spatial = fmax (spatial, measure_rate (NULL, SPATIAL));
      if (bench->released != NULL)
        released = fmax (released, measure_rate (bench->released, PLAIN));
    }
  bench_report (plain, "M/s", BENCH_NO_TARGET, 0, "ambusher against rusher");
  bench_report (spatial, "M/s", BENCH_NO_TARGET, 0,
                "camper against flanker, with place, count and rank_by");
  if (bench->released == NULL)
    {
      bench_skip ("no release to compare with; see --help");
      return;
    }
  bench_report (released, "M/s", BENCH_NO_TARGET, 0, "ambusher against rusher in the release");
  bench_report (plain / released, "times", BENCH_AT_LEAST, 2, "the first, to the release");
  bench_report (spatial / released, "times", BENCH_AT_LEAST, 1, "the second, to the release");
}

static BenchCost
run_on_threads (const char *command, guint jobs)
{
  g_autofree char *arguments = g_strdup_printf ("%s --jobs %u --json", command, jobs);
  BenchCost cost;

  g_free (bench_run_cli (NULL, arguments, &cost));
  return cost;
}

/* Returns the megabytes on two threads. */
static double
report_threads (const char *command, const char *what)
{
  double one = INFINITY, two = INFINITY, megabytes = 0;

  for (guint round = 0; round < ROUNDS; round++)
    {
      BenchCost cost = run_on_threads (command, 2);

      two = fmin (two, cost.wall_seconds);
      megabytes = fmax (megabytes, cost.megabytes);
      one = fmin (one, run_on_threads (command, 1).wall_seconds);
    }
  bench_report (one / two, "times", BENCH_AT_LEAST, 1.9, "%s: %.1f s to %.1f", what, two, one);
  return megabytes;
}

void
bench_threads (const Bench *bench)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *output = g_build_filename (folder, "better.rules", NULL);
  g_autofree char *quoted = g_shell_quote (output);
  g_autofree char *search = g_strconcat (
      "improve rusher --against ambusher --map crossroads --matches 4000 -o ", quoted, NULL);
  double many = report_threads ("compare ambusher rusher --map crossroads --pairs 2000", "compare");
  double few = run_on_threads ("compare ambusher rusher --map crossroads --pairs 200", 2).megabytes;

  report_threads (search, "improve");
  bench_report (many / few, "times", BENCH_AT_MOST, 1.1,
                "memory for ten times the matches: %.0f MB to %.0f", many, few);
  g_unlink (output);
  g_rmdir (folder);
}

/* All that comes before the first tick: starting, loading, preparing and placing. */
static void
report_readiness (const char *map, double seconds)
{
  g_autofree char *name = vt_file_stem (map);
  g_autofree char *quoted = g_shell_quote (map);
  g_autofree char *arguments = g_strdup_printf (
      "run --map %s --red ambusher --blue rusher --set time_limit=1 --json", quoted);
  BenchCost cost;

  g_free (bench_run_cli (NULL, arguments, &cost));
  bench_report (cost.cpu_seconds, "s", BENCH_AT_MOST, seconds, "%s", name);
  bench_report (cost.megabytes, "MB", BENCH_AT_MOST, 300, "%s", name);
}

void
bench_readiness (const Bench *bench)
{
  g_auto (GStrv) shipped = vt_builtin_list (VT_BUILTIN_MAP);

  for (guint i = 0; shipped[i] != NULL; i++)
    report_readiness (shipped[i], 0.2);
  for (guint i = 0; i < bench->corpus->len; i++)
    report_readiness (bench->corpus->pdata[i], 3);
}
