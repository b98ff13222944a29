/* From starting the workbench to the first frame of the built-in match. */
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "bench.h"
#include "config.h"

#define PROGRAM VT_BUILD_DIR "/src/app/vantage"
#define RUNS 5

/* The workbench ends itself if it shows no frame in this time, as without OpenGL. */
#define PATIENCE_SECONDS 20

static void
limit_time (gpointer unused)
{
  alarm (PATIENCE_SECONDS);
}

static gboolean
start_once (const char *program, const char *data, BenchCost *cost)
{
  char *words[] = { (char *) program, NULL };
  g_auto (GStrv) environment = g_get_environ ();
  g_autoptr (GIOChannel) channel = NULL;
  g_autoptr (GError) error = NULL;
  gint64 start = g_get_monotonic_time ();
  gboolean seen = FALSE;
  struct rusage usage;
  char *line;
  GPid child;
  int pipe;

  environment = g_environ_setenv (environment, "G_MESSAGES_DEBUG", G_LOG_DOMAIN, TRUE);
  environment = g_environ_setenv (environment, "GSETTINGS_BACKEND", "memory", TRUE);
  environment = g_environ_setenv (environment, "XDG_DATA_HOME", data, TRUE);
  g_spawn_async_with_pipes (NULL, words, environment, G_SPAWN_DO_NOT_REAP_CHILD, limit_time, NULL,
                            &child, NULL, &pipe, NULL, &error);
  bench_check (error);
  channel = g_io_channel_unix_new (pipe);
  g_io_channel_set_close_on_unref (channel, TRUE);
  while (!seen && g_io_channel_read_line (channel, &line, NULL, NULL, NULL) == G_IO_STATUS_NORMAL)
    {
      seen = strstr (line, "first frame") != NULL;
      g_free (line);
    }
  cost->wall_seconds = (g_get_monotonic_time () - start) * 1e-6;

  kill (child, SIGTERM);
  wait4 (child, NULL, 0, &usage);
  cost->cpu_seconds = usage.ru_utime.tv_sec + usage.ru_stime.tv_sec
                      + (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e-6;
  cost->megabytes = usage.ru_maxrss / 1024.0;
  return seen;
}

/* The @programs take turns. The first start makes a study, which the others reopen, so it does not
 * count. */
static gboolean
start_all (const char *const *programs, guint count, const char *data, BenchCost *best)
{
  if (!g_file_test (PROGRAM, G_FILE_TEST_EXISTS))
    {
      bench_skip ("the workbench is not built");
      return FALSE;
    }
  for (guint run = 0; run < (RUNS + 1) * count; run++)
    {
      BenchCost cost;

      if (!start_once (programs[run % count], data, &cost))
        {
          bench_skip ("it needs a display with OpenGL; try xvfb-run");
          return FALSE;
        }
      if (run < 2 * count || cost.wall_seconds < best[run % count].wall_seconds)
        best[run % count] = cost;
    }
  return TRUE;
}

gboolean
bench_start_workbench (const char *data, BenchCost *best)
{
  return start_all ((const char *[]){ PROGRAM }, 1, data, best);
}

void
bench_remove_data (const char *data)
{
  g_autofree char *folder = g_build_filename (data, "vantage", NULL);
  g_autofree char *study = g_build_filename (folder, "default.study", NULL);

  g_unlink (study);
  g_rmdir (folder);
  g_rmdir (data);
}

/* The workbench that was built with the release's command line, or NULL. */
static char *
find_released (const Bench *bench)
{
  g_autofree char *folder = bench->released != NULL ? g_path_get_dirname (bench->released) : NULL;
  g_autofree char *path =
      folder != NULL ? g_build_filename (folder, "..", "app", "vantage", NULL) : NULL;

  return path != NULL && g_file_test (path, G_FILE_TEST_IS_EXECUTABLE) ? g_steal_pointer (&path)
                                                                       : NULL;
}

static void
report (const BenchCost *cost, const char *whose)
{
  bench_report (cost->wall_seconds, "s", BENCH_NO_TARGET, 0, "to %s first frame", whose);
  bench_report (cost->cpu_seconds, "s", BENCH_NO_TARGET, 0, "the same in processor time");
  bench_report (cost->megabytes, "MB", BENCH_NO_TARGET, 0, "peak memory");
}

void
bench_startup (const Bench *bench)
{
  g_autofree char *data = g_dir_make_tmp (NULL, NULL);
  g_autofree char *released = find_released (bench);
  BenchCost best[2];
  gboolean started =
      start_all ((const char *[]){ PROGRAM, released }, released != NULL ? 2 : 1, data, best);

  bench_remove_data (data);
  if (!started)
    return;
  report (&best[0], "the");
  if (released == NULL)
    {
      bench_skip ("the ratios need --released, in a build that has the workbench too");
      return;
    }
  report (&best[1], "the release's");
  bench_report (best[0].wall_seconds / best[1].wall_seconds, "times", BENCH_AT_MOST, 1,
                "the time, to the release's");
  bench_report (best[0].megabytes / best[1].megabytes, "times", BENCH_AT_MOST, 1,
                "the memory, to the release's");
}
