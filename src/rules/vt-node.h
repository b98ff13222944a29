/* Expressions as trees, and what their operators mean. Private to this layer.
 *
 * A chain such as a + b - c is one node however long it is, so a tree's depth is small and known.
 */
#pragma once

#include <math.h>

#include "rules/vt-vocabulary.h"

/* Of a tree, counting through the lets that it names. */
#define VT_MAX_NODE_DEPTH 5000

typedef enum
{
  VT_NODE_INVALID, /* its error has been reported, and it fits wherever it stands */
  VT_NODE_LITERAL,
  VT_NODE_NAME, /* a param or a let, whose expression is the one operand */
  VT_NODE_SENSOR,
  VT_NODE_CHANCE,
  VT_NODE_SLOT, /* whose one operand the game evaluates */
  VT_NODE_NEGATE,
  VT_NODE_ABS,
  VT_NODE_CHAIN,
  VT_NODE_COMPARE,
  VT_NODE_NOT,
  VT_NODE_AND,
  VT_NODE_OR,
} VtNodeKind;

typedef enum
{
  VT_OPERATOR_NONE,
  VT_OPERATOR_ADD,
  VT_OPERATOR_SUBTRACT,
  VT_OPERATOR_MULTIPLY,
  VT_OPERATOR_DIVIDE,
  VT_OPERATOR_MIN,
  VT_OPERATOR_MAX,
} VtOperator;

/* A comparison is the set of orders that it accepts. An unknown number is in no order. */
enum
{
  VT_LESS = 1,
  VT_EQUAL = 2,
  VT_GREATER = 4,
};

typedef struct _VtNode VtNode;

struct _VtNode
{
  VtNodeKind kind;
  VtValueType type;
  const char *word; /* the keyword, sign, state or sensor, in canonical spelling; may be NULL */
  const char *start, *end; /* in the file's text */
  guint column;
  VtNode **operands;
  guint n_operands;
  VtOperator join; /* how this operand joins those before it in a chain */
  guint orders;    /* of a comparison */

  const char *name; /* what an explanation calls a name, a sensor, a chance or a slot */
  guint definition; /* of a name: its index among the file's */
  const VtSensorWord *sensor;
  const VtTarget *targets[VT_MAX_SENSOR_TARGETS];
  const VtRuleSlot *slot;
  VtRuleSlotFunc read_slot;
  guint64 salt; /* of a chance */

  gboolean constant; /* then it has its value */
  double value;
  gboolean has_param, has_chance, has_spot;
  guint depth;
  guint nesting;   /* of places and slots */
  guint64 meaning; /* like the hash, but through lets and places, and with the values of params */
  guint64 hash;    /* of what it says, however spelt; the values of params do not count */
};

/* One look at the game, in which each name is worked out once. */
typedef struct
{
  const VtVocabulary *vocabulary;
  VtAgent *agent;
  double *values; /* for each definition */
  gboolean *known;
} VtEvaluation;

void vt_evaluation_clear (VtEvaluation *evaluation);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VtEvaluation, vt_evaluation_clear)

/* Whether @node has its value whatever the game and the params are. */
static inline gboolean
vt_node_is_fixed (const VtNode *node)
{
  return node->constant && !node->has_param;
}

static inline gboolean
vt_compare (double a, guint orders, double b)
{
  return (((a < b) * VT_LESS | (a == b) * VT_EQUAL | (a > b) * VT_GREATER) & orders) != 0;
}

/* The orders that say the same when the two sides change places. */
static inline guint
vt_orders_mirror (guint orders)
{
  return (orders & VT_EQUAL) | (orders & VT_LESS ? VT_GREATER : 0)
         | (orders & VT_GREATER ? VT_LESS : 0);
}

double vt_operate (double a, VtOperator join, double b);

const char *vt_operator_name (VtOperator join);

guint64 vt_hash_text (guint64 hash, const char *text);

/* Works out the last group of fields, once the others are set. */
void vt_node_finish (VtNode *node);
void vt_node_free (VtNode *node);

/* The plain meaning of @node, which compiled code must agree with. */
double vt_node_evaluate (const VtNode *node, VtEvaluation *evaluation);
