/* Seeing and hearing, and what each team remembers of the other. */

#include "sim/body/vt-body.h"
#include "sim/vt-choice.h"

/* Shares of the sight range within which a stealthy bot is noticed. */
#define SNEAKER_NOTICED 0.3
#define CAMPER_NOTICED 0.35

/* A sneaker that breaks cover stays hidden for as long as it takes to aim its first shot. */
#define POUNCE_TICKS 12

/* One that has been noticed can be followed this much further, so it does not flicker. */
#define FOLLOWING_GAIN 1.5
#define FOLLOWING_TICKS 10

/* How long a shot gives its firer away, to the eye and to the ear. */
#define FLASH_TICKS 30
#define BANG_TICKS 12
#define BANG_GAIN 2

/* An enemy within this many radii is felt, wherever the bot is looking. */
#define TOUCH_RADII 4

#define TICKS_BETWEEN_VISITS 10

/* In teams above the first size the bots take turns to look all round, so that the cost of a tick
 * grows no faster than the teams. In between, each keeps an eye on the enemy that matters to it. */
#define SMALL_TEAM 16
#define LOOKERS_A_TICK 6
#define TICKS_BETWEEN_GLANCES 4

static VtSignature
find_signature (const VtMatch *match, guint index)
{
  const VtSettings *settings = &match->setup.settings;
  const VtBody *body = &match->bodies[index];
  gboolean sneaks = match->tick - body->weapon.sneaked_tick
                    <= (match->bots[index].aim_bot != VT_NO_BOT ? POUNCE_TICKS : 1);
  int since_shot = match->tick - body->weapon.fired_tick;
  double seen = 1, heard = 0;

  if (since_shot > FLASH_TICKS)
    seen = sneaks ? SNEAKER_NOTICED : vt_match_is_dug_in (match, index) ? CAMPER_NOTICED : 1;
  if (match->tick - body->last_known.seen_tick <= FOLLOWING_TICKS)
    seen = MIN (1, seen * FOLLOWING_GAIN);

  if (since_shot <= BANG_TICKS)
    heard = BANG_GAIN;
  else if (!sneaks && body->steering.moved_tick == match->tick - 1)
    heard = 1;

  seen *= settings->sight_range;
  heard *= settings->hearing_range;
  return (VtSignature){ seen * seen, heard * heard };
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

static inline gboolean
sees_at (VtMatch *match, guint index, guint enemy, double squared)
{
  if (squared >= match->bodies[enemy].signature.seen_within)
    return FALSE;

  const VtBot *bot = &match->bots[index];
  double ahead =
      vt_point_dot (bot->heading, vt_point_sub (match->bots[enemy].position, bot->position));
  double touch = TOUCH_RADII * match->setup.settings.radius;

  return (ahead >= match->view_cosine * sqrt (squared) || squared < touch * touch)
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

/* Adds what the bot notices of @enemy to @senses and to its team's memory. */
static inline void
notice (VtMatch *match, guint index, guint enemy, VtSenses *senses, VtChoice *nearest)
{
  const VtBot *target = &match->bots[enemy];
  VtBody *other = &match->bodies[enemy];
  double squared = vt_point_distance_squared (match->bots[index].position, target->position);
  gboolean heard = squared < other->signature.heard_within;
  gboolean seen = sees_at (match, index, enemy, squared);

  if (seen)
    {
      senses->n_visible++;
      other->last_known.seen_tick = match->tick;
      other->last_known.health = target->health;
      vt_choice_offer (nearest, enemy, squared);
    }
  if (seen || heard)
    {
      senses->n_heard += heard;
      other->last_known.noticed_tick = match->tick;
      other->last_known.position = target->position;
    }
}

static void
look_around (VtMatch *match, guint index, const VtTeamState *enemies)
{
  VtSenses *senses = &match->bodies[index].senses;
  VtChoice nearest = vt_choice_new (match, index);

  senses->n_visible = senses->n_heard = 0;
  for (guint i = 0; i < enemies->n_alive; i++)
    notice (match, index, enemies->alive[i], senses, &nearest);
  senses->spotted = nearest.bot;
}

static void
glance (VtMatch *match, guint index)
{
  VtSenses *senses = &match->bodies[index].senses, found = { 0 };
  VtChoice nearest = vt_choice_new (match, index);
  const int watched[] = { senses->spotted, senses->nearest_known };

  for (guint i = 0; i < G_N_ELEMENTS (watched) && nearest.bot == VT_NO_BOT; i++)
    if (watched[i] != VT_NO_BOT && match->bots[watched[i]].life == VT_LIFE_ALIVE)
      notice (match, index, watched[i], &found, &nearest);

  senses->spotted = nearest.bot;
  senses->n_visible = found.n_visible > 0 ? MAX (senses->n_visible, 1) : 0;
  senses->n_heard = MAX (senses->n_heard, MIN (found.n_heard, 1));
}

static gboolean
is_known (const VtMatch *match, int enemy)
{
  return enemy != VT_NO_BOT && match->bots[enemy].life == VT_LIFE_ALIVE
         && match->tick - match->bodies[enemy].last_known.noticed_tick <= match->memory_ticks;
}

/* Lists the enemies that @side knows of, the weakest first, and returns how many are that weak. */
static guint
list_known (const VtMatch *match, VtTeamState *side, const VtTeamState *enemies)
{
  int least_health = G_MAXINT;
  guint n_weakest = 0;

  side->n_known = 0;
  for (guint i = 0; i < enemies->n_alive; i++)
    {
      guint enemy = enemies->alive[i];
      int health = match->bodies[enemy].last_known.health;

      if (!is_known (match, enemy))
        continue;
      side->known[side->n_known++] = enemy;
      if (health > least_health)
        continue;
      if (health < least_health)
        n_weakest = 0;
      least_health = health;
      side->known[side->n_known - 1] = side->known[n_weakest];
      side->known[n_weakest++] = enemy;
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

static inline gboolean
is_turn (const VtMatch *match, guint index, guint interval)
{
  return interval <= 1 || (match->tick + match->bots[index].number) % interval == 0;
}

static void
update_side (VtMatch *match, VtTeamState *side, const VtTeamState *enemies)
{
  guint size = MAX (side->n_alive, enemies->n_alive);
  guint interval = size > SMALL_TEAM ? size / LOOKERS_A_TICK : 1;

  for (guint i = 0; i < side->n_alive; i++)
    {
      guint index = side->alive[i];
      int spotted = match->bodies[index].senses.spotted;

      if (is_turn (match, index, interval))
        look_around (match, index, enemies);
      else if (is_turn (match, index, TICKS_BETWEEN_GLANCES)
               || (spotted != VT_NO_BOT && match->bots[spotted].life != VT_LIFE_ALIVE))
        glance (match, index);
    }

  guint n_weakest = list_known (match, side, enemies);
  for (guint i = 0; i < side->n_alive; i++)
    {
      guint index = side->alive[i];
      VtSenses *senses = &match->bodies[index].senses;
      gboolean afresh = is_turn (match, index, interval);

      if (afresh || !is_known (match, senses->nearest_known))
        senses->nearest_known = find_nearest_known (match, index, side->known, side->n_known);
      if (afresh || !is_known (match, senses->weakest_known))
        senses->weakest_known = find_nearest_known (match, index, side->known, n_weakest);
    }
}

static void
note_visits (VtMatch *match)
{
  const VtSpace *space = match->setup.space;

  if (match->tick % TICKS_BETWEEN_VISITS != 1)
    return;
  for (guint i = 0; i < match->n_bots; i++)
    {
      const VtBot *bot = &match->bots[i];
      int *ticks = match->teams[bot->team].visit_ticks;

      if (bot->life != VT_LIFE_ALIVE)
        continue;
      ticks[vt_space_patrol_point_at (space, bot->position)] = match->tick;
      if (bot->state == VT_STATE_EXPLORE)
        ticks[vt_space_patrol_point_at (space, bot->target)] = match->tick;
    }
}

void
vt_perception_update (VtMatch *match)
{
  VtTeamState *red = &match->teams[VT_TEAM_RED], *blue = &match->teams[VT_TEAM_BLUE];

  for (guint i = 0; i < match->n_bots; i++)
    if (match->bots[i].life == VT_LIFE_ALIVE)
      match->bodies[i].signature = find_signature (match, i);
  update_side (match, red, blue);
  update_side (match, blue, red);
  note_visits (match);
}
