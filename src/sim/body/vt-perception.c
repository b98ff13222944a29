/* Seeing and hearing, and what each team remembers of the other. Every bot looks at every enemy in
 * every tick, in a team of any size. */

#include "sim/body/vt-body.h"
#include "sim/body/vt-states.h"
#include "sim/vt-choice.h"

/* Shares of the sight range within which a bot is noticed. Shade multiplies the other two. */
#define SNEAKER_NOTICED 0.4
#define CAMPER_NOTICED 0.7
#define SHADE_NOTICED 0.3
#define FLASH_IN_SHADE_NOTICED 0.5

/* And within which a bot can tell whether a site holds the flag. */
#define FLAG_NOTICED 0.4

/* A sneaker that breaks cover stays hidden for as long as it takes to aim its first shot. */
#define POUNCE_TICKS 12

/* One that has been noticed can be followed this much further, so it does not flicker. */
#define FOLLOWING_GAIN 1.5
#define FOLLOWING_TICKS 10

/* How long a shot gives its firer away, to the eye and to the ear. No step is louder. */
#define FLASH_TICKS 30
#define BANG_TICKS 12
#define BANG_GAIN 2

/* What is within this many radii is felt, wherever the bot is looking. */
#define TOUCH_RADII 4

#define TICKS_BETWEEN_VISITS 10

static VtSignature
find_signature (const VtMatch *match, guint index)
{
  const VtSettings *settings = &match->setup.settings;
  const VtBot *bot = &match->bots[index];
  const VtBody *body = &match->bodies[index];
  gboolean sneaks =
      match->tick - body->weapon.sneaked_tick <= (bot->aim_bot != VT_NO_BOT ? POUNCE_TICKS : 1);
  int since_shot = match->tick - body->weapon.fired_tick;
  double seen = 1, heard = 0;
  double shade = 1 - vt_space_light_at (match->setup.space, match->sun, bot->position);

  if (since_shot > FLASH_TICKS)
    seen = sneaks ? SNEAKER_NOTICED : vt_match_is_dug_in (match, index) ? CAMPER_NOTICED : 1;
  seen *= 1 - shade * (1 - (since_shot > FLASH_TICKS ? SHADE_NOTICED : FLASH_IN_SHADE_NOTICED));
  if (match->tick - body->last_known.seen_tick <= FOLLOWING_TICKS)
    seen = MIN (1, seen * FOLLOWING_GAIN);

  if (since_shot <= BANG_TICKS)
    heard = BANG_GAIN;
  else if (!sneaks && body->steering.moved_tick == match->tick - 1)
    heard = vt_state_get_traits (bot->state)->noise;

  seen *= settings->sight_range;
  heard *= settings->hearing_range;
  return (VtSignature){ seen * seen, heard * heard, match->tick };
}

/* Worked out only for a bot that has an enemy near enough, and before that enemy notices it. */
static inline const VtSignature *
get_signature (VtMatch *match, guint index)
{
  VtSignature *signature = &match->bodies[index].signature;

  if (signature->tick != match->tick)
    *signature = find_signature (match, index);
  return signature;
}

/* Each side asks about the same line, and bots that stand and fight ask in every tick. */
gboolean
vt_perception_has_line (VtMatch *match, guint bot, guint enemy)
{
  const VtBot *red = &match->bots[MIN (bot, enemy)], *blue = &match->bots[MAX (bot, enemy)];
  VtLineMemo *memo = &match->lines[(red->number * 8 + blue->number) % VT_N_REMEMBERED_LINES];

  if (!memo->asked || !vt_point_equal (memo->red, red->position)
      || !vt_point_equal (memo->blue, blue->position))
    *memo = (VtLineMemo){ red->position, blue->position, TRUE,
                          vt_sight_is_clear (match->sight, red->position, blue->position) };
  return memo->clear;
}

/* Whether @point, @squared metres from @bot, is in its field of view or near enough to feel. */
static inline gboolean
is_facing (const VtMatch *match, const VtBot *bot, VtPoint point, double squared)
{
  double ahead = vt_point_dot (bot->heading, vt_point_sub (point, bot->position));
  double touch = TOUCH_RADII * match->setup.settings.radius;

  return ahead >= match->view_cosine * sqrt (squared) || squared < touch * touch;
}

static inline gboolean
sees_at (VtMatch *match, guint index, guint enemy, double squared)
{
  return squared < get_signature (match, enemy)->seen_within
         && is_facing (match, &match->bots[index], match->bots[enemy].position, squared)
         && vt_perception_has_line (match, index, enemy);
}

gboolean
vt_perception_sees (VtMatch *match, guint bot, guint enemy)
{
  const VtBot *looker = &match->bots[bot], *other = &match->bots[enemy];

  return other->life == VT_LIFE_ALIVE
         && sees_at (match, bot, enemy,
                     vt_point_distance_squared (looker->position, other->position));
}

gboolean
vt_perception_sees_site (const VtMatch *match, guint index, VtPoint point)
{
  const VtSettings *settings = &match->setup.settings;
  const VtBot *bot = &match->bots[index];
  double squared = vt_point_distance_squared (bot->position, point);
  double range = MAX (FLAG_NOTICED * settings->sight_range, TOUCH_RADII * settings->radius);

  return squared < range * range && is_facing (match, bot, point, squared)
         && vt_sight_is_clear (match->sight, bot->position, point);
}

/* Adds what the bot notices of @enemy to its senses and to its team's memory. */
static inline void
notice (VtMatch *match, guint index, guint enemy, double squared, VtChoice *nearest)
{
  const VtBot *target = &match->bots[enemy];
  VtSenses *senses = &match->bodies[index].senses;
  VtLastKnown *known = &match->bodies[enemy].last_known;
  gboolean heard = squared < get_signature (match, enemy)->heard_within;
  gboolean seen = sees_at (match, index, enemy, squared);

  if (seen)
    {
      senses->n_visible++;
      known->seen_tick = match->tick;
      known->health = target->health;
      vt_choice_offer (nearest, enemy, squared);
    }
  if (seen || heard)
    {
      senses->n_heard += heard;
      if (match->tick - known->noticed_tick > match->memory_ticks + 1)
        known->first_noticed_tick = match->tick;
      known->noticed_tick = match->tick;
      known->position = target->position;
    }
}

static void
look_around (VtMatch *match, guint index, const VtTeamState *enemies)
{
  const VtSettings *settings = &match->setup.settings;
  double reach = MAX (settings->sight_range, BANG_GAIN * settings->hearing_range);
  VtPoint position = match->bots[index].position;
  VtSenses *senses = &match->bodies[index].senses;
  VtChoice nearest = vt_choice_new (match, index);

  senses->n_visible = senses->n_heard = 0;
  for (const guint *enemy = enemies->alive; enemy < enemies->alive + enemies->n_alive; enemy++)
    {
      double squared = vt_point_distance_squared (position, match->bots[*enemy].position);

      if (squared < reach * reach)
        notice (match, index, *enemy, squared, &nearest);
    }
  senses->spotted = nearest.bot;
}

/* Lists the enemies that @team knows of, the weakest first, and returns how many are that weak. */
static guint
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
  return n_weakest;
}

static int
find_nearest_known (const VtMatch *match, guint index, const guint *enemies, guint count)
{
  VtChoice nearest = vt_choice_new (match, index);

  for (guint i = 0; i < count; i++)
    vt_choice_offer (&nearest, enemies[i],
                     vt_point_distance_squared (match->bots[index].position,
                                                match->bodies[enemies[i]].last_known.position));
  return nearest.bot;
}

static void
note_visits (VtMatch *match, VtTeamState *team)
{
  for (guint i = 0; i < team->n_alive; i++)
    {
      const VtBot *bot = &match->bots[team->alive[i]];

      team->visit_ticks[vt_space_patrol_point_at (match->setup.space, bot->position)] = match->tick;
      if (bot->state == VT_STATE_EXPLORE)
        team->visit_ticks[vt_space_patrol_point_at (match->setup.space, bot->target)] = match->tick;
    }
}

void
vt_perception_update (VtMatch *match, VtTeam colour)
{
  VtTeamState *team = &match->teams[colour];
  const VtTeamState *enemies = &match->teams[vt_team_other (colour)];

  for (guint i = 0; i < team->n_alive; i++)
    look_around (match, team->alive[i], enemies);

  guint n_weakest = list_known (match, team, enemies);
  for (guint i = 0; i < team->n_alive; i++)
    {
      guint index = team->alive[i];
      VtSenses *senses = &match->bodies[index].senses;

      senses->nearest_known = find_nearest_known (match, index, team->known, team->n_known);
      senses->weakest_known = find_nearest_known (match, index, team->known, n_weakest);
    }
  if (match->tick % TICKS_BETWEEN_VISITS == 1)
    note_visits (match, team);
}
