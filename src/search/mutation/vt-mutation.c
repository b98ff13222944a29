#include "search/mutation/vt-mutation.h"

#include "search/mutation/vt-ast.h"
#include "search/mutation/vt-donors.h"

/* No edit makes a condition of more tests than this. */
#define MAX_TESTS 3

/* Beside its share of the time and the deaths, so that a rule which is seldom in force is tried. */
#define LEAST_WEIGHT 0.06

static VtSyntax *
get_rule (const VtRules *rules, guint index)
{
  guint count;
  const VtRule *list = vt_rules_get_rules (rules, &count);

  return index < count ? (VtSyntax *) vt_rules_find_statement (rules, list[index].line) : NULL;
}

static guint
count_rules (const VtRules *rules)
{
  guint count;

  vt_rules_get_rules (rules, &count);
  return count;
}

/* The index of a rule, or the number of rules for the time in which none fired. */
static guint
pick_rule (VtPhraser *phraser)
{
  guint count;
  const VtRule *rules = vt_rules_get_rules (phraser->rules, &count);
  g_autofree double *weights = g_new (double, count + 1);

  for (guint i = 0; i < count; i++)
    weights[i] = LEAST_WEIGHT + vt_play_notes_weigh (phraser->notes, rules[i].line);
  weights[count] = vt_play_notes_weigh (phraser->notes, 0);

  guint index = vt_phraser_choose (phraser, weights, count + 1);
  phraser->line = index < count ? rules[index].line : 0;
  return index;
}

static guint
count_tests (const VtSyntax *statement)
{
  guint count = statement->kind == VT_SYNTAX_LOGIC ? statement->n_children - 1 : 0;

  for (guint i = 0; i < statement->n_children; i++)
    count += count_tests (statement->children[i]);
  return count + (statement->kind == VT_SYNTAX_RULE);
}

/* Whether nobody would write @node: it has "true" in it, or the same target or test twice. */
static gboolean
is_silly (const VtSyntax *node)
{
  gboolean has_targets = node->kind == VT_SYNTAX_SENSOR || node->kind == VT_SYNTAX_TARGET;

  for (guint i = 0; i < node->n_children; i++)
    {
      if (is_silly (node->children[i]))
        return TRUE;
      for (guint j = 0; (has_targets || node->kind == VT_SYNTAX_LOGIC) && j < i; j++)
        if (vt_ast_equal (node->children[i], node->children[j]))
          return TRUE;
    }
  return node->kind == VT_SYNTAX_CONSTANT && node->type == VT_VALUE_TRUTH;
}

/* Makes an edit of @parts, with @new, which is taken, and any place that the phrases brought. */
static VtEdit *
finish (VtPhraser *phraser, VtEdit parts, VtSyntax *new)
{
  g_autoptr (VtSyntax) written = new;
  g_autoptr (VtSyntax) place = g_steal_pointer (&phraser->place);

  if (written == NULL || is_silly (written)
      || !vt_lexicon_allows_syntax (phraser->lexicon, written, parts.old)
      || count_tests (written) > MAX (MAX_TESTS, parts.old != NULL ? count_tests (parts.old) : 0))
    return NULL;
  if (place != NULL && vt_ast_names (written, place->word))
    parts.place = place;
  if (parts.place != NULL && !vt_ast_names (written, parts.place->word))
    parts.place = NULL;
  if (parts.place != NULL
      && (is_silly (parts.place)
          || !vt_lexicon_allows_syntax (phraser->lexicon, parts.place, NULL)))
    return NULL;
  parts.new = written;
  return vt_edit_copy (&parts);
}

static VtSyntax *
with_action (const VtSyntax *rule, VtSyntax *action)
{
  return vt_ast_replace (rule, vt_ast_get_action (rule), action);
}

static VtSyntax *
vary_condition (VtPhraser *phraser, const VtSyntax *rule)
{
  const VtSyntax *condition = vt_ast_get_condition (rule), *part = condition;

  if (condition == NULL)
    return NULL;
  if (condition->kind == VT_SYNTAX_LOGIC)
    part = condition->children[vt_random_below (phraser->random, condition->n_children)];

  guint way =
      vt_phraser_choose (phraser, (const double[]){ 6, 1.5, 2, 4 * (part != condition) }, 4);
  if (way == 3)
    return vt_ast_replace (rule, part, NULL);
  if (way != 0)
    phraser->line = 0;

  VtSyntax *test = vt_phrase_test (phraser);
  if (way == 2)
    return vt_ast_replace (rule, part, test);
  return vt_ast_replace (rule, condition,
                         vt_ast_join (vt_syntax_ref (condition), way == 0 ? "and" : "or", test));
}

static VtSyntax *
vary_rule (VtPhraser *phraser, const VtSyntax *rule)
{
  switch (vt_phraser_choose (phraser, (const double[]){ 6, 3, 1.5 }, 3))
    {
    case 0:
      return with_action (rule, vt_phrase_vary_action (phraser, vt_ast_get_action (rule)));
    case 1:
      return vary_condition (phraser, rule);
    default:
      return vt_phrase_vary_number (phraser, rule);
    }
}

static VtEdit *
change_rule (VtPhraser *phraser)
{
  VtSyntax *rule = get_rule (phraser->rules, pick_rule (phraser));

  if (rule == NULL)
    return finish (phraser, (VtEdit){ VT_EDIT_ADD },
                   vt_ast_new_rule (NULL, vt_phrase_action (phraser)));
  return finish (phraser, (VtEdit){ VT_EDIT_CHANGE, rule }, vary_rule (phraser, rule));
}

static VtEdit *
borrow_action (VtPhraser *phraser)
{
  VtSyntax *rule = get_rule (phraser->rules, pick_rule (phraser));
  VtSyntax *action = rule != NULL ? vt_donors_borrow_action (phraser, rule) : NULL;

  if (action == NULL)
    return NULL;
  return finish (phraser, (VtEdit){ VT_EDIT_CHANGE, rule }, with_action (rule, action));
}

static VtEdit *
change_definition (VtPhraser *phraser)
{
  const VtSyntax *file = vt_rules_get_syntax (phraser->rules);

  if (file->n_children == 0)
    return NULL;

  VtSyntax *statement = file->children[vt_random_below (phraser->random, file->n_children)];
  if (statement->kind == VT_SYNTAX_RULE)
    return NULL;
  return finish (phraser, (VtEdit){ VT_EDIT_CHANGE, statement },
                 vt_phrase_vary_number (phraser, statement));
}

/* An exception to a rule: just above it, with one more test and nearly its action. */
static VtEdit *
split_rule (VtPhraser *phraser)
{
  VtSyntax *rule = get_rule (phraser->rules, pick_rule (phraser));

  if (rule == NULL)
    return NULL;

  const VtSyntax *general = vt_ast_get_condition (rule);
  VtSyntax *condition = vt_ast_join (general != NULL ? vt_syntax_ref (general) : NULL, "and",
                                     vt_phrase_test (phraser));
  VtSyntax *action = vt_phrase_vary_action (phraser, vt_ast_get_action (rule));
  return finish (phraser, (VtEdit){ VT_EDIT_ADD, .above = rule },
                 vt_ast_new_rule (condition, action));
}

static VtEdit *
add_rule (VtPhraser *phraser)
{
  VtSyntax *above = get_rule (phraser->rules, pick_rule (phraser));
  VtSyntax *condition = vt_phrase_test (phraser);

  if (vt_phraser_chance (phraser, 0.25))
    condition = vt_ast_join (condition, "and", vt_phrase_test (phraser));
  return finish (phraser, (VtEdit){ VT_EDIT_ADD, .above = above },
                 vt_ast_new_rule (condition, vt_phrase_action (phraser)));
}

/* A donor's rule goes about as far down as it stood there. */
static VtEdit *
borrow_rule (VtPhraser *phraser)
{
  double depth;
  VtSyntax *rule = vt_donors_borrow_rule (phraser, &depth);
  guint count = count_rules (phraser->rules);

  if (rule == NULL)
    return NULL;

  double at = depth * MAX (count, 1) + vt_random_range (phraser->random, -1, 1);
  VtSyntax *above = get_rule (phraser->rules, (guint) CLAMP (at, 0, MAX (count, 1) - 1));
  for (guint i = 0; i < count; i++)
    {
      VtSyntax *own = get_rule (phraser->rules, i);

      if (own->n_children == rule->n_children
          && (own->n_children == 1 || vt_ast_equal (own->children[0], rule->children[0])))
        return finish (phraser, (VtEdit){ VT_EDIT_CHANGE, own }, rule);
    }
  return finish (phraser, (VtEdit){ VT_EDIT_ADD, .above = above }, rule);
}

static VtSyntax *
any_rule (VtPhraser *phraser)
{
  return get_rule (phraser->rules, vt_random_below (phraser->random, count_rules (phraser->rules)));
}

static VtEdit *
remove_rule (VtPhraser *phraser)
{
  VtSyntax *rule = any_rule (phraser);

  return rule != NULL ? vt_edit_copy (&(VtEdit){ VT_EDIT_REMOVE, rule }) : NULL;
}

static VtEdit *
move_rule (VtPhraser *phraser)
{
  VtSyntax *rule = any_rule (phraser), *above = any_rule (phraser);

  return rule != above ? vt_edit_copy (&(VtEdit){ VT_EDIT_MOVE, rule, .above = above }) : NULL;
}

VtEdit *
vt_mutation_propose (VtPhraser *phraser)
{
  static VtEdit *(*const operators[]) (VtPhraser *) = {
    change_rule, borrow_action,     split_rule,  borrow_rule,
    add_rule,    change_definition, remove_rule, move_rule,
  };
  static const double weights[] = { 32, 20, 10, 26, 6, 6, 5, 4 };

  G_STATIC_ASSERT (G_N_ELEMENTS (operators) == G_N_ELEMENTS (weights));
  phraser->line = 0;
  return operators[vt_phraser_choose (phraser, weights, G_N_ELEMENTS (weights))](phraser);
}

VtEdit *
vt_mutation_refine (VtPhraser *phraser, const VtEdit *edit)
{
  VtEdit parts = *edit;

  phraser->line = 0;
  if (edit->new == NULL)
    return NULL;
  if (edit->new->kind != VT_SYNTAX_RULE)
    return finish (phraser, parts, vt_phrase_vary_number (phraser, edit->new));
  if (edit->kind == VT_EDIT_ADD && vt_phraser_chance (phraser, 0.15))
    parts.above = any_rule (phraser);
  else if (edit->place != NULL && vt_phraser_chance (phraser, 0.25))
    phraser->place = vt_phrase_vary_number (phraser, edit->place);
  else
    return finish (phraser, parts, vary_rule (phraser, edit->new));
  return finish (phraser, parts, vt_syntax_ref (edit->new));
}

VtEdit *
vt_mutation_steady (VtPhraser *phraser, const VtEdit *edit)
{
  if (edit->new == NULL || edit->new->kind != VT_SYNTAX_RULE)
    return NULL;
  return finish (
      phraser, *edit,
      with_action (edit->new, vt_phrase_hold_action (phraser, vt_ast_get_action (edit->new))));
}
