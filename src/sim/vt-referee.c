#include "sim/vt-referee.h"

#include "sim/vt-choice.h"

static void
carry_flag (VtMatch *match)
{
  const VtBot *carrier = &match->bots[match->flag.carrier];

  match->flag.position = carrier->position;
  if (carrier->health == 0)
    {
      vt_match_add_event (match, VT_EVENT_DROP, match->flag.carrier, VT_NO_BOT);
      match->flag.carrier = VT_NO_BOT;
    }
}

static gboolean
touches (const VtMatch *match, guint bot, VtPoint point, double size)
{
  VtPoint position = match->bots[bot].position;
  double reach = match->setup.settings.radius + size;

  return vt_point_distance_squared (position, point) <= reach * reach
         && vt_space_distance (match->setup.space, position, point)
                <= reach; /* not through a wall */
}

static void
pick_up_flag (VtMatch *match)
{
  VtChoice taker = vt_choice_new (match, VT_NO_BOT);

  for (guint i = 0; i < match->n_bots; i++)
    if (match->bots[i].life == VT_LIFE_ALIVE
        && touches (match, i, match->flag.position, VT_FLAG_RADIUS))
      vt_choice_offer (&taker, i, 0);
  if (taker.bot == VT_NO_BOT)
    return;

  match->flag = (VtFlag){ match->bots[taker.bot].position, taker.bot };
  vt_match_add_event (match, VT_EVENT_PICK_UP, taker.bot, VT_NO_BOT);
}

static void
end (VtMatch *match, VtWinner winner, VtReason reason)
{
  match->over = TRUE;
  match->outcome.winner = winner;
  match->outcome.reason = reason;
  match->outcome.ticks = match->tick;
  vt_match_add_event (match, VT_EVENT_END,
                      reason == VT_REASON_CAPTURE ? match->flag.carrier : VT_NO_BOT, VT_NO_BOT);
}

void
vt_referee_judge (VtMatch *match)
{
  gboolean red_lives = match->teams[VT_TEAM_RED].n_alive > 0;
  gboolean blue_lives = match->teams[VT_TEAM_BLUE].n_alive > 0;

  if (match->flag.carrier != VT_NO_BOT)
    carry_flag (match);
  if (match->flag.carrier == VT_NO_BOT)
    pick_up_flag (match);

  int carrier = match->flag.carrier;
  if (carrier != VT_NO_BOT
      && touches (match, carrier, match->markers[match->bots[carrier].team], VT_BASE_RADIUS))
    end (match, (VtWinner) match->bots[carrier].team, VT_REASON_CAPTURE);
  else if (!red_lives || !blue_lives)
    end (match,
         red_lives    ? VT_WINNER_RED
         : blue_lives ? VT_WINNER_BLUE
                      : VT_WINNER_DRAW,
         VT_REASON_ELIMINATION);
  else if (match->tick >= match->last_tick)
    end (match, VT_WINNER_DRAW, VT_REASON_TIMEOUT);
}
