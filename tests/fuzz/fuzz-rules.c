/* Rule files: parsing, that compiled code and explanations agree on whatever parses, and that an
 * edit which changes nothing changes no byte. Its last comment is also tried as a condition for
 * Find. */

#include <math.h>

#include "base/vt-random.h"
#include "fuzz.h"
#include "rules/vt-place.h"
#include "rules/vt-rule-edits.h"
#include "sim/vt-words.h"

static double
read_anything (VtAgent *agent, const VtTarget *const *targets)
{
  return targets[1] != NULL ? NAN : targets[0] != NULL ? targets[0]->index : 1;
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
  return rule->target->word == NULL ? rule->target : NULL;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  VtVocabulary vocabulary = *vt_game_vocabulary ();
  g_autofree VtSensorWord *sensors =
      g_memdup2 (vocabulary.sensors, vocabulary.n_sensors * sizeof *sensors);

  for (guint i = 0; i < vocabulary.n_sensors; i++)
    sensors[i].read = read_anything;
  vocabulary.sensors = sensors;
  vocabulary.place = &(VtTargetWord){ "place" };
  vocabulary.spot = &(VtTargetWord){ "spot" };
  vocabulary.since = vocabulary.count = vocabulary.rank_by = read_slot;
  vocabulary.has_waypoints = vocabulary.has_facing = TRUE;
  vocabulary.draw = draw;
  vocabulary.find_missing = find_missing;

  g_autoptr (GError) error = NULL;
  g_autoptr (VtRules) rules = vt_rules_parse ("f", (const char *) data, size, &vocabulary, &error);
  if (rules == NULL)
    {
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      return 0;
    }

  const VtRule *rule = vt_rules_decide (rules, NULL, NULL);
  g_autoptr (VtExplanation) explanation = vt_rules_explain (rules, NULL, NULL);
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
    g_assert_cmpint (vt_place_accepts (places[i], NULL), ==,
                     vt_place_find_rejection (places[i], NULL) < 0);

  g_autoptr (GPtrArray) nodes = vt_syntax_list_nodes (vt_rules_get_syntax (rules));
  if (nodes->len > 1)
    {
      const VtSyntax *node = nodes->pdata[1 + size % (nodes->len - 1)];
      g_autoptr (VtRules) same = vt_rules_edit_replace (rules, node, node, NULL);
      g_assert_cmpstr (vt_rules_get_text (same), ==, vt_rules_get_text (rules));
    }
  return 0;
}
