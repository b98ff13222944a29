/* A k-d tree of bots, cheap enough to build afresh in each tick, for searches in a crowd. */
#pragma once

#include "base/vt-point.h"

typedef struct
{
  VtPoint position;
  double reach; /* squared metres; a search from this far or further passes it over */
  guint bot;
} VtBotEntry;

typedef struct
{
  VtBounds box;
  double reach;                  /* the greatest of its entries' */
  const VtBotEntry *first, *end; /* of its entries */
  guint second;                  /* its other child, the first being the next node; 0 in a leaf */
} VtBotNode;

typedef struct
{
  VtBotEntry *entries;
  VtBotNode *nodes;
  guint n_entries, n_nodes;
} VtBotTree;

/* An empty tree with room for so many bots. Fill in its entries, and then build it. */
VtBotTree vt_bot_tree_new (guint room);
void vt_bot_tree_build (VtBotTree *tree);
void vt_bot_tree_clear (VtBotTree *tree);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VtBotTree, vt_bot_tree_clear)

/* The tree is no deeper than this; what would lie below is one leaf. */
#define VT_BOT_TREE_DEPTH 32

/* A walk through the leaves round a point, roughly from near to far. */
typedef struct
{
  const VtBotNode *nodes;
  VtPoint from;
  guint height;
  struct
  {
    const VtBotNode *node;
    double squared;
  } stack[VT_BOT_TREE_DEPTH + 1];
} VtBotWalk;

static inline void
vt_bot_walk_begin (VtBotWalk *walk, const VtBotTree *tree, VtPoint from)
{
  walk->nodes = tree->nodes;
  walk->from = from;
  walk->height = tree->n_entries > 0;
  walk->stack[0].node = tree->nodes;
  walk->stack[0].squared = 0;
}

/* The next leaf that is within its own reach and @within squared metres, or NULL. */
static inline const VtBotNode *
vt_bot_walk_next (VtBotWalk *walk, double within)
{
  while (walk->height > 0)
    {
      const VtBotNode *node = walk->stack[--walk->height].node;
      double squared = walk->stack[walk->height].squared;

      while (squared <= within && squared < node->reach)
        {
          if (node->second == 0)
            return node;

          const VtBotNode *one = node + 1, *other = &walk->nodes[node->second];
          double to_one = vt_bounds_distance_squared (one->box, walk->from);
          double to_other = vt_bounds_distance_squared (other->box, walk->from);

          walk->stack[walk->height].node = to_one < to_other ? other : one;
          walk->stack[walk->height++].squared = MAX (to_one, to_other);
          node = to_one < to_other ? one : other;
          squared = MIN (to_one, to_other);
        }
    }
  return NULL;
}
