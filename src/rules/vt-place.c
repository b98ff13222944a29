#include "rules/vt-place.h"

#include "rules/vt-rules-private.h"

gboolean
vt_place_accepts (const VtPlace *place, VtAgent *agent)
{
  return place->where == NULL || vt_expression_evaluate (place->where, agent) != 0;
}

gboolean
vt_place_asks_freely (const VtPlace *place)
{
  return place->where == NULL || place->where->node->nesting == 0;
}

double
vt_place_score (const VtPlace *place, VtAgent *agent)
{
  if (place->prefer == NULL)
    return 0;

  double value = vt_expression_evaluate (place->prefer, agent);
  return isnan (value) ? -INFINITY : place->prefers_most ? value : -value;
}

static const VtNode *const *
get_parts (const VtPlace *place, guint *count)
{
  *count = place->where != NULL;
  if (place->where == NULL)
    return NULL;
  if (place->where->node->kind != VT_NODE_AND)
    return &place->where->node;
  *count = place->where->node->n_operands;
  return (const VtNode *const *) place->where->node->operands;
}

GStrv
vt_place_list_parts (const VtPlace *place)
{
  guint count;
  const VtNode *const *parts = get_parts (place, &count);
  GStrv texts = g_new0 (char *, count + 1);

  for (guint i = 0; i < count; i++)
    texts[i] = g_strndup (parts[i]->start, parts[i]->end - parts[i]->start);
  return texts;
}

int
vt_place_find_rejection (const VtPlace *place, VtAgent *agent)
{
  if (place->where == NULL)
    return -1;

  guint count;
  const VtNode *const *parts = get_parts (place, &count);
  g_auto (VtEvaluation) evaluation = vt_rules_start_evaluation (place->where->rules, agent);
  for (guint i = 0; i < count; i++)
    if (vt_node_evaluate (parts[i], &evaluation) == 0)
      return (int) i;
  return -1;
}

VtExplanation *
vt_place_explain (const VtPlace *place, VtAgent *agent)
{
  VtExplanation *explanation = vt_explanation_new ();

  if (place->where != NULL)
    vt_explanation_add_expression (explanation, place->where, place->line, agent);
  if (explanation->refusals->len > 0)
    return explanation;
  if (place->prefer != NULL)
    vt_explanation_add_expression (explanation, place->prefer, place->line, agent);
  explanation->rule_line = place->line;
  return explanation;
}
