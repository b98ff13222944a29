#include "sim/vt-insight.h"

#include "sim/body/vt-body.h"
#include "sim/mind/vt-decision.h"
#include "sim/mind/vt-position-picking.h"
#include "sim/mind/vt-slots.h"
#include "sim/mind/vt-targets.h"
#include "sim/vt-tick.h"

VtAwareness
vt_match_get_awareness (const VtMatch *match, guint index)
{
  const VtBot *bot = &match->bots[index];
  const VtBody *body = &match->bodies[index];
  gboolean is_noticed = match->tick - body->last_known.noticed_tick <= match->memory_ticks;

  return (VtAwareness){
    .is_dug_in = vt_match_is_dug_in (match, index),
    .is_startled = match->tick < body->weapon.startled_until,
    .is_under_fire = vt_match_is_under_fire (match, index),
    .is_blocked = body->weapon.is_blocked,
    .light = vt_space_light_at (match->setup.space, match->sun, bot->position),
    .noticed_since = is_noticed ? body->last_known.first_noticed_tick : -1,
    .flag = vt_match_guess_flag (match, index),
    .empty_sites = match->teams[bot->team].flag.empty_sites,
  };
}

GArray *
vt_match_list_contacts (const VtMatch *match, VtTeam colour)
{
  const VtTeamState *team = &match->teams[colour];
  GArray *contacts = g_array_new (FALSE, FALSE, sizeof (VtContact));

  for (const guint *enemy = team->known; enemy < team->known + team->n_known; enemy++)
    {
      const VtLastKnown *known = &match->bodies[*enemy].last_known;
      VtContact contact = { *enemy, known->position, known->health, known->noticed_tick };

      if (match->bots[*enemy].life == VT_LIFE_ALIVE)
        g_array_append_val (contacts, contact);
    }
  return contacts;
}

const VtShot *
vt_match_get_shots (const VtMatch *match, guint *count)
{
  *count = match->n_shots;
  return match->shots;
}

/* The bot alone fires, in a copy, so that the figures are the game's own. */
gboolean
vt_match_foresee_shot (const VtMatch *match, guint bot, VtShot *shot)
{
  int enemy = match->bots[bot].aim_bot;
  g_autoptr (VtMatch) trial = NULL;

  if (enemy == VT_NO_BOT || match->bots[enemy].life != VT_LIFE_ALIVE)
    return FALSE;
  trial = vt_match_copy (match);
  for (guint i = 0; i < trial->n_bots; i++)
    trial->bots[i].aim_bot = i == bot ? enemy : VT_NO_BOT;
  trial->bodies[bot].weapon.ready_tick = trial->tick;
  trial->n_shots = trial->n_events = 0;
  vt_combat_resolve (trial);
  if (trial->n_shots == 0)
    return FALSE;
  *shot = trial->shots[0];
  shot->damage = 0;
  return TRUE;
}

/* A copy of @match in its next tick, for @agent to ask about on behalf of @bot. Of its team, those
 * with an index below @first_undecided have decided, and so have taken their spots. */
static VtMatch *
look_ahead (const VtMatch *match, guint bot, guint first_undecided, VtAgent *agent)
{
  VtMatch *ahead = vt_match_copy (match);
  VtTeam colour = match->bots[bot].team;
  const VtTeamState *team = &ahead->teams[colour];

  vt_tick_sense (ahead);
  vt_slots_remember (ahead, colour, ahead->minds[colour]);
  for (guint i = 0; i < team->n_alive && team->alive[i] < first_undecided; i++)
    {
      *agent = vt_agent_new (ahead, ahead->minds[colour], team->alive[i]);
      vt_decision_make (agent, NULL);
    }
  *agent = vt_agent_new (ahead, ahead->minds[colour], bot);
  agent->is_onlooker = TRUE;
  return ahead;
}

VtExplanation *
vt_match_explain_next (const VtMatch *match, guint bot)
{
  VtAgent agent;
  g_autoptr (VtMatch) ahead = look_ahead (match, bot, bot, &agent);

  return vt_decision_explain (&agent);
}

void
vt_match_read_sensors_next (const VtMatch *match, guint bot, double *values)
{
  static const VtTarget *const no_targets[VT_MAX_SENSOR_TARGETS];
  const VtVocabulary *vocabulary = vt_game_vocabulary ();
  VtAgent agent;
  g_autoptr (VtMatch) ahead = look_ahead (match, bot, bot, &agent);

  for (guint i = 0; i < vocabulary->n_sensors; i++)
    {
      const VtSensorWord *sensor = &vocabulary->sensors[i];
      values[i] = sensor->min_targets == 0 ? sensor->read (&agent, no_targets) : NAN;
    }
}

GArray *
vt_match_list_candidates_next (const VtMatch *match, guint bot, const VtPlace *place)
{
  VtAgent agent;
  g_autoptr (VtMatch) ahead = look_ahead (match, bot, match->n_bots, &agent);
  g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (VtPoint));
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (VtPlaceCandidate));
  const VtPick pick = vt_position_pick (&agent, place);

  if (pick.has_centre)
    vt_space_list_spots (ahead->setup.space, pick.centre, place->radius, spots);
  for (guint i = 0; i < spots->len; i++)
    {
      agent.spot = g_array_index (spots, VtPoint, i);

      VtPlaceCandidate candidate = {
        .position = agent.spot,
        .rejection = vt_place_find_rejection (place, &agent),
        .is_taken = vt_position_is_taken (&agent, agent.spot),
        .is_chosen = pick.found && vt_point_equal (pick.position, agent.spot),
      };
      if (candidate.rejection < 0)
        candidate.score =
            place->prefer != NULL
                ? vt_place_score (place, &agent)
                : -vt_space_distance (ahead->setup.space, ahead->bots[bot].position, agent.spot);
      g_array_append_val (candidates, candidate);
    }
  return candidates;
}

VtExplanation *
vt_match_explain_candidate_next (const VtMatch *match,
                                 guint bot,
                                 const VtPlace *place,
                                 VtPoint spot)
{
  VtAgent agent;
  g_autoptr (VtMatch) ahead = look_ahead (match, bot, match->n_bots, &agent);

  agent.spot = spot;
  return vt_place_explain (place, &agent);
}

struct _VtConditionProbe
{
  VtMatch *match;
  VtTeamMind *minds[VT_N_TEAMS];
  gboolean *holds;
};

VtConditionProbe *
vt_condition_probe_new (VtMatch *match, VtRules *const conditions[VT_N_TEAMS])
{
  VtConditionProbe *probe = g_new0 (VtConditionProbe, 1);

  probe->match = match;
  probe->holds = g_new (gboolean, match->n_bots);
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    if (conditions[team] != NULL)
      probe->minds[team] = vt_team_mind_new (conditions[team], match->n_bots / VT_N_TEAMS);
  return probe;
}

void
vt_condition_probe_free (VtConditionProbe *probe)
{
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    g_clear_pointer (&probe->minds[team], vt_team_mind_free);
  g_free (probe->holds);
  g_free (probe);
}

const gboolean *
vt_condition_probe_step (VtConditionProbe *probe)
{
  VtMatch *match = probe->match;

  memset (probe->holds, 0, match->n_bots * sizeof *probe->holds);
  vt_tick_sense (match);
  for (VtTeam colour = 0; colour < VT_N_TEAMS; colour++)
    {
      const VtTeamState *team = &match->teams[colour];
      VtTeamMind *mind = probe->minds[colour];

      vt_tick_decide (match, colour, match->minds[colour], NULL);
      if (mind == NULL)
        continue;
      vt_team_mind_copy_picks (mind, match->minds[colour], match->tick);
      vt_slots_remember (match, colour, mind);
      for (guint i = 0; i < team->n_alive; i++)
        {
          VtAgent agent = vt_agent_new (match, mind, team->alive[i]);

          probe->holds[agent.bot] =
              vt_expression_evaluate (vt_rules_get_condition (mind->rules), &agent) != 0;
        }
    }
  vt_tick_act (match);
  return probe->holds;
}
