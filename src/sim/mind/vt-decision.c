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

static gboolean
has_decided (const VtAgent *agent)
{
  return agent->mind->decided_tick > agent->body->spawn_tick;
}

static const VtRule *
get_rule_in_force (const VtAgent *agent)
{
  return has_decided (agent) ? agent->mind->rule : NULL;
}

/* A place that is already fixed lasts as long as the bots that it was found by. */
static gboolean
still_exists (VtAgent *agent, const VtTarget *target)
{
  VtLocation location;

  if (target == NULL)
    return TRUE;
  if (vt_target_is_tracked (target))
    return vt_target_find (agent, target, &location);
  return still_exists (agent, target->first) && still_exists (agent, target->second);
}

static gboolean
exists (VtAgent *agent, const VtRule *rule, const VtTarget *target)
{
  VtLocation location;

  if (target->word != NULL && target->word->always_exists)
    return TRUE;
  if (vt_target_is_tracked (target))
    return vt_target_find (agent, target, &location);
  if (rule == get_rule_in_force (agent))
    return still_exists (agent, target);
  return vt_target_find (agent, target, &location);
}

G_GNUC_NO_INLINE static const VtTarget *
look_for_targets (VtAgent *agent, const VtRule *rule)
{
  if (!seeks_cover (rule) && !exists (agent, rule, rule->target))
    return rule->target;
  for (const VtTarget *const *waypoint = rule->waypoints; *waypoint != NULL; waypoint++)
    if (!exists (agent, rule, *waypoint))
      return *waypoint;
  return NULL;
}

const VtTarget *
vt_decision_find_missing (VtAgent *agent, const VtRule *rule)
{
  if (agent->mind->upkeep == VT_UPKEEP_NONE && rule == get_rule_in_force (agent))
    return NULL;
  return look_for_targets (agent, rule);
}

static inline const VtRule *
get_held_rule (const VtAgent *agent)
{
  return agent->match->tick < agent->mind->held_until ? get_rule_in_force (agent) : NULL;
}

VtExplanation *
vt_decision_explain (VtAgent *agent)
{
  VtAgent onlooker = *agent;

  onlooker.is_onlooker = TRUE;
  return vt_rules_explain (agent->team->rules, &onlooker, get_held_rule (agent));
}

static VtUpkeep
choose_upkeep (const VtRule *rule)
{
  if (rule == NULL || rule->from || rule->waypoints[0] != NULL || rule->facing != NULL
      || seeks_cover (rule))
    return VT_UPKEEP_FULL;
  if (vt_target_is_tracked (rule->target))
    return VT_UPKEEP_TRACKING;
  return vt_target_get_life (rule->target) == VT_TARGET_FIXED
                 && !vt_target_rests_on_bot (rule->target)
                 && !vt_target_rests_on_belief (rule->target)
             ? VT_UPKEEP_NONE
             : VT_UPKEEP_FULL;
}

static void
take_over (VtMind *mind, const VtRule *rule, const VtMatch *match)
{
  static const VtRule no_rule = { .state = VT_STATE_EXPLORE, .route = VT_ROUTE_SHORTEST };
  const VtRule *given = rule != NULL ? rule : &no_rule;
  VtOrder *order = &mind->order;

  mind->rule = rule;
  mind->upkeep = choose_upkeep (rule);
  mind->held_until = match->tick + vt_seconds_to_ticks (given->seconds);
  order->state = (VtState) given->state;
  order->route = vt_route_under ((VtRoute) given->route, match->sun);
  for (order->n_waypoints = 0; given->waypoints[order->n_waypoints] != NULL;)
    order->n_waypoints++;
  order->journey = order->n_waypoints > 0 || order->route != VT_ROUTE_SHORTEST ? given->order : 0;
}

/* The refuge is chosen again only once @threat would see it there, so the bot does not dither. */
static void
keep_away (const VtAgent *agent, VtPoint threat, gboolean is_new)
{
  const VtMatch *match = agent->match;
  VtOrder *order = &agent->mind->order;

  if (is_new
      || ((match->tick - agent->body->state_since) % TICKS_BETWEEN_REFUGES == 0
          && vt_point_distance (threat, order->goal) < match->setup.settings.sight_range
          && vt_sight_is_clear (match->sight, threat, order->goal)))
    order->goal = vt_tactical_points_find_refuge (match, agent->bot, threat);
}

static void
seek_cover (VtAgent *agent, const VtRule *rule, gboolean is_new)
{
  const VtMatch *match = agent->match;
  const VtSenses *senses = &agent->body->senses;
  VtOrder *order = &agent->mind->order;
  int enemy = senses->spotted != VT_NO_BOT ? senses->spotted : senses->nearest_known;
  VtLocation cover;

  if (enemy != VT_NO_BOT)
    keep_away (agent, match->bodies[enemy].last_known.position, is_new);
  else if (is_new)
    order->goal =
        vt_target_find (agent, rule->target, &cover) ? cover.position : agent->self->position;
  order->target = (VtLocation){ order->goal, VT_NO_BOT };
}

/* A bot that is not fleeing keeps going for as long as there is somewhere further off. */
static void
withdraw (const VtAgent *agent, VtPoint from, gboolean is_new)
{
  const VtMatch *match = agent->match;
  VtOrder *order = &agent->mind->order;

  if (is_new
      || (match->tick % TICKS_BETWEEN_REFUGES == 0
          && (agent->body->steering.arrived
              || vt_point_distance (from, order->goal)
                     < vt_point_distance (from, agent->self->position))))
    order->goal = vt_tactical_points_find_further (match, agent->bot, from);
}

/* A place is fixed when its rule takes over, and again if the team learns more of the flag that it
 * was found by. */
static gboolean
needs_finding (const VtAgent *agent, const VtTarget *target, gboolean is_new)
{
  const VtFlagBelief *belief = &agent->side->flag;

  return is_new || vt_target_is_tracked (target)
         || (belief->revision != agent->mind->flag_revision && vt_target_rests_on_belief (target));
}

static void
update_location (VtAgent *agent, const VtTarget *target, gboolean is_new, VtLocation *location)
{
  VtLocation found;

  if (needs_finding (agent, target, is_new) && vt_target_find (agent, target, &found))
    *location = found;
}

static void
follow_target (VtAgent *agent, const VtRule *rule, gboolean is_new)
{
  VtMind *mind = agent->mind;
  VtOrder *order = &mind->order;

  if (rule != NULL && vt_target_get_life (rule->target) != VT_TARGET_RENEWED)
    update_location (agent, rule->target, is_new, &order->target);
  else if (is_new || agent->body->steering.arrived)
    {
      order->target = (VtLocation){ vt_tactical_points_find_unexplored (agent), VT_NO_BOT };
      mind->n_errands++;
    }

  if (rule != NULL && rule->from && order->state == VT_STATE_FLEE)
    keep_away (agent, order->target.position, is_new);
  else if (rule != NULL && rule->from
           && (order->state == VT_STATE_SNEAK || order->state == VT_STATE_EXPLORE))
    withdraw (agent, order->target.position, is_new);
  else
    order->goal = order->target.position;
}

static void
follow_waypoints (VtAgent *agent, const VtRule *rule, gboolean is_new)
{
  VtOrder *order = &agent->mind->order;

  for (guint i = 0; i < order->n_waypoints; i++)
    {
      VtLocation waypoint = { order->waypoints[i] };

      update_location (agent, rule->waypoints[i], is_new, &waypoint);
      order->waypoints[i] = waypoint.position;
    }
}

static VtPoint
find_facing (VtAgent *agent, const VtRule *rule)
{
  VtLocation faced;

  if (rule == NULL || rule->facing == NULL || !vt_target_find (agent, rule->facing, &faced))
    return vt_point (0, 0);
  return vt_point_sub (faced.position, agent->self->position);
}

static void
give_order (VtAgent *agent, const VtRule *rule, gboolean is_new)
{
  if (rule != NULL && seeks_cover (rule))
    seek_cover (agent, rule, is_new);
  else
    follow_target (agent, rule, is_new);
  if (rule != NULL)
    follow_waypoints (agent, rule, is_new);
  agent->mind->order.facing = find_facing (agent, rule);
}

void
vt_decision_make (VtAgent *agent, VtExplanation **explanation)
{
  VtMind *mind = agent->mind;
  const VtRule *rule = vt_rules_decide (agent->team->rules, agent, get_held_rule (agent));
  gboolean is_new = rule != mind->rule || !has_decided (agent);

  if (G_UNLIKELY (is_new))
    {
      if (explanation != NULL)
        *explanation = vt_decision_explain (agent);
      take_over (mind, rule, agent->match);
      give_order (agent, rule, TRUE);
    }
  else if (mind->upkeep == VT_UPKEEP_TRACKING)
    {
      rule->target->word->find (agent, rule->target, &mind->order.target);
      mind->order.goal = mind->order.target.position;
    }
  else if (mind->upkeep == VT_UPKEEP_FULL)
    give_order (agent, rule, FALSE);
  mind->decided_tick = agent->match->tick;
  mind->flag_revision = agent->side->flag.revision;
}
