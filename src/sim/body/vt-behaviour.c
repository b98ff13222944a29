/* What each state makes of its target: where to go, how fast, and where to look. */

#include "sim/body/vt-body.h"
#include "sim/vt-states.h"

/* Shares of the weapon's range at which an attacker stops to fire. Once it has stopped, the enemy
 * must get a good way further before it follows. */
#define GOOD_RANGE 0.55
#define CARRIER_RANGE 0.2
#define STANDING_GAIN 1.3

/* In radii: how far short a defender stops, and any bot whose target is another bot. */
#define GUARD_RADII 7
#define COMPANY_RADII 4

#define WATCH_TICKS 40

/* The share of its speed that is left to a bot that goes backwards. */
#define BACKING_SPEED 0.7

void
vt_behaviour_obey (VtMatch *match, guint index, const VtOrder *order)
{
  VtBot *bot = &match->bots[index];
  VtBody *body = &match->bodies[index];

  g_assert (order->state < VT_N_STATES && order->n_waypoints <= VT_MAX_WAYPOINTS);
  if (order->journey != 0 && order->journey != body->order.journey
      && order->journey != body->steering.journey)
    {
      body->steering.journey = order->journey;
      body->steering.origin = bot->position;
      body->steering.n_waypoints_passed = 0;
      vt_bot_drop_path (bot);
    }
  if (order->state != bot->state)
    body->state_since = match->tick;

  memcpy (&body->order, order, offsetof (VtOrder, waypoints));
  for (guint i = 0; i < order->n_waypoints; i++)
    body->order.waypoints[i] = order->waypoints[i];
  bot->state = order->state;
  bot->state_ticks[order->state]++;
  bot->target = order->target.position;
  bot->target_bot = order->target.bot;
}

void
vt_behaviour_prepare (VtMatch *match)
{
  const VtSettings *settings = &match->setup.settings;

  for (VtState state = 0; state < VT_N_STATES; state++)
    {
      double speed = state == VT_STATE_SNEAK ? MIN (settings->speed, settings->sneak_speed)
                                             : settings->speed * vt_state_get_traits (state)->speed;

      /* A carrier cannot sprint, and pays for a slower state as any bot does. */
      match->top_speeds[FALSE][state] = speed;
      match->top_speeds[TRUE][state] =
          MIN (speed, settings->speed) * MIN (1, settings->carrier_speed / settings->speed);
    }
}

/* To the enemy that it sees, else to one that it knows to be within @range; or zero. */
static inline VtPoint
gaze_at_threat (const VtMatch *match, const VtBot *bot, const VtSenses *senses, double range)
{
  int enemy = bot->aim_bot != VT_NO_BOT ? bot->aim_bot : senses->spotted;

  if (enemy == VT_NO_BOT && senses->known_squared < range * range)
    enemy = senses->nearest_known;
  return enemy != VT_NO_BOT ? vt_point_sub (match->bodies[enemy].last_known.position, bot->position)
                            : vt_point (0, 0);
}

/* By turns the ways from the enemy's base and from the flag; only the latter if they carry it. */
static VtPoint
gaze_at_approach (VtMatch *match, guint index)
{
  const VtBot *bot = &match->bots[index];
  VtSteering *steering = &match->bodies[index].steering;

  if (match->tick >= steering->watch_until)
    {
      gboolean to_flag = vt_match_is_enemy (match, index, match->flag.carrier)
                         || (match->tick / WATCH_TICKS + bot->number) % 3 == 0;
      VtPoint source =
          to_flag ? vt_match_guess_flag (match, index) : match->markers[vt_team_other (bot->team)];

      steering->watch = vt_path_following_find_bearing (match, bot->position, source);
      steering->watch_until = match->tick + WATCH_TICKS;
    }
  return steering->watch;
}

static gboolean
is_at_good_range (const VtMatch *match, guint index)
{
  const VtBot *bot = &match->bots[index];
  gboolean chases =
      bot->target_bot == match->flag.carrier && vt_match_is_enemy (match, index, bot->target_bot);

  if (bot->aim_bot == VT_NO_BOT || match->bodies[index].weapon.is_blocked
      || (chases && bot->aim_bot != bot->target_bot))
    return FALSE;

  double range = match->setup.settings.weapon_range * (chases ? CARRIER_RANGE : GOOD_RANGE);
  if (match->bodies[index].intent.speed == 0)
    range *= STANDING_GAIN;
  return vt_point_distance_squared (bot->position, match->bots[bot->aim_bot].position)
         < range * range;
}

static inline gboolean
is_zero (VtPoint vector)
{
  return vt_point_equal (vector, vt_point (0, 0));
}

/* Where a bot looks while it is on its way, or zero. */
static inline VtPoint
choose_gaze (const VtMatch *match, guint index, const VtBot *bot, const VtBody *body)
{
  const VtSettings *settings = &match->setup.settings;

  if (bot->state == VT_STATE_FLEE || bot->state == VT_STATE_SNEAK)
    return body->order.facing;

  gboolean is_under_fire = vt_match_is_under_fire (match, index);
  if (bot->state == VT_STATE_EXPLORE && (!is_under_fire || match->flag.carrier == (int) index))
    return body->order.facing;

  VtPoint gaze = gaze_at_threat (match, bot, &body->senses,
                                 is_under_fire ? settings->sight_range : settings->hearing_range);
  return is_zero (gaze) ? body->order.facing : gaze;
}

void
vt_behaviour_intend (VtMatch *match, guint index)
{
  const VtSettings *settings = &match->setup.settings;
  const VtBot *bot = &match->bots[index];
  VtBody *body = &match->bodies[index];
  VtIntent *intent = &body->intent;
  gboolean carries = match->flag.carrier == (int) index;
  gboolean stops = bot->state == VT_STATE_ATTACK && is_at_good_range (match, index);
  VtPoint gaze = choose_gaze (match, index, bot, body);

  intent->goal = body->order.goal;
  intent->keep_off = 0;
  intent->must_touch = FALSE;
  if (carries && vt_point_equal (intent->goal, match->markers[bot->team]))
    intent->must_touch = TRUE;
  else if (bot->state == VT_STATE_DEFEND)
    intent->keep_off = GUARD_RADII * settings->radius;
  else if (bot->target_bot != VT_NO_BOT)
    intent->keep_off = COMPANY_RADII * settings->radius;
  else
    intent->must_touch = !carries && vt_point_equal (intent->goal, match->flag.position);

  intent->top_speed = match->top_speeds[carries][bot->state];
  intent->speed = stops ? 0 : intent->top_speed;
  if (vt_point_dot (gaze, body->steering.course) < 0)
    intent->speed *= BACKING_SPEED;

  /* Whatever its state, a bot that stands keeps watch. */
  if (body->steering.arrived && is_zero (gaze))
    {
      gaze = gaze_at_threat (match, bot, &body->senses, settings->sight_range);
      if (is_zero (gaze))
        gaze = gaze_at_approach (match, index);
    }
  intent->gaze = gaze;
}
