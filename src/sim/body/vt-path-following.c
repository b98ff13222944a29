/* Path following: keeping a path to the bot's goal, and finding the course and speed along it. */

#include "sim/body/vt-body.h"

/* A goal that moves is planned for again once it has gone this far, and this share of the way. */
#define DRIFT_METRES 1.0
#define DRIFT_SHARE 0.15

/* In radii: near enough to the goal; how far the goal must then move for the bot to follow; how
 * near a corner the bot looks for a way past it; and how near it must come to a waypoint. */
#define ARRIVAL_RADII 0.75
#define DEPARTURE_RADII 3
#define SHORTCUT_RADII 6
#define WAYPOINT_RADII 2

/* A bot slows so that it would cover what is left in this many seconds. */
#define BRAKING_SECONDS 0.3

/* A bearing looks past the corners that are nearer than this. */
#define BEARING_METRES 3.0

VtPoint
vt_path_following_find_bearing (VtMatch *match, VtPoint from, VtPoint to)
{
  VtPath *path = &match->scratch;
  VtPoint ahead = to;

  if (vt_space_find_route (match->setup.space, from, to, VT_ROUTE_SHORTEST, path))
    for (guint i = path->n_points;
         i-- > 0 && vt_point_distance (from, path->points[i]) > BEARING_METRES;)
      ahead = path->points[i];
  return vt_point_unit (vt_point_sub (ahead, from));
}

static gboolean
has_waypoint_ahead (const VtBody *body)
{
  return body->steering.n_waypoints_passed < body->order.n_waypoints;
}

static void
append_route (VtMatch *match, VtPath *path, VtPoint origin, VtPoint to, VtRoute route)
{
  if (vt_space_continue_route (match->setup.space, origin, path->points[path->n_points - 1], to,
                               route, &match->scratch))
    for (guint i = 1; i + 1 < match->scratch.n_points; i++)
      vt_path_append (path, match->scratch.points[i]);
  vt_path_append (path, to);
}

void
vt_path_following_replan (VtMatch *match, guint index)
{
  VtBot *bot = &match->bots[index];
  VtBody *body = &match->bodies[index];
  VtPoint origin = body->steering.origin;

  body->steering.route = body->order.route;
  body->steering.waypoint_corner = 0;
  bot->path.n_points = 0;
  bot->path_next = 1;
  bot->path_serial++;
  vt_path_append (&bot->path, bot->position);
  for (guint i = body->steering.n_waypoints_passed; i < body->order.n_waypoints; i++)
    {
      append_route (match, &bot->path, origin, body->order.waypoints[i], body->steering.route);
      origin = body->order.waypoints[i];
      if (i == body->steering.n_waypoints_passed)
        body->steering.waypoint_corner = bot->path.n_points - 1;
    }
  append_route (match, &bot->path, origin, body->intent.goal, body->steering.route);
}

static gboolean
has_drifted (VtPoint position, VtPoint planned, VtPoint actual)
{
  double squared = vt_point_distance_squared (planned, actual);

  return squared > DRIFT_METRES * DRIFT_METRES
         && squared > DRIFT_SHARE * DRIFT_SHARE * vt_point_distance_squared (position, planned);
}

static gboolean
is_path_stale (const VtBot *bot, const VtBody *body)
{
  const VtSteering *steering = &body->steering;

  if (bot->path.n_points == 0 || steering->route != body->order.route
      || (steering->waypoint_corner > 0) != has_waypoint_ahead (body))
    return TRUE;
  if (steering->waypoint_corner > 0
      && has_drifted (bot->position, bot->path.points[steering->waypoint_corner],
                      body->order.waypoints[steering->n_waypoints_passed]))
    return TRUE;

  VtPoint end = bot->path.points[bot->path.n_points - 1];
  return !vt_point_equal (end, body->intent.goal)
         && (has_drifted (bot->position, end, body->intent.goal)
             || vt_point_distance (bot->position, end) < DRIFT_METRES);
}

/* A bot that is carried wide of a corner, or is jostled near it, need not go back to touch it. */
static gboolean
has_passed_corner (const VtMatch *match, const VtBot *bot, const VtBody *body)
{
  const VtPoint *corner = &bot->path.points[bot->path_next];
  double radius = match->setup.settings.radius;
  double squared = vt_point_distance_squared (bot->position, corner[0]);
  double step = body->intent.speed * VT_SECONDS_PER_TICK;
  double near = MAX (SHORTCUT_RADII * radius, 4 * step);

  if (bot->path_next == body->steering.waypoint_corner)
    return sqrt (squared) < MAX (WAYPOINT_RADII * radius, step);
  if (squared > near * near || body->steering.careful_ticks > 0)
    return FALSE;
  if (sqrt (squared) < MIN (1.5 * step, radius))
    return TRUE;

  gboolean beyond =
      vt_point_dot (vt_point_sub (bot->position, corner[0]), vt_point_sub (corner[1], corner[0]))
      > 0;
  gboolean jostled = !vt_point_equal (body->neighbours.spacing, vt_point (0, 0));
  return (beyond || jostled)
         && vt_navigation_is_clear (match->navigation, bot->position, corner[1]);
}

/* Metres of path still to go, but no more than @most. */
static double
measure_rest (const VtBot *bot, double most)
{
  VtPoint at = bot->position;
  double rest = 0;

  /* No path is shorter than the straight line, but by a rounding that is far below this margin. */
  if (vt_point_distance_squared (at, bot->path.points[bot->path.n_points - 1])
      > 1.001 * most * most)
    return most;
  for (guint i = bot->path_next; i < bot->path.n_points && rest < most; i++)
    {
      rest += vt_point_distance (at, bot->path.points[i]);
      at = bot->path.points[i];
    }
  return MIN (rest, most);
}

static void
arrive (VtMatch *match, guint index)
{
  VtBody *body = &match->bodies[index];

  body->steering.arrived = TRUE;
  body->steering.arrived_for = body->intent.goal;
  body->steering.arrived_within = body->intent.keep_off;
  body->steering.watch_until = 0;
  if (body->steering.journey == body->order.journey)
    body->steering.journey = 0;
  vt_bot_drop_path (&match->bots[index]);
}

/* Whether the bot is within @times the room that its whole team would fill around the goal. */
static inline gboolean
is_in_crowd (const VtMatch *match, const VtBot *bot, const VtIntent *intent, double times)
{
  double radius = match->setup.settings.radius, reach = intent->keep_off + radius;
  double squared = vt_point_distance_squared (bot->position, intent->goal);

  /* Most are so near that the size of the team does not matter. */
  if (squared < reach * reach)
    return TRUE;

  double room = radius * (DEPARTURE_RADII + 1.5 * sqrt (match->teams[bot->team].n_alive));
  reach = intent->keep_off + times * room;
  return squared < reach * reach;
}

static gboolean
should_set_off (const VtMatch *match, const VtBot *bot, const VtBody *body)
{
  double slack = DEPARTURE_RADII * match->setup.settings.radius;

  return body->intent.must_touch || has_waypoint_ahead (body)
         || vt_point_distance_squared (body->steering.arrived_for, body->intent.goal)
                > slack * slack
         || !is_in_crowd (match, bot, &body->intent, 2)
         || body->intent.keep_off < body->steering.arrived_within;
}

void
vt_path_following_plan (VtMatch *match, guint index)
{
  VtBot *bot = &match->bots[index];
  VtBody *body = &match->bodies[index];
  VtIntent *intent = &body->intent;
  VtSteering *steering = &body->steering;

  steering->course = vt_point (0, 0);
  if (steering->arrived && !should_set_off (match, bot, body))
    return;
  if (steering->arrived && steering->journey == 0)
    body->steering.origin = bot->position;
  steering->arrived = FALSE;
  if (intent->speed == 0)
    {
      vt_bot_drop_path (bot);
      return;
    }

  if (is_path_stale (bot, body))
    vt_path_following_replan (match, index);
  while (bot->path_next + 1 < bot->path.n_points && has_passed_corner (match, bot, body))
    bot->path_next++;
  if (steering->waypoint_corner > 0 && bot->path_next > steering->waypoint_corner)
    {
      steering->origin = body->order.waypoints[steering->n_waypoints_passed++];
      steering->waypoint_corner = 0;
    }

  double near_enough = intent->must_touch ? 0 : ARRIVAL_RADII * match->setup.settings.radius;
  double braking = intent->speed * BRAKING_SECONDS;
  double rest = measure_rest (bot, intent->keep_off + braking + 2 * near_enough) - intent->keep_off;
  if (steering->waypoint_corner == 0 && !intent->must_touch
      && (rest <= near_enough
          || (body->neighbours.blocked_by_arrival && is_in_crowd (match, bot, intent, 1))))
    {
      arrive (match, index);
      return;
    }

  if (steering->waypoint_corner == 0)
    intent->speed = MIN (intent->speed, MAX (rest, near_enough) / BRAKING_SECONDS);
  steering->course = vt_point_unit (vt_point_sub (bot->path.points[bot->path_next], bot->position));
}
