#include "experiment/vt-observation.h"

#include "sim/vt-lockstep.h"

/* Presence is sampled this often, or less often where that would be more than so many samples. */
#define PRESENCE_STRIDE VT_TICKS_PER_SECOND
#define MOST_PRESENCE_SAMPLES 8192

static void
add_mark (VtObservation *observation, const VtHeatmap *grid, VtHeatKind kind, const VtBot *bot)
{
  VtHeatMark mark = { vt_heatmap_cell_at (grid, bot->position), kind, bot->team };

  g_array_append_val (observation->marks, mark);
}

static guint
find_width_band (const VtMatch *match, VtPoint position)
{
  const VtSkeleton *skeleton = vt_space_get_skeleton (vt_match_get_setup (match)->space);
  const VtSkeletonNode *node = vt_skeleton_node_at (skeleton, position);
  guint band = 0;

  while (node != NULL && node->width >= vt_width_band_start (band + 1))
    band++;
  return band;
}

static void
count_kills (VtObservation *observation, const VtMatch *match, const VtHeatmap *grid)
{
  guint n_bots, n_events;
  const VtBot *bots = vt_match_get_bots (match, &n_bots);
  const VtEvent *events = vt_match_get_events (match, &n_events);

  for (const VtEvent *event = events; event < events + n_events; event++)
    if (event->kind == VT_EVENT_KILL)
      {
        const VtBot *killer = &bots[event->bot], *victim = &bots[event->other];
        VtProfile *killers = &observation->teams[killer->team];
        VtProfile *victims = &observation->teams[victim->team];

        killers->kills_by_state[killer->state]++;
        killers->kills_by_width[find_width_band (match, killer->position)]++;
        victims->deaths_by_state[victim->state]++;
        victims->deaths_by_width[find_width_band (match, victim->position)]++;
        add_mark (observation, grid, VT_HEAT_KILLS, killer);
        add_mark (observation, grid, VT_HEAT_DEATHS, victim);
      }
}

/* One observation in the making. */
typedef struct
{
  VtObservation *observation;
  const VtHeatmap *grid;
  guint64 seed;
  guint steps;
  VtFlapDetector *detectors; /* for each bot */
  gboolean *began_alive;

  /* While the rules of this team only follow the match, their lines are to be had from here. */
  const VtLockstep *lockstep;
  VtTeam team;
} Watch;

static Watch
start_watch (VtObservation *observation, const VtMatch *match, guint64 seed, const VtHeatmap *grid)
{
  guint n_bots;
  const VtBot *bots = vt_match_get_bots (match, &n_bots);
  double most_bot_ticks =
      n_bots * vt_match_get_setup (match)->settings.time_limit * VT_TICKS_PER_SECOND;
  Watch watch = {
    observation, grid, seed, 0, g_new (VtFlapDetector, n_bots), g_new (gboolean, n_bots)
  };

  g_assert (observation->marks == NULL);
  observation->marks = g_array_new (FALSE, FALSE, sizeof (VtHeatMark));
  observation->flaps = g_array_new (FALSE, FALSE, sizeof (VtFlap));
  observation->stride = MAX (PRESENCE_STRIDE, most_bot_ticks / MOST_PRESENCE_SAMPLES);
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    observation->teams[team].matches = 1;
  for (guint i = 0; i < n_bots; i++)
    {
      watch.detectors[i] = (VtFlapDetector){ bots[i].team, bots[i].number };
      watch.began_alive[i] = bots[i].health > 0;
    }
  return watch;
}

/* Makes the second in which the latest tick lies each team's last. */
static void
count_second (VtObservation *observation, guint tick, guint n_bots)
{
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    {
      VtProfileSecond *second =
          vt_profile_reserve_second (&observation->teams[team], (tick - 1) / VT_TICKS_PER_SECOND);

      second->matches = 1;
      second->team_ticks += n_bots / VT_N_TEAMS;
    }
}

static void
count_bot (const Watch *watch, const VtBot *bot, guint index, guint tick)
{
  VtFlapDetector *detector = &watch->detectors[index];
  VtProfile *team = &watch->observation->teams[bot->team];
  guint line = watch->lockstep != NULL && bot->team == watch->team
                   ? vt_lockstep_get_rule_line (watch->lockstep, 0, index)
                   : bot->rule_line;

  if (G_UNLIKELY (line >= team->n_lines))
    vt_profile_reserve_line (team, line);
  team->line_ticks[line]++;
  team->state_ticks[bot->state]++;
  team->seconds[team->n_seconds - 1].state_ticks[bot->state]++;
  team->bot_ticks++;
  if (line != detector->line)
    vt_flap_detector_feed (detector, tick, line, watch->observation->flaps);
}

/* Counts the tick that @match has just played. */
static void
count_tick (Watch *watch, const VtMatch *match)
{
  VtObservation *observation = watch->observation;
  guint n_bots, tick = vt_match_get_tick (match);
  const VtBot *bots = vt_match_get_bots (match, &n_bots);

  /* Successive seeds sample different ticks, so that over many matches no tick is favoured. */
  gboolean sampled = watch->steps++ % observation->stride == watch->seed % observation->stride;

  count_second (observation, tick, n_bots);
  count_kills (observation, match, watch->grid);
  if (observation->keeps_trail)
    vt_trail_extend (&observation->trail, match);
  for (guint i = 0; i < n_bots; i++)
    {
      if (watch->began_alive[i])
        count_bot (watch, &bots[i], i, tick);
      watch->began_alive[i] = bots[i].health > 0;
      if (sampled && watch->began_alive[i])
        add_mark (observation, watch->grid, VT_HEAT_PRESENCE, &bots[i]);
    }
}

static gboolean
goes_on (const VtMatch *match, GCancellable *cancellable)
{
  return vt_match_get_outcome (match) == NULL && !g_cancellable_is_cancelled (cancellable);
}

/* Plays the rest of @match, and ends the watch. */
static void
watch_to_end (Watch *watch, VtMatch *match, GCancellable *cancellable)
{
  guint n_bots;

  while (goes_on (match, cancellable))
    {
      vt_match_step (match);
      count_tick (watch, match);
    }
  vt_match_get_bots (match, &n_bots);
  for (guint i = 0; i < n_bots; i++)
    vt_flap_detector_finish (&watch->detectors[i], watch->observation->flaps);
  if (vt_match_get_outcome (match) != NULL)
    watch->observation->outcome = *vt_match_get_outcome (match);
  g_free (watch->detectors);
  g_free (watch->began_alive);
}

void
vt_observation_play (VtObservation *observation,
                     VtMatch *match,
                     guint64 seed,
                     const VtHeatmap *grid,
                     GCancellable *cancellable)
{
  Watch watch = start_watch (observation, match, seed, grid);

  vt_match_drop_hash (match);
  watch_to_end (&watch, match, cancellable);
}

void
vt_observation_play_both (VtObservation observations[2],
                          VtMatch *match,
                          VtTeam team,
                          VtRules *other,
                          const VtHeatmap *grid,
                          GCancellable *cancellable)
{
  guint64 seed = vt_match_get_setup (match)->seed;
  g_autoptr (VtLockstep) lockstep = vt_lockstep_new (match, team, &other, 1);
  g_autoptr (VtMatch) fork = NULL;
  Watch leader = start_watch (&observations[0], match, seed, grid);
  Watch follower = start_watch (&observations[1], match, seed, grid);

  vt_match_drop_hash (match);
  follower.team = team;
  while (fork == NULL && goes_on (match, cancellable))
    {
      vt_lockstep_step (lockstep);
      fork = vt_lockstep_take_fork (lockstep, 0);
      follower.lockstep = fork == NULL ? lockstep : NULL;
      count_tick (&leader, match);
      count_tick (&follower, fork != NULL ? fork : match);
    }
  watch_to_end (&leader, match, cancellable);
  watch_to_end (&follower, fork != NULL ? fork : match, cancellable);
}

void
vt_observation_add_heat (const VtObservation *observation, VtHeatmap *heatmaps[VT_N_TEAMS])
{
  for (guint i = 0; i < observation->marks->len; i++)
    {
      VtHeatMark mark = g_array_index (observation->marks, VtHeatMark, i);

      heatmaps[mark.team]->cells[mark.kind][mark.cell] +=
          mark.kind == VT_HEAT_PRESENCE ? observation->stride : 1;
    }
}

void
vt_observation_clear (VtObservation *observation)
{
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    vt_profile_clear (&observation->teams[team]);
  vt_trail_clear (&observation->trail);
  g_clear_pointer (&observation->marks, g_array_unref);
  g_clear_pointer (&observation->flaps, g_array_unref);
}
