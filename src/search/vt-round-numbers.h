/* The values of a parameter that are worth trying, and that a person would write. */
#pragma once

#include "rules/vt-rules.h"

typedef enum
{
  VT_ROUNDNESS_WRITTEN, /* the value that the file has */
  VT_ROUNDNESS_COARSE,  /* such as 20 among 16, 18, 20, 22 */
  VT_ROUNDNESS_FINE,
} VtRoundness;

typedef struct
{
  double value;
  VtRoundness roundness;
} VtRoundNumber;

/* An array of VtRoundNumber, rising, within the range of @param: its ends, its value, and multiples
 * of 1, 2 or 5 times a power of ten that cut it into @most_steps or fewer. Near a value that is
 * small beside its range, they lie closer. A parameter that is written in whole numbers stays
 * whole, if its range has more than three. */
GArray *vt_round_numbers_list (const VtParam *param, guint most_steps);
