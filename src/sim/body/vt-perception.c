/* Seeing and hearing, and what each team remembers of the other. Every bot looks at every enemy in
 * every tick, in a team of any size. */

#include "sim/body/vt-body.h"
#include "sim/vt-choice.h"
#include "sim/vt-noticing.h"

#define TICKS_BETWEEN_VISITS 10

/* Adds what the bot notices of @enemy to its senses and to its team's memory. */
static inline void
notice (VtMatch *match, guint index, guint enemy, double squared)
{
  VtSenses *senses = &match->bodies[index].senses;
  VtLastKnown *known = &match->bodies[enemy].last_known;
  gboolean heard = squared < match->signatures[enemy].heard_within;

  /* To see one that is not the nearest, and that a team-mate sees, would add nothing. */
  gboolean seen = (squared <= senses->spotted_squared || known->seen_tick != match->tick)
                  && vt_noticing_sees (match, index, enemy, squared);

  if (seen)
    {
      VtChoice nearest = vt_choice_new (match, index);

      nearest.bot = senses->spotted;
      nearest.cost = senses->spotted_squared;
      vt_choice_offer (&nearest, enemy, squared);
      senses->spotted = nearest.bot;
      senses->spotted_squared = nearest.cost;
      known->seen_tick = match->tick;
      known->health = match->bots[enemy].health;
    }
  if (seen || heard)
    {
      senses->n_heard += heard;
      if (match->tick - known->noticed_tick > match->memory_ticks + 1)
        known->first_noticed_tick = match->tick;
      known->noticed_tick = match->tick;
      known->position = match->bots[enemy].position;
    }
}

static inline gboolean
may_be_noticed (const VtSignature *signature, double squared)
{
  return squared < MAX (signature->seen_within, signature->heard_within);
}

static void
look_around (VtMatch *match)
{
  guint *reds = g_newa (guint, match->n_bots), *blues = reds + match->n_bots / VT_N_TEAMS;
  guint n_reds = vt_noticing_list_front (match, VT_TEAM_RED, reds);
  guint n_blues = vt_noticing_list_front (match, VT_TEAM_BLUE, blues);
  const VtSignature *signatures = match->signatures;

  for (const VtTeamState *team = match->teams; team < match->teams + VT_N_TEAMS; team++)
    for (guint i = 0; i < team->n_alive; i++)
      {
        VtSenses *senses = &match->bodies[team->alive[i]].senses;

        senses->n_heard = 0;
        senses->spotted = VT_NO_BOT;
        senses->spotted_squared = INFINITY;
      }

  for (const guint *red = reds; red < reds + n_reds; red++)
    for (const guint *blue = blues; blue < blues + n_blues; blue++)
      {
        double squared =
            vt_point_distance_squared (signatures[*red].position, signatures[*blue].position);

        if (may_be_noticed (&signatures[*blue], squared))
          notice (match, *red, *blue, squared);
        if (may_be_noticed (&signatures[*red], squared))
          notice (match, *blue, *red, squared);
      }
}

/* Lists the enemies that @team knows of, the weakest first. */
static void
list_known (const VtMatch *match, VtTeamState *team, const VtTeamState *enemies)
{
  int least_health = G_MAXINT;
  guint n_weakest = 0;

  team->n_known = 0;
  for (guint i = 0; i < enemies->n_alive; i++)
    {
      guint enemy = enemies->alive[i];
      const VtLastKnown *known = &match->bodies[enemy].last_known;

      if (match->tick - known->noticed_tick > match->memory_ticks)
        continue;
      team->known[team->n_known++] = enemy;
      if (known->health > least_health)
        continue;
      if (known->health < least_health)
        n_weakest = 0;
      least_health = known->health;
      team->known[team->n_known - 1] = team->known[n_weakest];
      team->known[n_weakest++] = enemy;
    }
  team->n_weakest = n_weakest;
}

static void
note_visits (VtMatch *match, VtTeamState *team)
{
  for (guint i = 0; i < team->n_alive; i++)
    {
      const VtBot *bot = &match->bots[team->alive[i]];

      vt_visits_note (team->visits, bot->position, match->tick);
      if (bot->state == VT_STATE_EXPLORE)
        vt_visits_note (team->visits, bot->target, match->tick);
    }
}

static void
take_stock (VtMatch *match, VtTeam colour)
{
  VtTeamState *team = &match->teams[colour];

  list_known (match, team, &match->teams[vt_team_other (colour)]);
  for (const guint *bot = team->alive; bot < team->alive + team->n_alive; bot++)
    match->bodies[*bot].senses.nearest_known =
        vt_choose_nearest_known (match, *bot, team->known, team->n_known);
  if (match->tick % TICKS_BETWEEN_VISITS == 1)
    note_visits (match, team);
}

void
vt_perception_update (VtMatch *match)
{
  look_around (match);
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    take_stock (match, team);
}
