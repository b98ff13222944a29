/* Compiles rules into code. That is generated backwards, from where it is to go on, and needs no
 * patching. */

#include "rules/vt-code.h"

typedef struct
{
  VtRules *rules;
  guint *routines; /* for each definition, 0 until its code exists */
  guint *memos;
  gboolean has_facts; /* the code in hand runs only in decisions, and only they read the facts */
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
emit_facts_test (Compiler *compiler, guint64 mask, guint64 wanted, guint yes, guint no)
{
  return emit (compiler,
               (VtInstruction){ VT_OP_TEST_FACTS, 0, yes, no, .mask = mask, .wanted = wanted });
}

/* The fact without which the sensor at @node is unknown, or 0. */
static guint32
find_precondition (const VtNode *node)
{
  const VtTarget *target = node->targets[0];

  if (node->sensor->type == VT_VALUE_NUMBER && target != NULL && target->word != NULL
      && node->targets[1] == NULL)
    return target->word->exists_with;
  return node->sensor->known_with;
}

/* The sensor is read only where the facts leave the answer open. */
static guint
compile_sensor_test (Compiler *compiler, VtInstruction test)
{
  const VtSensorWord *sensor = test.node->sensor;
  guint32 fact = sensor->counts_with != 0 ? sensor->counts_with : find_precondition (test.node);
  guint with, without = sensor->counts_with != 0 && vt_is_within (0, &test) ? test.yes : test.no;

  if (!compiler->has_facts || fact == 0)
    return emit (compiler, test);

  double most = sensor->type == VT_VALUE_TRUTH ? 1 : INFINITY;
  if (sensor->counts_with != 0 && vt_is_within (1, &test) && vt_is_within (most, &test))
    with = test.yes;
  else if (sensor->counts_with != 0 && test.high < 1)
    with = test.no;
  else
    with = emit (compiler, test);
  return emit_facts_test (compiler, fact, fact, with, without);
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
      VtOpcode opcode = node->sensor->read_against != NULL ? VT_OP_TEST_AGAINST : VT_OP_TEST_SENSOR;
      double low = orders & VT_EQUAL ? constant : nextafter (constant, INFINITY);
      double high = orders & VT_EQUAL ? constant : nextafter (constant, -INFINITY);

      return compile_sensor_test (compiler,
                                  (VtInstruction){ opcode, 0, yes, no, constant, node,
                                                   .low = orders & VT_LESS ? -INFINITY : low,
                                                   .high = orders & VT_GREATER ? INFINITY : high });
    }
  guint test = emit (compiler, (VtInstruction){ VT_OP_TEST, orders, yes, no, constant });
  return compile_value (compiler, node, test);
}

/* Code that stacks the current value, works out @node and goes on at @next. */
static guint
compile_right_operand (Compiler *compiler, const VtNode *node, guint next)
{
  guint value = compile_value (compiler, node, next);
  return emit (compiler, (VtInstruction){ VT_OP_PUSH, 0, value });
}

static guint
compile_comparison (Compiler *compiler, const VtNode *node, guint yes, guint no)
{
  const VtNode *left = node->operands[0], *right = node->operands[1];

  if (right->constant)
    return compile_test_against (compiler, left, node->orders, right->value, yes, no);
  guint next = emit (compiler, (VtInstruction){ VT_OP_COMPARE, node->orders, yes, no });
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
           && node->sensor->read_against == NULL;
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
                            emit (compiler, (VtInstruction){ VT_OP_CHANCE, 0, yes, no, 0, node }));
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
      guint end = emit (compiler, (VtInstruction){ VT_OP_RETURN, *memo });
      Compiler for_all = { compiler->rules, compiler->routines, compiler->memos };

      *routine = compile_value (&for_all, node->operands[0], end);
    }
  return emit (compiler, (VtInstruction){ VT_OP_CALL, *memo, next, *routine });
}

static guint
compile_value (Compiler *compiler, const VtNode *node, guint next)
{
  node = see_through (compiler, node);
  if (node->constant)
    return emit (compiler, (VtInstruction){ VT_OP_LOAD, 0, next, 0, node->value });

  switch (node->kind)
    {
    case VT_NODE_SENSOR:
      return emit (compiler, (VtInstruction){ VT_OP_READ, 0, next, 0, 0, node });
    case VT_NODE_SLOT:
      return emit (compiler, (VtInstruction){ VT_OP_READ_SLOT, 0, next, 0, 0, node });
    case VT_NODE_NAME:
      return compile_call (compiler, node, next);
    case VT_NODE_NEGATE:
    case VT_NODE_ABS:
      next = emit (compiler, (VtInstruction){ node->kind == VT_NODE_ABS ? VT_OP_ABS : VT_OP_NEGATE,
                                              0, next });
      return compile_value (compiler, node->operands[0], next);
    case VT_NODE_CHAIN:
      for (guint i = node->n_operands - 1; i > 0; i--)
        {
          next = emit (compiler, (VtInstruction){ VT_OP_OPERATE, node->operands[i]->join, next });
          next = compile_right_operand (compiler, node->operands[i], next);
        }
      return compile_value (compiler, node->operands[0], next);
    default:
      {
        guint yes = emit (compiler, (VtInstruction){ VT_OP_LOAD, 0, next, 0, 1 });
        guint no = emit (compiler, (VtInstruction){ VT_OP_LOAD, 0, next, 0, 0 });
        return compile_test (compiler, node, yes, no);
      }
    }
}

/* Fires rule number @index, or goes on at @next if it cannot act. */
static guint
compile_firing (Compiler *compiler, guint index, guint next)
{
  const VtRule *rule = &g_array_index (compiler->rules->rules, VtRule, index);
  const VtTargetWord *word = rule->waypoints[0] == NULL ? rule->target->word : NULL;

  if (word == NULL || (!word->always_exists && word->exists_with == 0))
    return emit (compiler, (VtInstruction){ VT_OP_FIRE, index, 0, next });

  guint fire = emit (compiler, (VtInstruction){ VT_OP_FIRE_SURELY, index });
  return word->always_exists
             ? fire
             : emit_facts_test (compiler, word->exists_with, word->exists_with, fire, next);
}

/* Where @to leads once the tests that the facts under @mask settle, by being @known, are passed. */
static const VtInstruction *
thread_jump (const VtInstruction *to, guint64 mask, guint64 known)
{
  while (to->opcode == VT_OP_TEST_FACTS && to->mask == mask)
    to = to->wanted == known ? to->if_yes : to->if_no;
  return to;
}

/* Code goes on only at what was emitted before it, which is therefore linked first. */
static void
link_code (GArray *array)
{
  VtInstruction *code = &g_array_index (array, VtInstruction, 0);

  for (VtInstruction *at = code; at < code + array->len; at++)
    {
      at->if_yes = &code[at->yes];
      at->if_no = &code[at->no];
      if (at->opcode != VT_OP_TEST_FACTS)
        continue;
      at->if_yes = thread_jump (at->if_yes, at->mask, at->wanted);
      if (at->mask == at->wanted)
        at->if_no = thread_jump (at->if_no, at->mask, 0);
    }
}

void
vt_rules_compile (VtRules *rules)
{
  g_autofree guint *routines = g_new0 (guint, rules->definitions->len);
  g_autofree guint *memos = g_new0 (guint, rules->definitions->len);
  Compiler compiler = { rules, routines, memos, .has_facts = TRUE };

  rules->code = g_array_new (FALSE, FALSE, sizeof (VtInstruction));
  guint next = emit (&compiler, (VtInstruction){ VT_OP_STOP });
  for (guint i = rules->rules->len; i-- > 0;)
    {
      const VtRule *rule = &g_array_index (rules->rules, VtRule, i);
      guint fire = compile_firing (&compiler, i, next);

      next = compile_test (&compiler, g_ptr_array_index (rules->conditions, i), fire, next);
      if (rule->seconds > 0)
        next = emit_facts_test (&compiler, G_MAXUINT64 << VT_HELD_SHIFT,
                                (guint64) rule->line << VT_HELD_SHIFT, fire, next);
    }

  compiler.has_facts = FALSE;
  for (guint i = 0; i < rules->expressions->len; i++)
    {
      VtExpression *expression = g_ptr_array_index (rules->expressions, i);
      guint stop = emit (&compiler, (VtInstruction){ VT_OP_STOP });
      expression->entry = compile_value (&compiler, expression->node, stop);
    }
  link_code (rules->code);
  rules->entry = &g_array_index (rules->code, VtInstruction, next);
}
