#include "sim/body/vt-crowd-senses.h"

#include "sim/body/vt-bot-tree.h"
#include "sim/body/vt-umbra.h"
#include "sim/vt-choice.h"
#include "sim/vt-noticing.h"

/* One end of many lines of sight, and what the walls that are known to block some of them hide. */
typedef struct
{
  const VtSight *sight;
  VtPoint position;
  VtCrowdHints *hints;
  VtUmbra umbras[VT_N_OCCLUDERS];
} Viewpoint;

static void
cast_umbra (Viewpoint *view, guint index)
{
  VtPoint wall[2];

  vt_sight_get_wall (view->sight, view->hints->occluders[index], wall);
  view->umbras[index] = vt_umbra_new (view->position, wall);
}

static void
take_viewpoint (Viewpoint *view, const VtMatch *match, guint bot)
{
  view->sight = match->sight;
  view->position = match->signatures[bot].position;
  view->hints = &match->bodies[bot].hints;
  for (guint i = 0; i < VT_N_OCCLUDERS; i++)
    cast_umbra (view, i);
}

static inline gboolean
is_leaf_hidden (const Viewpoint *view, const VtBotNode *leaf)
{
  VtPoint centre = vt_point_sub (vt_bounds_centre (leaf->box), view->position);
  VtPoint half_size = vt_point_scale (vt_bounds_size (leaf->box), 0.5);
  gboolean hidden = FALSE;

  for (guint i = 0; i < VT_N_OCCLUDERS; i++)
    hidden |= vt_umbra_holds_box (&view->umbras[i], centre, half_size);
  return hidden;
}

static inline gboolean
is_hidden (const Viewpoint *view, VtPoint point)
{
  for (guint i = 0; i < VT_N_OCCLUDERS; i++)
    if (vt_umbra_holds (&view->umbras[i], vt_point_sub (point, view->position)))
      return TRUE;
  return FALSE;
}

/* As vt_noticing_sees(), with @view at either end. A wall that it meets takes the oldest's place.
 */
static inline gboolean
sees (const VtMatch *match, Viewpoint *view, guint bot, guint enemy, VtPoint other, double squared)
{
  const VtSignature *signature = &match->signatures[enemy];
  guint oldest = view->hints->n_met % VT_N_OCCLUDERS;

  if (is_hidden (view, other) || squared >= signature->seen_within
      || !vt_noticing_faces (match, &match->bots[bot], signature->position, squared)
      || !vt_noticing_is_lit_enough (match, bot, enemy, squared))
    return FALSE;
  if (vt_sight_is_clear_of (view->sight, match->signatures[MIN (bot, enemy)].position,
                            match->signatures[MAX (bot, enemy)].position,
                            &view->hints->occluders[oldest]))
    return TRUE;
  cast_umbra (view, oldest);
  view->hints->n_met++;
  return FALSE;
}

static inline double
measure_squared (const VtMatch *match, guint one, guint other)
{
  return vt_point_distance_squared (match->bots[one].position, match->bots[other].position);
}

/* Whether @bot, as of old, sees @enemy; either may have fallen since. */
static gboolean
still_sees (const VtMatch *match, guint bot, int enemy)
{
  return vt_match_is_enemy (match, bot, enemy) && match->bots[bot].life == VT_LIFE_ALIVE
         && match->bots[enemy].life == VT_LIFE_ALIVE
         && vt_noticing_sees (match, bot, enemy, measure_squared (match, bot, enemy));
}

static void
spot_nearest (VtMatch *match, guint bot, const VtBotTree *enemies)
{
  VtSenses *senses = &match->bodies[bot].senses;
  VtChoice nearest = vt_choice_new (match, bot);
  const VtBotNode *leaf;
  VtBotWalk walk;
  Viewpoint view;

  if (still_sees (match, bot, senses->spotted))
    vt_choice_offer (&nearest, senses->spotted, measure_squared (match, bot, senses->spotted));

  vt_bot_walk_begin (&walk, enemies, match->bots[bot].position);
  if ((leaf = vt_bot_walk_next (&walk, nearest.cost)) != NULL)
    take_viewpoint (&view, match, bot);
  for (; leaf != NULL; leaf = vt_bot_walk_next (&walk, nearest.cost))
    {
      if (is_leaf_hidden (&view, leaf))
        continue;
      for (const VtBotEntry *enemy = leaf->first; enemy < leaf->end; enemy++)
        {
          double squared = vt_point_distance_squared (walk.from, enemy->position);

          if (squared <= MIN (nearest.cost, enemy->reach) && (int) enemy->bot != senses->spotted
              && sees (match, &view, bot, enemy->bot, enemy->position, squared))
            vt_choice_offer (&nearest, enemy->bot, squared);
        }
    }
  senses->spotted = nearest.bot;
  senses->spotted_squared = nearest.cost;
  if (nearest.bot != VT_NO_BOT)
    vt_noticing_note_seen (match, nearest.bot);
}

/* No bot sees an enemy that is nearer than the one it has spotted, so only those are asked. */
static gboolean
is_seen (const VtMatch *match, guint enemy, const VtBotTree *spotters)
{
  const VtSignature *signature = &match->signatures[enemy];
  const VtBotNode *leaf;
  VtBotWalk walk;
  Viewpoint view;

  if (match->bodies[enemy].last_known.seen_tick == match->tick - 1
      && still_sees (match, match->bodies[enemy].hints.witness, enemy))
    return TRUE;

  vt_bot_walk_begin (&walk, spotters, signature->position);
  if ((leaf = vt_bot_walk_next (&walk, signature->seen_within)) != NULL)
    take_viewpoint (&view, match, enemy);
  for (; leaf != NULL; leaf = vt_bot_walk_next (&walk, signature->seen_within))
    {
      if (is_leaf_hidden (&view, leaf))
        continue;
      for (const VtBotEntry *bot = leaf->first; bot < leaf->end; bot++)
        {
          double squared = vt_point_distance_squared (walk.from, bot->position);

          if (squared < signature->seen_within
              && squared >= match->bodies[bot->bot].senses.spotted_squared
              && sees (match, &view, bot->bot, enemy, bot->position, squared))
            {
              view.hints->witness = bot->bot;
              return TRUE;
            }
        }
    }
  return FALSE;
}

static gboolean
is_heard (const VtSignature *signature, const VtBotTree *listeners)
{
  const VtBotNode *leaf;
  VtBotWalk walk;

  vt_bot_walk_begin (&walk, listeners, signature->position);
  while ((leaf = vt_bot_walk_next (&walk, signature->heard_within)) != NULL)
    for (const VtBotEntry *bot = leaf->first; bot < leaf->end; bot++)
      if (vt_point_distance_squared (walk.from, bot->position) < signature->heard_within)
        return TRUE;
  return FALSE;
}

void
vt_crowd_senses_look (VtMatch *match, const VtTeamState *team, const VtTeamState *enemies)
{
  g_auto (VtBotTree) targets = vt_bot_tree_new (enemies->n_alive);
  g_auto (VtBotTree) spotters = vt_bot_tree_new (team->n_alive);
  g_auto (VtBotTree) listeners = vt_bot_tree_new (team->n_alive);

  for (const guint *enemy = enemies->alive; enemy < enemies->alive + enemies->n_alive; enemy++)
    targets.entries[targets.n_entries++] =
        (VtBotEntry){ match->bots[*enemy].position, match->signatures[*enemy].seen_within, *enemy };
  vt_bot_tree_build (&targets);

  for (const guint *bot = team->alive; bot < team->alive + team->n_alive; bot++)
    {
      VtBotEntry entry = { match->bots[*bot].position, INFINITY, *bot };

      spot_nearest (match, *bot, &targets);
      listeners.entries[listeners.n_entries++] = entry;
      if (match->bodies[*bot].senses.spotted != VT_NO_BOT)
        spotters.entries[spotters.n_entries++] = entry;
    }
  vt_bot_tree_build (&spotters);
  vt_bot_tree_build (&listeners);

  for (const guint *enemy = enemies->alive; enemy < enemies->alive + enemies->n_alive; enemy++)
    if (match->bodies[*enemy].last_known.seen_tick == match->tick)
      continue;
    else if (is_seen (match, *enemy, &spotters))
      vt_noticing_note_seen (match, *enemy);
    else if (is_heard (&match->signatures[*enemy], &listeners))
      vt_noticing_note (match, *enemy);
}

void
vt_crowd_senses_recall (VtMatch *match, const VtTeamState *team)
{
  g_auto (VtBotTree) known = vt_bot_tree_new (team->n_known);

  for (const guint *enemy = team->known; enemy < team->known + team->n_known; enemy++)
    known.entries[known.n_entries++] =
        (VtBotEntry){ match->bodies[*enemy].last_known.position, INFINITY, *enemy };
  vt_bot_tree_build (&known);

  for (const guint *bot = team->alive; bot < team->alive + team->n_alive; bot++)
    {
      VtChoice nearest = vt_choice_new (match, *bot);
      const VtBotNode *leaf;
      VtBotWalk walk;

      vt_bot_walk_begin (&walk, &known, match->bots[*bot].position);
      while ((leaf = vt_bot_walk_next (&walk, nearest.cost)) != NULL)
        for (const VtBotEntry *enemy = leaf->first; enemy < leaf->end; enemy++)
          vt_choice_offer (&nearest, enemy->bot,
                           vt_point_distance_squared (walk.from, enemy->position));
      match->bodies[*bot].senses.nearest_known = nearest.bot;
      match->bodies[*bot].senses.known_squared = nearest.cost;
    }
}
