/* The rows that time vantage-cli itself, as a user runs it. */

#include <json-glib/json-glib.h>

#include "base/vt-file.h"
#include "bench.h"

/* Returns the living bots' ticks. */
static double
compare (guint pairs, guint jobs, BenchCost *cost)
{
  g_autofree char *arguments = g_strdup_printf (
      "compare ambusher rusher --map crossroads --pairs %u --jobs %u --json", pairs, jobs);
  g_autofree char *output = bench_run_cli (arguments, cost);
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) result = json_from_string (output, &error);

  bench_check (error);
  return json_object_get_double_member (json_node_get_object (result), "bot_ticks");
}

void
bench_compare (const Bench *bench)
{
  BenchCost few, one, two;
  double ticks = compare (1000, 2, &two);

  compare (1000, 1, &one);
  compare (100, 2, &few);
  bench_report (ticks / one.cpu_seconds / 1e6, "M/s", BENCH_AT_LEAST, 2,
                "living-bot ticks a CPU second, of %.0f", ticks);
  bench_report (two.wall_seconds, "s", BENCH_AT_MOST, 3, "1000 pairs on two threads");
  bench_report (one.wall_seconds / two.wall_seconds, "times", BENCH_AT_LEAST, 1.8,
                "two threads to one");
  bench_report (two.megabytes / few.megabytes, "times", BENCH_AT_MOST, 1.1,
                "memory for ten times the matches: %.0f MB to %.0f", two.megabytes, few.megabytes);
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

  g_free (bench_run_cli (arguments, &cost));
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
