/* The truths that rules ask most, as the bits of one word. Each sensor or target that names one
 * must agree with it. */
#pragma once

#include "sim/mind/vt-mind.h"

enum
{
  VT_FACT_ARRIVED = 1 << 0,
  VT_FACT_CARRYING_FLAG = 1 << 1,
  VT_FACT_UNDER_FIRE = 1 << 2,
  VT_FACT_DUG_IN = 1 << 3,
  VT_FACT_SEES_ENEMY = 1 << 4,
  VT_FACT_KNOWS_ENEMY = 1 << 5,
  VT_FACT_FLAG_KNOWN = 1 << 6,
  VT_FACT_TEAM_HAS_FLAG = 1 << 7,
  VT_FACT_ENEMY_HAS_FLAG = 1 << 8,
};

static inline guint32
vt_facts_read (VtAgent *agent)
{
  const VtMatch *match = agent->match;
  const VtBody *body = agent->body;
  int carrier = match->flag.carrier;
  guint32 facts = body->steering.arrived * VT_FACT_ARRIVED
                  | vt_match_is_under_fire (match, agent->bot) * VT_FACT_UNDER_FIRE
                  | vt_match_is_dug_in (match, agent->bot) * VT_FACT_DUG_IN
                  | (body->senses.spotted != VT_NO_BOT) * VT_FACT_SEES_ENEMY
                  | (agent->side->n_known > 0) * VT_FACT_KNOWS_ENEMY
                  | agent->side->flag.is_known * VT_FACT_FLAG_KNOWN;

  if (carrier == VT_NO_BOT)
    return facts;
  if (match->bots[carrier].team != agent->self->team)
    return facts | VT_FACT_ENEMY_HAS_FLAG;
  return facts | VT_FACT_TEAM_HAS_FLAG | (carrier == (int) agent->bot) * VT_FACT_CARRYING_FLAG;
}
