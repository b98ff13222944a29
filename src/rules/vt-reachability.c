/* Finding rules that can never fire, whatever values experiments give the params.
 *
 * A condition is taken as the parts that "and" joins. The check is sound but not complete. */

#include "rules/vt-rules-private.h"

/* Of a longer condition, only so many parts are looked at. */
#define MAX_PARTS 8
#define MAX_STEPS 64

/* A subject compared with a number. A part that is no such comparison is its own subject. */
typedef struct
{
  guint64 subject;
  guint orders;
  double bound;
} Part;

typedef struct
{
  Part parts[MAX_PARTS];
  guint n_parts;
  guint n_steps;
  gboolean has_more; /* than these parts */
  gboolean is_false;
} Condition;

static Part
make_part (const VtNode *node)
{
  if (node->kind == VT_NODE_NOT)
    return (Part){ node->operands[0]->hash, VT_EQUAL, 0 };
  if (node->kind == VT_NODE_COMPARE)
    {
      const VtNode *left = node->operands[0], *right = node->operands[1];
      if (vt_node_is_fixed (right))
        return (Part){ left->hash, node->orders, right->value };
      if (vt_node_is_fixed (left))
        return (Part){ right->hash, vt_orders_mirror (node->orders), left->value };
    }
  return (Part){ node->hash, VT_EQUAL, 1 };
}

static void
collect (Condition *condition, const VtNode *node)
{
  if (vt_node_is_fixed (node))
    condition->is_false |= node->value == 0;
  else if (condition->n_steps++ >= MAX_STEPS)
    condition->has_more = TRUE;
  else if (node->kind == VT_NODE_AND || node->kind == VT_NODE_NAME)
    for (guint i = 0; i < node->n_operands; i++)
      collect (condition, node->operands[i]);
  else if (node->has_chance || condition->n_parts == MAX_PARTS)
    condition->has_more = TRUE;
  else
    condition->parts[condition->n_parts++] = make_part (node);
}

/* Whether some value makes @a hold while @b comes out as @wanted. Nothing changes between the two
 * bounds, or beyond them, so five values stand for all. */
static gboolean
can_hold_with (const Part *a, const Part *b, gboolean wanted)
{
  if (a->subject != b->subject)
    return TRUE;

  const double values[] = { -INFINITY, a->bound, a->bound / 2 + b->bound / 2, b->bound, INFINITY };
  for (guint i = 0; i < G_N_ELEMENTS (values); i++)
    if (vt_compare (values[i], a->orders, a->bound)
        && vt_compare (values[i], b->orders, b->bound) == wanted)
      return TRUE;
  return FALSE;
}

static gboolean
implies (const Condition *given, const Condition *conclusion)
{
  if (conclusion->has_more || conclusion->is_false)
    return FALSE;

  for (guint i = 0; i < conclusion->n_parts; i++)
    {
      guint k = 0;
      while (k < given->n_parts && can_hold_with (&given->parts[k], &conclusion->parts[i], FALSE))
        k++;
      if (k == given->n_parts)
        return FALSE;
    }
  return TRUE;
}

/* Whether @target exists whenever @rule can act. */
static gboolean
exists_with (const VtTarget *target, const VtRule *rule)
{
  for (guint i = 0; rule->waypoints[i] != NULL; i++)
    if (target == rule->waypoints[i])
      return TRUE;
  return target == rule->target
         || (target->word != NULL && target->word->always_exists && target->first == NULL);
}

static gboolean
can_act_with (const VtRule *above, const VtRule *rule)
{
  for (guint i = 0; above->waypoints[i] != NULL; i++)
    if (!exists_with (above->waypoints[i], rule))
      return FALSE;
  return exists_with (above->target, rule);
}

gboolean
vt_rules_never_holds (const VtRules *rules, guint index)
{
  Condition condition = { 0 };

  collect (&condition, g_ptr_array_index (rules->conditions, index));
  for (guint i = 0; i < condition.n_parts; i++)
    for (guint k = 0; k < i; k++)
      if (!can_hold_with (&condition.parts[i], &condition.parts[k], TRUE))
        return TRUE;
  return condition.is_false;
}

guint *
vt_rules_find_shadows (const VtRules *rules)
{
  guint count = rules->rules->len;
  const VtRule *list = (const VtRule *) (gconstpointer) rules->rules->data;
  g_autofree Condition *conditions = g_new0 (Condition, count);
  guint *shadows = g_new0 (guint, count);

  for (guint i = 0; i < count; i++)
    {
      collect (&conditions[i], g_ptr_array_index (rules->conditions, i));
      for (guint k = 0; k < i && shadows[i] == 0; k++)
        if (can_act_with (&list[k], &list[i]) && implies (&conditions[i], &conditions[k]))
          shadows[i] = list[k].line;
    }
  return shadows;
}
