#include "sim/mind/vt-sensors.h"

#include <glib/gi18n.h>

#include "base/vt-angle.h"
#include "sim/mind/vt-facts.h"
#include "sim/mind/vt-targets.h"
#include "sim/vt-noticing.h"

static inline double
to_seconds (int ticks)
{
  return (double) ticks / VT_TICKS_PER_SECOND;
}

/* The flag and the base have a memo each, and the targets of distance() share the rest. */
enum
{
  FLAG_MEMO,
  BASE_MEMO,
  FIRST_SHARED_MEMO,
};

static inline double
measure_path (const VtAgent *agent, guint memo, VtPoint from, VtPoint to, double limit)
{
  const VtSpace *space = agent->match->setup.space;
  double distance = limit < INFINITY ? vt_distance_memo_measure (&agent->mind->distances[memo],
                                                                 space, from, to, limit)
                                     : vt_space_distance (space, from, to);

  return isfinite (distance) ? distance : NAN;
}

static const VtSkeletonNode *
find_node (VtAgent *agent, const VtTarget *target)
{
  VtLocation location;

  if (!vt_target_find (agent, target, &location))
    return NULL;
  return vt_skeleton_node_at (vt_space_get_skeleton (agent->match->setup.space), location.position);
}

static double
read_health (VtAgent *agent, const VtTarget *const *targets)
{
  return agent->self->health;
}

static double
read_bot_number (VtAgent *agent, const VtTarget *const *targets)
{
  return agent->self->number;
}

static double
read_rank (VtAgent *agent, const VtTarget *const *targets)
{
  return agent->body->rank;
}

static double
read_state (VtAgent *agent, const VtTarget *const *targets)
{
  return agent->self->state;
}

static double
read_state_time (VtAgent *agent, const VtTarget *const *targets)
{
  return to_seconds (agent->match->tick - agent->body->state_since);
}

static double
read_time (VtAgent *agent, const VtTarget *const *targets)
{
  return to_seconds (agent->match->tick);
}

static double
read_time_left (VtAgent *agent, const VtTarget *const *targets)
{
  return to_seconds (agent->match->last_tick - agent->match->tick);
}

static double
read_arrived (VtAgent *agent, const VtTarget *const *targets)
{
  return agent->body->steering.arrived;
}

static double
read_carrying_flag (VtAgent *agent, const VtTarget *const *targets)
{
  return agent->match->flag.carrier == (int) agent->bot;
}

static double
read_under_fire (VtAgent *agent, const VtTarget *const *targets)
{
  return vt_match_is_under_fire (agent->match, agent->bot);
}

static double
read_enemies_visible_against (VtAgent *agent, const VtTarget *const *targets, double limit)
{
  if (agent->body->senses.spotted == VT_NO_BOT)
    return 0;
  return limit < 1 ? 1 : vt_noticing_count_visible (agent->match, agent->bot, limit);
}

static double
read_enemies_visible (VtAgent *agent, const VtTarget *const *targets)
{
  return read_enemies_visible_against (agent, targets, INFINITY);
}

static double
read_enemies_heard (VtAgent *agent, const VtTarget *const *targets)
{
  return vt_noticing_count_heard (agent->match, agent->bot);
}

static double
read_enemies_known (VtAgent *agent, const VtTarget *const *targets)
{
  return agent->side->n_known;
}

static double
read_enemy_distance (VtAgent *agent, const VtTarget *const *targets)
{
  const VtSenses *senses = &agent->body->senses;

  return senses->nearest_known != VT_NO_BOT ? sqrt (senses->known_squared) : NAN;
}

static double
read_enemy_health (VtAgent *agent, const VtTarget *const *targets)
{
  int enemy = agent->body->senses.nearest_known;

  return enemy != VT_NO_BOT ? (double) agent->match->bodies[enemy].last_known.health : NAN;
}

static double
read_allies_near (VtAgent *agent, const VtTarget *const *targets)
{
  const VtTeamState *own = agent->side;
  VtPoint position = agent->self->position;
  double range = agent->match->setup.settings.near_range;
  guint count = 0;

  for (guint i = 0; i < own->n_alive; i++)
    count += vt_point_distance_squared (position, agent->match->bots[own->alive[i]].position)
             <= range * range;
  return count - 1;
}

static double
read_allies_alive (VtAgent *agent, const VtTarget *const *targets)
{
  return agent->side->n_alive;
}

static double
read_enemies_alive (VtAgent *agent, const VtTarget *const *targets)
{
  return agent->match->teams[vt_team_other (agent->self->team)].n_alive;
}

static double
read_team_has_flag (VtAgent *agent, const VtTarget *const *targets)
{
  return vt_match_has_flag (agent->match, agent->self->team);
}

static double
read_enemy_has_flag (VtAgent *agent, const VtTarget *const *targets)
{
  return vt_match_has_flag (agent->match, vt_team_other (agent->self->team));
}

static double
read_flag_distance_against (VtAgent *agent, const VtTarget *const *targets, double limit)
{
  return measure_path (agent, FLAG_MEMO, agent->self->position,
                       vt_match_guess_flag (agent->match, agent->bot), limit);
}

static double
read_flag_distance (VtAgent *agent, const VtTarget *const *targets)
{
  return read_flag_distance_against (agent, targets, INFINITY);
}

static double
read_base_distance_against (VtAgent *agent, const VtTarget *const *targets, double limit)
{
  return measure_path (agent, BASE_MEMO, agent->self->position,
                       agent->match->markers[agent->self->team], limit);
}

static double
read_base_distance (VtAgent *agent, const VtTarget *const *targets)
{
  return read_base_distance_against (agent, targets, INFINITY);
}

static double
read_distance_against (VtAgent *agent, const VtTarget *const *targets, double limit)
{
  VtLocation from, to;

  if (!vt_target_find (agent, targets[1], &from) || !vt_target_find (agent, targets[0], &to))
    return NAN;

  guint memo = FIRST_SHARED_MEMO + targets[0]->index % (VT_N_DISTANCE_MEMOS - FIRST_SHARED_MEMO);
  return measure_path (agent, memo, from.position, to.position, limit);
}

static double
read_distance (VtAgent *agent, const VtTarget *const *targets)
{
  return read_distance_against (agent, targets, INFINITY);
}

static double
read_dug_in (VtAgent *agent, const VtTarget *const *targets)
{
  return vt_match_is_dug_in (agent->match, agent->bot);
}

static double
read_flag_known (VtAgent *agent, const VtTarget *const *targets)
{
  return agent->side->flag.is_known;
}

static double
read_lead (VtAgent *agent, const VtTarget *const *targets)
{
  const guint *captures = agent->match->flag.captures;

  return (double) captures[agent->self->team] - captures[vt_team_other (agent->self->team)];
}

/* Finds the first @count of @targets; FALSE if one is missing. */
static gboolean
find_points (VtAgent *agent, const VtTarget *const *targets, guint count, VtPoint *points)
{
  VtLocation location;

  for (guint i = 0; i < count; i++)
    {
      if (!vt_target_find (agent, targets[i], &location))
        return FALSE;
      points[i] = location.position;
    }
  return TRUE;
}

static double
read_in_sight (VtAgent *agent, const VtTarget *const *targets)
{
  VtPoint at[2];

  return find_points (agent, targets, 2, at)
         && vt_point_distance (at[1], at[0]) <= agent->match->setup.settings.sight_range
         && vt_sight_is_clear (agent->match->sight, at[1], at[0]);
}

static double
read_light (VtAgent *agent, const VtTarget *const *targets)
{
  VtPoint at;

  if (!find_points (agent, targets, 1, &at))
    return NAN;
  return agent->lit_spot != NULL && vt_point_equal (at, agent->lit_spot->position)
             ? agent->lit_spot->light
             : vt_space_light_at (agent->match->setup.space, agent->match->sun, at);
}

static double
read_shelter (VtAgent *agent, const VtTarget *const *targets)
{
  VtPoint at[2];

  return find_points (agent, targets, 2, at)
             ? vt_space_shelter (agent->match->setup.space, at[0], at[1])
             : NAN;
}

static double
read_angle_against (VtAgent *agent, const VtTarget *const *targets, double limit)
{
  VtPoint at[3];

  if (!find_points (agent, targets, 3, at) || vt_point_equal (at[0], at[1])
      || vt_point_equal (at[2], at[1]))
    return NAN;

  VtPoint a = vt_point_sub (at[0], at[1]), b = vt_point_sub (at[2], at[1]);
  VtPoint turn = vt_point (vt_point_dot (a, b), fabs (vt_point_cross (a, b)));
  double rough = vt_direction_to_rough_degrees (turn);

  return limit < INFINITY && fabs (rough - limit) > VT_ROUGH_DEGREES
             ? rough
             : vt_direction_to_degrees (turn);
}

static double
read_angle (VtAgent *agent, const VtTarget *const *targets)
{
  return read_angle_against (agent, targets, INFINITY);
}

static double
read_width (VtAgent *agent, const VtTarget *const *targets)
{
  const VtSkeletonNode *node = find_node (agent, targets[0]);

  return node != NULL ? node->width : NAN;
}

static double
read_curvature (VtAgent *agent, const VtTarget *const *targets)
{
  const VtSkeletonNode *node = find_node (agent, targets[0]);

  return node != NULL ? node->curvature : NAN;
}

static double
read_connectivity (VtAgent *agent, const VtTarget *const *targets)
{
  const VtSkeletonNode *node = find_node (agent, targets[0]);

  return node != NULL ? (double) node->connectivity : NAN;
}

static double
read_openness (VtAgent *agent, const VtTarget *const *targets)
{
  VtLocation location;

  return vt_target_find (agent, targets[0], &location)
             ? vt_space_openness_at (agent->match->setup.space, location.position)
             : NAN;
}

static double
read_chokepoint_distance (VtAgent *agent, const VtTarget *const *targets)
{
  return vt_space_chokepoint_distance (agent->match->setup.space, agent->self->position);
}

/* clang-format off */
static const VtSensorWord sensors[] = {
  { "health", N_("The bot’s health, from 100 down to 1"),
    read_health, VT_VALUE_NUMBER, .low = 1, .high = VT_FULL_HEALTH,
    .typical_low = 10, .typical_high = 90 },
  { "bot_number", N_("The bot’s number in its team, from 1"),
    read_bot_number, VT_VALUE_NUMBER, .low = 1, .high = INFINITY,
    .typical_low = 1, .typical_high = 8 },
  { "rank",
    N_("Its number among the team’s living bots, so that roles pass on when "
       "one dies"),
    read_rank, VT_VALUE_NUMBER, .low = 1, .high = INFINITY,
    .typical_low = 1, .typical_high = 8 },
  { "state", N_("The state that it was in during the last tick"),
    read_state, VT_VALUE_STATE },
  { "state_time", N_("Seconds since it entered that state"),
    read_state_time, VT_VALUE_NUMBER,
    .typical_low = 1, .typical_high = 15 },
  { "time", N_("Seconds since the start"),
    read_time, VT_VALUE_NUMBER,
    .typical_low = 2, .typical_high = 60 },
  { "time_left", N_("Seconds until the time limit"),
    read_time_left, VT_VALUE_NUMBER,
    .typical_low = 10, .typical_high = 120 },
  { "arrived", N_("Whether it has reached the target of the rule that was last in force"),
    read_arrived, VT_VALUE_TRUTH, .counts_with = VT_FACT_ARRIVED },
  { "carrying_flag", N_("Whether this bot has the flag"),
    read_carrying_flag, VT_VALUE_TRUTH, .counts_with = VT_FACT_CARRYING_FLAG },
  { "under_fire", N_("Whether it was shot at in the last 1.5 seconds"),
    read_under_fire, VT_VALUE_TRUTH, .counts_with = VT_FACT_UNDER_FIRE },
  { "dug_in", N_("Whether it has camped still and in peace for 2 seconds"),
    read_dug_in, VT_VALUE_TRUTH, .counts_with = VT_FACT_DUG_IN, .is_recent = TRUE },
  { "enemies_visible", N_("Enemies that this bot sees"),
    read_enemies_visible, VT_VALUE_NUMBER, .read_against = read_enemies_visible_against,
    .counts_with = VT_FACT_SEES_ENEMY, .typical_low = 0, .typical_high = 4 },
  { "enemies_heard", N_("Enemies whose steps or shots this bot hears"),
    read_enemies_heard, VT_VALUE_NUMBER,
    .typical_low = 0, .typical_high = 3 },
  { "enemies_known", N_("Enemies that the team has seen or heard lately"),
    read_enemies_known, VT_VALUE_NUMBER, .counts_with = VT_FACT_KNOWS_ENEMY,
    .typical_low = 0, .typical_high = 5 },
  { "enemy_distance", N_("Metres in a straight line to the nearest enemy that the team remembers"),
    read_enemy_distance, VT_VALUE_NUMBER, .known_with = VT_FACT_KNOWS_ENEMY,
    .typical_low = 3, .typical_high = 40 },
  { "enemy_health", N_("That enemy’s health when it was last seen"),
    read_enemy_health, VT_VALUE_NUMBER, .low = 1, .high = VT_FULL_HEALTH,
    .known_with = VT_FACT_KNOWS_ENEMY, .typical_low = 10, .typical_high = 90 },
  { "allies_near", N_("Team-mates within near_range, in a straight line"),
    read_allies_near, VT_VALUE_NUMBER,
    .typical_low = 0, .typical_high = 5 },
  { "allies_alive", N_("Living bots of this team, this one included"),
    read_allies_alive, VT_VALUE_NUMBER, .low = 1, .high = INFINITY,
    .typical_low = 1, .typical_high = 8 },
  { "enemies_alive", N_("Living bots of the other team"),
    read_enemies_alive, VT_VALUE_NUMBER,
    .typical_low = 1, .typical_high = 8 },
  { "team_has_flag", N_("Whether a bot of this team has the flag"),
    read_team_has_flag, VT_VALUE_TRUTH, .counts_with = VT_FACT_TEAM_HAS_FLAG },
  { "enemy_has_flag", N_("Whether an enemy has the flag"),
    read_enemy_has_flag, VT_VALUE_TRUTH, .counts_with = VT_FACT_ENEMY_HAS_FLAG },
  { "flag_known", N_("Whether the team has found out where the flag is"),
    read_flag_known, VT_VALUE_TRUTH, .counts_with = VT_FACT_FLAG_KNOWN, .is_recent = TRUE },
  { "lead", N_("This team’s captures, less the other’s"),
    read_lead, VT_VALUE_NUMBER, .low = -INFINITY, .high = INFINITY, .is_recent = TRUE,
    .typical_low = -1, .typical_high = 1 },
  { "flag_distance", N_("Metres by path to the flag"),
    read_flag_distance, VT_VALUE_NUMBER, .read_against = read_flag_distance_against,
    .typical_low = 3, .typical_high = 60 },
  { "base_distance", N_("Metres by path to this team’s base"),
    read_base_distance, VT_VALUE_NUMBER, .read_against = read_base_distance_against,
    .typical_low = 3, .typical_high = 60 },
  { "distance", N_("Metres by path to a target, or between two"),
    read_distance, VT_VALUE_NUMBER, 1, 2, .read_against = read_distance_against,
    .typical_low = 3, .typical_high = 60 },
  { "in_sight", N_("Whether a target is within sight range with no wall in between, from "
                   "here or from a second one"),
    read_in_sight, VT_VALUE_TRUTH, 1, 2, .spatial = TRUE },
  { "width", N_("Width of the passage in metres, here or at a target"),
    read_width, VT_VALUE_NUMBER, 0, 1, .spatial = TRUE,
    .typical_low = 2, .typical_high = 20 },
  { "curvature", N_("How sharply the passage bends, in 1/m, here or at a target"),
    read_curvature, VT_VALUE_NUMBER, 0, 1, .spatial = TRUE,
    .typical_low = 0, .typical_high = 0.3 },
  { "connectivity",
    N_("Ways out, here or at a target: 1 in a blind branch, 2 along a "
       "passage, 3 or more at a junction"),
    read_connectivity, VT_VALUE_NUMBER, 0, 1, .spatial = TRUE,
    .typical_low = 1, .typical_high = 4 },
  { "openness", N_("Square metres visible from here, or from a target"),
    read_openness, VT_VALUE_NUMBER, 0, 1, .spatial = TRUE,
    .typical_low = 50, .typical_high = 1500 },
  { "light", N_("From 0 in full shade to 1 in the sun, here or at a target"),
    read_light, VT_VALUE_NUMBER, 0, 1, .spatial = TRUE, .low = 0, .high = 1, .is_recent = TRUE,
    .typical_low = 0.1, .typical_high = 0.9 },
  { "shelter", N_("How much of a bot at the first target is hidden from the second, 0 to 1"),
    read_shelter, VT_VALUE_NUMBER, 2, 2, .spatial = TRUE, .low = 0, .high = 1, .is_recent = TRUE,
    .typical_low = 0.1, .typical_high = 0.7 },
  { "angle", N_("The angle at the second of three targets, 0 to 180 degrees"),
    read_angle, VT_VALUE_NUMBER, 3, 3, .spatial = TRUE, .low = 0, .high = 180, .is_recent = TRUE,
    .read_against = read_angle_against, .typical_low = 30, .typical_high = 150 },
  { "chokepoint_distance", N_("Metres by path to the nearest chokepoint"),
    read_chokepoint_distance, VT_VALUE_NUMBER, 0, 0, .spatial = TRUE,
    .typical_low = 2, .typical_high = 25 },
};
/* clang-format on */

const VtSensorWord *
vt_sensors_list (guint *count)
{
  *count = G_N_ELEMENTS (sensors);
  return sensors;
}
