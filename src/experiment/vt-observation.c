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

/* What a bot has been doing, of which the ticks are counted when it changes or the second ends. */
typedef struct
{
  gboolean counts; /* it began these ticks alive */
  guint line;
  VtState state;
  guint first_tick;
  gboolean is_alive; /* after the latest tick */
  VtFlapDetector detector;
} Spell;

/* One observation in the making. */
typedef struct
{
  VtObservation *observation;
  const VtHeatmap *grid;
  guint n_bots;
  Spell *spells; /* for each bot */
  guint tick, counted_tick;
  guint until_sample; /* ticks */

  /* While the rules of this team only follow the match, their lines are to be had from here. */
  const VtLockstep *lockstep;
  VtTeam team;
} Watch;

static Watch
start_watch (VtObservation *observation, const VtMatch *match, guint64 seed, const VtHeatmap *grid)
{
  guint n_bots, tick = vt_match_get_tick (match);
  const VtBot *bots = vt_match_get_bots (match, &n_bots);
  double most_bot_ticks =
      n_bots * vt_match_get_setup (match)->settings.time_limit * VT_TICKS_PER_SECOND;
  Watch watch = { observation, grid, n_bots, g_new (Spell, n_bots), tick, tick };

  g_assert (observation->marks == NULL);
  observation->marks = g_array_new (FALSE, FALSE, sizeof (VtHeatMark));
  observation->flaps = g_array_new (FALSE, FALSE, sizeof (VtFlap));
  observation->stride = MAX (PRESENCE_STRIDE, most_bot_ticks / MOST_PRESENCE_SAMPLES);

  /* Successive seeds sample different ticks, so that over many matches no tick is favoured. */
  watch.until_sample = seed % observation->stride;
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    observation->teams[team].matches = 1;
  for (guint i = 0; i < n_bots; i++)
    watch.spells[i] =
        (Spell){ .is_alive = bots[i].health > 0, .detector = { bots[i].team, bots[i].number } };
  return watch;
}

/* Counts the ticks of @spell up to @last_tick, which all lie in one second. */
static void
count_spell (VtObservation *observation, Spell *spell, guint last_tick)
{
  VtProfile *team = &observation->teams[spell->detector.team];
  guint ticks = last_tick + 1 - spell->first_tick;

  spell->first_tick = last_tick + 1;
  if (!spell->counts || ticks == 0)
    return;
  if (spell->line >= team->n_lines)
    vt_profile_reserve_line (team, spell->line);
  team->line_ticks[spell->line] += ticks;
  team->state_ticks[spell->state] += ticks;
  vt_profile_reserve_second (team, (last_tick - 1) / VT_TICKS_PER_SECOND)
      ->state_ticks[spell->state] += ticks;
  team->bot_ticks += ticks;
}

/* Counts what has been played of the second in which the latest tick lies. */
static void
count_second (Watch *watch)
{
  VtObservation *observation = watch->observation;

  if (watch->tick == watch->counted_tick)
    return;
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    {
      VtProfileSecond *second = vt_profile_reserve_second (&observation->teams[team],
                                                           (watch->tick - 1) / VT_TICKS_PER_SECOND);

      second->matches = 1;
      second->team_ticks +=
          (guint64) (watch->tick - watch->counted_tick) * (watch->n_bots / VT_N_TEAMS);
    }
  for (guint i = 0; i < watch->n_bots; i++)
    count_spell (observation, &watch->spells[i], watch->tick);
  watch->counted_tick = watch->tick;
}

G_GNUC_NO_INLINE static void
begin_spell (const Watch *watch, Spell *spell, guint line, VtState state)
{
  count_spell (watch->observation, spell, watch->tick - 1);
  spell->counts = spell->is_alive;
  spell->line = line;
  spell->state = state;
  if (spell->counts && line != spell->detector.line)
    vt_flap_detector_feed (&spell->detector, watch->tick, line, watch->observation->flaps);
}

static void
sample_presence (Watch *watch, const VtBot *bots)
{
  for (guint i = 0; i < watch->n_bots; i++)
    if (bots[i].health > 0)
      add_mark (watch->observation, watch->grid, VT_HEAT_PRESENCE, &bots[i]);
  watch->until_sample = watch->observation->stride - 1;
}

/* Counts the tick that @match has just played. */
static void
count_tick (Watch *watch, const VtMatch *match)
{
  VtObservation *observation = watch->observation;
  const VtBot *bots = vt_match_get_bots (match, NULL);
  const VtLockstep *lockstep = watch->lockstep;
  Spell *spell = watch->spells;

  watch->tick = vt_match_get_tick (match);
  count_kills (observation, match, watch->grid);
  if (observation->keeps_trail)
    vt_trail_extend (&observation->trail, match);
  for (const VtBot *bot = bots, *end = bots + watch->n_bots; bot < end; bot++, spell++)
    {
      guint line = G_UNLIKELY (lockstep != NULL) && bot->team == watch->team && spell->is_alive
                       ? vt_lockstep_get_rule_line (lockstep, 0, bot - bots)
                       : bot->rule_line;

      if (line != spell->line || bot->state != spell->state || spell->is_alive != spell->counts)
        begin_spell (watch, spell, line, bot->state);
      spell->is_alive = bot->health > 0;
    }
  if (watch->until_sample-- == 0)
    sample_presence (watch, bots);
  if (watch->tick % VT_TICKS_PER_SECOND == 0)
    count_second (watch);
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
  while (goes_on (match, cancellable))
    {
      vt_match_step (match);
      count_tick (watch, match);
    }
  count_second (watch);
  for (guint i = 0; i < watch->n_bots; i++)
    vt_flap_detector_finish (&watch->spells[i].detector, watch->observation->flaps);
  if (vt_match_get_outcome (match) != NULL)
    watch->observation->outcome = *vt_match_get_outcome (match);
  g_free (watch->spells);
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
