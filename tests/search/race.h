/* Finding the best of several rule files for few matches, by successive halving: all play the same
 * trials, the worse half leaves, and the rest play more. */
#pragma once

#include "search/vt-search.h"

typedef struct
{
  guint candidate; /* its index */
  guint64 trials;  /* that it played */
  double score;    /* from 0 to 1. The winner's is flattered, so none is ever to be reported. */
} RaceStanding;

/* Spends up to @matches of the budget, on trials not used before, until @n_winners are left. Gives
 * a standing for each candidate, the best first; ties go to the earlier candidate. If the search is
 * stopped, they are the standings so far. */
GArray *race (VtSearch *search,
              const VtTestBed *bed,
              VtRules *const *candidates,
              guint n_candidates,
              guint n_winners,
              guint64 matches);
