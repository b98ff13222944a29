#include "sim/vt-match.h"

#include "base/vt-angle.h"
#include "sim/body/vt-body.h"
#include "sim/vt-life.h"
#include "sim/vt-noticing.h"
#include "sim/vt-referee.h"
#include "sim/vt-spawn.h"
#include "sim/vt-tick.h"

/* For each bot a shot and a death, or a respawn; two finds, a drop, a pick-up, a capture, the end.
 */
#define MAX_EVENTS(n_bots) (2 * (n_bots) + 6)

void
vt_match_reseed (VtMatch *match, guint64 seed)
{
  match->setup.seed = seed;
  match->luck = vt_setup_get_luck (&match->setup);
  match->handedness = match->luck >> 63 ? 1 : -1;
  for (guint i = 0; i < match->n_bots; i++)
    match->bodies[i].salt =
        vt_random_new (match->luck, match->bots[i].number * VT_N_TEAMS + match->bots[i].team).state;
}

static void
enlist (VtMatch *match, VtTeam colour)
{
  VtTeamState *team = &match->teams[colour];
  guint size = match->n_bots / VT_N_TEAMS;

  match->minds[colour] = vt_team_mind_new (match->setup.rules[colour], size);
  team->alive = g_new0 (guint, size);
  team->known = g_new0 (guint, size);
  team->visits = vt_visits_new (match->setup.space, VT_LONG_AGO);
  for (guint number = 1; number <= size; number++)
    match->bots[colour * size + number - 1] = (VtBot){ .team = colour, .number = number };
}

VtMatch *
vt_match_new (const VtSetup *setup)
{
  const VtSettings *settings = &setup->settings;
  VtMatch *match = g_new0 (VtMatch, 1);

  match->setup = vt_setup_copy (setup);
  match->navigation = vt_space_get_navigation (setup->space);
  match->sight = vt_space_get_sight (setup->space);
  for (VtMarker marker = 0; marker < VT_N_MARKERS; marker++)
    match->markers[marker] = vt_space_get_marker (setup->space, marker);
  match->turn = vt_direction_from_degrees (settings->turn_rate * VT_SECONDS_PER_TICK);
  match->view_cosine = vt_direction_from_degrees (settings->field_of_view / 2).x;
  match->last_tick = vt_seconds_to_ticks (settings->time_limit);
  match->memory_ticks = vt_seconds_to_ticks (settings->memory_time);
  match->sites = vt_space_get_flag_sites (setup->space, &match->n_sites);
  match->sun = vt_setup_get_sun (setup);
  match->keeps_hash = TRUE;
  vt_noticing_prepare (match);
  vt_behaviour_prepare (match);

  match->n_bots = VT_N_TEAMS * (guint) settings->bots;
  match->bots = g_new0 (VtBot, match->n_bots);
  match->bodies = g_new0 (VtBody, match->n_bots);
  match->by_x = g_new0 (VtSweepEntry, match->n_bots);
  match->signatures = g_new0 (VtSignature, match->n_bots);
  match->shots = g_new0 (VtShot, match->n_bots);
  match->events = g_new (VtEvent, MAX_EVENTS (match->n_bots));
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    enlist (match, team);

  vt_match_reseed (match, setup->seed);
  vt_spawn_place (match);
  for (guint i = 0; i < match->n_bots; i++)
    vt_life_begin (match, i);
  vt_referee_place_flag (match);
  vt_tick_update_hash (match);
  return match;
}

VtMatch *
vt_match_copy (const VtMatch *match)
{
  VtMatch *copy = g_memdup2 (match, sizeof *match);
  gsize team_bytes = match->n_bots / VT_N_TEAMS * sizeof (guint);

  copy->setup = vt_setup_copy (&match->setup);
  copy->bots = g_memdup2 (match->bots, match->n_bots * sizeof (VtBot));
  copy->bodies = g_memdup2 (match->bodies, match->n_bots * sizeof (VtBody));
  copy->by_x = g_memdup2 (match->by_x, match->n_bots * sizeof (VtSweepEntry));
  copy->signatures = g_memdup2 (match->signatures, match->n_bots * sizeof (VtSignature));
  copy->lines = NULL;
  copy->shots = g_memdup2 (match->shots, match->n_bots * sizeof (VtShot));
  copy->events = g_new (VtEvent, MAX_EVENTS (match->n_bots));
  memcpy (copy->events, match->events, match->n_events * sizeof (VtEvent));
  copy->scratch = (VtPath){ 0 };
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    {
      copy->minds[team] = vt_team_mind_copy (match->minds[team], match->setup.rules[team]);
      copy->teams[team].flag.way_home = (VtPath){ 0 };
      vt_path_assign (&copy->teams[team].flag.way_home, &match->teams[team].flag.way_home);
      copy->teams[team].alive = g_memdup2 (match->teams[team].alive, team_bytes);
      copy->teams[team].known = g_memdup2 (match->teams[team].known, team_bytes);
      copy->teams[team].visits = vt_visits_copy (match->teams[team].visits);
    }
  for (guint i = 0; i < match->n_bots; i++)
    {
      copy->bots[i].path = (VtPath){ 0 };
      vt_path_assign (&copy->bots[i].path, &match->bots[i].path);
    }
  return copy;
}

void
vt_match_free (VtMatch *match)
{
  if (match == NULL)
    return;
  for (guint i = 0; i < match->n_bots; i++)
    vt_path_clear (&match->bots[i].path);
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    {
      vt_team_mind_free (match->minds[team]);
      vt_path_clear (&match->teams[team].flag.way_home);
      g_free (match->teams[team].alive);
      g_free (match->teams[team].known);
      vt_visits_free (match->teams[team].visits);
    }
  vt_path_clear (&match->scratch);
  vt_setup_clear (&match->setup);
  g_free (match->bots);
  g_free (match->bodies);
  g_free (match->by_x);
  g_free (match->signatures);
  g_free (match->lines);
  g_free (match->shots);
  g_free (match->events);
  g_free (match);
}

void
vt_match_replace_rules (VtMatch *match, VtTeam team, VtRules *rules)
{
  g_autoptr (VtRules) old_rules = match->setup.rules[team];
  g_autoptr (VtTeamMind) old_mind = match->minds[team];

  match->setup.rules[team] = vt_rules_ref (rules);
  match->minds[team] = vt_team_mind_copy (old_mind, rules);
}

void
vt_match_step_explained (VtMatch *match, VtExplanation **explanations)
{
  g_return_if_fail (!match->over);

  if (explanations != NULL)
    memset (explanations, 0, match->n_bots * sizeof *explanations);

  vt_tick_sense (match);
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    vt_tick_decide (match, team, match->minds[team], explanations);
  vt_tick_act (match);
}

void
vt_match_step (VtMatch *match)
{
  vt_match_step_explained (match, NULL);
}

const VtSetup *
vt_match_get_setup (const VtMatch *match)
{
  return &match->setup;
}

guint
vt_match_get_tick (const VtMatch *match)
{
  return match->tick;
}

const VtBot *
vt_match_get_bots (const VtMatch *match, guint *count)
{
  if (count != NULL)
    *count = match->n_bots;
  return match->bots;
}

VtFlag
vt_match_get_flag (const VtMatch *match)
{
  VtFlag flag = match->flag;

  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    flag.is_hidden[team] = !match->teams[team].flag.is_known;
  return flag;
}

const VtEvent *
vt_match_get_events (const VtMatch *match, guint *count)
{
  *count = match->n_events;
  return match->events;
}

guint64
vt_match_get_hash (const VtMatch *match)
{
  return match->outcome.hash;
}

void
vt_match_drop_hash (VtMatch *match)
{
  match->keeps_hash = FALSE;
  match->outcome.hash = 0;
}

const VtOutcome *
vt_match_get_outcome (const VtMatch *match)
{
  return match->over ? &match->outcome : NULL;
}
