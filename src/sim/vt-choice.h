/* Picking the bot with the lowest cost, where a seeded draw settles ties. */
#pragma once

#include "sim/vt-world.h"

typedef struct
{
  const VtMatch *match;
  int chooser;
  double cost;
  int bot; /* VT_NO_BOT until one is offered */
} VtChoice;

/* The draw goes the same way for one @chooser in every tick, so it does not dither. With
 * VT_NO_BOT the referee chooses, afresh in each tick. */
static inline VtChoice
vt_choice_new (const VtMatch *match, int chooser)
{
  return (VtChoice){ match, chooser, INFINITY, VT_NO_BOT };
}

static inline gboolean
vt_choice_wins_draw (const VtChoice *choice, int bot)
{
  const VtBody *bodies = choice->match->bodies;
  guint64 salt =
      choice->chooser != VT_NO_BOT ? bodies[choice->chooser].salt : (guint64) choice->match->tick;

  return vt_hash_mix (salt, bodies[bot].salt) < vt_hash_mix (salt, bodies[choice->bot].salt);
}

static inline void
vt_choice_offer (VtChoice *choice, int bot, double cost)
{
  if (cost < choice->cost
      || (G_UNLIKELY (cost == choice->cost) && vt_choice_wins_draw (choice, bot)))
    {
      choice->cost = cost;
      choice->bot = bot;
    }
}

/* Of @enemies, the one that was last noticed nearest to @bot; the cost is in squared metres. */
static inline VtChoice
vt_choose_nearest_known (const VtMatch *match, guint bot, const guint *enemies, guint count)
{
  VtChoice nearest = vt_choice_new (match, bot);

  for (guint i = 0; i < count; i++)
    vt_choice_offer (&nearest, enemies[i],
                     vt_point_distance_squared (match->bots[bot].position,
                                                match->bodies[enemies[i]].last_known.position));
  return nearest;
}
