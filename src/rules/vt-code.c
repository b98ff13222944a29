/* Rules as flat code, and the loop that runs it.
 *
 * Each instruction names the one to go on with, or two if it is a test, so "and", "or" and "not"
 * cost nothing. Code is generated backwards, from where it is to go on, and needs no patching. */

#include <string.h>

#include "rules/vt-rules-private.h"

/* They work on one current value, and a stack of left operands. */
typedef enum
{
  OP_TEST_SENSOR, /* whether a sensor reads from "low" to "high" */
  OP_TEST_UP_TO,  /* the same for a sensor that saves work by knowing the constant */
  OP_TEST,        /* compares the value with the constant */
  OP_COMPARE,     /* compares the top of the stack with the value */
  OP_CHANCE,
  OP_HELD,
  OP_FIRE,        /* unless a target is missing */
  OP_FIRE_SURELY, /* for a rule whose target always exists */
  OP_STOP,
  OP_LOAD,
  OP_READ,
  OP_READ_SLOT,
  OP_PUSH,
  OP_OPERATE,
  OP_NEGATE,
  OP_ABS,
  OP_CALL, /* goes to "no" to work out a let, unless its value is known already */
  OP_RETURN,
} Opcode;

struct _VtInstruction
{
  Opcode opcode;
  guint detail;  /* the orders of a comparison, an operator, or a let's or a rule's index */
  guint yes, no; /* all but tests go on at "yes" */
  double constant;
  const VtNode *node; /* a sensor, a chance or a slot */
  double low, high;
};

typedef struct
{
  VtRules *rules;
  guint *routines; /* for each definition, 0 until its code exists */
  guint *memos;
} Compiler;

static guint compile_value (Compiler *compiler, const VtNode *node, guint next);

static guint
emit (Compiler *compiler, VtInstruction instruction)
{
  g_array_append_val (compiler->rules->code, instruction);
  return compiler->rules->code->len - 1;
}

/* A let that is named only once stands in its name's place. */
static const VtNode *
see_through (const Compiler *compiler, const VtNode *node)
{
  while (node->kind == VT_NODE_NAME
         && g_array_index (compiler->rules->definitions, VtDefinition, node->definition).uses == 1)
    node = node->operands[0];
  return node;
}

static guint
compile_test_against (Compiler *compiler,
                      const VtNode *node,
                      guint orders,
                      double constant,
                      guint yes,
                      guint no)
{
  node = see_through (compiler, node);
  if (node->kind == VT_NODE_SENSOR && orders != (VT_LESS | VT_GREATER) && isfinite (constant))
    {
      Opcode opcode = node->sensor->read_up_to != NULL ? OP_TEST_UP_TO : OP_TEST_SENSOR;
      double low = orders & VT_EQUAL ? constant : nextafter (constant, INFINITY);
      double high = orders & VT_EQUAL ? constant : nextafter (constant, -INFINITY);

      return emit (compiler, (VtInstruction){ opcode, 0, yes, no, constant, node,
                                              orders & VT_LESS ? -INFINITY : low,
                                              orders & VT_GREATER ? INFINITY : high });
    }
  guint test = emit (compiler, (VtInstruction){ OP_TEST, orders, yes, no, constant });
  return compile_value (compiler, node, test);
}

/* Code that stacks the current value, works out @node and goes on at @next. */
static guint
compile_right_operand (Compiler *compiler, const VtNode *node, guint next)
{
  guint value = compile_value (compiler, node, next);
  return emit (compiler, (VtInstruction){ OP_PUSH, 0, value });
}

static guint
compile_comparison (Compiler *compiler, const VtNode *node, guint yes, guint no)
{
  const VtNode *left = node->operands[0], *right = node->operands[1];

  if (right->constant)
    return compile_test_against (compiler, left, node->orders, right->value, yes, no);
  guint next = emit (compiler, (VtInstruction){ OP_COMPARE, node->orders, yes, no });
  return compile_value (compiler, left, compile_right_operand (compiler, right, next));
}

/* Whether @node rests only on constants, and on sensors that look at no target and no map. */
static gboolean
is_cheap (const Compiler *compiler, const VtNode *node)
{
  node = see_through (compiler, node);
  if (node->constant)
    return TRUE;
  if (node->kind == VT_NODE_SENSOR)
    return node->sensor->max_targets == 0 && !node->sensor->spatial
           && node->sensor->read_up_to == NULL;
  if (node->kind == VT_NODE_NAME || node->kind == VT_NODE_SLOT)
    return FALSE;
  for (guint i = 0; i < node->n_operands; i++)
    if (!is_cheap (compiler, node->operands[i]))
      return FALSE;
  return TRUE;
}

static guint compile_test (Compiler *compiler, const VtNode *node, guint yes, guint no);

/* An "and" or an "or" tests its cheap operands first. One with a place or a slot in it keeps its
 * order, since a bot that asks about a place takes a spot. */
static guint
compile_junction (Compiler *compiler, const VtNode *node, guint yes, guint no)
{
  guint *next = node->kind == VT_NODE_AND ? &yes : &no;

  for (gboolean first = FALSE; first <= TRUE; first++)
    for (guint i = node->n_operands; i-- > 0;)
      if ((node->nesting == 0 && is_cheap (compiler, node->operands[i])) == first)
        *next = compile_test (compiler, node->operands[i], yes, no);
  return *next;
}

static guint
compile_test (Compiler *compiler, const VtNode *node, guint yes, guint no)
{
  node = see_through (compiler, node);
  if (node->constant)
    return node->value != 0 ? yes : no;

  switch (node->kind)
    {
    case VT_NODE_NOT:
      return compile_test (compiler, node->operands[0], no, yes);
    case VT_NODE_AND:
    case VT_NODE_OR:
      return compile_junction (compiler, node, yes, no);
    case VT_NODE_COMPARE:
      return compile_comparison (compiler, node, yes, no);
    case VT_NODE_CHANCE:
      return compile_value (compiler, node->operands[0],
                            emit (compiler, (VtInstruction){ OP_CHANCE, 0, yes, no, 0, node }));
    default:
      return compile_test_against (compiler, node, VT_GREATER, 0, yes, no);
    }
}

static guint
compile_call (Compiler *compiler, const VtNode *node, guint next)
{
  guint *routine = &compiler->routines[node->definition];
  guint *memo = &compiler->memos[node->definition];

  if (*routine == 0)
    {
      *memo = compiler->rules->n_routines++;
      guint end = emit (compiler, (VtInstruction){ OP_RETURN, *memo });
      *routine = compile_value (compiler, node->operands[0], end);
    }
  return emit (compiler, (VtInstruction){ OP_CALL, *memo, next, *routine });
}

static guint
compile_value (Compiler *compiler, const VtNode *node, guint next)
{
  node = see_through (compiler, node);
  if (node->constant)
    return emit (compiler, (VtInstruction){ OP_LOAD, 0, next, 0, node->value });

  switch (node->kind)
    {
    case VT_NODE_SENSOR:
      return emit (compiler, (VtInstruction){ OP_READ, 0, next, 0, 0, node });
    case VT_NODE_SLOT:
      return emit (compiler, (VtInstruction){ OP_READ_SLOT, 0, next, 0, 0, node });
    case VT_NODE_NAME:
      return compile_call (compiler, node, next);
    case VT_NODE_NEGATE:
    case VT_NODE_ABS:
      next = emit (compiler,
                   (VtInstruction){ node->kind == VT_NODE_ABS ? OP_ABS : OP_NEGATE, 0, next });
      return compile_value (compiler, node->operands[0], next);
    case VT_NODE_CHAIN:
      for (guint i = node->n_operands - 1; i > 0; i--)
        {
          next = emit (compiler, (VtInstruction){ OP_OPERATE, node->operands[i]->join, next });
          next = compile_right_operand (compiler, node->operands[i], next);
        }
      return compile_value (compiler, node->operands[0], next);
    default:
      {
        guint yes = emit (compiler, (VtInstruction){ OP_LOAD, 0, next, 0, 1 });
        guint no = emit (compiler, (VtInstruction){ OP_LOAD, 0, next, 0, 0 });
        return compile_test (compiler, node, yes, no);
      }
    }
}

static gboolean
can_always_act (const VtRule *rule)
{
  return rule->target->word != NULL && rule->target->word->always_exists
         && rule->waypoints[0] == NULL;
}

void
vt_rules_compile (VtRules *rules)
{
  g_autofree guint *routines = g_new0 (guint, rules->definitions->len);
  g_autofree guint *memos = g_new0 (guint, rules->definitions->len);
  Compiler compiler = { rules, routines, memos };

  rules->code = g_array_new (FALSE, FALSE, sizeof (VtInstruction));
  guint next = emit (&compiler, (VtInstruction){ OP_STOP });
  for (guint i = rules->rules->len; i-- > 0;)
    {
      const VtRule *rule = &g_array_index (rules->rules, VtRule, i);
      Opcode opcode = can_always_act (rule) ? OP_FIRE_SURELY : OP_FIRE;
      guint fire = emit (&compiler, (VtInstruction){ opcode, i, 0, next });

      next = compile_test (&compiler, g_ptr_array_index (rules->conditions, i), fire, next);
      if (rule->seconds > 0)
        next = emit (&compiler, (VtInstruction){ OP_HELD, i, fire, next });
    }
  for (guint i = 0; i < rules->expressions->len; i++)
    {
      VtExpression *expression = g_ptr_array_index (rules->expressions, i);
      guint stop = emit (&compiler, (VtInstruction){ OP_STOP });
      expression->entry = compile_value (&compiler, expression->node, stop);
    }
  rules->entry = &g_array_index (rules->code, VtInstruction, next);
}

static inline double
read_sensor (const VtNode *node, VtAgent *agent)
{
  return node->sensor->read (agent, node->targets);
}

static inline gboolean
is_within (double value, const VtInstruction *test)
{
  return value >= test->low && value <= test->high;
}

/* Returns the rule that fires, or else NULL and the last value in @result. */
static const VtRule *
run (const VtRules *rules,
     const VtInstruction *at,
     VtAgent *agent,
     const VtRule *held,
     double *result)
{
  const VtInstruction *code = &g_array_index (rules->code, VtInstruction, 0);
  const VtRule *list = (const VtRule *) (gconstpointer) rules->rules->data;
  double stack[VT_MAX_NODE_DEPTH], memos[VT_MAX_NAMES], value = 0;
  guint callers[VT_MAX_NAMES]; /* where each let's first call goes on; 0 before that call */
  guint height = 0;

  if (rules->n_routines > 0)
    memset (callers, 0, rules->n_routines * sizeof *callers);

  for (;;)
    {
      gboolean holds = TRUE;

      /* Most instructions are of this kind, and are spared the jump through the switch. */
      while (at->opcode == OP_TEST_SENSOR)
        at = &code[is_within (read_sensor (at->node, agent), at) ? at->yes : at->no];

      switch (at->opcode)
        {
        case OP_TEST_SENSOR:
          g_assert_not_reached ();
        case OP_TEST_UP_TO:
          holds =
              is_within (at->node->sensor->read_up_to (agent, at->node->targets, at->constant), at);
          break;
        case OP_TEST:
          holds = vt_compare (value, at->detail, at->constant);
          break;
        case OP_COMPARE:
          /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): OP_PUSH always comes first */
          holds = vt_compare (stack[--height], at->detail, value);
          break;
        case OP_CHANCE:
          holds = rules->vocabulary->draw (agent, at->node->salt) < value;
          break;
        case OP_HELD:
          holds = held == &list[at->detail];
          break;
        case OP_FIRE:
          if (rules->vocabulary->find_missing (agent, &list[at->detail]) == NULL)
            return &list[at->detail];
          holds = FALSE;
          break;
        case OP_FIRE_SURELY:
          return &list[at->detail];
        case OP_STOP:
          *result = value;
          return NULL;
        case OP_LOAD:
          value = at->constant;
          break;
        case OP_READ:
          value = read_sensor (at->node, agent);
          break;
        case OP_READ_SLOT:
          value = at->node->read_slot (agent, at->node->slot);
          break;
        case OP_PUSH:
          stack[height++] = value;
          break;
        case OP_OPERATE:
          /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): likewise */
          value = vt_operate (stack[--height], at->detail, value);
          break;
        case OP_NEGATE:
          value = -value;
          break;
        case OP_ABS:
          value = fabs (value);
          break;
        case OP_CALL:
          /* NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): cleared above */
          holds = callers[at->detail] != 0;
          if (holds)
            value = memos[at->detail];
          else
            callers[at->detail] = at->yes;
          break;
        case OP_RETURN:
          memos[at->detail] = value;
          at = &code[callers[at->detail]];
          continue;
        }
      at = &code[holds ? at->yes : at->no];
    }
}

const VtRule *
vt_rules_decide (const VtRules *rules, VtAgent *agent, const VtRule *held)
{
  double unused;
  return run (rules, rules->entry, agent, held, &unused);
}

double
vt_expression_evaluate (const VtExpression *expression, VtAgent *agent)
{
  const VtRules *rules = expression->rules;
  double value = NAN;

  run (rules, &g_array_index (rules->code, VtInstruction, expression->entry), agent, NULL, &value);
  return value;
}
