/* Seeing and hearing, and what each team remembers of the other. The senses are exact in a team of
 * any size. */

#include "sim/body/vt-body.h"
#include "sim/body/vt-crowd-senses.h"
#include "sim/vt-choice.h"
#include "sim/vt-noticing.h"

#define TICKS_BETWEEN_VISITS 10

/* Against this many enemies or more, searching through trees is quicker than trying every pair. */
#define CROWD 64

static inline void
try_every_pair (VtMatch *match, const VtTeamState *team, const VtTeamState *enemies)
{
  const guint *first_enemy = enemies->alive, *end = first_enemy + enemies->n_alive;
  const VtSignature *signatures = match->signatures;
  guint64 seen = 0, heard = 0; /* a bit for each living enemy */

  G_STATIC_ASSERT (CROWD <= 64);
  for (const guint *bot = team->alive, *last = bot + team->n_alive; bot < last; bot++)
    {
      VtPoint position = signatures[*bot].position;
      VtChoice nearest = vt_choice_new (match, *bot);
      guint64 bit = 1;

      for (const guint *enemy = first_enemy; enemy < end; enemy++, bit <<= 1)
        {
          const VtSignature *signature = &signatures[*enemy];
          double squared = vt_point_distance_squared (position, signature->position);

          heard |= squared < signature->heard_within ? bit : 0;

          /* To see one that is not the nearest, and that a team-mate sees, would add nothing. */
          if (squared < signature->seen_within && (squared <= nearest.cost || !(seen & bit))
              && vt_noticing_sees (match, *bot, *enemy, squared))
            {
              vt_choice_offer (&nearest, *enemy, squared);
              seen |= bit;
            }
        }
      match->bodies[*bot].senses.spotted = nearest.bot;
      match->bodies[*bot].senses.spotted_squared = nearest.cost;
    }

  for (const guint *enemy = first_enemy; (seen | heard) != 0; enemy++, seen >>= 1, heard >>= 1)
    if (seen & 1)
      vt_noticing_note_seen (match, *enemy);
    else if (heard & 1)
      vt_noticing_note (match, *enemy);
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
recall_nearest (VtMatch *match, const VtTeamState *team)
{
  for (const guint *bot = team->alive, *end = bot + team->n_alive; bot < end; bot++)
    {
      VtChoice nearest = vt_choose_nearest_known (match, *bot, team->known, team->n_known);

      match->bodies[*bot].senses.nearest_known = nearest.bot;
      match->bodies[*bot].senses.known_squared = nearest.cost;
    }
}

void
vt_perception_update (VtMatch *match)
{
  vt_noticing_begin_tick (match);
  for (VtTeam colour = 0; colour < VT_N_TEAMS; colour++)
    {
      VtTeamState *team = &match->teams[colour];
      const VtTeamState *enemies = &match->teams[vt_team_other (colour)];

      if (enemies->n_alive < CROWD)
        try_every_pair (match, team, enemies);
      else
        vt_crowd_senses_look (match, team, enemies);

      list_known (match, team, enemies);
      if (team->n_known < CROWD)
        recall_nearest (match, team);
      else
        vt_crowd_senses_recall (match, team);

      if (match->tick % TICKS_BETWEEN_VISITS == 1)
        note_visits (match, team);
    }
}
