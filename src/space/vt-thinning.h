/* Choosing well-spaced places among candidates, by greedy non-maximum suppression. */
#pragma once

#include "space/vt-nav-grid.h"

/* A place, or a candidate for one. */
typedef struct
{
  VtPoint position;
  double score;   /* of two that crowd each other, the higher stays */
  double spacing; /* metres that it keeps others of its kind away */
  double reach;   /* metres within which a path passes it */
  VtPoint across; /* for a chokepoint, which a path must go through: towards one of its walls */
} VtPlace;

/* Sorts @candidates from best to worst, in a way that the map's symmetry does not change. */
void vt_thinning_rank (const VtNavGrid *grid, GArray *candidates);

/* Those of the ranked @candidates that no better one crowds. */
GArray *vt_thinning_spread (const VtNavGrid *grid, const GArray *candidates);
