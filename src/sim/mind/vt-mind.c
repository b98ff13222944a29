#include "sim/mind/vt-mind.h"

VtTeamMind *
vt_team_mind_new (VtRules *rules, guint size)
{
  VtTeamMind *team = g_new0 (VtTeamMind, 1);

  team->rules = vt_rules_ref (rules);
  team->size = size;
  team->minds = g_new0 (VtMind, size);
  return team;
}

void
vt_team_mind_free (VtTeamMind *team)
{
  vt_rules_unref (team->rules);
  g_free (team->minds);
  g_free (team);
}

/* The rule of @rules that reads as @rule does, or NULL. */
static const VtRule *
find_same_rule (const VtRules *rules, const VtRule *rule)
{
  guint count;
  const VtRule *list = vt_rules_get_rules (rules, &count);

  for (guint i = 0; i < count; i++)
    if (g_str_equal (list[i].text, rule->text))
      return &list[i];
  return NULL;
}

VtTeamMind *
vt_team_mind_copy (const VtTeamMind *team, VtRules *rules)
{
  VtTeamMind *copy = g_memdup2 (team, sizeof *team);

  copy->rules = vt_rules_ref (rules);
  copy->minds = g_memdup2 (team->minds, team->size * sizeof *team->minds);
  for (VtMind *mind = copy->minds; mind < copy->minds + copy->size; mind++)
    if (rules != team->rules && mind->rule != NULL)
      {
        mind->rule = find_same_rule (rules, mind->rule);
        mind->has_decided = mind->rule != NULL;
      }
  return copy;
}
