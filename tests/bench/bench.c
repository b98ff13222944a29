/* Measures the product beside its peers and its targets. See docs/performance.md. */

#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/vt-file.h"
#include "config.h"

typedef struct
{
  const char *name;
  void (*run) (const Bench *bench);
  const char *title;
} Row;

static const Row rows[] = {
  { "compare", bench_compare, "Living-bot ticks a CPU second, beside release 1.0.0" },
  { "threads", bench_threads, "Two threads to one" },
  { "crowd", bench_crowd, "A whole tick, beside DetourCrowd only moving as many agents" },
  { "paths", bench_paths, "Exact path queries, beside Detour" },
  { "queries", bench_queries, "What a bot asks of the map" },
  { "readiness", bench_readiness, "From starting the program to playing on a map" },
  { "edges", bench_edges, "Preparing a maze with ten times the edges" },
  { "seek", bench_seek, "Seeking in a long replay, histograms included" },
  { "tune", bench_tune, "Tuning, beside Optuna's TPE and cmaes with twice the matches" },
  { "improve", bench_improve, "Improving, beside a hill climber with three times the matches" },
  { "frame", bench_frame, "A frame of the 3D view at 1280x720, with shadows" },
#ifdef BENCH_HAS_WINDOW
  { "verdict", bench_verdict, "A verdict of 1,000 pairs on an edit that first matters halfway" },
  { "study", bench_study, "Opening a study of 1,000 versions and a million matches" },
  { "window", bench_window, "The workbench at 1600x900, with shadows and a 900x900 terrain" },
#endif
  { "startup", bench_startup, "Starting the workbench on the built-in match" },
};

void
bench_report (double value,
              const char *unit,
              BenchBound bound,
              double target,
              const char *format,
              ...)
{
  g_autofree char *what = NULL;
  va_list arguments;

  va_start (arguments, format);
  what = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  printf ("  %-58s %9.*f %-6s", what,
          value < 1     ? 3
          : value < 10  ? 2
          : value < 100 ? 1
                        : 0,
          value, unit);
  if (bound != BENCH_NO_TARGET)
    printf (" %s %-6g %s", bound == BENCH_AT_MOST ? "<=" : ">=", target,
            (bound == BENCH_AT_MOST ? value <= target : value >= target) ? "met" : "MISSED");
  printf ("\n");
  fflush (stdout);
}

void
bench_skip (const char *reason)
{
  printf ("  skipped: %s\n", reason);
}

void
bench_check (const GError *error)
{
  if (error == NULL)
    return;

  g_printerr ("%s\n", error->message);
  exit (EXIT_FAILURE);
}

double
bench_cpu_seconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &now);
  return now.tv_sec + now.tv_nsec * 1e-9;
}

double
bench_time (void (*function) (gpointer data), gpointer data)
{
  double least = INFINITY, total = 0;

  for (guint calls = 0; total < (calls < 3 ? 2 : 0.3); calls++)
    {
      double seconds = -bench_cpu_seconds ();

      function (data);
      seconds += bench_cpu_seconds ();
      least = MIN (least, seconds);
      total += seconds;
    }
  return least;
}

char *
bench_run_cli (const char *program, const char *arguments, BenchCost *cost)
{
  g_autofree char *quoted =
      g_shell_quote (program != NULL ? program : VT_BUILD_DIR "/src/cli/vantage-cli");
  g_autofree char *line = g_strjoin (" ", quoted, arguments, NULL);
  g_autoptr (GIOChannel) channel = NULL;
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) words = NULL;
  gint64 start = g_get_monotonic_time ();
  struct rusage usage;
  char *output = NULL;
  int pipe, status;
  GPid child;

  if (g_shell_parse_argv (line, NULL, &words, &error)
      && g_spawn_async_with_pipes (NULL, words, NULL,
                                   G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL, NULL,
                                   NULL, &child, NULL, &pipe, NULL, &error))
    {
      channel = g_io_channel_unix_new (pipe);
      g_io_channel_set_close_on_unref (channel, TRUE);
      g_io_channel_read_to_end (channel, &output, NULL, &error);
      bench_check (error);
      wait4 (child, &status, 0, &usage);
      g_spawn_check_wait_status (status, &error);
      *cost = (BenchCost){
        .cpu_seconds = usage.ru_utime.tv_sec + usage.ru_stime.tv_sec
                       + (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e-6,
        .wall_seconds = (g_get_monotonic_time () - start) * 1e-6,
        .megabytes = usage.ru_maxrss / 1024.0,
      };
    }
  g_prefix_error (&error, "%s: ", line);
  bench_check (error);
  return output;
}

VtMap *
bench_load_map (const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = vt_file_find (name, VT_BUILTIN_MAP, &error);
  VtMap *map = file != NULL ? vt_map_load (file, 0, NULL, &error) : NULL;

  bench_check (error);
  return map;
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 (*(char *const *) a, *(char *const *) b);
}

/* The maps in @folder, or else in its subfolder "grid". */
static GPtrArray *
list_corpus (const char *folder)
{
  GPtrArray *maps = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autofree char *grid = NULL;
  g_autoptr (GDir) directory = NULL;

  if (folder == NULL || *folder == '\0')
    return maps;

  grid = g_build_filename (folder, "grid", NULL);
  if (g_file_test (grid, G_FILE_TEST_IS_DIR))
    folder = grid;
  directory = g_dir_open (folder, 0, &error);
  bench_check (error);
  for (const char *name; (name = g_dir_read_name (directory)) != NULL;)
    if (vt_file_has_extension (name, ".map"))
      g_ptr_array_add (maps, g_build_filename (folder, name, NULL));
  g_ptr_array_sort (maps, compare_paths);
  return maps;
}

/* Each row gets a process of its own, since a program that it starts inherits its peak memory. */
static gboolean
run_row (const Row *row, const Bench *bench)
{
  int status = 1;
  pid_t child;

  printf ("%s: %s\n", row->name, row->title);
  fflush (stdout);
  child = fork ();
  if (child == 0)
    {
      row->run (bench);
      exit (EXIT_SUCCESS);
    }
  return child > 0 && waitpid (child, &status, 0) == child && status == 0;
}

static const Row *
find_row (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    if (g_str_equal (rows[i].name, name))
      return &rows[i];

  g_printerr ("There is no row \"%s\"; see --help\n", name);
  exit (2);
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = NULL, *released = NULL;
  const GOptionEntry entries[] = {
    { "corpus", 0, 0, G_OPTION_ARG_FILENAME, &folder,
      "Grid maps with their queries (default: $CORPUS)", "FOLDER" },
    { "released", 0, 0, G_OPTION_ARG_FILENAME, &released,
      "The vantage-cli of release 1.0.0, to compare with", "PROGRAM" },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("[ROW...]");
  g_autoptr (GString) summary = g_string_new ("Rows (default: all):");
  g_autoptr (GPtrArray) corpus = NULL;
  g_autoptr (GError) error = NULL;
  gboolean ran = TRUE;

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    g_string_append_printf (summary, "\n  %-12s %s", rows[i].name, rows[i].title);
  g_option_context_set_summary (context, summary->str);
  g_option_context_add_main_entries (context, entries, NULL);
  g_option_context_parse (context, &argc, &argv, &error);
  bench_check (error);

  corpus = list_corpus (folder != NULL ? folder : g_getenv ("CORPUS"));
  for (int i = 0; i < (argc > 1 ? argc - 1 : (int) G_N_ELEMENTS (rows)); i++)
    ran &= run_row (argc > 1 ? find_row (argv[i + 1]) : &rows[i], &(Bench){ corpus, released });
  return ran ? EXIT_SUCCESS : EXIT_FAILURE;
}
