#include "sim/mind/vt-mind.h"

#include "rules/vt-place.h"

VtTeamMind *
vt_team_mind_new (VtRules *rules, guint size)
{
  VtTeamMind *team = g_new0 (VtTeamMind, 1);

  team->rules = vt_rules_ref (rules);
  team->size = size;
  team->minds = g_new0 (VtMind, size);
  vt_rules_get_places (rules, &team->n_places);
  vt_rules_get_memories (rules, &team->n_memories);
  vt_rules_get_team_slots (rules, &team->n_polls);
  team->picks = g_new0 (VtPick, (gsize) team->n_places * size);
  team->held_ticks = g_new0 (int, (gsize) team->n_memories *size);
  team->polls = g_new0 (double, (gsize) team->n_polls *size);
  team->polled_ticks = g_new0 (int, team->n_polls);
  return team;
}

void
vt_team_mind_free (VtTeamMind *team)
{
  vt_rules_unref (team->rules);
  g_free (team->minds);
  g_free (team->picks);
  g_free (team->held_ticks);
  g_free (team->polls);
  g_free (team->polled_ticks);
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

static void
copy_memories (VtTeamMind *to, const VtTeamMind *from)
{
  guint n_old, n_new;
  const VtRuleSlot *const *old = vt_rules_get_memories (from->rules, &n_old);
  const VtRuleSlot *const *new = vt_rules_get_memories (to->rules, &n_new);

  for (gsize i = 0; i < n_new; i++)
    for (gsize k = 0; k < n_old; k++)
      if (new[i]->key == old[k]->key)
        memcpy (&to->held_ticks[i * to->size], &from->held_ticks[k * to->size],
                to->size * sizeof (int));
}

void
vt_team_mind_copy_picks (VtTeamMind *to, const VtTeamMind *from, int first_tick)
{
  guint n_old, n_new;
  const VtPlace *const *old = vt_rules_get_places (from->rules, &n_old);
  const VtPlace *const *new = vt_rules_get_places (to->rules, &n_new);

  for (guint i = 0; i < n_new; i++)
    for (guint k = 0; k < n_old; k++)
      if (new[i]->key == old[k]->key && g_str_equal (new[i]->name, old[k]->name))
        for (guint bot = 0; bot < to->size; bot++)
          if (from->picks[bot * n_old + k].asked_tick >= first_tick)
            to->picks[bot * n_new + i] = from->picks[bot * n_old + k];
}

VtTeamMind *
vt_team_mind_copy (const VtTeamMind *team, VtRules *rules)
{
  VtTeamMind *copy = vt_team_mind_new (rules, team->size);

  memcpy (copy->minds, team->minds, team->size * sizeof *team->minds);
  copy_memories (copy, team);
  vt_team_mind_copy_picks (copy, team, 0);
  for (VtMind *mind = copy->minds; mind < copy->minds + copy->size; mind++)
    if (rules != team->rules && mind->rule != NULL)
      {
        mind->rule = find_same_rule (rules, mind->rule);
        mind->upkeep = VT_UPKEEP_FULL; /* the same words may now name another kind of target */
        if (mind->rule == NULL)
          mind->decided_tick = 0;
      }
  return copy;
}
