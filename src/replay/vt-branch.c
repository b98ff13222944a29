#include "replay/vt-branch.h"

static void
clear_branch (gpointer branch)
{
  g_clear_pointer (&((VtBranch *) branch)->rules, vt_rules_unref);
}

static void
append (GArray *branches, VtBranch branch)
{
  if (branch.rules != NULL)
    vt_rules_ref (branch.rules);
  g_array_append_val (branches, branch);
}

GArray *
vt_branches_new (const GArray *earlier, const VtBranch *branch)
{
  GArray *branches = g_array_new (FALSE, FALSE, sizeof (VtBranch));

  g_array_set_clear_func (branches, clear_branch);
  for (guint i = 0; earlier != NULL && i < earlier->len; i++)
    if (branch == NULL || g_array_index (earlier, VtBranch, i).tick <= branch->tick)
      append (branches, g_array_index (earlier, VtBranch, i));
  if (branch != NULL)
    append (branches, *branch);
  return branches;
}

void
vt_branches_take (const GArray *branches, VtMatch *match)
{
  for (guint i = 0; i < branches->len; i++)
    {
      const VtBranch *branch = &g_array_index (branches, VtBranch, i);

      if (branch->tick != vt_match_get_tick (match))
        continue;
      vt_match_replace_rules (match, branch->team, branch->rules);
      vt_match_reseed (match, branch->seed);
    }
}

int
vt_branches_find (const GArray *branches, VtTeam team, guint tick)
{
  for (int i = (int) branches->len - 1; i >= 0; i--)
    if (g_array_index (branches, VtBranch, i).team == team
        && g_array_index (branches, VtBranch, i).tick < tick)
      return i;
  return -1;
}

gboolean
vt_branches_begin (const GArray *branches, VtTeam team, guint tick)
{
  int index = vt_branches_find (branches, team, tick);

  return index >= 0 && g_array_index (branches, VtBranch, index).tick + 1 == tick;
}
