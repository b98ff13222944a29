/* Rules as flat code. Private to this layer.
 *
 * Each instruction names the one to go on with, or two if it is a test, so "and", "or" and "not"
 * cost nothing. */
#pragma once

#include "rules/vt-rules-private.h"

/* They work on one current value, and a stack of left operands. */
typedef enum
{
  VT_OP_TEST_FACTS,   /* whether the facts under "mask" are as "wanted" */
  VT_OP_TEST_SENSOR,  /* whether a sensor reads from "low" to "high" */
  VT_OP_TEST_AGAINST, /* the same for a sensor that saves work by knowing the constant */
  VT_OP_TEST,         /* compares the value with the constant */
  VT_OP_COMPARE,      /* compares the top of the stack with the value */
  VT_OP_CHANCE,
  VT_OP_FIRE,        /* unless a target is missing */
  VT_OP_FIRE_SURELY, /* for a rule whose target is known to exist */
  VT_OP_STOP,
  VT_OP_LOAD,
  VT_OP_READ,
  VT_OP_READ_SLOT,
  VT_OP_PUSH,
  VT_OP_OPERATE,
  VT_OP_NEGATE,
  VT_OP_ABS,
  VT_OP_CALL, /* goes to "no" to work out a let, unless its value is known already */
  VT_OP_RETURN,
} VtOpcode;

struct _VtInstruction
{
  VtOpcode opcode;
  guint detail;  /* the orders of a comparison, an operator, or a let's or a rule's index */
  guint yes, no; /* all but tests go on at "yes" */
  double constant;
  const VtNode *node; /* a sensor, a chance or a slot */
  union
  {
    struct
    {
      double low, high;
    };
    struct
    {
      guint64 mask, wanted;
    };
  };
  const VtInstruction *if_yes, *if_no; /* where "yes" and "no" lead, once the code is whole */
};

/* Above the game's facts stands the line of the rule that "for" holds, or 0. */
#define VT_HELD_SHIFT 32

static inline gboolean
vt_is_within (double value, const VtInstruction *test)
{
  return value >= test->low && value <= test->high;
}
