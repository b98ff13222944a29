#include "sim/vt-lockstep.h"

#include "sim/vt-tick.h"

typedef struct
{
  VtTeamMind *mind; /* NULL once it has forked */
  VtMatch *fork;
} Follower;

struct _VtLockstep
{
  VtMatch *match;
  VtTeam team;
  guint n_followers;
  Follower *followers;
};

VtLockstep *
vt_lockstep_new (VtMatch *match, VtTeam team, VtRules *const *others, guint n_others)
{
  VtLockstep *lockstep = g_new (VtLockstep, 1);

  *lockstep = (VtLockstep){ match, team, n_others, g_new0 (Follower, n_others) };
  for (guint i = 0; i < n_others; i++)
    lockstep->followers[i].mind = vt_team_mind_copy (match->minds[team], others[i]);
  return lockstep;
}

void
vt_lockstep_free (VtLockstep *lockstep)
{
  for (guint i = 0; i < lockstep->n_followers; i++)
    {
      g_clear_pointer (&lockstep->followers[i].mind, vt_team_mind_free);
      vt_match_free (lockstep->followers[i].fork);
    }
  g_free (lockstep->followers);
  g_free (lockstep);
}

static gboolean
are_same_order (const VtOrder *a, const VtOrder *b)
{
  gboolean same = a->state == b->state && a->route == b->route && a->journey == b->journey
                  && a->target.bot == b->target.bot
                  && vt_point_equal (a->target.position, b->target.position)
                  && vt_point_equal (a->goal, b->goal) && vt_point_equal (a->facing, b->facing)
                  && a->n_waypoints == b->n_waypoints;

  for (guint i = 0; same && i < a->n_waypoints; i++)
    same = vt_point_equal (a->waypoints[i], b->waypoints[i]);
  return same;
}

static gboolean
gives_same_orders (const VtMatch *match, VtTeam colour, const VtTeamMind *other)
{
  const VtTeamState *team = &match->teams[colour];

  for (guint i = 0; i < team->n_alive; i++)
    {
      guint at = match->bots[team->alive[i]].number - 1;

      if (!are_same_order (&match->minds[colour]->minds[at].order, &other->minds[at].order))
        return FALSE;
    }
  return TRUE;
}

/* Takes @mind, and finishes the tick with it. */
static VtMatch *
fork_match (const VtMatch *match, VtTeam team, VtTeamMind *mind)
{
  VtMatch *fork = vt_match_copy (match);

  vt_rules_unref (fork->setup.rules[team]);
  vt_team_mind_free (fork->minds[team]);
  fork->setup.rules[team] = vt_rules_ref (mind->rules);
  fork->minds[team] = mind;
  vt_tick_act (fork);
  return fork;
}

void
vt_lockstep_step (VtLockstep *lockstep)
{
  VtMatch *match = lockstep->match;

  g_return_if_fail (!match->over);

  vt_tick_sense (match);
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    vt_tick_decide (match, team, match->minds[team], NULL);

  for (guint i = 0; i < lockstep->n_followers; i++)
    {
      Follower *follower = &lockstep->followers[i];

      if (follower->mind == NULL)
        continue;
      vt_tick_decide (match, lockstep->team, follower->mind, NULL);
      if (!gives_same_orders (match, lockstep->team, follower->mind))
        follower->fork = fork_match (match, lockstep->team, g_steal_pointer (&follower->mind));
    }
  vt_tick_act (match);
}

guint
vt_lockstep_get_rule_line (const VtLockstep *lockstep, guint index, guint bot)
{
  const VtBot *own = &lockstep->match->bots[bot];
  const VtRule *rule = lockstep->followers[index].mind->minds[own->number - 1].rule;
  gboolean has_respawned = own->life == VT_LIFE_ALIVE
                           && lockstep->match->bodies[bot].spawn_tick == lockstep->match->tick;

  return rule != NULL && !has_respawned ? rule->line : 0;
}

VtMatch *
vt_lockstep_take_fork (VtLockstep *lockstep, guint index)
{
  return g_steal_pointer (&lockstep->followers[index].fork);
}
