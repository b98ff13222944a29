#include "search/vt-round-numbers.h"

#include <math.h>

/* A step: @digit times ten to the power of @exponent. */
typedef struct
{
  int digit, exponent;
} Step;

/* Dividing by a power of ten gives 0.3, where multiplying by 0.1 gives 0.30000000000000004. */
static double
multiply (Step step, double times)
{
  double power = pow (10, ABS (step.exponent));

  return (step.exponent < 0 ? times * step.digit / power : times * step.digit * power) + 0.0;
}

static Step
find_step (double least)
{
  static const int digits[] = { 1, 2, 5 };
  Step step = { .exponent = (int) floor (log10 (CLAMP (least, 1e-12, 1e300))) };

  for (guint i = 0; i < G_N_ELEMENTS (digits); i++)
    {
      step.digit = digits[i];
      if (multiply (step, 1) >= least * (1 - 1e-9))
        return step;
    }
  return (Step){ 1, step.exponent + 1 };
}

static void
add (GArray *numbers, const VtParam *param, double value, VtRoundness roundness)
{
  guint index = 0;

  while (index < numbers->len && g_array_index (numbers, VtRoundNumber, index).value < value)
    index++;
  if (value >= param->low && value <= param->high
      && (index == numbers->len || g_array_index (numbers, VtRoundNumber, index).value > value))
    g_array_insert_vals (numbers, index, &(VtRoundNumber){ value, roundness }, 1);
}

static void
add_multiples (GArray *numbers, const VtParam *param, double low, double high, guint most_steps)
{
  gboolean is_whole = param->high - param->low >= 3 && param->low == round (param->low)
                      && param->high == round (param->high) && param->value == round (param->value);
  Step step = find_step (fmax (high / most_steps - low / most_steps, is_whole ? 1 : 0));
  double first = floor (low / multiply (step, 1));

  for (guint i = 0; i <= most_steps + 1 && multiply (step, first + i) <= high; i++)
    add (numbers, param, multiply (step, first + i),
         fmod (first + i, step.digit == 5 ? 2 : 5) == 0 ? VT_ROUNDNESS_COARSE : VT_ROUNDNESS_FINE);
}

GArray *
vt_round_numbers_list (const VtParam *param, guint most_steps)
{
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (VtRoundNumber));
  double size = fabs (param->value);

  g_assert (param->has_range);
  add (numbers, param, param->value, VT_ROUNDNESS_WRITTEN);
  add (numbers, param, param->low, VT_ROUNDNESS_COARSE);
  add (numbers, param, param->high, VT_ROUNDNESS_COARSE);
  add_multiples (numbers, param, param->low, param->high, most_steps);
  if (size > 0 && 8 * size < param->high - param->low)
    add_multiples (numbers, param, param->value - size, param->value + 2 * size, most_steps / 2);
  return numbers;
}
