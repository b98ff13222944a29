/* Rule files: parsing, and that compiled code and explanations agree on whatever parses. */

#include <math.h>

#include "base/vt-random.h"
#include "fuzz.h"
#include "rules/vt-explanation.h"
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
  return 0;
}
