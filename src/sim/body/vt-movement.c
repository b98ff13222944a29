/* One step and one turn of a bot: steering, inertia and walls. */

#include "sim/body/vt-body.h"

/* The share of the way to the wanted velocity that a bot goes in a tick. */
#define AGILITY 0.35

/* Weights of the three flocking urges, against 1 for the course. */
#define SEPARATION 0.7
#define ALIGNMENT 0.25
#define COHESION 0.02 /* for each radius of offset */

/* However crowded, a bot presses on at this share of its speed, so a crowd cannot lock. */
#define LEAST_HEADWAY 0.2

/* The share of an overlap that a standing bot gives up in a tick. */
#define YIELDING 0.5

/* Slower than this share of running speed, a bot counts as still. */
#define STILL_SHARE 0.1

/* A bot that has made no headway for a while plans again, and then walks the path exactly. */
#define STALL_SHARE 0.1
#define STALL_TICKS 8
#define CAREFUL_TICKS 10

static inline VtPoint
limit_length (VtPoint vector, double most)
{
  double squared = vt_point_dot (vector, vector);

  return squared > most * most ? vt_point_scale (vector, most / sqrt (squared)) : vector;
}

static VtPoint
steer (const VtBody *body, double radius)
{
  const VtNeighbours *sums = &body->neighbours;
  VtPoint course = body->steering.course;
  double speed = body->intent.speed;
  VtPoint urge = vt_point_advance (course, limit_length (sums->spacing, 2), SEPARATION);

  if (sums->n_flock > 0)
    {
      double share = 1.0 / sums->n_flock;
      urge = vt_point_advance (
          urge, limit_length (vt_point_scale (sums->flock_velocity, share / speed), 1), ALIGNMENT);
      urge = vt_point_advance (urge, sums->flock_offset, COHESION * share / radius);
    }

  double headway = vt_point_dot (urge, course);
  if (headway < LEAST_HEADWAY)
    urge = vt_point_advance (urge, course, LEAST_HEADWAY - headway);
  return vt_point_scale (limit_length (urge, 1), speed);
}

static VtPoint
walk_exactly (const VtMatch *match, VtBot *bot, double length)
{
  VtPoint at = bot->position;

  for (;;)
    {
      VtPoint corner = bot->path.points[bot->path_next];
      double distance = vt_point_distance (at, corner);

      if (distance > length)
        return vt_navigation_slide (match->navigation, at,
                                    vt_point_lerp (at, corner, length / distance));
      at = vt_navigation_slide (match->navigation, at, corner);
      length -= distance;
      if (bot->path_next + 1 == bot->path.n_points)
        return at;
      bot->path_next++;
    }
}

static VtPoint
find_next_position (VtMatch *match, VtBot *bot, VtBody *body, gboolean travels)
{
  const VtSettings *settings = &match->setup.settings;
  VtSteering *steering = &body->steering;

  if (travels && steering->careful_ticks > 0)
    {
      steering->careful_ticks--;
      return walk_exactly (match, bot, body->intent.speed * VT_SECONDS_PER_TICK);
    }

  VtPoint wanted = travels
                       ? steer (body, settings->radius)
                       : vt_point_scale (body->neighbours.overlap, YIELDING * VT_TICKS_PER_SECOND);
  VtPoint velocity =
      limit_length (vt_point_lerp (steering->velocity, wanted, AGILITY), body->intent.top_speed);
  double crawl = 0.01 * settings->speed;

  if (!travels && vt_point_dot (velocity, velocity) < crawl * crawl)
    return bot->position;
  return vt_navigation_slide (match->navigation, bot->position,
                              vt_point_advance (bot->position, velocity, VT_SECONDS_PER_TICK));
}

static void
turn_towards (const VtMatch *match, VtBot *bot, VtPoint direction)
{
  double length = vt_point_length (direction);

  if (length == 0)
    return;
  if (vt_point_dot (bot->heading, direction) >= match->turn.x * length)
    bot->heading = vt_point_scale (direction, 1 / length);
  else
    {
      double side = vt_match_choose_side (match, vt_point_cross (bot->heading, direction));
      bot->heading = vt_point_rotate (bot->heading, vt_point (match->turn.x, side * match->turn.y));
    }
}

void
vt_movement_step (VtMatch *match, guint index)
{
  VtBot *bot = &match->bots[index];
  VtBody *body = &match->bodies[index];
  VtSteering *steering = &body->steering;
  gboolean travels = bot->path.n_points > 0 && body->intent.speed > 0;
  VtPoint next = find_next_position (match, bot, body, travels);
  double still = STILL_SHARE * match->setup.settings.speed;

  steering->velocity = vt_point_scale (vt_point_sub (next, bot->position), VT_TICKS_PER_SECOND);
  g_assert (isfinite (next.x) && isfinite (next.y));
  bot->position = next;
  if (vt_point_dot (steering->velocity, steering->velocity) > still * still)
    steering->moved_tick = match->tick;

  if (!vt_point_equal (body->intent.gaze, vt_point (0, 0)))
    turn_towards (match, bot, body->intent.gaze);
  else if (travels)
    turn_towards (match, bot,
                  vt_point_advance (steering->velocity, steering->course, body->intent.speed));

  gboolean stalls =
      travels
      && vt_point_dot (steering->velocity, steering->course) < STALL_SHARE * body->intent.speed;
  steering->stalled_ticks = stalls ? steering->stalled_ticks + 1 : 0;
  if (steering->stalled_ticks >= STALL_TICKS)
    {
      steering->stalled_ticks = 0;
      steering->careful_ticks = CAREFUL_TICKS;
      vt_path_following_replan (match, index);
    }
}
