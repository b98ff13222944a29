#include "sim/mind/vt-targets.h"

#include <glib/gi18n.h>

#include "sim/mind/vt-facts.h"
#include "sim/mind/vt-tactical-points.h"
#include "sim/vt-choice.h"

static gboolean
at_point (VtPoint position, VtLocation *location)
{
  *location = (VtLocation){ position, VT_NO_BOT };
  return TRUE;
}

static gboolean
at_bot (const VtAgent *agent, int bot, VtLocation *location)
{
  if (bot != VT_NO_BOT)
    *location = (VtLocation){ agent->match->bots[bot].position, bot };
  return bot != VT_NO_BOT;
}

static gboolean
at_last_known (const VtAgent *agent, int enemy, VtLocation *location)
{
  if (enemy != VT_NO_BOT)
    *location = (VtLocation){ agent->match->bodies[enemy].last_known.position, enemy };
  return enemy != VT_NO_BOT;
}

static gboolean
find_here (VtAgent *agent, const VtTarget *target, VtLocation *location)
{
  return at_point (agent->self->position, location);
}

static gboolean
find_flag (VtAgent *agent, const VtTarget *target, VtLocation *location)
{
  *location =
      (VtLocation){ vt_match_guess_flag (agent->match, agent->bot), agent->match->flag.carrier };
  return TRUE;
}

static gboolean
find_flag_start (VtAgent *agent, const VtTarget *target, VtLocation *location)
{
  const VtMatch *match = agent->match;

  return agent->side->flag.is_known ? at_point (match->sites[match->site], location)
                                    : find_flag (agent, target, location);
}

static gboolean
find_own_site (VtAgent *agent, const VtTarget *target, VtLocation *location)
{
  const VtMatch *match = agent->match;

  return agent->side->flag.is_known
             ? find_flag (agent, target, location)
             : at_point (match->sites[agent->body->senses.own_site], location);
}

static gboolean
find_own_carrier (VtAgent *agent, const VtTarget *target, VtLocation *location)
{
  return vt_match_has_flag (agent->match, agent->self->team)
         && at_bot (agent, agent->match->flag.carrier, location);
}

static gboolean
find_enemy_carrier (VtAgent *agent, const VtTarget *target, VtLocation *location)
{
  return vt_match_has_flag (agent->match, vt_team_other (agent->self->team))
         && find_flag (agent, target, location);
}

static gboolean
find_own_base (VtAgent *agent, const VtTarget *target, VtLocation *location)
{
  return at_point (agent->match->markers[agent->self->team], location);
}

static gboolean
find_enemy_base (VtAgent *agent, const VtTarget *target, VtLocation *location)
{
  return at_point (agent->match->markers[vt_team_other (agent->self->team)], location);
}

static gboolean
find_nearest_enemy (VtAgent *agent, const VtTarget *target, VtLocation *location)
{
  return at_last_known (agent, agent->body->senses.nearest_known, location);
}

static gboolean
find_weakest_enemy (VtAgent *agent, const VtTarget *target, VtLocation *location)
{
  const VtTeamState *team = agent->side;
  VtChoice weakest =
      vt_choose_nearest_known (agent->match, agent->bot, team->known, team->n_weakest);

  return at_last_known (agent, weakest.bot, location);
}

static gboolean
find_nearest_ally (VtAgent *agent, const VtTarget *target, VtLocation *location)
{
  const VtMatch *match = agent->match;
  const VtTeamState *side = agent->side;
  VtPoint position = agent->self->position;
  VtChoice nearest = vt_choice_new (match, agent->bot);

  for (guint i = 0; i < side->n_alive; i++)
    if (side->alive[i] != agent->bot)
      vt_choice_offer (&nearest, side->alive[i],
                       vt_point_distance_squared (position, match->bots[side->alive[i]].position));
  return at_bot (agent, nearest.bot, location);
}

static gboolean
find_leader (VtAgent *agent, const VtTarget *target, VtLocation *location)
{
  guint leader = agent->side->alive[0];

  return leader != agent->bot && at_bot (agent, leader, location);
}

static gboolean
find_unexplored (VtAgent *agent, const VtTarget *target, VtLocation *location)
{
  return at_point (vt_tactical_points_find_unexplored (agent), location);
}

/* Whole teams ask the same question tick after tick, and it costs a path. */
static const VtPlaceMemo *
recall_place_between (VtAgent *agent, VtPlaceKind kind, VtPoint from, VtPoint to)
{
  VtTeamMind *team = agent->team;

  for (const VtPlaceMemo *memo = team->places; memo < team->places + VT_N_PLACE_MEMOS; memo++)
    if (memo->asked && memo->kind == kind && vt_point_equal (memo->from, from)
        && vt_point_equal (memo->to, to))
      return memo;

  VtPlaceMemo *memo = &team->places[team->next_place++ % VT_N_PLACE_MEMOS];
  *memo = (VtPlaceMemo){ .asked = TRUE, .kind = kind, .from = from, .to = to };
  memo->found =
      vt_space_find_place_between (agent->match->setup.space, kind, from, to, &memo->place);
  return memo;
}

static gboolean
find_place (VtAgent *agent, const VtTarget *target, VtLocation *location)
{
  VtPlaceKind kind = vt_place_kind_under ((VtPlaceKind) target->word->detail, agent->match->sun);
  VtLocation first, second;

  location->bot = VT_NO_BOT;
  if (!vt_target_find (agent, target->first, &first))
    return FALSE;
  if (target->second == NULL)
    return vt_space_find_place_near_for (agent->match->setup.space, kind, first.position,
                                         agent->match->markers[agent->self->team],
                                         &location->position);
  if (!vt_target_find (agent, target->second, &second))
    return FALSE;

  const VtPlaceMemo *memo = recall_place_between (agent, kind, first.position, second.position);
  location->position = memo->place;
  return memo->found;
}

gboolean
vt_target_find (VtAgent *agent, const VtTarget *target, VtLocation *location)
{
  if (target == NULL)
    return find_here (agent, target, location);
  if (target->word != NULL)
    return target->word->find (agent, target, location);

  location->bot = VT_NO_BOT;
  return vt_space_find_label (agent->match->setup.space, target->label, &location->position);
}

gboolean
vt_target_rests_on_bot (const VtTarget *target)
{
  return target != NULL
         && (vt_target_get_life (target) == VT_TARGET_TRACKED
             || vt_target_rests_on_bot (target->first) || vt_target_rests_on_bot (target->second));
}

gboolean
vt_target_rests_on_belief (const VtTarget *target)
{
  return target != NULL
         && (vt_target_get_life (target) == VT_TARGET_BELIEVED
             || vt_target_rests_on_belief (target->first)
             || vt_target_rests_on_belief (target->second));
}

/* clang-format off */
static const VtTargetWord targets[] = {
  { "here", N_("Where the bot stands"),
    find_here, FALSE, VT_TARGET_FIXED, .always_exists = TRUE },
  { "flag", N_("The flag, as far as the team knows; until it is found, the nearest site that "
               "may hold it"),
    find_flag, FALSE, VT_TARGET_BELIEVED, .always_exists = TRUE },
  { "flag_start", N_("The site at which the flag began; until it is found, the same as flag"),
    find_flag_start, FALSE, VT_TARGET_BELIEVED, .always_exists = TRUE },
  { "own_site",
    N_("The site that this bot is to search, so that the team splits up; once "
       "the flag is found, the flag"),
    find_own_site, FALSE, VT_TARGET_BELIEVED, .always_exists = TRUE },
  { "own_carrier", N_("The bot of this team that has the flag"),
    find_own_carrier, FALSE, VT_TARGET_TRACKED, .exists_with = VT_FACT_TEAM_HAS_FLAG },
  { "enemy_carrier",
    N_("The enemy that has the flag; while unnoticed, where the shortest way "
       "home would have taken it"),
    find_enemy_carrier, FALSE, VT_TARGET_TRACKED, .exists_with = VT_FACT_ENEMY_HAS_FLAG },
  { "own_base", N_("This team’s base"),
    find_own_base, FALSE, VT_TARGET_FIXED, .always_exists = TRUE },
  { "enemy_base", N_("The other team’s base"),
    find_enemy_base, FALSE, VT_TARGET_FIXED, .always_exists = TRUE },
  { "nearest_enemy", N_("The nearest enemy that the team remembers, where it was last noticed"),
    find_nearest_enemy, FALSE, VT_TARGET_TRACKED, .exists_with = VT_FACT_KNOWS_ENEMY },
  { "weakest_enemy", N_("The remembered enemy that had least health when last seen"),
    find_weakest_enemy, FALSE, VT_TARGET_TRACKED, .exists_with = VT_FACT_KNOWS_ENEMY },
  { "nearest_ally", N_("The nearest living team-mate"),
    find_nearest_ally, FALSE, VT_TARGET_TRACKED },
  { "leader", N_("The living team-mate with the lowest number; the leader itself has none"),
    find_leader, FALSE, VT_TARGET_TRACKED },
  { "unexplored", N_("A place that the team has not visited lately; renewed on arrival"),
    find_unexplored, FALSE, VT_TARGET_RENEWED, .always_exists = TRUE },
  { "chokepoint", N_("A narrow place between wider ones"),
    find_place, TRUE, VT_PLACE_CHOKEPOINT, .spatial = TRUE },
  { "junction", N_("A place where three or more ways meet"),
    find_place, TRUE, VT_PLACE_JUNCTION, .spatial = TRUE },
  { "bend", N_("A place where a passage turns sharply"),
    find_place, TRUE, VT_PLACE_BEND, .spatial = TRUE },
  { "dead_end", N_("The end of a blind branch"),
    find_place, TRUE, VT_PLACE_DEAD_END, .spatial = TRUE },
  { "open_ground", N_("The middle of a wide space"),
    find_place, TRUE, VT_PLACE_OPEN_GROUND, .spatial = TRUE },
  { "cover", N_("A nook that is seen from little ground; for flee, one that the enemy cannot see"),
    find_place, TRUE, VT_PLACE_COVER, .spatial = TRUE },
  { "shade", N_("A spot in deep shadow"),
    find_place, TRUE, VT_PLACE_SHADE, .spatial = TRUE },
};
/* clang-format on */

const VtTargetWord *
vt_targets_list (guint *count)
{
  *count = G_N_ELEMENTS (targets);
  return targets;
}
