/* A place that a rule file defines: position picking by a filter and a score. The game finds the
 * candidates, and makes each in turn the agent's "spot" while it asks about it here. */
#pragma once

#include "rules/vt-explanation.h"

struct _VtPlace
{
  const char *name; /* folded */
  guint index;      /* among vt_rules_get_places(); those that it names come earlier */
  guint line;
  guint64 key;   /* equal for places that mean the same, in any file */
  double radius; /* metres */
  const VtTarget *centre;
  const VtExpression *where;  /* may be NULL */
  const VtExpression *prefer; /* may be NULL; then the nearest by path is the best */
  gboolean prefers_most;
};

/* Whether the agent's spot passes "where". */
gboolean vt_place_accepts (const VtPlace *place, VtAgent *agent);

/* Whether asking that leaves no trace, as it would if "where" picked another place on the way. */
gboolean vt_place_asks_freely (const VtPlace *place);

/* How good the agent's spot is; more is better. Unknown is -INFINITY, so that such a spot is taken
 * only if no other is left. Without "prefer" all score 0. */
double vt_place_score (const VtPlace *place, VtAgent *agent);

/* For a debugger, and slower: the parts that "and" joins in "where", as written; the index of the
 * first that the agent's spot fails, or -1; and that part with its values, as the one refusal of an
 * explanation. For a spot that passes, the readings are those of both clauses. */
GStrv vt_place_list_parts (const VtPlace *place);
int vt_place_find_rejection (const VtPlace *place, VtAgent *agent);
VtExplanation *vt_place_explain (const VtPlace *place, VtAgent *agent);
