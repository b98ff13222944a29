#include "sim/vt-life.h"

static void
join_team (VtMatch *match, guint index)
{
  VtTeamState *team = &match->teams[match->bots[index].team];
  guint at = team->n_alive++;

  g_assert (team->n_alive <= match->n_bots / VT_N_TEAMS && match->n_by_x < match->n_bots);
  for (; at > 0 && team->alive[at - 1] > index; at--)
    {
      team->alive[at] = team->alive[at - 1];
      match->bodies[team->alive[at]].rank = at + 1;
    }
  team->alive[at] = index;
  team->shared_revision = 0;
  match->bodies[index].rank = at + 1;
  match->by_x[match->n_by_x++].bot = index;
}

void
vt_life_begin (VtMatch *match, guint index)
{
  VtBot *bot = &match->bots[index];
  VtBody *body = &match->bodies[index];

  *body = (VtBody){
    .salt = body->salt,
    .start = body->start,
    .spawn_tick = match->tick,
    .state_since = match->tick,
    .last_known = { .health = VT_FULL_HEALTH,
                    .noticed_tick = VT_LONG_AGO,
                    .seen_tick = VT_LONG_AGO },
    .senses = { .spotted = VT_NO_BOT,
                .nearest_known = VT_NO_BOT,
                .nearest_site = -1,
                .own_site = -1 },
    .steering = { .moved_tick = VT_LONG_AGO },
    .weapon = { .fired_tick = VT_LONG_AGO,
                .shot_at_tick = VT_LONG_AGO,
                .sneaked_tick = VT_LONG_AGO },
  };
  bot->life = VT_LIFE_ALIVE;
  bot->health = VT_FULL_HEALTH;
  bot->position = bot->target = body->start.position;
  bot->heading = body->start.heading;
  bot->state = VT_STATE_EXPLORE;
  bot->rule_line = 0;
  bot->target_bot = bot->aim_bot = VT_NO_BOT;
  join_team (match, index);
}

void
vt_life_respawn (VtMatch *match)
{
  if (match->tick < match->respawn_tick)
    return;

  match->respawn_tick = G_MAXINT;
  for (guint i = 0; i < match->n_bots; i++)
    if (match->bots[i].life != VT_LIFE_FALLEN)
      continue;
    else if (match->tick < match->bodies[i].spawn_tick)
      match->respawn_tick = MIN (match->respawn_tick, match->bodies[i].spawn_tick);
    else
      {
        vt_life_begin (match, i);
        vt_match_add_event (match, VT_EVENT_RESPAWN, i, VT_NO_BOT);
      }
}
