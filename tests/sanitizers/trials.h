/* How many random trials a property test makes. */
#pragma once

#include <glib.h>

/* @thorough is for "-m thorough". Sanitizers slow a trial some thirty times, and need few. */
static inline guint
count_trials (guint usual, guint thorough)
{
  if (g_test_thorough ())
    return thorough;
  return g_getenv ("VT_TEST_FEW_TRIALS") != NULL ? MAX (usual / 5, 1) : usual;
}
