#include "sim/vt-tick.h"

#include "sim/body/vt-body.h"
#include "sim/mind/vt-decision.h"
#include "sim/mind/vt-slots.h"
#include "sim/vt-life.h"
#include "sim/vt-referee.h"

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

void
vt_tick_update_hash (VtMatch *match)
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
vt_tick_sense (VtMatch *match)
{
  match->tick++;
  match->n_events = match->n_shots = 0;
  vt_perception_update (match);
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    vt_flag_search_update (match, team);
}

void
vt_tick_decide (const VtMatch *match, VtTeam colour, VtTeamMind *mind, VtExplanation **explanations)
{
  const VtTeamState *team = &match->teams[colour];

  if (mind->n_memories > 0)
    vt_slots_remember (match, colour, mind);
  for (const guint *bot = team->alive, *end = bot + team->n_alive; bot < end; bot++)
    {
      VtAgent agent = vt_agent_new (match, mind, *bot);

      vt_decision_make (&agent, explanations != NULL ? &explanations[*bot] : NULL);
    }
}

/* No step of this reads what another bot's steps change. */
static void
prepare (VtMatch *match, guint index)
{
  VtBot *bot = &match->bots[index];
  const VtMind *mind = &match->minds[bot->team]->minds[bot->number - 1];

  bot->rule_line = mind->rule != NULL ? mind->rule->line : 0;
  vt_behaviour_obey (match, index, &mind->order);
  vt_combat_aim (match, index);
  vt_behaviour_intend (match, index);
  vt_path_following_plan (match, index);
}

static inline void
run_phase (VtMatch *match, void (*phase) (VtMatch *match, guint bot))
{
  for (const VtTeamState *team = match->teams; team < match->teams + VT_N_TEAMS; team++)
    for (const guint *bot = team->alive, *end = bot + team->n_alive; bot < end; bot++)
      phase (match, *bot);
}

void
vt_tick_act (VtMatch *match)
{
  run_phase (match, prepare);
  vt_flocking_gather (match);
  run_phase (match, vt_movement_step);

  match->outcome.bot_ticks +=
      match->teams[VT_TEAM_RED].n_alive + match->teams[VT_TEAM_BLUE].n_alive;
  vt_combat_resolve (match);
  vt_referee_judge (match);
  if (!match->over)
    vt_life_respawn (match);
  if (match->keeps_hash)
    vt_tick_update_hash (match);
}
