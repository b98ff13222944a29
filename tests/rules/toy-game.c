#include "toy-game.h"

#include "base/vt-random.h"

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

static const VtSensorWord sensors[] = {
  { "health", "", read_health, VT_VALUE_NUMBER, .low = 1, .high = 100 },
  { "width", "", read_width, VT_VALUE_NUMBER, 0, 1 },
  { "distance", "", read_range, VT_VALUE_NUMBER, 1, 2 },
  { "armed", "", read_armed, VT_VALUE_TRUTH },
  { "state", "", read_state, VT_VALUE_STATE },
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
  return rule->target->word == &targets[0] && !agent->has_enemy ? rule->target : NULL;
}

const VtVocabulary *
toy_vocabulary (void)
{
  static const VtVocabulary vocabulary = {
    sensors, G_N_ELEMENTS (sensors), targets, G_N_ELEMENTS (targets), states, G_N_ELEMENTS (states),
    routes,  G_N_ELEMENTS (routes),  draw,    find_missing,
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
