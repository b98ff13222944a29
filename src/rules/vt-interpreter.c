/* The loop that runs compiled rules. */

#include <string.h>

#include "rules/vt-code.h"

static inline double
read_sensor (const VtNode *node, VtAgent *agent)
{
  return node->sensor->read (agent, node->targets);
}

static inline const VtRule *
get_rule (const VtRules *rules, const VtInstruction *firing)
{
  return &g_array_index (rules->rules, VtRule, firing->detail);
}

/* Passes the instructions that need no value, stack or memo, which in most files are all. Ends at
 * another kind, or at one that fires. */
G_ALWAYS_INLINE static inline const VtInstruction *
pass_tests (const VtRules *rules, const VtInstruction *at, VtAgent *agent, guint64 facts)
{
  for (;;)
    {
      gboolean holds;

      while (at->opcode == VT_OP_TEST_FACTS)
        if (G_UNLIKELY ((facts & at->mask) == at->wanted))
          at = at->if_yes;
        else
          at = at->if_no;

      if (at->opcode == VT_OP_TEST_SENSOR)
        holds = vt_is_within (read_sensor (at->node, agent), at);
      else if (at->opcode == VT_OP_TEST_AGAINST)
        holds = vt_is_within (
            at->node->sensor->read_against (agent, at->node->targets, at->constant), at);
      else if (at->opcode == VT_OP_FIRE
               && rules->vocabulary->find_missing (agent, get_rule (rules, at)) != NULL)
        holds = FALSE;
      else
        return at;
      at = holds ? at->if_yes : at->if_no;
    }
}

static inline gboolean
fires (const VtInstruction *at)
{
  return at->opcode == VT_OP_FIRE || at->opcode == VT_OP_FIRE_SURELY;
}

/* Returns the rule that fires, or else NULL and the last value in @result. */
static const VtRule *
run (const VtRules *rules, const VtInstruction *at, VtAgent *agent, guint64 facts, double *result)
{
  const VtInstruction *code = &g_array_index (rules->code, VtInstruction, 0);
  double stack[VT_MAX_NODE_DEPTH], memos[VT_MAX_NAMES], value = 0;
  guint callers[VT_MAX_NAMES]; /* where each let's first call goes on; 0 before that call */
  guint height = 0;

  if (rules->n_routines > 0)
    memset (callers, 0, rules->n_routines * sizeof *callers);

  for (;;)
    {
      gboolean holds = TRUE;

      at = pass_tests (rules, at, agent, facts);
      switch (at->opcode)
        {
        case VT_OP_TEST_FACTS:
        case VT_OP_TEST_SENSOR:
        case VT_OP_TEST_AGAINST:
          g_assert_not_reached ();
        case VT_OP_TEST:
          holds = vt_compare (value, at->detail, at->constant);
          break;
        case VT_OP_COMPARE:
          /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): VT_OP_PUSH always comes first */
          holds = vt_compare (stack[--height], at->detail, value);
          break;
        case VT_OP_CHANCE:
          holds = rules->vocabulary->draw (agent, at->node->salt) < value;
          break;
        case VT_OP_FIRE:
        case VT_OP_FIRE_SURELY:
          return get_rule (rules, at);
        case VT_OP_STOP:
          *result = value;
          return NULL;
        case VT_OP_LOAD:
          value = at->constant;
          break;
        case VT_OP_READ:
          value = read_sensor (at->node, agent);
          break;
        case VT_OP_READ_SLOT:
          value = at->node->read_slot (agent, at->node->slot);
          break;
        case VT_OP_PUSH:
          stack[height++] = value;
          break;
        case VT_OP_OPERATE:
          /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): likewise */
          value = vt_operate (stack[--height], at->detail, value);
          break;
        case VT_OP_NEGATE:
          value = -value;
          break;
        case VT_OP_ABS:
          value = fabs (value);
          break;
        case VT_OP_CALL:
          /* NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): cleared above */
          holds = callers[at->detail] != 0;
          if (holds)
            value = memos[at->detail];
          else
            callers[at->detail] = at->yes;
          break;
        case VT_OP_RETURN:
          memos[at->detail] = value;
          at = &code[callers[at->detail]];
          continue;
        }
      at = holds ? at->if_yes : at->if_no;
    }
}

const VtRule *
vt_rules_decide (const VtRules *rules, VtAgent *agent, const VtRule *held)
{
  guint64 facts = held != NULL ? (guint64) held->line << VT_HELD_SHIFT : 0;
  double unused;

  if (rules->vocabulary->read_facts != NULL)
    facts |= rules->vocabulary->read_facts (agent);

  const VtInstruction *at = pass_tests (rules, rules->entry, agent, facts);
  return fires (at) ? get_rule (rules, at) : run (rules, at, agent, facts, &unused);
}

double
vt_expression_evaluate (const VtExpression *expression, VtAgent *agent)
{
  const VtRules *rules = expression->rules;
  double value = NAN;

  run (rules, &g_array_index (rules->code, VtInstruction, expression->entry), agent, 0, &value);
  return value;
}
