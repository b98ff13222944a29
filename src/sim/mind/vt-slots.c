#include "sim/mind/vt-slots.h"

static inline guint
get_cell (const VtAgent *agent, const VtRuleSlot *slot, guint bot)
{
  return slot->index * agent->team->size + agent->match->bots[bot].number - 1;
}

void
vt_slots_remember (const VtMatch *match, VtTeam colour, VtTeamMind *mind)
{
  const VtTeamState *team = &match->teams[colour];
  guint count;
  const VtRuleSlot *const *memories = vt_rules_get_memories (mind->rules, &count);

  for (guint slot = 0; slot < count; slot++)
    for (guint i = 0; i < team->n_alive; i++)
      {
        VtAgent agent = vt_agent_new (match, mind, team->alive[i]);

        if (vt_expression_evaluate (memories[slot]->argument, &agent) != 0)
          mind->held_ticks[get_cell (&agent, memories[slot], agent.bot)] = match->tick;
      }
}

double
vt_slots_read_since (VtAgent *agent, const VtRuleSlot *slot)
{
  int tick = agent->team->held_ticks[get_cell (agent, slot, agent->bot)];

  return tick > 0 ? (double) (agent->match->tick - tick) / VT_TICKS_PER_SECOND : NAN;
}

/* Evaluates the slot's argument for each living bot of the team, once in a tick. What an onlooker
 * works out is not left for the bots, who must pick their own places on the way. */
static const VtTeamState *
poll_team (VtAgent *agent, const VtRuleSlot *slot)
{
  const VtTeamState *team = agent->side;
  VtTeamMind *mind = agent->team;

  if (mind->polled_ticks[slot->index] == agent->match->tick)
    return team;
  for (guint i = 0; i < team->n_alive; i++)
    {
      VtAgent mate = vt_agent_new (agent->match, mind, team->alive[i]);

      mate.is_onlooker = agent->is_onlooker;
      mind->polls[get_cell (agent, slot, mate.bot)] =
          vt_expression_evaluate (slot->argument, &mate);
    }
  if (!agent->is_onlooker)
    mind->polled_ticks[slot->index] = agent->match->tick;
  return team;
}

double
vt_slots_read_count (VtAgent *agent, const VtRuleSlot *slot)
{
  const VtTeamState *team = poll_team (agent, slot);
  guint count = 0;

  for (guint i = 0; i < team->n_alive; i++)
    count += agent->team->polls[get_cell (agent, slot, team->alive[i])] != 0;
  return count;
}

double
vt_slots_read_rank (VtAgent *agent, const VtRuleSlot *slot)
{
  const VtTeamState *team = poll_team (agent, slot);
  double own = agent->team->polls[get_cell (agent, slot, agent->bot)];
  guint rank = 1;

  for (guint i = 0; i < team->n_alive; i++)
    {
      double other = agent->team->polls[get_cell (agent, slot, team->alive[i])];

      if (other == own || (isnan (other) && isnan (own)))
        rank += team->alive[i] < agent->bot;
      else
        rank += other < own || isnan (own);
    }
  return rank;
}
