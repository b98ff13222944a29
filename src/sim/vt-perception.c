/* Seeing and hearing, and what each team remembers of the other. */

#include "sim/vt-choice.h"
#include "sim/vt-lookouts.h"

/* Shares of the sight range within which a stealthy bot is noticed. */
#define SNEAKER_NOTICED 0.3
#define CAMPER_NOTICED 0.35

/* One that has been noticed can be followed this much further, so it does not flicker. */
#define FOLLOWING_GAIN 1.5
#define FOLLOWING_TICKS 10

/* How long a shot gives its firer away, to the eye and to the ear. */
#define FLASH_TICKS 30
#define BANG_TICKS 12
#define BANG_GAIN 2

/* An enemy within this many radii is felt, wherever the bot is looking. */
#define TOUCH_RADII 4

/* In teams above twice this size bots take turns to look, so that a tick's cost grows gently. */
#define LOOKERS_A_TICK 8
#define MAX_TICKS_BETWEEN_LOOKS 10

static VtPresence
find_presence (const VtMatch *match, guint index)
{
  const VtSettings *settings = &match->setup.settings;
  const VtMind *mind = &match->minds[index];
  gboolean sneaks = match->bots[index].state == VT_STATE_SNEAK;
  int since_shot = match->tick - mind->combat.fired_tick;
  double seen = 1, heard = 0;

  if (since_shot > FLASH_TICKS)
    seen = sneaks ? SNEAKER_NOTICED : vt_behaviour_is_dug_in (match, index) ? CAMPER_NOTICED : 1;
  if (match->tick - mind->rumour.seen_tick <= FOLLOWING_TICKS)
    seen = MIN (1, seen * FOLLOWING_GAIN);

  if (since_shot <= BANG_TICKS)
    heard = BANG_GAIN;
  else if (!sneaks && mind->legs.moved_tick == match->tick - 1)
    heard = 1;

  seen *= settings->sight_range;
  heard *= settings->hearing_range;
  return (VtPresence){ seen * seen, heard * heard };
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
  if (squared >= match->minds[enemy].presence.seen_within)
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

  return other->health > 0
         && sees_at (match, bot, enemy,
                     vt_point_distance_squared (looker->position, other->position));
}

static void
look_around (VtMatch *match, guint index)
{
  const VtBot *bot = &match->bots[index];
  const VtSide *enemies = &match->sides[vt_team_other (bot->team)];
  VtSenses *senses = &match->minds[index].senses;
  VtChoice nearest = vt_choice_new (match, index);

  senses->n_visible = senses->n_heard = 0;
  for (guint i = 0; i < enemies->n_alive; i++)
    {
      guint enemy = enemies->alive[i];
      VtMind *other = &match->minds[enemy];
      double squared = vt_point_distance_squared (bot->position, match->bots[enemy].position);
      gboolean heard = squared < other->presence.heard_within;
      gboolean seen = sees_at (match, index, enemy, squared);

      if (seen)
        {
          senses->n_visible++;
          other->rumour.seen_tick = match->tick;
          other->rumour.health = match->bots[enemy].health;
          vt_choice_offer (&nearest, enemy, squared);
        }
      if (seen || heard)
        {
          senses->n_heard += heard;
          other->rumour.noticed_tick = match->tick;
          other->rumour.position = match->bots[enemy].position;
        }
    }
  senses->spotted = nearest.bot;
}

static gboolean
is_known (const VtMatch *match, int enemy)
{
  return match->bots[enemy].health > 0
         && match->tick - match->minds[enemy].rumour.noticed_tick <= match->memory_ticks;
}

/* Of enemies as weak as each other, the nearer is chosen. */
static void
recall (VtMatch *match, guint index)
{
  const VtBot *bot = &match->bots[index];
  const VtSide *side = &match->sides[bot->team];
  VtChoice nearest = vt_choice_new (match, index), weakest = nearest;
  int least_health = G_MAXINT;

  for (guint i = 0; i < side->n_known; i++)
    {
      const VtRumour *rumour = &match->minds[side->known[i]].rumour;
      double squared = vt_point_distance_squared (bot->position, rumour->position);

      vt_choice_offer (&nearest, side->known[i], squared);
      if (rumour->health < least_health)
        weakest = vt_choice_new (match, index);
      least_health = MIN (least_health, rumour->health);
      if (rumour->health == least_health)
        vt_choice_offer (&weakest, side->known[i], squared);
    }
  match->minds[index].senses.nearest_known = nearest.bot;
  match->minds[index].senses.weakest_known = weakest.bot;
}

static gboolean
is_turn_to_look (const VtMatch *match, guint index)
{
  guint interval = (match->n_bots / VT_N_TEAMS - 1) / LOOKERS_A_TICK;

  return interval <= 1
         || (match->tick + match->bots[index].number) % MIN (interval, MAX_TICKS_BETWEEN_LOOKS)
                == 0;
}

static void
update_side (VtMatch *match, VtSide *side, const VtSide *enemies)
{
  for (guint i = 0; i < side->n_alive; i++)
    {
      guint index = side->alive[i];
      int spotted = match->minds[index].senses.spotted;

      if (is_turn_to_look (match, index)
          || (spotted != VT_NO_BOT && match->bots[spotted].health == 0))
        look_around (match, index);
    }

  side->n_known = 0;
  for (guint i = 0; i < enemies->n_alive; i++)
    if (is_known (match, enemies->alive[i]))
      side->known[side->n_known++] = enemies->alive[i];

  for (guint i = 0; i < side->n_alive; i++)
    {
      guint index = side->alive[i];
      const VtSenses *senses = &match->minds[index].senses;
      gboolean stale = senses->nearest_known == VT_NO_BOT
                           ? side->n_known > 0
                           : is_turn_to_look (match, index)
                                 || !is_known (match, senses->nearest_known)
                                 || !is_known (match, senses->weakest_known);

      if (stale)
        recall (match, index);
    }
}

void
vt_perception_update (VtMatch *match)
{
  VtSide *red = &match->sides[VT_TEAM_RED], *blue = &match->sides[VT_TEAM_BLUE];

  for (guint i = 0; i < match->n_bots; i++)
    if (match->bots[i].health > 0)
      match->minds[i].presence = find_presence (match, i);
  update_side (match, red, blue);
  update_side (match, blue, red);
  vt_lookouts_note_visits (match);
}
