#include "sim/body/vt-bot-tree.h"

#define LEAF_SIZE 16

VtBotTree
vt_bot_tree_new (guint room)
{
  return (VtBotTree){ g_new (VtBotEntry, room), g_new (VtBotNode, (gsize) 2 * room + 1) };
}

void
vt_bot_tree_clear (VtBotTree *tree)
{
  g_free (tree->entries);
  g_free (tree->nodes);
}

/* Puts first the entries that lie before the middle of @box's longer side; returns their end. */
static VtBotEntry *
partition (VtBotEntry *first, const VtBotEntry *end, VtBounds box)
{
  VtPoint size = vt_bounds_size (box), centre = vt_bounds_centre (box);
  VtBotEntry *middle = first;

  for (VtBotEntry *entry = first; entry < end; entry++)
    {
      VtBotEntry taken = *entry;

      *entry = *middle;
      *middle = taken;
      middle += size.x > size.y ? taken.position.x < centre.x : taken.position.y < centre.y;
    }
  return middle;
}

static void
add_node (VtBotTree *tree, VtBotEntry *first, VtBotEntry *end, guint depth)
{
  VtBotNode *node = &tree->nodes[tree->n_nodes++];
  VtBounds box = vt_bounds_empty ();
  double reach = 0;

  for (const VtBotEntry *entry = first; entry < end; entry++)
    {
      vt_bounds_include (&box, entry->position);
      reach = MAX (reach, entry->reach);
    }
  *node = (VtBotNode){ box, reach, first, end };
  if (end - first <= LEAF_SIZE || depth == VT_BOT_TREE_DEPTH)
    return;

  VtBotEntry *middle = partition (first, end, box);
  if (middle == first || middle == end)
    return;
  add_node (tree, first, middle, depth + 1);
  node->second = tree->n_nodes;
  add_node (tree, middle, end, depth + 1);
}

void
vt_bot_tree_build (VtBotTree *tree)
{
  tree->n_nodes = 0;
  if (tree->n_entries > 0)
    add_node (tree, tree->entries, tree->entries + tree->n_entries, 0);
}
