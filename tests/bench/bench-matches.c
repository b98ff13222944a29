/* The rows that play matches in this process. */

#include "base/vt-random.h"
#include "bench-peer.h"
#include "map/vt-maze.h"
#include "replay/vt-replay.h"

/* The least work for a figure, in ticks of a living bot or an agent. */
#define BOT_TICKS 200000

#define CROWD_ROUNDS 3

/* Metres within which an agent has arrived, and is sent on. */
#define ARRIVAL 3

static VtSetup
setup_new (const char *map, const char *red, const char *blue, const char *assignments)
{
  VtSetup setup = { .settings = vt_settings_default (), .seed = 1 };
  g_autoptr (GError) error = NULL;

  if (vt_settings_assign (&setup.settings, assignments, &error)
      && (setup.space = vt_setup_load_space (map, &setup.settings, NULL, &error))
      && (setup.rules[VT_TEAM_RED] = vt_setup_load_rules (red, &error)))
    setup.rules[VT_TEAM_BLUE] = vt_setup_load_rules (blue, &error);
  bench_check (error);
  return setup;
}

/* Seconds for each tick of a living bot, over whole matches. */
static double
time_bots (VtSetup setup)
{
  double start = bench_cpu_seconds (), ticks = 0;

  for (; ticks < 4 * BOT_TICKS; setup.seed++)
    {
      g_autoptr (VtMatch) match = vt_match_new (&setup);

      while (vt_match_get_outcome (match) == NULL)
        vt_match_step (match);
      ticks += vt_match_get_outcome (match)->bot_ticks;
    }
  return (bench_cpu_seconds () - start) / ticks;
}

/* Seconds for each tick of an agent. Agents start where the bots do, and cross between the bases
 * for 20 seconds, again and again. */
static double
time_agents (VtSetup setup, Peer *peer)
{
  const guint n_ticks = 20 * VT_TICKS_PER_SECOND;
  double seconds = 0, ticks = 0;

  for (; ticks < BOT_TICKS; setup.seed++)
    {
      g_autoptr (VtMatch) match = vt_match_new (&setup);
      guint count;
      const VtBot *bots = vt_match_get_bots (match, &count);

      peer_begin_crowd (peer, count, setup.settings.radius, setup.settings.speed);
      for (guint i = 0; i < count; i++)
        {
          peer_add_agent (peer, peer_point (bots[i].position));
          peer_send_agent (
              peer, i, peer_point (vt_space_get_marker (setup.space, (VtMarker) !bots[i].team)));
        }

      seconds -= bench_cpu_seconds ();
      for (guint tick = 0; tick < n_ticks; tick++)
        peer_step_crowd (peer, 1.0F / VT_TICKS_PER_SECOND);
      seconds += bench_cpu_seconds ();
      ticks += n_ticks * count;
    }
  return seconds / ticks;
}

void
bench_crowd (const Bench *bench)
{
  const guint sizes[] = { 8, 100, 1000 };
  const double targets[] = { 0.05, 0, 0.2 };
  g_auto (VtSetup) setup = setup_new ("crossroads", "ambusher", "rusher", "");
  g_autoptr (Peer) peer = bench_peer_new (vt_space_get_navigation (setup.space), 0.2, 1.3, FALSE);

  g_assert_nonnull (peer);
  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      double first = 0, ours = INFINITY, theirs = INFINITY;

      /* The first matches on a map also work out its flow fields. Each round has fresh seeds. */
      setup.settings.bots = sizes[i] / 2.0;
      for (guint round = 0; round < CROWD_ROUNDS; round++, setup.seed += 1000)
        {
          ours = fmin (ours, time_bots (setup));
          theirs = fmin (theirs, time_agents (setup, peer));
          first = round == 0 ? ours : first;
        }
      bench_report (ours / theirs, "times", targets[i] > 0 ? BENCH_AT_MOST : BENCH_NO_TARGET,
                    targets[i], "%u bots: %.0f ns each (%.0f at first) to %.0f", sizes[i],
                    ours * 1e9, first * 1e9, theirs * 1e9);
    }
}

static VtMap *
maze_new (guint cells)
{
  VtMazeOptions options = vt_maze_options_default ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;
  char *text;
  VtMap *map;

  options.columns = options.rows = cells;
  text = vt_maze_generate (&options);
  bytes = g_bytes_new_take (text, strlen (text));
  map = vt_map_parse ("maze.dia", bytes, &error);
  bench_check (error);
  return map;
}

static void
prepare (gpointer map)
{
  VtSettings settings = vt_settings_default ();
  g_autoptr (GError) error = NULL;
  g_autoptr (VtSpace) space =
      vt_space_new (map, settings.radius, settings.sight_range, NULL, &error);

  bench_check (error);
}

void
bench_edges (const Bench *bench)
{
  g_autoptr (VtMap) small = maze_new (14);
  g_autoptr (VtMap) large = maze_new (45);
  double before = bench_time (prepare, small), after = bench_time (prepare, large);

  bench_report (after / before, "times", BENCH_AT_MOST, 15, "from %u edges (%.2f s) to %u (%.2f s)",
                small->walkable->n_points, before, large->walkable->n_points, after);
}

/* What the view and the histograms read when the playhead jumps. */
static void
read_tick (const VtRecording *recording, guint tick, VtPath *path)
{
  guint state_ticks[VT_N_STATES];

  vt_recording_get_flag (recording, tick);
  for (guint bot = 0; bot < vt_recording_count_bots (recording); bot++)
    {
      vt_recording_get_pose (recording, bot, tick);
      vt_recording_get_path (recording, bot, tick, path);
      vt_recording_get_state_ticks (recording, bot, tick, state_ticks);
      vt_recording_count_kills (recording, bot, tick);
    }
}

/* Ten minutes in which all 200 bots live and roam, saved and opened again. */
static VtRecording *
open_long_replay (void)
{
  const char *text = "when chance(0.2) then sneak to unexplored\notherwise flee to unexplored\n";
  g_auto (VtSetup) setup =
      setup_new ("crossroads", "rusher", "rusher", "bots=100 time_limit=600 captures=100");
  g_autoptr (VtRecording) played = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GError) error = NULL;
  VtRecording *opened = NULL;

  for (guint team = 0; team < VT_N_TEAMS; team++)
    {
      vt_rules_unref (setup.rules[team]);
      setup.rules[team] =
          vt_rules_parse ("roamer", text, strlen (text), vt_game_vocabulary (), &error);
      bench_check (error);
    }
  played = vt_recording_new (&setup);
  if (vt_recording_play (played, NULL, &error) && (bytes = vt_replay_to_bytes (played, &error)))
    opened = vt_replay_parse ("long.replay", bytes, NULL, &error);
  bench_check (error);
  return opened;
}

void
bench_seek (const Bench *bench)
{
  g_autoptr (VtRecording) recording = open_long_replay ();
  guint last = vt_recording_get_last_tick (recording);
  VtRandom random = vt_random_new (1, 0);
  g_auto (VtPath) path = { 0 };
  double worst = 0;

  for (guint i = 0; i < 200; i++)
    {
      double seconds = -bench_cpu_seconds ();

      read_tick (recording, vt_random_below (&random, last + 1), &path);
      seconds += bench_cpu_seconds ();
      worst = MAX (worst, seconds);
    }
  bench_report (worst * 1e3, "ms", BENCH_AT_MOST, 16,
                "the worst of 200 jumps in %u ticks of %u bots", last,
                vt_recording_count_bots (recording));
}
