#include "sim/body/vt-crowd-senses.h"

#include "sim/body/vt-bot-tree.h"
#include "sim/vt-choice.h"
#include "sim/vt-noticing.h"

static void
spot_nearest (VtMatch *match, guint bot, const VtBotTree *enemies)
{
  VtSenses *senses = &match->bodies[bot].senses;
  VtChoice nearest = vt_choice_new (match, bot);
  const VtBotNode *leaf;
  VtBotWalk walk;

  vt_bot_walk_begin (&walk, enemies, match->bots[bot].position);
  while ((leaf = vt_bot_walk_next (&walk, nearest.cost)) != NULL)
    for (const VtBotEntry *enemy = leaf->first; enemy < leaf->end; enemy++)
      {
        double squared = vt_point_distance_squared (walk.from, enemy->position);

        if (squared <= nearest.cost && squared < enemy->reach
            && vt_noticing_sees (match, bot, enemy->bot, squared))
          vt_choice_offer (&nearest, enemy->bot, squared);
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

  vt_bot_walk_begin (&walk, spotters, signature->position);
  while ((leaf = vt_bot_walk_next (&walk, signature->seen_within)) != NULL)
    for (const VtBotEntry *bot = leaf->first; bot < leaf->end; bot++)
      {
        double squared = vt_point_distance_squared (walk.from, bot->position);

        if (squared >= match->bodies[bot->bot].senses.spotted_squared
            && vt_noticing_sees (match, bot->bot, enemy, squared))
          return TRUE;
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
