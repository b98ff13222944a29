#include "sim/vt-words.h"

#include <glib/gi18n.h>

#include "sim/mind/vt-decision.h"
#include "sim/mind/vt-facts.h"
#include "sim/mind/vt-position-picking.h"
#include "sim/mind/vt-sensors.h"
#include "sim/mind/vt-slots.h"
#include "sim/mind/vt-targets.h"

/* clang-format off */
static const VtStateWord states[VT_N_STATES] = {
  [VT_STATE_ATTACK] =
    { "attack", N_("Closes to good range and fires"), "nearest_enemy" },
  [VT_STATE_FLEE] =
    { "flee", N_("Sprints out of the enemies’ sight, holding fire"), "cover", .minds_from = TRUE,
      .runs_away = TRUE },
  [VT_STATE_EXPLORE] =
    { "explore", N_("Travels at full speed, firing poorly on the move"), "unexplored",
      .minds_from = TRUE },
  [VT_STATE_CAMP] =
    { "camp", N_("Waits at a spot; shoots best and is hard to notice when still"), "here" },
  [VT_STATE_SNEAK] =
    { "sneak", N_("Moves slowly and silently, noticed only from near, holding fire"), "flag",
      .minds_from = TRUE },
  [VT_STATE_DEFEND] =
    { "defend", N_("Stays near a place or a bot and fires, without chasing"), "own_base" },
};

static const VtRouteWord routes[] = {
  [VT_ROUTE_SHORTEST] = { "shortest", N_("The shortest path") },
  [VT_ROUTE_NARROW] = { "narrow", N_("Prefers narrow passages"), TRUE },
  [VT_ROUTE_WIDE] = { "wide", N_("Prefers wide passages"), TRUE },
  [VT_ROUTE_HIDDEN] = { "hidden", N_("Prefers ground that is seen from few places"), TRUE },
  [VT_ROUTE_FLANK] = { "flank", N_("Avoids the shortest route’s passages where it can"), TRUE },
  [VT_ROUTE_SHADED] = { "shaded", N_("Keeps to the shadows"), TRUE },
};
/* clang-format on */

static double
draw (VtAgent *agent, guint64 salt)
{
  guint64 hash = vt_hash_mix (agent->match->bodies[agent->bot].salt, salt);

  return vt_hash_to_unit (vt_hash_mix (hash, agent->match->tick / VT_TICKS_PER_SECOND));
}

const VtVocabulary *
vt_game_vocabulary (void)
{
  static VtVocabulary vocabulary = {
    .states = states,
    .n_states = VT_N_STATES,
    .routes = routes,
    .n_routes = G_N_ELEMENTS (routes),
    .draw = draw,
    .find_missing = vt_decision_find_missing,
    .read_facts = vt_facts_read,
    .has_waypoints = TRUE,
    .has_facing = TRUE,
    .place = &vt_place_word,
    .spot = &vt_spot_word,
    .since = vt_slots_read_since,
    .count = vt_slots_read_count,
    .rank_by = vt_slots_read_rank,
  };
  static gsize ready;

  if (g_once_init_enter (&ready))
    {
      vocabulary.sensors = vt_sensors_list (&vocabulary.n_sensors);
      vocabulary.targets = vt_targets_list (&vocabulary.n_targets);
      g_once_init_leave (&ready, 1);
    }
  return &vocabulary;
}

const char *
vt_state_name (VtState state)
{
  return states[state].name;
}
