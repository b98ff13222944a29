/* Keeping a path to the bot's goal, and finding the course and speed along it. */

#include "sim/vt-match-private.h"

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
vt_travel_find_bearing (VtMatch *match, VtPoint from, VtPoint to)
{
  VtPath *path = &match->scratch;
  VtPoint ahead = to;

  if (vt_space_find_route (match->setup.space, from, to, VT_ROUTE_SHORTEST, path))
    for (guint i = path->n_points;
         i-- > 0 && vt_point_distance (from, path->points[i]) > BEARING_METRES;)
      ahead = path->points[i];
  return vt_point_unit (vt_point_sub (ahead, from));
}

static VtRoute
get_route (const VtDecision *decision)
{
  return decision->rule != NULL ? (VtRoute) decision->rule->route : VT_ROUTE_SHORTEST;
}

static gboolean
has_waypoint_ahead (const VtDecision *decision)
{
  return decision->rule != NULL && decision->rule->waypoints[0] != NULL
         && !decision->waypoint_passed;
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
vt_travel_replan (VtMatch *match, guint index)
{
  VtBot *bot = &match->bots[index];
  VtMind *mind = &match->minds[index];
  VtPoint origin = mind->decision.origin;

  mind->legs.route = get_route (&mind->decision);
  mind->legs.waypoint_corner = 0;
  bot->path.n_points = 0;
  bot->path_next = 1;
  bot->path_serial++;
  vt_path_append (&bot->path, bot->position);
  if (has_waypoint_ahead (&mind->decision))
    {
      append_route (match, &bot->path, origin, mind->decision.waypoint, mind->legs.route);
      origin = mind->decision.waypoint;
      mind->legs.waypoint_corner = bot->path.n_points - 1;
    }
  append_route (match, &bot->path, origin, mind->intent.goal, mind->legs.route);
}

void
vt_travel_drop_path (VtBot *bot)
{
  if (bot->path.n_points > 0)
    bot->path_serial++;
  bot->path.n_points = bot->path_next = 0;
}

static gboolean
has_drifted (VtPoint position, VtPoint planned, VtPoint actual)
{
  double squared = vt_point_distance_squared (planned, actual);

  return squared > DRIFT_METRES * DRIFT_METRES
         && squared > DRIFT_SHARE * DRIFT_SHARE * vt_point_distance_squared (position, planned);
}

static gboolean
is_path_stale (const VtBot *bot, const VtMind *mind)
{
  const VtLegs *legs = &mind->legs;

  if (bot->path.n_points == 0 || legs->route != get_route (&mind->decision)
      || (legs->waypoint_corner > 0) != has_waypoint_ahead (&mind->decision))
    return TRUE;
  if (legs->waypoint_corner > 0
      && has_drifted (bot->position, bot->path.points[legs->waypoint_corner],
                      mind->decision.waypoint))
    return TRUE;

  VtPoint end = bot->path.points[bot->path.n_points - 1];
  return !vt_point_equal (end, mind->intent.goal)
         && (has_drifted (bot->position, end, mind->intent.goal)
             || vt_point_distance (bot->position, end) < DRIFT_METRES);
}

/* A bot that is carried wide of a corner, or is jostled near it, need not go back to touch it. */
static gboolean
has_passed_corner (const VtMatch *match, const VtBot *bot, const VtMind *mind)
{
  const VtPoint *corner = &bot->path.points[bot->path_next];
  double radius = match->setup.settings.radius;
  double squared = vt_point_distance_squared (bot->position, corner[0]);
  double step = mind->intent.speed * VT_SECONDS_PER_TICK;
  double near = MAX (SHORTCUT_RADII * radius, 4 * step);

  if (bot->path_next == mind->legs.waypoint_corner)
    return sqrt (squared) < MAX (WAYPOINT_RADII * radius, step);
  if (squared > near * near || mind->legs.careful_ticks > 0)
    return FALSE;
  if (sqrt (squared) < MIN (1.5 * step, radius))
    return TRUE;

  gboolean beyond =
      vt_point_dot (vt_point_sub (bot->position, corner[0]), vt_point_sub (corner[1], corner[0]))
      > 0;
  gboolean jostled = !vt_point_equal (mind->neighbours.spacing, vt_point (0, 0));
  return (beyond || jostled)
         && vt_navigation_is_clear (match->navigation, bot->position, corner[1]);
}

/* Metres of path still to go, but no more than @most. */
static double
measure_rest (const VtBot *bot, double most)
{
  VtPoint at = bot->position;
  double rest = 0;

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
  VtMind *mind = &match->minds[index];

  mind->legs.arrived = TRUE;
  mind->legs.arrived_for = mind->intent.goal;
  mind->legs.arrived_within = mind->intent.keep_off;
  mind->legs.watch_until = 0;
  if (mind->decision.journey == mind->decision.rule)
    mind->decision.journey = NULL;
  vt_travel_drop_path (&match->bots[index]);
}

/* Whether the bot is within @times the room that its whole team would fill around the goal. */
static gboolean
is_in_crowd (const VtMatch *match, const VtBot *bot, const VtIntent *intent, double times)
{
  double room = match->setup.settings.radius
                * (DEPARTURE_RADII + 1.5 * sqrt (match->sides[bot->team].n_alive));
  double reach = intent->keep_off + times * room;

  return vt_point_distance_squared (bot->position, intent->goal) < reach * reach;
}

static gboolean
should_set_off (const VtMatch *match, const VtBot *bot, const VtMind *mind)
{
  double slack = DEPARTURE_RADII * match->setup.settings.radius;

  return mind->intent.must_touch || has_waypoint_ahead (&mind->decision)
         || vt_point_distance_squared (mind->legs.arrived_for, mind->intent.goal) > slack * slack
         || !is_in_crowd (match, bot, &mind->intent, 2)
         || mind->intent.keep_off < mind->legs.arrived_within;
}

void
vt_travel_plan (VtMatch *match, guint index)
{
  VtBot *bot = &match->bots[index];
  VtMind *mind = &match->minds[index];
  VtIntent *intent = &mind->intent;
  VtLegs *legs = &mind->legs;

  legs->course = vt_point (0, 0);
  if (legs->arrived && !should_set_off (match, bot, mind))
    return;
  if (legs->arrived && mind->decision.journey == NULL)
    mind->decision.origin = bot->position;
  legs->arrived = FALSE;
  if (intent->speed == 0)
    {
      vt_travel_drop_path (bot);
      return;
    }

  if (is_path_stale (bot, mind))
    vt_travel_replan (match, index);
  while (bot->path_next + 1 < bot->path.n_points && has_passed_corner (match, bot, mind))
    bot->path_next++;
  if (legs->waypoint_corner > 0 && bot->path_next > legs->waypoint_corner)
    {
      mind->decision.waypoint_passed = TRUE;
      mind->decision.origin = mind->decision.waypoint;
      legs->waypoint_corner = 0;
    }

  double near_enough = intent->must_touch ? 0 : ARRIVAL_RADII * match->setup.settings.radius;
  double braking = intent->speed * BRAKING_SECONDS;
  double rest = measure_rest (bot, intent->keep_off + braking + 2 * near_enough) - intent->keep_off;
  if (legs->waypoint_corner == 0 && !intent->must_touch
      && (rest <= near_enough
          || (mind->neighbours.blocked_by_arrival && is_in_crowd (match, bot, intent, 1))))
    {
      arrive (match, index);
      return;
    }

  if (legs->waypoint_corner == 0)
    intent->speed = MIN (intent->speed, MAX (rest, near_enough) / BRAKING_SECONDS);
  legs->course = vt_point_unit (vt_point_sub (bot->path.points[bot->path_next], bot->position));
}
