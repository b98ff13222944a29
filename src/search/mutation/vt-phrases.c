#include "search/mutation/vt-phrases.h"

#include <math.h>

#include "search/mutation/vt-ast.h"
#include "search/mutation/vt-donors.h"

/* A test is worth trying if it splits the samples at least so unevenly. */
#define RAREST_SHARE 0.03
#define FEWEST_SAMPLES 12
#define TRIES 8

#define CHOOSE(phraser, ...)                                                                       \
  vt_phraser_choose (phraser, (const double[]){ __VA_ARGS__ },                                     \
                     G_N_ELEMENTS (((const double[]){ __VA_ARGS__ })))

#define ONE_OF(phraser, ...)                                                                       \
  ((const double[]){ __VA_ARGS__ })[vt_random_below (                                              \
      (phraser)->random, G_N_ELEMENTS (((const double[]){ __VA_ARGS__ })))]

/* No call below takes two random arguments, since C leaves their order to the compiler. */

static gboolean
allows (const VtPhraser *phraser, const char *word)
{
  return vt_lexicon_allows (phraser->lexicon, word);
}

double
vt_phrase_round (double number)
{
  static const double steps[] = { 1, 1.5, 2, 2.5, 3, 4, 5, 6, 7, 8, 10 };
  double size = fabs (number), best = 1, up = 1, down = 1;

  if (size < 0.001 || !isfinite (size))
    return 0;
  while (size >= 10 * up)
    up *= 10;
  while (size * down < 1)
    down *= 10;
  for (guint i = 1; i < G_N_ELEMENTS (steps); i++)
    if (fabs (steps[i] * up / down - size) < fabs (best * up / down - size))
      best = steps[i];
  return copysign (best * up / down, number);
}

/* Targets */

static VtSyntax *
new_target (const char *word)
{
  return vt_ast_new (VT_SYNTAX_TARGET, word, NULL);
}

static VtSyntax *
plain_target (VtPhraser *phraser)
{
  return new_target (vt_donors_pick_name (phraser, phraser->lexicon->targets, VT_SYNTAX_TARGET));
}

/* What a place is to be sought around, for an action that has the target @goal. */
static VtSyntax *
landmark (VtPhraser *phraser, const VtSyntax *goal)
{
  while (goal != NULL && goal->n_children > 0)
    goal = goal->children[goal->n_children - 1];
  if (goal != NULL && goal->kind != VT_SYNTAX_PLACE_NAME && vt_phraser_chance (phraser, 0.7))
    return vt_syntax_ref (goal);
  return plain_target (phraser);
}

static VtSyntax *
kind_of_place (VtPhraser *phraser, const VtSyntax *goal)
{
  const char *kind =
      vt_donors_pick_name (phraser, phraser->lexicon->kinds_of_place, VT_SYNTAX_TARGET);
  guint n_landmarks = CHOOSE (phraser, 4, 4, 2);
  VtSyntax *landmarks[2];

  if (n_landmarks == 2)
    landmarks[0] = plain_target (phraser);
  if (n_landmarks > 0)
    landmarks[n_landmarks - 1] = landmark (phraser, goal);
  return vt_syntax_newv (VT_SYNTAX_TARGET, VT_VALUE_NUMBER, kind, landmarks, n_landmarks);
}

/* @sensor with its targets. In a place, the first is the spot and the second is mostly @centre. */
static VtSyntax *
reading (VtPhraser *phraser, const VtSensorWord *sensor, const VtSyntax *centre)
{
  VtSyntax *targets[VT_MAX_SENSOR_TARGETS];
  guint count = centre != NULL || vt_phraser_chance (phraser, 0.2) ? sensor->max_targets
                                                                   : sensor->min_targets;

  for (guint i = 0; i < count; i++)
    if (centre != NULL && i == 0)
      targets[i] = new_target (phraser->lexicon->vocabulary->spot->name);
    else if (centre != NULL && i == 1 && vt_phraser_chance (phraser, 0.5))
      targets[i] = vt_syntax_ref (centre);
    else if (i == 0 && count > 1 && vt_phraser_chance (phraser, 0.7))
      targets[i] = new_target ("here");
    else
      targets[i] = plain_target (phraser);
  return vt_syntax_newv (VT_SYNTAX_SENSOR, sensor->type, sensor->name, targets, count);
}

/* One of @type that takes at least @n_targets, or NULL. */
static const VtSensorWord *
pick_sensor (VtPhraser *phraser, VtValueType type, guint n_targets)
{
  g_autoptr (GPtrArray) fitting = g_ptr_array_new ();

  for (guint i = 0; i < phraser->lexicon->sensors->len; i++)
    {
      VtSensorWord *sensor = phraser->lexicon->sensors->pdata[i];

      if (sensor->type == type && sensor->max_targets >= n_targets)
        g_ptr_array_add (fitting, sensor);
    }
  return fitting->len > 0 ? vt_phraser_pick (phraser, fitting) : NULL;
}

static VtSyntax *
negate (VtSyntax *test)
{
  return vt_syntax_new (VT_SYNTAX_PREFIX, VT_VALUE_TRUTH, "not", test, NULL);
}

/* The spot around a landmark that is best by one measure, mostly among those that pass a test with
 * it: the most sheltered within sight of the flag, say. It is named for the measure. */
static VtSyntax *
own_place (VtPhraser *phraser, const VtSyntax *goal)
{
  const VtSensorWord *measure = pick_sensor (phraser, VT_VALUE_NUMBER, 1);
  const VtSensorWord *test = pick_sensor (phraser, VT_VALUE_TRUTH, 2);

  if (measure == NULL)
    return plain_target (phraser);

  VtSyntax *parts[4] = { vt_syntax_new_number (ONE_OF (phraser, 4, 6, 8, 10, 15, 20)) };
  guint count = 1;
  const VtSyntax *centre = parts[count++] = landmark (phraser, goal);
  if (test != NULL && vt_phraser_chance (phraser, 0.7))
    {
      VtSyntax *passes = vt_syntax_new (VT_SYNTAX_SENSOR, VT_VALUE_TRUTH, test->name,
                                        new_target (phraser->lexicon->vocabulary->spot->name),
                                        vt_syntax_ref (centre), NULL);

      parts[count++] = vt_ast_new (VT_SYNTAX_CLAUSE, "where",
                                   vt_phraser_chance (phraser, 0.15) ? negate (passes) : passes);
    }
  const char *end = vt_phraser_chance (phraser, 0.5) ? "least" : "most";
  parts[count++] = vt_ast_new (VT_SYNTAX_CLAUSE, end, reading (phraser, measure, centre));

  g_autofree char *name = g_strdup_printf ("%s_spot", measure->name);
  for (guint n = 2; vt_ast_find_definition (phraser->rules, name) != NULL; n++)
    {
      g_free (name);
      name = g_strdup_printf ("%s_spot_%u", measure->name, n);
    }
  g_clear_pointer (&phraser->place, vt_syntax_unref);
  phraser->place = vt_syntax_newv (VT_SYNTAX_PLACE, VT_VALUE_NUMBER, name, parts, count);
  return vt_ast_new (VT_SYNTAX_PLACE_NAME, name, NULL);
}

/* How many sorts of place there are to choose from: kinds of place, and the file's own. */
static guint
count_sorts_of_place (const VtPhraser *phraser)
{
  return (phraser->lexicon->kinds_of_place->len > 0) + allows (phraser, "place");
}

static VtSyntax *
any_place (VtPhraser *phraser, const VtSyntax *goal)
{
  if (CHOOSE (phraser, phraser->lexicon->kinds_of_place->len > 0, allows (phraser, "place")) == 0)
    return kind_of_place (phraser, goal);
  return own_place (phraser, goal);
}

/* Tests */

static VtSyntax *
compare (VtSyntax *left, const char *sign, double number)
{
  return vt_syntax_new (VT_SYNTAX_COMPARISON, VT_VALUE_TRUTH, sign, left,
                        vt_syntax_new_number (number), NULL);
}

/* What @sensor read while the phraser's rule was in force, or under any rule if that was seldom. */
static GArray *
list_readings (const VtPhraser *phraser, const VtSensorWord *sensor)
{
  GArray *values = g_array_new (FALSE, FALSE, sizeof (double));
  GPtrArray *samples = phraser->notes->samples;

  for (guint line = phraser->line;; line = 0)
    {
      g_array_set_size (values, 0);
      for (guint i = 0; i < samples->len; i++)
        {
          const VtSensorSample *sample = samples->pdata[i];

          if (line == 0 || sample->line == line)
            g_array_append_val (values,
                                sample->values[sensor - phraser->lexicon->vocabulary->sensors]);
        }
      if (line == 0 || values->len >= FEWEST_SAMPLES)
        return values;
    }
}

static gboolean
splits (const GArray *values, gboolean above, double threshold)
{
  guint holds = 0;

  for (guint i = 0; i < values->len; i++)
    holds += above ? g_array_index (values, double, i) > threshold
                   : g_array_index (values, double, i) < threshold;
  return MIN (holds, values->len - holds) > RAREST_SHARE * values->len;
}

/* A threshold is a quantile of what the sensor read, rounded, or else lies in its typical range.
 * NULL if the test would nearly always come out the same. */
static VtSyntax *
try_sensor_test (VtPhraser *phraser, gboolean insist)
{
  const VtSensorWord *sensor = vt_phraser_pick (phraser, phraser->lexicon->sensors);
  g_autoptr (VtSyntax) left = reading (phraser, sensor, NULL);
  g_autoptr (GArray) values = list_readings (phraser, sensor);
  gboolean is_sampled = left->n_children == 0 && values->len >= FEWEST_SAMPLES && !insist;
  gboolean above = vt_phraser_chance (phraser, 0.5);

  if (sensor->type == VT_VALUE_STATE)
    {
      const VtStateWord *state = vt_phraser_pick (phraser, phraser->lexicon->states);

      return vt_syntax_new (VT_SYNTAX_COMPARISON, VT_VALUE_TRUTH, "=", g_steal_pointer (&left),
                            vt_syntax_new (VT_SYNTAX_CONSTANT, VT_VALUE_STATE, state->name, NULL),
                            NULL);
    }
  if (sensor->type == VT_VALUE_TRUTH)
    {
      if (is_sampled && !splits (values, TRUE, 0))
        return NULL;
      return above ? g_steal_pointer (&left) : negate (g_steal_pointer (&left));
    }

  double threshold = vt_phrase_round (
      is_sampled ? g_array_index (values, double, vt_random_below (phraser->random, values->len))
                 : vt_random_range (phraser->random, sensor->typical_low, sensor->typical_high));
  if (!is_sampled && sensor->typical_high - sensor->typical_low >= 2)
    threshold = round (threshold) + 0.0; /* never -0 */
  if (is_sampled && !splits (values, above, threshold))
    return NULL;
  if (!above && threshold == 1 && sensor->typical_low == 0 && sensor->typical_high > 1)
    return compare (g_steal_pointer (&left), "=", 0);
  return compare (g_steal_pointer (&left), above ? ">" : "<", threshold);
}

static VtSyntax *
sensor_test (VtPhraser *phraser)
{
  VtSyntax *test = NULL;

  for (guint i = 0; test == NULL; i++)
    test = try_sensor_test (phraser, i == TRIES);
  return test;
}

static VtSyntax *
donor_test (VtPhraser *phraser)
{
  const VtRules *donor;
  const VtSyntax *test = vt_ast_get_condition (vt_donors_pick_rule (phraser, &donor, NULL));

  while (test != NULL && test->kind == VT_SYNTAX_LOGIC)
    test = test->children[vt_random_below (phraser->random, test->n_children)];

  VtSyntax *borrowed = test != NULL ? vt_donors_borrow (phraser, donor, test) : NULL;
  return borrowed != NULL ? borrowed : sensor_test (phraser);
}

static VtSyntax *
call (const char *function, VtSyntax *argument)
{
  return vt_syntax_new (VT_SYNTAX_FUNCTION, VT_VALUE_NUMBER, function, argument, NULL);
}

static VtSyntax *
rank_test (VtPhraser *phraser)
{
  const VtSensorWord *sensor = pick_sensor (phraser, VT_VALUE_NUMBER, 0);

  if (sensor == NULL)
    return sensor_test (phraser);

  VtSyntax *rank = call ("rank_by", reading (phraser, sensor, NULL));
  const char *sign = vt_phraser_chance (phraser, 0.5) ? "<=" : ">";
  return compare (rank, sign, ONE_OF (phraser, 1, 1, 2, 3));
}

VtSyntax *
vt_phrase_test (VtPhraser *phraser)
{
  VtSyntax *subject;

  switch (CHOOSE (phraser, 14, 4 * (phraser->donors->len > 0), allows (phraser, "since"),
                  allows (phraser, "count"), 1.5 * allows (phraser, "rank_by")))
    {
    case 0:
      return sensor_test (phraser);
    case 1:
      return donor_test (phraser);
    case 2:
      subject = call ("since", sensor_test (phraser));
      return compare (subject, "<", ONE_OF (phraser, 1, 2, 3, 5, 8));
    case 3:
      subject = call ("count", sensor_test (phraser));
      return compare (subject, ">=", ONE_OF (phraser, 1, 2, 3));
    default:
      return rank_test (phraser);
    }
}

/* Actions */

/* @state with @target, which is taken, and the later clauses of @old. Either may be NULL. */
static VtSyntax *
build_action (VtPhraser *phraser, const VtStateWord *state, VtSyntax *target, const VtSyntax *old)
{
  g_autoptr (GPtrArray) clauses = g_ptr_array_new ();

  if (target != NULL && target->n_children == 0 && target->kind == VT_SYNTAX_TARGET
      && g_str_equal (target->word, state->default_target))
    g_clear_pointer (&target, vt_syntax_unref);
  if (target != NULL)
    {
      const char *word = !state->minds_from ? vt_donors_find_little_word (phraser, state)
                         : vt_phraser_chance (phraser, state->runs_away ? 0.3 : 0.05) ? "from"
                                                                                      : "to";

      g_ptr_array_add (clauses, vt_ast_new (VT_SYNTAX_CLAUSE, word, target));
    }
  for (guint i = 0; old != NULL && i < old->n_children; i++)
    if (old->children[i] != vt_ast_get_goal (old))
      g_ptr_array_add (clauses, vt_syntax_ref (old->children[i]));
  return vt_syntax_newv (VT_SYNTAX_ACTION, VT_VALUE_NUMBER, state->name,
                         (VtSyntax **) clauses->pdata, clauses->len);
}

VtSyntax *
vt_phrase_action (VtPhraser *phraser)
{
  const VtStateWord *state = vt_phraser_pick (phraser, phraser->lexicon->states);
  const VtRules *donor;
  const VtSyntax *rule;
  VtSyntax *action;

  switch (CHOOSE (phraser, 2, 3, count_sorts_of_place (phraser), 4 * (phraser->donors->len > 0)))
    {
    case 0:
      return build_action (phraser, state, NULL, NULL);
    case 1:
      return build_action (phraser, state, plain_target (phraser), NULL);
    case 2:
      return build_action (phraser, state, any_place (phraser, NULL), NULL);
    default:
      rule = vt_donors_pick_rule (phraser, &donor, NULL);
      action = vt_donors_borrow (phraser, donor, vt_ast_get_action (rule));
      return action != NULL ? action : build_action (phraser, state, NULL, NULL);
    }
}

/* Where a clause stands in an action, in the order that the manual writes them. */
static guint
get_clause_rank (const VtSyntax *clause)
{
  if (g_str_equal (clause->word, "via"))
    return clause->children[0]->kind == VT_SYNTAX_ROUTE ? 1 : 2;
  return g_str_equal (clause->word, "facing") ? 3 : g_str_equal (clause->word, "for") ? 4 : 0;
}

/* @action with a clause of @word and @argument, in place of any that is of the same sort. */
static VtSyntax *
set_clause (const VtSyntax *action, const char *word, VtSyntax *argument)
{
  VtSyntax *clause = vt_ast_new (VT_SYNTAX_CLAUSE, word, argument);
  guint rank = get_clause_rank (clause), index = 0;

  for (guint i = 0; i < action->n_children; i++)
    {
      if (get_clause_rank (action->children[i]) == rank)
        return vt_syntax_splice (action, i, 1, clause);
      index += get_clause_rank (action->children[i]) < rank;
    }
  return vt_syntax_splice (action, index, 0, clause);
}

VtSyntax *
vt_phrase_hold_action (VtPhraser *phraser, const VtSyntax *action)
{
  return set_clause (action, "for", vt_syntax_new_number (ONE_OF (phraser, 1, 1, 2, 3, 5)));
}

VtSyntax *
vt_phrase_vary_action (VtPhraser *phraser, const VtSyntax *action)
{
  const VtLexicon *lexicon = phraser->lexicon;
  const VtStateWord *state = vt_lexicon_find_state (lexicon, action->word);
  const VtSyntax *clause = vt_ast_get_goal (action);
  g_autoptr (VtSyntax) goal =
      clause != NULL ? vt_syntax_ref (clause->children[0]) : new_target (state->default_target);
  gboolean has_via = allows (phraser, "via");
  guint n_sorts = count_sorts_of_place (phraser);

  switch (CHOOSE (phraser, 6, 2, 1.5 * n_sorts, 3 * (has_via && lexicon->routes->len > 0),
                  0.5 * has_via * n_sorts, allows (phraser, "facing"),
                  0.7 * allows (phraser, "for"), 0.5))
    {
    case 0:
      state = vt_phraser_pick (phraser, lexicon->states);
      if (vt_phraser_chance (phraser, clause != NULL ? 0.1 : 0.5))
        return build_action (phraser, state, NULL, action);
      return build_action (phraser, state, g_steal_pointer (&goal), action);
    case 1:
      return build_action (phraser, state, plain_target (phraser), action);
    case 2:
      if (vt_phraser_chance (phraser, 0.4))
        state = vt_phraser_pick (phraser, lexicon->states);
      return build_action (phraser, state, any_place (phraser, goal), action);
    case 3:
      return set_clause (
          action, "via",
          vt_ast_new (VT_SYNTAX_ROUTE,
                      vt_donors_pick_name (phraser, lexicon->routes, VT_SYNTAX_ROUTE), NULL));
    case 4:
      return set_clause (action, "via", any_place (phraser, goal));
    case 5:
      return set_clause (action, "facing", plain_target (phraser));
    case 6:
      return vt_phrase_hold_action (phraser, action);
    default:
      return vt_phrase_action (phraser);
    }
}

VtSyntax *
vt_phrase_vary_number (VtPhraser *phraser, const VtSyntax *statement)
{
  gboolean is_param = statement->kind == VT_SYNTAX_PARAM;
  g_autoptr (GPtrArray) numbers =
      vt_syntax_list_nodes (is_param ? statement->children[0] : statement);

  for (guint i = numbers->len; i-- > 0;)
    if (((VtSyntax *) numbers->pdata[i])->kind != VT_SYNTAX_NUMBER)
      g_ptr_array_remove_index (numbers, i);
  if (numbers->len == 0)
    return NULL;

  const VtSyntax *old = vt_phraser_pick (phraser, numbers);
  double number;
  if (is_param && statement->n_children == 3)
    number = vt_phrase_round (vt_random_range (phraser->random, statement->children[1]->number,
                                               statement->children[2]->number));
  else if (old->number == floor (old->number) && fabs (old->number) < 5)
    number = fmax (old->number + ONE_OF (phraser, -2, -1, -1, 1, 1, 2), 0);
  else
    number = vt_phrase_round (old->number * ONE_OF (phraser, 0.4, 0.6, 0.75, 1.3, 1.6, 2.2));
  if (old->number >= 1 && old->number == floor (old->number))
    number = round (number);
  return vt_ast_replace (statement, old, vt_syntax_new_number (number));
}
