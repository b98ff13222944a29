/* Path queries on the corpus, and the smaller questions of a tick on a built-in map. */

#include <string.h>

#include "base/vt-file.h"
#include "base/vt-random.h"
#include "bench-peer.h"

#define N_RANDOM_QUERIES 20000

typedef struct
{
  VtPoint from, to;
  double length;
} Query;

typedef struct
{
  GArray *queries;
  VtNavigation *navigation;
  VtSight *sight;
  VtDistanceField *field;
  Peer *peer;
  VtPath path;
  guint wrong, lost;
} Job;

#define FOR_EACH_QUERY(job, query)                                                                 \
  for (Query * (query) = (gpointer) (job)->queries->data, *end = (query) + (job)->queries->len;    \
       (query) < end; (query)++)

static void
job_clear (Job *job)
{
  g_clear_pointer (&job->queries, g_array_unref);
  g_clear_pointer (&job->field, vt_distance_field_free);
  g_clear_pointer (&job->navigation, vt_navigation_free);
  g_clear_pointer (&job->sight, vt_sight_free);
  g_clear_pointer (&job->peer, peer_free);
  vt_path_clear (&job->path);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Job, job_clear)

static VtNavigation *
prepare (const VtMap *map, double radius)
{
  g_autoptr (GError) error = NULL;
  guint pieces = VT_PIECES_FOR_PLAY;
  VtNavigation *navigation =
      vt_navigation_new_for_radius (map->walkable, radius, &pieces, NULL, &error);

  bench_check (error);
  return navigation;
}

/* After a header, each line has two cells and the length between their centres. */
static GArray *
read_queries (const char *map)
{
  g_autofree char *stem = g_strndup (map, strlen (map) - strlen (".map"));
  g_autofree char *name = g_strconcat (stem, ".paths.tsv", NULL);
  GArray *queries = g_array_new (FALSE, FALSE, sizeof (Query));
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  g_file_get_contents (name, &text, NULL, &error);
  bench_check (error);
  for (char *at = strchr (text, '\n'); at != NULL && g_ascii_isdigit (at[1]);
       at = strchr (at, '\n'))
    {
      double n[5];

      for (guint i = 0; i < G_N_ELEMENTS (n); i++)
        n[i] = g_ascii_strtod (at, &at);
      g_array_append_vals (
          queries, &(Query){ { n[0] + 0.5, n[1] + 0.5 }, { n[2] + 0.5, n[3] + 0.5 }, n[4] }, 1);
    }
  return queries;
}

static void
ask_paths (gpointer data)
{
  Job *job = data;

  job->wrong = 0;
  FOR_EACH_QUERY (job, query)
  {
    double length = vt_navigation_find_path (job->navigation, query->from, query->to, &job->path);

    job->wrong += !(fabs (length - query->length) < 1e-6);
  }
}

static void
ask_peer (gpointer data)
{
  Job *job = data;

  job->lost = 0;
  FOR_EACH_QUERY (job, query)
  {
    job->lost += peer_find_path (job->peer, peer_point (query->from), peer_point (query->to)) < 0;
  }
}

/* The peer's seconds for all the queries, on the first kind of mesh that it finds every path in.
 * Recast's watershed is very slow to build on a large maze. */
static double
time_peer (Job *job, gboolean is_maze)
{
  for (int monotone = is_maze; monotone <= TRUE; monotone++)
    {
      g_clear_pointer (&job->peer, peer_free);
      job->peer = bench_peer_new (job->navigation, 1, 0, monotone);
      if (job->peer == NULL)
        continue;
      ask_peer (job);
      if (job->lost == 0)
        return bench_time (ask_peer, job);
    }
  return NAN;
}

void
bench_paths (const Bench *bench)
{
  double product = 1;
  guint wrong = 0;

  if (bench->corpus->len == 0)
    {
      bench_skip ("no corpus; see --help");
      return;
    }

  for (guint i = 0; i < bench->corpus->len; i++)
    {
      const char *file = bench->corpus->pdata[i];
      g_autofree char *name = vt_file_stem (file);
      g_autoptr (VtMap) map = bench_load_map (file);
      g_auto (Job) job = { read_queries (file), prepare (map, 0) };
      double each = 1e6 / job.queries->len, first = -bench_cpu_seconds (), ours, theirs;

      ask_paths (&job);
      first += bench_cpu_seconds ();
      ours = bench_time (ask_paths, &job);
      theirs = time_peer (&job, g_str_has_prefix (name, "maze"));
      bench_report (ours / theirs, "times", BENCH_AT_MOST, 1, "%s: %.2f us (%.2f at first) to %.2f",
                    name, ours * each, first * each, theirs * each);
      product *= ours / theirs;
      wrong += job.wrong;
    }
  bench_report (pow (product, 1.0 / bench->corpus->len), "times", BENCH_AT_MOST, 0.12,
                "geometric mean");
  bench_report (wrong, "", BENCH_AT_MOST, 0, "paths that are not the shortest");
}

static void
ask_field (gpointer data)
{
  Job *job = data;

  FOR_EACH_QUERY (job, query) { vt_distance_field_find_path (job->field, query->from, NULL); }
}

static void
ask_sight (gpointer data)
{
  Job *job = data;

  FOR_EACH_QUERY (job, query) { vt_sight_is_clear (job->sight, query->from, query->to); }
}

static void
ask_way (gpointer data)
{
  Job *job = data;

  FOR_EACH_QUERY (job, query) { vt_navigation_is_clear (job->navigation, query->from, query->to); }
}

static void
ask_slide (gpointer data)
{
  Job *job = data;

  FOR_EACH_QUERY (job, query) { vt_navigation_slide (job->navigation, query->from, query->to); }
}

static VtPoint
pick_point (const VtNavigation *navigation, VtRandom *random, VtBounds bounds)
{
  for (;;)
    {
      double x = vt_random_range (random, bounds.min.x, bounds.max.x);
      VtPoint point = vt_point (x, vt_random_range (random, bounds.min.y, bounds.max.y));

      if (vt_navigation_component_at (navigation, point) == 0)
        return point;
    }
}

/* Times @function on random pairs of points that are at most @reach apart. */
static void
report_query (Job *job,
              VtBounds bounds,
              double reach,
              void (*function) (gpointer),
              const char *what)
{
  VtRandom random = vt_random_new (1, 0);

  FOR_EACH_QUERY (job, query)
  {
    VtPoint corner = vt_point (reach, reach);

    query->from = pick_point (job->navigation, &random, bounds);
    do
      query->to = pick_point (
          job->navigation, &random,
          (VtBounds){ vt_point_sub (query->from, corner), vt_point_add (query->from, corner) });
    while (vt_point_distance (query->from, query->to) > reach);
  }
  bench_report (bench_time (function, job) * 1e9 / N_RANDOM_QUERIES, "ns", BENCH_NO_TARGET, 0,
                "%s, up to %g m", what, reach);
}

void
bench_queries (const Bench *bench)
{
  g_autoptr (VtMap) map = bench_load_map ("crossroads");
  g_auto (Job) job = { g_array_new (FALSE, TRUE, sizeof (Query)), prepare (map, 0.4),
                       vt_sight_new (map->walkable, NULL, NULL) };

  g_array_set_size (job.queries, N_RANDOM_QUERIES);
  job.field = vt_distance_field_new (job.navigation, map->markers[VT_MARKER_FLAG]);
  report_query (&job, map->bounds, 0.25, ask_slide, "a step that slides along walls");
  report_query (&job, map->bounds, 30, ask_sight, "line of sight");
  report_query (&job, map->bounds, 30, ask_way, "a clear way for a bot");
  report_query (&job, map->bounds, 150, ask_field, "distance to the flag's place");
  report_query (&job, map->bounds, 30, ask_paths, "shortest path");
  report_query (&job, map->bounds, 150, ask_paths, "shortest path");
}
