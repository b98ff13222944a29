/* Aiming and shooting. All of a tick's shots are fired before any of them lands. */

#include "sim/body/vt-body.h"
#include "sim/vt-choice.h"

/* The share of accuracy that is lost at the weapon's full range, and to a target that moves. */
#define RANGE_LOSS 0.65
#define DUG_IN_RANGE_LOSS 0.25
#define MOVING_TARGET_LOSS 0.15

/* From sighting to the first shot. A camper that is dug in has its weapon up already. */
#define REACTION_TICKS 8
#define REACTION_SPREAD_TICKS 4
#define DUG_IN_REACTION_TICKS 2

/* A bot that is shot at by an enemy its team had not noticed is too startled to fire for a while.
 * This is what stealth and ambush gain. */
#define STARTLE_TICKS 40

/* Shares of the accuracy setting; zero holds fire. A camper that is dug in has it all. */
static const struct
{
  double standing, moving;
} steadiness[VT_N_STATES] = {
  [VT_STATE_ATTACK] = { 0.75, 0.55 },
  [VT_STATE_EXPLORE] = { 0.5, 0.25 },
  [VT_STATE_CAMP] = { 0.65, 0.35 },
  [VT_STATE_DEFEND] = { 0.8, 0.5 },
};

static gboolean
is_in_range (const VtMatch *match, guint bot, guint enemy)
{
  double range = match->setup.settings.weapon_range;

  return vt_point_distance_squared (match->bots[bot].position, match->bots[enemy].position)
         < range * range;
}

/* The rule's target before the carrier, that before the enemy it was aiming at, else the nearest.
 */
static int
choose_enemy (VtMatch *match, guint index)
{
  const VtBot *bot = &match->bots[index];
  int spotted = match->bodies[index].senses.spotted;

  if (spotted == VT_NO_BOT || steadiness[bot->state].standing == 0
      || !is_in_range (match, index, spotted))
    return VT_NO_BOT;

  const int wishes[] = { bot->target_bot, match->flag.carrier, bot->aim_bot };
  for (guint i = 0; i < G_N_ELEMENTS (wishes) && wishes[i] != spotted; i++)
    if (vt_match_is_enemy (match, index, wishes[i]) && is_in_range (match, index, wishes[i])
        && vt_perception_sees (match, index, wishes[i]))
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
  if (enemy != VT_NO_BOT && bot->aim_bot == VT_NO_BOT)
    {
      int delay = vt_match_is_dug_in (match, index)
                      ? DUG_IN_REACTION_TICKS
                      : REACTION_TICKS + (int) vt_random_below (&body->luck, REACTION_SPREAD_TICKS);
      body->weapon.ready_tick = MAX (body->weapon.ready_tick, match->tick + delay);
    }
  bot->aim_bot = enemy;
}

static double
find_hit_chance (const VtMatch *match, guint index, guint enemy)
{
  const VtSettings *settings = &match->setup.settings;
  const VtBot *bot = &match->bots[index];
  double distance = vt_point_distance (bot->position, match->bots[enemy].position);
  gboolean dug_in = vt_match_is_dug_in (match, index);
  double chance =
      settings->accuracy
      * (1 - (dug_in ? DUG_IN_RANGE_LOSS : RANGE_LOSS) * distance / settings->weapon_range);

  if (match->bodies[enemy].steering.moved_tick == match->tick)
    chance *= 1 - MOVING_TARGET_LOSS;
  if (match->bodies[index].steering.moved_tick == match->tick)
    return chance * steadiness[bot->state].moving;
  return dug_in ? chance : chance * steadiness[bot->state].standing;
}

static void
fire (VtMatch *match, guint index)
{
  const VtBot *bot = &match->bots[index];
  VtBody *body = &match->bodies[index];
  int enemy = bot->aim_bot;

  /* Both have moved since it took aim. */
  if (!is_in_range (match, index, enemy) || !vt_perception_has_line (match, index, enemy))
    return;

  gboolean hits = vt_random_unit (&body->luck) < find_hit_chance (match, index, enemy);
  body->weapon.fired_tick = match->tick;
  body->weapon.ready_tick = match->tick + vt_seconds_to_ticks (match->setup.settings.reload_time);
  match->bodies[enemy].weapon.shot_at_tick = match->tick;
  vt_match_add_event (match, hits ? VT_EVENT_HIT : VT_EVENT_MISS, index, enemy);
}

static void
startle (VtMatch *match, const VtEvent *shot)
{
  VtWeapon *weapon = &match->bodies[shot->other].weapon;

  if (match->tick - match->bodies[shot->bot].last_known.noticed_tick > VT_TICKS_PER_SECOND)
    weapon->ready_tick = MAX (weapon->ready_tick, match->tick + STARTLE_TICKS);
}

/* Those who hit @victim in this tick draw lots for the kill. */
static void
fall (VtMatch *match, guint victim, guint n_shots)
{
  VtBot *bot = &match->bots[victim];
  VtTeamState *side = &match->teams[bot->team];
  VtChoice killer = vt_choice_new (match, VT_NO_BOT);
  guint kept = 0;

  for (const VtEvent *shot = match->events; shot < match->events + n_shots; shot++)
    if (shot->kind == VT_EVENT_HIT && shot->other == (int) victim)
      vt_choice_offer (&killer, shot->bot, 0);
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
  bot->life = VT_LIFE_DEAD;
  bot->aim_bot = VT_NO_BOT;
  vt_bot_drop_path (bot);
}

void
vt_combat_resolve (VtMatch *match)
{
  for (guint i = 0; i < match->n_bots; i++)
    if (match->bots[i].aim_bot != VT_NO_BOT && match->tick >= match->bodies[i].weapon.ready_tick)
      fire (match, i);

  guint n_shots = match->n_events;
  for (const VtEvent *shot = match->events; shot < match->events + n_shots; shot++)
    {
      VtBot *victim = &match->bots[shot->other];

      startle (match, shot);
      if (shot->kind != VT_EVENT_HIT || victim->health == 0)
        continue;
      victim->health = MAX (0, victim->health - (int) match->setup.settings.damage);
      if (victim->health == 0)
        fall (match, shot->other, n_shots);
    }
}
