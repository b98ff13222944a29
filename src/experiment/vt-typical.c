#include "experiment/vt-typical.h"

#define LENGTHS_PER_DOUBLING 8
#define SHORTEST_TICKS 32.0

void
vt_typical_add (VtTypical *typical, guint64 number, const VtOutcome *outcome)
{
  guint length = LENGTHS_PER_DOUBLING * log2 (fmax (outcome->ticks / SHORTEST_TICKS, 1));
  VtExample *example = &typical->examples[outcome->reason][MIN (length, VT_TYPICAL_LENGTHS - 1)];

  if (example->count == 0)
    *example = (VtExample){ 0, number, *outcome };
  example->count++;
}

const VtExample *
vt_typical_pick (const VtTypical *typical)
{
  const VtExample *example = NULL;
  guint64 most = 0;

  for (VtReason reason = 0; reason < VT_N_REASONS; reason++)
    {
      guint64 count = 0;

      for (guint length = 0; length < VT_TYPICAL_LENGTHS; length++)
        count += typical->examples[reason][length].count;
      if (count > most)
        {
          most = count;
          example = typical->examples[reason];
        }
    }
  for (guint64 shorter = 0; example != NULL && 2 * (shorter + example->count) < most; example++)
    shorter += example->count;
  return example;
}
