#include "sim/vt-referee.h"

#include "sim/vt-choice.h"

/* Apart from the streams of bots and spawns. */
#define SITE_STREAM(n_captures) (G_MAXUINT32 + (guint64) (n_captures))

void
vt_referee_place_flag (VtMatch *match)
{
  VtFlag *flag = &match->flag;
  VtRandom luck = vt_random_new (
      match->luck, SITE_STREAM (flag->captures[VT_TEAM_RED] + flag->captures[VT_TEAM_BLUE]));

  match->site = vt_random_below (&luck, match->n_sites);
  flag->position = match->sites[match->site];
  flag->carrier = VT_NO_BOT;
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    {
      VtFlagBelief *belief = &match->teams[team].flag;

      belief->is_known = match->setup.settings.hidden_flag == 0 || match->n_sites == 1;
      belief->empty_sites = 0;
      belief->position = flag->position;
      belief->revision++;
    }
  for (guint i = 0; i < match->n_bots; i++)
    match->bodies[i].senses.nearest_site = match->bodies[i].senses.own_site = -1;
}

static void
carry_flag (VtMatch *match)
{
  const VtBot *carrier = &match->bots[match->flag.carrier];

  match->flag.position = carrier->position;
  if (carrier->life != VT_LIFE_ALIVE)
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

  match->flag.position = match->bots[taker.bot].position;
  match->flag.carrier = taker.bot;
  match->picked_up_tick = match->tick;
  for (VtTeamState *team = match->teams; team < match->teams + VT_N_TEAMS; team++)
    {
      team->flag.revision += !team->flag.is_known;
      team->flag.is_known = TRUE;
    }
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

static void
capture (VtMatch *match)
{
  VtTeam team = match->bots[match->flag.carrier].team;

  if (++match->flag.captures[team] >= match->setup.settings.captures)
    end (match, (VtWinner) team, VT_REASON_CAPTURE);
  else
    {
      vt_match_add_event (match, VT_EVENT_CAPTURE, match->flag.carrier, VT_NO_BOT);
      vt_referee_place_flag (match);
    }
}

static VtWinner
find_greater (guint red, guint blue)
{
  return red > blue ? VT_WINNER_RED : blue > red ? VT_WINNER_BLUE : VT_WINNER_DRAW;
}

void
vt_referee_judge (VtMatch *match)
{
  guint red = match->teams[VT_TEAM_RED].n_alive, blue = match->teams[VT_TEAM_BLUE].n_alive;
  const VtFlag *flag = &match->flag;

  if (flag->carrier != VT_NO_BOT)
    carry_flag (match);
  if (flag->carrier == VT_NO_BOT)
    pick_up_flag (match);
  if (flag->carrier != VT_NO_BOT
      && touches (match, flag->carrier, match->markers[match->bots[flag->carrier].team],
                  VT_BASE_RADIUS))
    capture (match);

  if (match->over)
    return;
  if (MIN (red, blue) == 0 && match->setup.settings.respawn_time == 0)
    end (match, find_greater (red, blue), VT_REASON_ELIMINATION);
  else if (match->tick >= match->last_tick)
    end (match, find_greater (flag->captures[VT_TEAM_RED], flag->captures[VT_TEAM_BLUE]),
         VT_REASON_TIMEOUT);
}
