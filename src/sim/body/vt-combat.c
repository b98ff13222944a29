/* Aiming and shooting. All of a tick's shots are fired before any of them lands. */

#include "sim/body/vt-body.h"
#include "sim/vt-choice.h"
#include "sim/vt-noticing.h"
#include "sim/vt-states.h"

/* The share of accuracy that is lost at the weapon's full range, and to a target that moves. */
#define RANGE_LOSS 0.8
#define DUG_IN_RANGE_LOSS 0.45
#define MOVING_TARGET_LOSS 0.15

/* And to one in full shade, which is hard to make out. */
#define SHADE_LOSS 0.8

/* From sighting to the first shot. A camper that is dug in has its weapon up already. */
#define REACTION_TICKS 8
#define REACTION_SPREAD_TICKS 4
#define DUG_IN_REACTION_TICKS 2

/* From the end of a sprint to the first shot; without it, fleeing would be the way to travel. */
#define WINDED_TICKS 40

/* A bot that is shot at by an enemy its team had not noticed is too startled to fire for a while.
 * This is what stealth and ambush gain. */
#define STARTLE_TICKS 30

/* A hit from more than 60 degrees off the way that the target faces. */
#define FRONT_COSINE 0.5
#define FLANKING_GAIN 2

/* A team-mate whose middle is within this many radii of the line of fire blocks it. */
#define BLOCKING_RADII 1.5

enum
{
  DRAW_HIT,
  DRAW_REACTION,
};

static gboolean
is_in_range (const VtMatch *match, guint bot, guint enemy)
{
  double range = match->setup.settings.weapon_range;

  return vt_point_distance_squared (match->bots[bot].position, match->bots[enemy].position)
         < range * range;
}

static gboolean
sees (const VtMatch *match, guint bot, guint enemy)
{
  const VtBot *looker = &match->bots[bot], *other = &match->bots[enemy];

  return other->life == VT_LIFE_ALIVE
         && vt_noticing_sees (match, bot, enemy,
                              vt_point_distance_squared (looker->position, other->position));
}

/* The rule's target before the carrier, that before the enemy it was aiming at, else the nearest.
 */
static int
choose_enemy (VtMatch *match, guint index)
{
  const VtBot *bot = &match->bots[index];
  int spotted = match->bodies[index].senses.spotted;

  if (spotted == VT_NO_BOT || vt_state_get_traits (bot->state)->aim_still == 0
      || !is_in_range (match, index, spotted))
    return VT_NO_BOT;

  const int wishes[] = { bot->target_bot, match->flag.carrier, bot->aim_bot };
  for (guint i = 0; i < G_N_ELEMENTS (wishes) && wishes[i] != spotted; i++)
    if (vt_match_is_enemy (match, index, wishes[i]) && is_in_range (match, index, wishes[i])
        && sees (match, index, wishes[i]))
      return wishes[i];
  return spotted;
}

/* A bot cannot dig in under fire, so a camper gains only where it was first. */
static void
dig (VtMatch *match, guint index)
{
  VtBody *body = &match->bodies[index];

  if (match->bots[index].state != VT_STATE_CAMP || body->steering.moved_tick == match->tick - 1)
    body->weapon.digging_ticks = 0;
  else if (!vt_match_is_under_fire (match, index))
    body->weapon.digging_ticks++;
}

void
vt_combat_aim (VtMatch *match, guint index)
{
  VtBot *bot = &match->bots[index];
  VtBody *body = &match->bodies[index];
  int enemy = choose_enemy (match, index);

  dig (match, index);
  if (bot->state == VT_STATE_SNEAK)
    body->weapon.sneaked_tick = match->tick;
  if (bot->state == VT_STATE_FLEE)
    body->weapon.ready_tick = MAX (body->weapon.ready_tick, match->tick + WINDED_TICKS);
  if (enemy != VT_NO_BOT && bot->aim_bot == VT_NO_BOT)
    {
      int delay =
          vt_match_is_dug_in (match, index)
              ? DUG_IN_REACTION_TICKS
              : REACTION_TICKS
                    + (int) (vt_match_draw (match, index, DRAW_REACTION) * REACTION_SPREAD_TICKS);
      body->weapon.ready_tick = MAX (body->weapon.ready_tick, match->tick + delay);
    }
  body->weapon.is_blocked = body->weapon.is_blocked && enemy == bot->aim_bot;
  bot->aim_bot = enemy;
}

static double
find_hit_chance (const VtMatch *match, const VtShot *shot)
{
  guint index = shot->shooter, enemy = shot->target;
  const VtSettings *settings = &match->setup.settings;
  const VtBot *bot = &match->bots[index];
  gboolean dug_in = vt_match_is_dug_in (match, index);
  double gloom = vt_gloom (1 - shot->light,
                           1 - vt_space_light_at (match->setup.space, match->sun, bot->position));
  double chance =
      settings->accuracy * (1 - shot->shelter) * (1 - SHADE_LOSS * gloom)
      * (1 - (dug_in ? DUG_IN_RANGE_LOSS : RANGE_LOSS) * shot->distance / settings->weapon_range);

  if (match->bodies[enemy].steering.moved_tick == match->tick)
    chance *= 1 - MOVING_TARGET_LOSS;
  if (match->bodies[index].steering.moved_tick == match->tick)
    return chance * vt_state_get_traits (bot->state)->aim_moving;
  return dug_in ? chance : chance * vt_state_get_traits (bot->state)->aim_still;
}

static inline gboolean
is_in_way (VtPoint line, VtPoint offset, double margin)
{
  double squared = vt_point_dot (line, line);
  double along = vt_point_dot (line, offset), across = vt_point_cross (line, offset);

  return across * across < margin * margin * squared && along > 0 && along < squared;
}

static gboolean
is_blocked (const VtMatch *match, guint index, VtPoint target)
{
  const VtTeamState *team = &match->teams[match->bots[index].team];
  VtPoint from = match->bots[index].position, line = vt_point_sub (target, from);
  double margin = BLOCKING_RADII * match->setup.settings.radius;
  guint *blocker = &match->bodies[index].weapon.blocker;

  if (*blocker < team->n_alive
      && is_in_way (line, vt_point_sub (match->bots[team->alive[*blocker]].position, from), margin))
    return TRUE;
  for (guint i = 0; i < team->n_alive; i++)
    if (is_in_way (line, vt_point_sub (match->bots[team->alive[i]].position, from), margin))
      {
        *blocker = i;
        return TRUE;
      }
  return FALSE;
}

static void
fire (VtMatch *match, guint index)
{
  const VtSettings *settings = &match->setup.settings;
  const VtBot *bot = &match->bots[index], *enemy = &match->bots[bot->aim_bot];
  VtBody *body = &match->bodies[index];

  /* Both have moved since it took aim. */
  if (!is_in_range (match, index, bot->aim_bot))
    return;

  /* One that was blocked, and still is, need not look for walls. */
  gboolean blocked = is_blocked (match, index, enemy->position);
  if ((blocked && body->weapon.is_blocked)
      || !vt_sight_is_clear (match->sight, bot->position, enemy->position))
    return;
  body->weapon.is_blocked = blocked;
  if (blocked)
    return;

  VtPoint back = vt_point_sub (bot->position, enemy->position);
  VtShot shot = {
    .shooter = index,
    .target = bot->aim_bot,
    .distance = vt_point_length (back),
    .shelter = vt_space_shelter (match->setup.space, enemy->position, bot->position),
    .light = vt_space_light_at (match->setup.space, match->sun, enemy->position),
    .startles = match->tick - body->last_known.noticed_tick > VT_TICKS_PER_SECOND,
  };

  shot.is_flanking = vt_point_dot (enemy->heading, back) < FRONT_COSINE * shot.distance;
  shot.chance = find_hit_chance (match, &shot);

  gboolean hits = vt_match_draw (match, index, DRAW_HIT) < shot.chance;
  if (hits)
    shot.damage = (int) settings->damage * (shot.is_flanking ? FLANKING_GAIN : 1);
  match->shots[match->n_shots++] = shot;
  body->weapon.fired_tick = match->tick;
  body->weapon.ready_tick = match->tick + vt_seconds_to_ticks (settings->reload_time);
  vt_match_add_event (match, hits ? VT_EVENT_HIT : VT_EVENT_MISS, index, bot->aim_bot);
}

/* Those who hit @victim in this tick draw lots for the kill. */
static void
fall (VtMatch *match, guint victim)
{
  double respawn_time = match->setup.settings.respawn_time;
  VtBot *bot = &match->bots[victim];
  VtTeamState *side = &match->teams[bot->team];
  VtChoice killer = vt_choice_new (match, VT_NO_BOT);
  guint kept = 0;

  for (const VtShot *shot = match->shots; shot < match->shots + match->n_shots; shot++)
    if (shot->damage > 0 && shot->target == victim)
      vt_choice_offer (&killer, shot->shooter, 0);
  g_assert (killer.bot != VT_NO_BOT && bot->life == VT_LIFE_ALIVE);
  match->bots[killer.bot].kills++;
  vt_match_add_event (match, VT_EVENT_KILL, killer.bot, victim);

  for (guint i = 0; i < side->n_alive; i++)
    if (side->alive[i] != victim)
      {
        side->alive[kept++] = side->alive[i];
        match->bodies[side->alive[i]].rank = kept;
      }
  side->n_alive = kept;
  bot->life = respawn_time > 0 ? VT_LIFE_FALLEN : VT_LIFE_DEAD;
  match->bodies[victim].spawn_tick = match->tick + MAX (1, vt_seconds_to_ticks (respawn_time));
  match->respawn_tick = MIN (match->respawn_tick, match->bodies[victim].spawn_tick);
  bot->aim_bot = VT_NO_BOT;
  vt_bot_drop_path (bot);
}

void
vt_combat_resolve (VtMatch *match)
{
  for (guint i = 0; i < match->n_bots; i++)
    if (match->bots[i].aim_bot != VT_NO_BOT && match->tick >= match->bodies[i].weapon.ready_tick)
      fire (match, i);

  for (const VtShot *shot = match->shots; shot < match->shots + match->n_shots; shot++)
    {
      VtBot *victim = &match->bots[shot->target];
      VtWeapon *weapon = &match->bodies[shot->target].weapon;

      weapon->shot_at_tick = match->tick;
      if (shot->startles)
        {
          weapon->startled_until = match->tick + STARTLE_TICKS;
          weapon->ready_tick = MAX (weapon->ready_tick, weapon->startled_until);
        }
      victim->health = MAX (0, victim->health - shot->damage);
      if (victim->health == 0 && victim->life == VT_LIFE_ALIVE)
        fall (match, shot->target);
    }
}
