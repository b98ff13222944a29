#include "sim/mind/vt-decision.h"

#include "sim/mind/vt-tactical-points.h"
#include "sim/mind/vt-targets.h"

/* How often a bot that flees checks that its refuge still hides it. */
#define TICKS_BETWEEN_REFUGES 20

/* Plain "flee" means cover from the enemy, which the bot can seek on any map. */
static gboolean
seeks_cover (const VtRule *rule)
{
  const VtTarget *target = rule->target;

  return rule->state == VT_STATE_FLEE && target->word != NULL && target->word->is_kind_of_place
         && target->word->detail == VT_PLACE_COVER && target->first == NULL;
}

/* A place that is already fixed lasts as long as the bots that it was found by. */
static gboolean
still_exists (VtAgent *agent, const VtTarget *target)
{
  VtLocation location;

  if (target == NULL)
    return TRUE;
  if (vt_target_get_life (target) == VT_TARGET_TRACKED)
    return vt_target_find (agent, target, &location);
  return still_exists (agent, target->first) && still_exists (agent, target->second);
}

static gboolean
exists (VtAgent *agent, const VtRule *rule, const VtTarget *target)
{
  VtLocation location;

  if (target->word != NULL && target->word->always_exists)
    return TRUE;
  if (rule == vt_agent_get_mind (agent)->rule)
    return still_exists (agent, target);
  return vt_target_find (agent, target, &location);
}

const VtTarget *
vt_decision_find_missing (VtAgent *agent, const VtRule *rule)
{
  if (!seeks_cover (rule) && !exists (agent, rule, rule->target))
    return rule->target;
  for (const VtTarget *const *waypoint = rule->waypoints; *waypoint != NULL; waypoint++)
    if (!exists (agent, rule, *waypoint))
      return *waypoint;
  return NULL;
}

static const VtRule *
get_held_rule (const VtAgent *agent)
{
  const VtMind *mind = vt_agent_get_mind (agent);

  return agent->match->tick < mind->held_until ? mind->rule : NULL;
}

VtExplanation *
vt_decision_explain (VtAgent *agent)
{
  return vt_rules_explain (agent->team->rules, agent, get_held_rule (agent));
}

static void
take_over (VtMind *mind, const VtRule *rule, int tick)
{
  static const VtRule no_rule = { .state = VT_STATE_EXPLORE, .route = VT_ROUTE_SHORTEST };
  const VtRule *given = rule != NULL ? rule : &no_rule;
  VtOrder *order = &mind->order;

  mind->has_decided = TRUE;
  mind->rule = rule;
  mind->held_until = tick + vt_seconds_to_ticks (given->seconds);
  order->state = (VtState) given->state;
  order->route = (VtRoute) given->route;
  for (order->n_waypoints = 0; given->waypoints[order->n_waypoints] != NULL;)
    order->n_waypoints++;
  order->journey = order->n_waypoints > 0 || order->route != VT_ROUTE_SHORTEST ? given->order : 0;
}

/* The refuge is chosen again only once @threat would see it there, so the bot does not dither. */
static void
keep_away (const VtAgent *agent, VtPoint threat, gboolean is_new)
{
  const VtMatch *match = agent->match;
  VtOrder *order = &vt_agent_get_mind (agent)->order;

  if (is_new
      || ((match->tick - match->bodies[agent->bot].state_since) % TICKS_BETWEEN_REFUGES == 0
          && vt_point_distance (threat, order->goal) < match->setup.settings.sight_range
          && vt_sight_is_clear (match->sight, threat, order->goal)))
    order->goal = vt_tactical_points_find_refuge (match, agent->bot, threat);
}

static void
seek_cover (VtAgent *agent, const VtRule *rule, gboolean is_new)
{
  const VtMatch *match = agent->match;
  const VtSenses *senses = &match->bodies[agent->bot].senses;
  VtOrder *order = &vt_agent_get_mind (agent)->order;
  int enemy = senses->spotted != VT_NO_BOT ? senses->spotted : senses->nearest_known;
  VtLocation cover;

  if (enemy != VT_NO_BOT)
    keep_away (agent, match->bodies[enemy].last_known.position, is_new);
  else if (is_new)
    order->goal = vt_target_find (agent, rule->target, &cover) ? cover.position
                                                               : match->bots[agent->bot].position;
  order->target = (VtLocation){ order->goal, VT_NO_BOT };
}

static void
follow_target (VtAgent *agent, const VtRule *rule, gboolean is_new)
{
  VtMind *mind = vt_agent_get_mind (agent);
  VtOrder *order = &mind->order;
  VtTargetLife life = rule != NULL ? vt_target_get_life (rule->target) : VT_TARGET_RENEWED;

  if (life == VT_TARGET_RENEWED && (is_new || agent->match->bodies[agent->bot].steering.arrived))
    {
      order->target = (VtLocation){ vt_tactical_points_find_unexplored (agent), VT_NO_BOT };
      mind->n_errands++;
    }
  else if (life == VT_TARGET_TRACKED || is_new)
    vt_target_find (agent, rule->target, &order->target);

  if (order->state == VT_STATE_FLEE && rule != NULL && rule->from)
    keep_away (agent, order->target.position, is_new);
  else
    order->goal = order->target.position;
}

void
vt_decision_make (VtAgent *agent, VtExplanation **explanation)
{
  VtMind *mind = vt_agent_get_mind (agent);
  const VtRule *rule = vt_rules_decide (agent->team->rules, agent, get_held_rule (agent));
  gboolean is_new = rule != mind->rule || !mind->has_decided;
  VtLocation waypoint;

  if (is_new && explanation != NULL)
    *explanation = vt_decision_explain (agent);
  if (is_new)
    take_over (mind, rule, agent->match->tick);

  if (rule != NULL && seeks_cover (rule))
    seek_cover (agent, rule, is_new);
  else
    follow_target (agent, rule, is_new);

  for (guint i = 0; rule != NULL && i < mind->order.n_waypoints; i++)
    if ((is_new || vt_target_get_life (rule->waypoints[i]) == VT_TARGET_TRACKED)
        && vt_target_find (agent, rule->waypoints[i], &waypoint))
      mind->order.waypoints[i] = waypoint.position;
}
