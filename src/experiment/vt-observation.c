#include "experiment/vt-observation.h"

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

/* Makes the second in which the next tick of @match lies each team's last. */
static void
begin_tick (VtObservation *observation, const VtMatch *match, guint n_bots)
{
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    {
      VtProfileSecond *second = vt_profile_reserve_second (
          &observation->teams[team], vt_match_get_tick (match) / VT_TICKS_PER_SECOND);

      second->matches = 1;
      second->team_ticks += n_bots / VT_N_TEAMS;
    }
}

static void
count_tick (VtObservation *observation, const VtBot *bot, VtFlapDetector *detector, guint tick)
{
  VtProfile *team = &observation->teams[bot->team];

  if (G_UNLIKELY (bot->rule_line >= team->n_lines))
    vt_profile_reserve_line (team, bot->rule_line);
  team->line_ticks[bot->rule_line]++;
  team->state_ticks[bot->state]++;
  team->seconds[team->n_seconds - 1].state_ticks[bot->state]++;
  team->bot_ticks++;
  if (bot->rule_line != detector->line)
    vt_flap_detector_feed (detector, tick, bot->rule_line, observation->flaps);
}

void
vt_observation_play (VtObservation *observation,
                     VtMatch *match,
                     guint64 seed,
                     const VtHeatmap *grid,
                     GCancellable *cancellable)
{
  guint n_bots;
  const VtBot *bots = vt_match_get_bots (match, &n_bots);
  double most_bot_ticks =
      n_bots * vt_match_get_setup (match)->settings.time_limit * VT_TICKS_PER_SECOND;
  g_autofree VtFlapDetector *detectors = g_new (VtFlapDetector, n_bots);
  g_autofree gboolean *began_alive = g_new (gboolean, n_bots);

  g_assert (observation->marks == NULL);
  observation->marks = g_array_new (FALSE, FALSE, sizeof (VtHeatMark));
  observation->flaps = g_array_new (FALSE, FALSE, sizeof (VtFlap));
  observation->stride = MAX (PRESENCE_STRIDE, most_bot_ticks / MOST_PRESENCE_SAMPLES);
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    observation->teams[team].matches = 1;
  for (guint i = 0; i < n_bots; i++)
    {
      detectors[i] = (VtFlapDetector){ bots[i].team, bots[i].number };
      began_alive[i] = bots[i].health > 0;
    }

  for (guint step = 0; vt_match_get_outcome (match) == NULL; step++)
    {
      /* Successive seeds sample different ticks, so that over many matches no tick is favoured. */
      gboolean sampled = step % observation->stride == seed % observation->stride;

      if (g_cancellable_is_cancelled (cancellable))
        return;
      begin_tick (observation, match, n_bots);
      vt_match_step (match);
      count_kills (observation, match, grid);
      if (observation->keeps_trail)
        vt_trail_extend (&observation->trail, match);
      for (guint i = 0, tick = vt_match_get_tick (match); i < n_bots; i++)
        {
          if (began_alive[i])
            count_tick (observation, &bots[i], &detectors[i], tick);
          began_alive[i] = bots[i].health > 0;
          if (sampled && began_alive[i])
            add_mark (observation, grid, VT_HEAT_PRESENCE, &bots[i]);
        }
    }
  for (guint i = 0; i < n_bots; i++)
    vt_flap_detector_finish (&detectors[i], observation->flaps);
  observation->outcome = *vt_match_get_outcome (match);
  observation->outcome.hash = 0;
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
