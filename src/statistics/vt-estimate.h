/* A measured number with its uncertainty. */
#pragma once

#include <glib.h>

/* The chance that an interval may miss, and the p-value below which a verdict is given. */
#define VT_ALPHA 0.05

typedef struct
{
  double value;     /* NaN before any match */
  double low, high; /* the 95% interval */
  double p_value;   /* against "no difference" */
  guint64 pairs;
} VtEstimate;
