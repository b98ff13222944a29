/* Asking a bot's rules, and keeping up with the target of the one in force. */

#include "sim/vt-lookouts.h"
#include "sim/vt-targets.h"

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
  VtLocation spot;

  if (target == NULL)
    return TRUE;
  if (vt_target_get_life (target) == VT_TARGET_TRACKED)
    return vt_target_find (agent, target, &spot);
  return still_exists (agent, target->first) && still_exists (agent, target->second);
}

static gboolean
exists (VtAgent *agent, const VtRule *rule, const VtTarget *target)
{
  VtLocation spot;

  if (target->word != NULL && target->word->always_exists)
    return TRUE;
  if (rule == agent->match->minds[agent->bot].decision.rule)
    return still_exists (agent, target);
  return vt_target_find (agent, target, &spot);
}

const VtTarget *
vt_decision_find_missing (VtAgent *agent, const VtRule *rule)
{
  if (!seeks_cover (rule) && !exists (agent, rule, rule->target))
    return rule->target;
  if (rule->waypoints[0] != NULL && !exists (agent, rule, rule->waypoints[0]))
    return rule->waypoints[0];
  return NULL;
}

static const VtRule *
get_held_rule (const VtMatch *match, guint bot)
{
  const VtDecision *decision = &match->minds[bot].decision;

  return match->tick < decision->held_until ? decision->rule : NULL;
}

VtExplanation *
vt_decision_explain (VtMatch *match, guint bot)
{
  VtAgent agent = { match, bot };

  return vt_rules_explain (match->setup.rules[match->bots[bot].team], &agent,
                           get_held_rule (match, bot));
}

static void
take_over (VtMatch *match, guint index, const VtRule *rule)
{
  VtBot *bot = &match->bots[index];
  VtDecision *decision = &match->minds[index].decision;
  VtState state = rule != NULL ? (VtState) rule->state : VT_STATE_EXPLORE;

  if (state != bot->state)
    decision->state_since = match->tick;
  bot->state = state;
  decision->has_decided = TRUE;
  decision->rule = rule;
  decision->held_until = rule != NULL ? match->tick + vt_seconds_to_ticks (rule->seconds) : 0;
  if (rule != NULL && rule != decision->journey
      && (rule->waypoints[0] != NULL || rule->route != VT_ROUTE_SHORTEST))
    {
      decision->journey = rule;
      decision->origin = bot->position;
      decision->waypoint_passed = FALSE;
      vt_travel_drop_path (bot);
    }
}

/* The refuge is chosen again only once @threat would see it there, so the bot does not dither. */
static void
update_refuge (VtMatch *match, guint index, VtPoint threat, gboolean is_new)
{
  VtMind *mind = &match->minds[index];
  VtPoint refuge = mind->decision.refuge;

  if (is_new
      || ((match->tick - mind->decision.state_since) % TICKS_BETWEEN_REFUGES == 0
          && vt_point_distance (threat, refuge) < match->setup.settings.sight_range
          && vt_sight_is_clear (match->sight, threat, refuge)))
    mind->decision.refuge = vt_lookouts_find_refuge (match, index, threat);
}

static void
seek_cover (VtAgent *agent, const VtRule *rule, gboolean is_new)
{
  VtMatch *match = agent->match;
  VtMind *mind = &match->minds[agent->bot];
  VtBot *bot = &match->bots[agent->bot];
  int enemy = mind->senses.spotted != VT_NO_BOT ? mind->senses.spotted : mind->senses.nearest_known;
  VtLocation spot;

  if (enemy != VT_NO_BOT)
    update_refuge (match, agent->bot, match->minds[enemy].rumour.position, is_new);
  else if (is_new)
    mind->decision.refuge =
        vt_target_find (agent, rule->target, &spot) ? spot.position : bot->position;
  bot->target = mind->decision.refuge;
  bot->target_bot = VT_NO_BOT;
}

static void
follow_target (VtAgent *agent, const VtRule *rule, gboolean is_new)
{
  VtMatch *match = agent->match;
  VtMind *mind = &match->minds[agent->bot];
  VtBot *bot = &match->bots[agent->bot];
  VtTargetLife life = rule != NULL ? vt_target_get_life (rule->target) : VT_TARGET_RENEWED;
  VtLocation spot = { bot->target, bot->target_bot };

  if (life == VT_TARGET_RENEWED && (is_new || mind->legs.arrived))
    {
      spot = (VtLocation){ vt_lookouts_find_unexplored (match, agent->bot), VT_NO_BOT };
      mind->decision.n_errands++;
    }
  else if (life == VT_TARGET_TRACKED || is_new)
    vt_target_find (agent, rule->target, &spot);
  bot->target = spot.position;
  bot->target_bot = spot.bot;

  if (bot->state == VT_STATE_FLEE && rule != NULL && rule->from)
    update_refuge (match, agent->bot, spot.position, is_new);
  else
    mind->decision.refuge = spot.position;
}

void
vt_decision_make (VtMatch *match, guint index, VtExplanation **explanation)
{
  VtBot *bot = &match->bots[index];
  VtDecision *decision = &match->minds[index].decision;
  VtAgent agent = { match, index };
  const VtRule *rule =
      vt_rules_decide (match->setup.rules[bot->team], &agent, get_held_rule (match, index));
  gboolean is_new = rule != decision->rule || !decision->has_decided;
  VtLocation spot;

  if (is_new && explanation != NULL)
    *explanation = vt_decision_explain (match, index);
  if (is_new)
    take_over (match, index, rule);
  bot->rule_line = rule != NULL ? rule->line : 0;
  bot->state_ticks[bot->state]++;

  if (rule != NULL && seeks_cover (rule))
    seek_cover (&agent, rule, is_new);
  else
    follow_target (&agent, rule, is_new);

  if (rule != NULL && rule->waypoints[0] != NULL
      && (is_new || vt_target_get_life (rule->waypoints[0]) == VT_TARGET_TRACKED)
      && vt_target_find (&agent, rule->waypoints[0], &spot))
    decision->waypoint = spot.position;
}
