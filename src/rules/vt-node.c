#include "rules/vt-node.h"

#include <string.h>

#include "base/vt-random.h"

double
vt_operate (double a, VtOperator join, double b)
{
  switch (join)
    {
    case VT_OPERATOR_ADD:
      return a + b;
    case VT_OPERATOR_SUBTRACT:
      return a - b;
    case VT_OPERATOR_MULTIPLY:
      return a * b;
    case VT_OPERATOR_DIVIDE:
      return b == 0 ? NAN : a / b;
    case VT_OPERATOR_MIN:
      return a < b || isnan (a) ? a : b;
    case VT_OPERATOR_MAX:
      return a > b || isnan (a) ? a : b;
    default:
      return b;
    }
}

guint64
vt_hash_text (guint64 hash, const char *text)
{
  for (; *text != '\0'; text++)
    hash = vt_hash_mix (hash, (guchar) *text);
  return vt_hash_mix (hash, 0);
}

void
vt_evaluation_clear (VtEvaluation *evaluation)
{
  g_free (evaluation->values);
  g_free (evaluation->known);
}

static double
evaluate_name (const VtNode *node, VtEvaluation *evaluation)
{
  if (!evaluation->known[node->definition])
    {
      evaluation->values[node->definition] = vt_node_evaluate (node->operands[0], evaluation);
      evaluation->known[node->definition] = TRUE;
    }
  return evaluation->values[node->definition];
}

/* For the nodes that only combine their operands, and so read nothing of the game themselves. */
static double
combine (const VtNode *node, VtEvaluation *evaluation)
{
  double value = vt_node_evaluate (node->operands[0], evaluation);

  for (guint i = 1; i < node->n_operands; i++)
    {
      if ((node->kind == VT_NODE_AND && value == 0) || (node->kind == VT_NODE_OR && value != 0))
        break;
      double next = vt_node_evaluate (node->operands[i], evaluation);
      if (node->kind == VT_NODE_COMPARE)
        value = vt_compare (value, node->orders, next);
      else
        value = vt_operate (value, node->operands[i]->join, next);
    }

  switch (node->kind)
    {
    case VT_NODE_NEGATE:
      return -value;
    case VT_NODE_ABS:
      return fabs (value);
    case VT_NODE_NOT:
      return value == 0;
    default:
      return value;
    }
}

double
vt_node_evaluate (const VtNode *node, VtEvaluation *evaluation)
{
  if (node->constant)
    return node->value;

  switch (node->kind)
    {
    case VT_NODE_NAME:
      return evaluate_name (node, evaluation);
    case VT_NODE_SENSOR:
      return node->sensor->read (evaluation->agent, node->targets);
    case VT_NODE_SLOT:
      return node->read_slot (evaluation->agent, node->slot);
    case VT_NODE_CHANCE:
      {
        double probability = vt_node_evaluate (node->operands[0], evaluation);
        return evaluation->vocabulary->draw (evaluation->agent, node->salt) < probability;
      }
    default:
      return combine (node, evaluation);
    }
}

const char *
vt_operator_name (VtOperator join)
{
  static const char *const names[] = {
    [VT_OPERATOR_NONE] = "",      [VT_OPERATOR_ADD] = "+",    [VT_OPERATOR_SUBTRACT] = "-",
    [VT_OPERATOR_MULTIPLY] = "*", [VT_OPERATOR_DIVIDE] = "/", [VT_OPERATOR_MIN] = "min",
    [VT_OPERATOR_MAX] = "max",
  };
  return names[join];
}

/* Hashes seed chance() and are stored as checksums. So they are made of the language's own words,
 * never of an enum's ordinal or a row's index, and what goes into them must not change. */
static guint64
hash_node (const VtNode *node)
{
  guint64 hash = vt_hash_text (0, node->word != NULL ? node->word : "");

  if (node->kind == VT_NODE_LITERAL && node->type == VT_VALUE_NUMBER)
    {
      guint64 bits;
      memcpy (&bits, &node->value, sizeof bits);
      return vt_hash_mix (hash, bits);
    }
  if (node->kind == VT_NODE_NAME)
    return vt_hash_text (vt_hash_text (hash, "="), node->name);
  for (guint i = 0; i < VT_MAX_SENSOR_TARGETS && node->targets[i] != NULL; i++)
    hash = vt_hash_mix (hash, node->targets[i]->hash);
  for (guint i = 0; i < node->n_operands; i++)
    {
      hash = vt_hash_text (hash, vt_operator_name (node->operands[i]->join));
      hash = vt_hash_mix (hash, node->operands[i]->hash);
    }
  return hash;
}

void
vt_node_finish (VtNode *node)
{
  gboolean constant = node->kind != VT_NODE_SENSOR && node->kind != VT_NODE_CHANCE
                      && node->kind != VT_NODE_SLOT && node->kind != VT_NODE_INVALID;

  node->meaning = node->hash = hash_node (node);
  node->has_chance = node->kind == VT_NODE_CHANCE;
  for (guint i = 0; i < VT_MAX_SENSOR_TARGETS && node->targets[i] != NULL; i++)
    {
      node->has_spot |= node->targets[i]->has_spot;
      node->nesting = MAX (node->nesting, node->targets[i]->nesting);
      node->meaning = vt_hash_mix (node->meaning, node->targets[i]->meaning);
    }
  for (guint i = 0; i < node->n_operands; i++)
    {
      const VtNode *operand = node->operands[i];
      constant &= operand->constant;
      node->has_param |= operand->has_param;
      node->has_chance |= operand->has_chance;
      node->has_spot |= operand->has_spot;
      node->nesting = MAX (node->nesting, operand->nesting);
      node->meaning = vt_hash_mix (node->meaning, operand->meaning);
      node->depth = MAX (node->depth, operand->depth + 1);
    }
  if (constant && node->n_operands > 0)
    node->value = combine (node, &(VtEvaluation){ 0 });
  node->constant = constant;
  node->nesting += node->kind == VT_NODE_SLOT;
}

void
vt_node_free (VtNode *node)
{
  g_free (node->operands);
  g_free (node);
}
