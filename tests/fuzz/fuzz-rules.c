/* Rule files: parsing, that compiled code and explanations agree on whatever parses, and that an
 * edit which changes nothing changes no byte. Its last comment is also tried as a condition for
 * Find. */

#include <math.h>

#include "base/vt-random.h"
#include "fuzz.h"
#include "rules/vt-place.h"
#include "rules/vt-rule-edits.h"
#include "sim/vt-words.h"

/* The game is only its facts, which differ from input to input. Sensors and targets agree with
 * them, as vt-vocabulary.h asks. */
struct _VtAgent
{
  guint32 facts;
};

static guint32
read_facts (VtAgent *agent)
{
  return agent->facts;
}

static gboolean
is_missing (VtAgent *agent, const VtTarget *target)
{
  return target->word == NULL || (target->word->exists_with & ~agent->facts) != 0;
}

static double
read_anything (VtAgent *agent, const VtTarget *const *targets)
{
  if (targets[0] == NULL)
    return 1;
  return targets[1] != NULL || is_missing (agent, targets[0]) ? NAN : targets[0]->index;
}

static double
read_anything_against (VtAgent *agent, const VtTarget *const *targets, double limit)
{
  return read_anything (agent, targets);
}

static double
read_zero (VtAgent *agent, const VtTarget *const *targets)
{
  return 0;
}

static double
read_unknown (VtAgent *agent, const VtTarget *const *targets)
{
  return NAN;
}

static void
fake_sensor (VtSensorWord *sensor, guint32 facts)
{
  if (sensor->counts_with & ~facts)
    sensor->read = read_zero;
  else if (sensor->known_with & ~facts)
    sensor->read = read_unknown;
  else
    sensor->read = read_anything;
  if (sensor->read_against != NULL)
    sensor->read_against = sensor->read == read_anything ? read_anything_against : NULL;
}

static double
draw (VtAgent *agent, guint64 salt)
{
  return vt_hash_to_unit (salt);
}

static double
read_slot (VtAgent *agent, const VtRuleSlot *slot)
{
  return slot->index;
}

static const VtTarget *
find_missing (VtAgent *agent, const VtRule *rule)
{
  return is_missing (agent, rule->target) ? rule->target : NULL;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  VtAgent agent = { vt_hash_mix (0, size) };
  VtVocabulary vocabulary = *vt_game_vocabulary ();
  g_autofree VtSensorWord *sensors =
      g_memdup2 (vocabulary.sensors, vocabulary.n_sensors * sizeof *sensors);

  for (guint i = 0; i < vocabulary.n_sensors; i++)
    fake_sensor (&sensors[i], agent.facts);
  vocabulary.sensors = sensors;
  vocabulary.place = &(VtTargetWord){ "place" };
  vocabulary.spot = &(VtTargetWord){ "spot" };
  vocabulary.since = vocabulary.count = vocabulary.rank_by = read_slot;
  vocabulary.has_waypoints = vocabulary.has_facing = TRUE;
  vocabulary.read_facts = read_facts;
  vocabulary.draw = draw;
  vocabulary.find_missing = find_missing;

  g_autoptr (GError) error = NULL;
  g_autoptr (VtRules) rules = vt_rules_parse ("f", (const char *) data, size, &vocabulary, &error);
  if (rules == NULL)
    {
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      return 0;
    }

  const VtRule *rule = vt_rules_decide (rules, &agent, NULL);
  g_autoptr (VtExplanation) explanation = vt_rules_explain (rules, &agent, NULL);
  g_assert_cmpuint (explanation->rule_line, ==, rule != NULL ? rule->line : 0);

  g_autofree char *text = g_strchomp (g_strndup ((const char *) data, size));
  const char *comment = strrchr (text, '#');
  g_autoptr (VtRules) condition =
      comment != NULL ? vt_rules_parse_condition ("c", comment + 1, rules, &vocabulary, NULL)
                      : NULL;
  g_assert_true (condition == NULL || vt_rules_get_condition (condition) != NULL);

  guint count;
  const VtPlace *const *places = vt_rules_get_places (rules, &count);
  for (guint i = 0; i < count; i++)
    g_assert_cmpint (vt_place_accepts (places[i], &agent), ==,
                     vt_place_find_rejection (places[i], &agent) < 0);

  g_autoptr (GPtrArray) nodes = vt_syntax_list_nodes (vt_rules_get_syntax (rules));
  if (nodes->len > 1)
    {
      const VtSyntax *node = nodes->pdata[1 + size % (nodes->len - 1)];
      g_autoptr (VtRules) same = vt_rules_edit_replace (rules, node, node, NULL);
      g_assert_cmpstr (vt_rules_get_text (same), ==, vt_rules_get_text (rules));
    }
  return 0;
}
