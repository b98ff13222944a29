/* The turn that makes a match a what-if: from some tick on, a team has other rules and all have
 * other luck. */
#pragma once

#include "sim/vt-match.h"

/* A what-if may be asked of a what-if, this many times over. */
#define VT_MAX_BRANCHES 64

typedef struct
{
  guint tick; /* the last that is played as before */
  VtTeam team;
  VtRules *rules; /* may be NULL in another engine's replay */
  guint64 seed;
} VtBranch;

/* A new array of VtBranch, in order of tick, which holds a reference to the rules of each: those of
 * @earlier up to the tick of @branch, and then @branch. Either may be NULL. */
GArray *vt_branches_new (const GArray *earlier, const VtBranch *branch);

/* Takes those of @branches that belong to the tick at which @match stands. */
void vt_branches_take (const GArray *branches, VtMatch *match);

/* The index of the branch whose rules decide for @team in @tick, or -1 for the first rules. */
int vt_branches_find (const GArray *branches, VtTeam team, guint tick);

/* Whether new rules first decide for @team in @tick. */
gboolean vt_branches_begin (const GArray *branches, VtTeam team, guint tick);
