#include "sim/vt-match.h"

#include "base/vt-angle.h"
#include "sim/body/vt-body.h"
#include "sim/mind/vt-decision.h"
#include "sim/vt-referee.h"
#include "sim/vt-spawn.h"

/* For each bot a shot and a death; then a drop, a pick-up and the end. */
#define MAX_EVENTS(n_bots) (2 * (n_bots) + 3)

static inline guint64
fold_point (guint64 hash, VtPoint point)
{
  union
  {
    double numbers[2];
    guint64 bits[2];
  } as = { { point.x + 0.0, point.y + 0.0 } }; /* the sum makes both zeros one */

  hash = (hash ^ as.bits[0]) * 0x9e3779b97f4a7c15u;
  hash = ((hash >> 32 | hash << 32) ^ as.bits[1]) * 0xbf58476d1ce4e5b9u;
  return hash ^ hash >> 29;
}

static void
update_hash (VtMatch *match)
{
  guint64 hash = fold_point (match->outcome.hash + match->flag.carrier, match->flag.position);

  for (guint i = 0; i < match->n_bots; i++)
    if (match->bots[i].life == VT_LIFE_ALIVE)
      {
        const VtBot *bot = &match->bots[i];
        guint64 own = (guint64) i << 16 | (guint64) bot->health << 8 | bot->state;

        hash = vt_hash_mix (hash, fold_point (fold_point (own, bot->position), bot->heading));
      }
  match->outcome.hash = hash;
}

void
vt_match_reseed (VtMatch *match, guint64 seed)
{
  match->setup.seed = seed;
  for (guint i = 0; i < match->n_bots; i++)
    {
      VtBody *body = &match->bodies[i];

      body->luck = vt_random_new (seed, match->bots[i].number * VT_N_TEAMS + match->bots[i].team);
      body->salt = vt_random_next (&body->luck);
    }
}

static void
enlist (VtMatch *match, VtTeam team)
{
  VtTeamState *side = &match->teams[team];
  guint size = match->n_bots / VT_N_TEAMS;

  match->minds[team] = vt_team_mind_new (match->setup.rules[team], size);
  side->alive = g_new (guint, size);
  side->known = g_new0 (guint, size);
  for (guint i = 0; i < VT_MAX_PATROL_POINTS; i++)
    side->visit_ticks[i] = VT_LONG_AGO;

  for (guint number = 1; number <= size; number++)
    {
      guint index = team * size + number - 1;

      side->alive[side->n_alive++] = index;
      match->by_x[match->n_by_x++].bot = index;
      match->bots[index] = (VtBot){
        .team = team,
        .number = number,
        .health = VT_FULL_HEALTH,
        .state = VT_STATE_EXPLORE,
        .target_bot = VT_NO_BOT,
        .aim_bot = VT_NO_BOT,
      };
      match->bodies[index] = (VtBody){
        .rank = number,
        .last_known = { .health = VT_FULL_HEALTH,
                        .noticed_tick = VT_LONG_AGO,
                        .seen_tick = VT_LONG_AGO },
        .senses = { .spotted = VT_NO_BOT, .nearest_known = VT_NO_BOT, .weakest_known = VT_NO_BOT },
        .steering = { .moved_tick = VT_LONG_AGO },
        .weapon = { .fired_tick = VT_LONG_AGO,
                    .shot_at_tick = VT_LONG_AGO,
                    .sneaked_tick = VT_LONG_AGO },
      };
    }
}

VtMatch *
vt_match_new (const VtSetup *setup)
{
  const VtSettings *settings = &setup->settings;
  VtMatch *match = g_new0 (VtMatch, 1);

  match->setup = vt_setup_copy (setup);
  match->navigation = vt_space_get_navigation (setup->space);
  match->sight = vt_space_get_sight (setup->space);
  for (VtMarker marker = 0; marker < VT_N_MARKERS; marker++)
    match->markers[marker] = vt_space_get_marker (setup->space, marker);
  match->turn = vt_direction_from_degrees (settings->turn_rate * VT_SECONDS_PER_TICK);
  match->view_cosine = vt_direction_from_degrees (settings->field_of_view / 2).x;
  match->last_tick = vt_seconds_to_ticks (settings->time_limit);
  match->memory_ticks = vt_seconds_to_ticks (settings->memory_time);
  match->flag = (VtFlag){ match->markers[VT_MARKER_FLAG], VT_NO_BOT };

  match->n_bots = VT_N_TEAMS * (guint) settings->bots;
  match->bots = g_new0 (VtBot, match->n_bots);
  match->bodies = g_new0 (VtBody, match->n_bots);
  match->by_x = g_new0 (VtSweepEntry, match->n_bots);
  match->events = g_new (VtEvent, MAX_EVENTS (match->n_bots));
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    enlist (match, team);

  vt_match_reseed (match, setup->seed);
  vt_spawn_place (match);
  update_hash (match);
  return match;
}

VtMatch *
vt_match_copy (const VtMatch *match)
{
  VtMatch *copy = g_memdup2 (match, sizeof *match);
  gsize team_bytes = match->n_bots / VT_N_TEAMS * sizeof (guint);

  copy->setup = vt_setup_copy (&match->setup);
  copy->bots = g_memdup2 (match->bots, match->n_bots * sizeof (VtBot));
  copy->bodies = g_memdup2 (match->bodies, match->n_bots * sizeof (VtBody));
  copy->by_x = g_memdup2 (match->by_x, match->n_bots * sizeof (VtSweepEntry));
  copy->events = g_new (VtEvent, MAX_EVENTS (match->n_bots));
  memcpy (copy->events, match->events, match->n_events * sizeof (VtEvent));
  copy->scratch = (VtPath){ 0 };
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    {
      copy->minds[team] = vt_team_mind_copy (match->minds[team], match->setup.rules[team]);
      copy->teams[team].alive = g_memdup2 (match->teams[team].alive, team_bytes);
      copy->teams[team].known = g_memdup2 (match->teams[team].known, team_bytes);
    }
  for (guint i = 0; i < match->n_bots; i++)
    {
      copy->bots[i].path = (VtPath){ 0 };
      vt_path_assign (&copy->bots[i].path, &match->bots[i].path);
    }
  return copy;
}

void
vt_match_free (VtMatch *match)
{
  if (match == NULL)
    return;
  for (guint i = 0; i < match->n_bots; i++)
    vt_path_clear (&match->bots[i].path);
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    {
      vt_team_mind_free (match->minds[team]);
      g_free (match->teams[team].alive);
      g_free (match->teams[team].known);
    }
  vt_path_clear (&match->scratch);
  vt_setup_clear (&match->setup);
  g_free (match->bots);
  g_free (match->bodies);
  g_free (match->by_x);
  g_free (match->events);
  g_free (match);
}

void
vt_match_replace_rules (VtMatch *match, VtTeam team, VtRules *rules)
{
  g_autoptr (VtRules) old_rules = match->setup.rules[team];
  g_autoptr (VtTeamMind) old_mind = match->minds[team];

  match->setup.rules[team] = vt_rules_ref (rules);
  match->minds[team] = vt_team_mind_copy (old_mind, rules);
}

static VtAgent
get_agent (const VtMatch *match, guint bot)
{
  return (VtAgent){ match, match->minds[match->bots[bot].team], bot };
}

static void
obey (VtMatch *match, guint bot)
{
  VtAgent agent = get_agent (match, bot);
  const VtMind *mind = vt_agent_get_mind (&agent);

  match->bots[bot].rule_line = mind->rule != NULL ? mind->rule->line : 0;
  vt_behaviour_obey (match, bot, &mind->order);
}

static inline void
run_phase (VtMatch *match, void (*phase) (VtMatch *match, guint bot))
{
  for (const VtTeamState *team = match->teams; team < match->teams + VT_N_TEAMS; team++)
    for (guint i = 0; i < team->n_alive; i++)
      phase (match, team->alive[i]);
}

static void
begin_tick (VtMatch *match)
{
  match->tick++;
  match->n_events = 0;
  vt_perception_update (match);
}

void
vt_match_step_explained (VtMatch *match, VtExplanation **explanations)
{
  g_return_if_fail (!match->over);

  if (explanations != NULL)
    memset (explanations, 0, match->n_bots * sizeof *explanations);

  begin_tick (match);
  for (guint i = 0; i < match->n_bots; i++)
    if (match->bots[i].life == VT_LIFE_ALIVE)
      {
        VtAgent agent = get_agent (match, i);
        vt_decision_make (&agent, explanations != NULL ? &explanations[i] : NULL);
      }

  run_phase (match, obey);
  run_phase (match, vt_combat_aim);
  run_phase (match, vt_behaviour_intend);
  run_phase (match, vt_path_following_plan);
  vt_flocking_gather (match);
  run_phase (match, vt_movement_step);

  match->outcome.bot_ticks +=
      match->teams[VT_TEAM_RED].n_alive + match->teams[VT_TEAM_BLUE].n_alive;
  vt_combat_resolve (match);
  vt_referee_judge (match);
  update_hash (match);
}

void
vt_match_step (VtMatch *match)
{
  vt_match_step_explained (match, NULL);
}

VtExplanation *
vt_match_explain_next (const VtMatch *match, guint bot)
{
  g_autoptr (VtMatch) ahead = vt_match_copy (match);
  VtAgent agent = get_agent (ahead, bot);

  begin_tick (ahead);
  return vt_decision_explain (&agent);
}

void
vt_match_read_sensors_next (const VtMatch *match, guint bot, double *values)
{
  static const VtTarget *const no_targets[VT_MAX_SENSOR_TARGETS];
  const VtVocabulary *vocabulary = vt_game_vocabulary ();
  g_autoptr (VtMatch) ahead = vt_match_copy (match);
  VtAgent agent = get_agent (ahead, bot);

  begin_tick (ahead);
  for (guint i = 0; i < vocabulary->n_sensors; i++)
    {
      const VtSensorWord *sensor = &vocabulary->sensors[i];
      values[i] = sensor->min_targets == 0 ? sensor->read (&agent, no_targets) : NAN;
    }
}

const VtSetup *
vt_match_get_setup (const VtMatch *match)
{
  return &match->setup;
}

guint
vt_match_get_tick (const VtMatch *match)
{
  return match->tick;
}

const VtBot *
vt_match_get_bots (const VtMatch *match, guint *count)
{
  if (count != NULL)
    *count = match->n_bots;
  return match->bots;
}

VtFlag
vt_match_get_flag (const VtMatch *match)
{
  return match->flag;
}

const VtEvent *
vt_match_get_events (const VtMatch *match, guint *count)
{
  *count = match->n_events;
  return match->events;
}

guint64
vt_match_get_hash (const VtMatch *match)
{
  return match->outcome.hash;
}

const VtOutcome *
vt_match_get_outcome (const VtMatch *match)
{
  return match->over ? &match->outcome : NULL;
}
