#include "toy-game.h"

#include <math.h>

#define DEFINE_SENSOR(field)                                                                       \
  static double read_##field (VtAgent *agent, const VtTarget *const *targets)                      \
  {                                                                                                \
    agent->reads++;                                                                                \
    return agent->field;                                                                           \
  }

DEFINE_SENSOR (health)
DEFINE_SENSOR (width)
DEFINE_SENSOR (range)
DEFINE_SENSOR (armed)
DEFINE_SENSOR (state)

gboolean
toy_find (VtAgent *agent, const VtTarget *target, VtLocation *location)
{
  location->x = g_str_equal (target->text, "flag") ? TOY_FLAG_X : 0;
  if (target->word != NULL && target->word->find != NULL)
    return target->word->find (agent, target, location);
  return agent->has_enemy || !g_str_equal (target->text, "enemy");
}

static gboolean
find_spot (VtAgent *agent, const VtTarget *target, VtLocation *location)
{
  location->x = agent->spot;
  return TRUE;
}

static gboolean
find_place (VtAgent *agent, const VtTarget *target, VtLocation *location)
{
  const VtPlace *place = target->place;
  double outer = agent->spot, best = NAN;
  VtLocation centre;

  if (!toy_find (agent, place->centre, &centre))
    return FALSE;
  for (int step = -(int) place->radius; step <= place->radius; step++)
    {
      agent->spot = centre.x + step;
      if (vt_place_accepts (place, agent) && !(vt_place_score (place, agent) <= best))
        {
          best = vt_place_score (place, agent);
          location->x = agent->spot;
        }
    }
  agent->spot = outer;
  return !isnan (best);
}

/* How far it is from the first target to the second, and on to any third. */
static double
read_gap (VtAgent *agent, const VtTarget *const *targets)
{
  VtLocation at[VT_MAX_SENSOR_TARGETS];
  double gap = 0;

  for (guint i = 0; i < VT_MAX_SENSOR_TARGETS && targets[i] != NULL; i++)
    if (!toy_find (agent, targets[i], &at[i]))
      return NAN;
    else if (i > 0)
      gap += fabs (at[i].x - at[i - 1].x);
  return gap;
}

void
toy_remember (const VtRules *rules, VtAgent *agent)
{
  guint count;
  const VtRuleSlot *const *slots = vt_rules_get_memories (rules, &count);

  for (guint i = 0; i < count; i++)
    if (vt_expression_evaluate (slots[i]->argument, agent) != 0)
      agent->held_until[i] = agent->second + 1;
}

static double
read_since (VtAgent *agent, const VtRuleSlot *slot)
{
  guint64 until = agent->held_until[slot->index];
  return until > 0 ? (double) (agent->second + 1 - until) : NAN;
}

static double
read_count (VtAgent *agent, const VtRuleSlot *slot)
{
  double count = agent->team == NULL ? vt_expression_evaluate (slot->argument, agent) : 0;

  for (guint i = 0; i < agent->team_size; i++)
    count += vt_expression_evaluate (slot->argument, &agent->team[i]);
  return count;
}

static double
read_rank (VtAgent *agent, const VtRuleSlot *slot)
{
  double own = vt_expression_evaluate (slot->argument, agent), rank = 1;

  for (guint i = 0; i < agent->team_size; i++)
    rank += vt_expression_evaluate (slot->argument, &agent->team[i]) < own;
  return rank;
}

static const VtSensorWord sensors[] = {
  { "health", "", read_health, VT_VALUE_NUMBER, .low = 1, .high = 100 },
  { "width", "", read_width, VT_VALUE_NUMBER, 0, 1 },
  { "distance", "", read_range, VT_VALUE_NUMBER, 1, 2 },
  { "armed", "", read_armed, VT_VALUE_TRUTH },
  { "state", "", read_state, VT_VALUE_STATE },
  { "gap", "", read_gap, VT_VALUE_NUMBER, 2, 3, .is_recent = TRUE },
};

static const VtTargetWord targets[] = {
  { "enemy" },
  { "here", .always_exists = TRUE },
  { "flag", .always_exists = TRUE },
  { "cover", .is_kind_of_place = TRUE },
};

static const VtStateWord states[] = {
  { "attack", "", "enemy" },
  { "flee", "", "cover", TRUE, TRUE },
  { "camp", "", "here" },
};

static const VtRouteWord routes[] = { { "shortest" }, { "hidden" } };

static double
draw (VtAgent *agent, guint64 salt)
{
  return vt_hash_to_unit (vt_hash_mix (agent->second, salt));
}

static const VtTarget *
find_missing (VtAgent *agent, const VtRule *rule)
{
  VtLocation location;
  return toy_find (agent, rule->target, &location) ? NULL : rule->target;
}

const VtVocabulary *
toy_vocabulary (void)
{
  static const VtTargetWord place = { "place", "", find_place }, spot = { "spot", "", find_spot };
  static const VtVocabulary vocabulary = {
    sensors,
    G_N_ELEMENTS (sensors),
    targets,
    G_N_ELEMENTS (targets),
    states,
    G_N_ELEMENTS (states),
    routes,
    G_N_ELEMENTS (routes),
    draw,
    find_missing,
    .has_waypoints = TRUE,
    .has_facing = TRUE,
    .place = &place,
    .spot = &spot,
    .since = read_since,
    .count = read_count,
    .rank_by = read_rank,
  };
  return &vocabulary;
}

VtRules *
toy_parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  VtRules *rules = vt_rules_parse ("t.rules", text, strlen (text), toy_vocabulary (), &error);

  g_assert_no_error (error);
  return rules;
}

/* In a pattern, N stands for a number and B for a truth value. */
void
toy_append_random (GString *text, VtRandom *random, char type, guint depth, guint n_lets)
{
  static const char *const numbers[] = {
    "health",  "width",     "distance(flag)", "2",         "0",      "(N + N - N)", "(N * N)",
    "(N / N)", "min(N, N)", "-(N)",           "max(N, N)", "abs(N)", "count(B)",
  };
  static const char *const truths[] = {
    "armed",   "true",    "width < 2", "health >= 1", "chance(0.5)", "(B and B and B)", "(B or B)",
    "(not B)", "(N < N)", "(N != N)",  "((B) = (B))", "chance(N)",   "rank_by(N) = 1",
  };
  guint choice = vt_random_below (random, depth > 0 ? G_N_ELEMENTS (numbers) : 5);

  if (n_lets > 0 && vt_random_below (random, 4) == 0)
    {
      g_string_append_printf (text, "%c%u", type, vt_random_below (random, n_lets));
      return;
    }
  for (const char *c = (type == 'N' ? numbers : truths)[choice]; *c != '\0'; c++)
    if (*c == 'N' || *c == 'B')
      toy_append_random (text, random, *c, depth - 1, n_lets);
    else
      g_string_append_c (text, *c);
}
