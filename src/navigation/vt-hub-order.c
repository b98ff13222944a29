#include "navigation/vt-hub-order.h"

/* A sample has so many ways for each corner, and is used until this share of them is left. */
#define WAYS_PER_CORNER 10
#define WORN_SHARE 0.3

/* A prime, so that the roots of a sample's trees are spread over the map. */
#define ROOT_STRIDE 2654435761u

/* The end of a way, in a forest that is stored in preorder. */
typedef struct
{
  guint32 corner;
  guint32 parent;
  guint32 twin;   /* the corner's next node, in another tree */
  guint32 size;   /* nodes of its subtree, which come right after it */
  guint32 n_open; /* those of them whose ways no hub covers */
} Node;

typedef struct
{
  GArray *nodes;
  guint32 *first_nodes; /* of each corner */
  guint32 *scores;      /* the open ways through each corner; a root counts only its own */
  guint n_open;
  guint64 n_roots; /* tried so far, in all samples */
} Sample;

static void
add_tree (Sample *sample, const VtStep *steps, guint count)
{
  g_autofree guint32 *sizes = g_new0 (guint32, 2 * count);
  guint32 *places = sizes + count, first = sample->nodes->len;
  Node *nodes = (gpointer) g_array_set_size (sample->nodes, first + count)->data;

  /* First, where each subtree starts within that of its parent. */
  for (guint i = count - 1; i > 0; i--)
    {
      places[i] = 1 + sizes[steps[i].parent];
      sizes[steps[i].parent] += 1 + sizes[i];
    }
  for (guint i = 0; i < count; i++)
    {
      guint32 corner = steps[i].cone / 2, parent = i > 0 ? places[steps[i].parent] : VT_NONE;

      places[i] += i > 0 ? parent : first;
      nodes[places[i]] =
          (Node){ corner, parent, sample->first_nodes[corner], 1 + sizes[i], 1 + sizes[i] };
      sample->first_nodes[corner] = places[i];
      sample->scores[corner] += i > 0 ? 1 + sizes[i] : 1;
    }
}

/* TRUE if the sample has all the ways that are left. */
static gboolean
draw_sample (Sample *sample, VtLabelling *labelling)
{
  guint n_corners = labelling->graph->mesh->n_corners, tries = 0;

  g_array_set_size (sample->nodes, 0);
  for (guint i = 0; i < n_corners; i++)
    {
      sample->first_nodes[i] = VT_NONE;
      sample->scores[i] = 0;
    }
  for (; tries < n_corners && sample->nodes->len < WAYS_PER_CORNER * n_corners; tries++)
    {
      guint32 root = sample->n_roots++ * ROOT_STRIDE % n_corners;

      if (vt_labelling_is_hub (labelling, root))
        continue;
      vt_labelling_explore (labelling, root);
      add_tree (sample, labelling->reached, labelling->n_reached);
    }
  sample->n_open = sample->nodes->len;
  return tries == n_corners;
}

/* Closes the ways through @corner. */
static void
cover (Sample *sample, guint32 corner)
{
  Node *nodes = (gpointer) sample->nodes->data;

  for (guint32 top = sample->first_nodes[corner]; top != VT_NONE; top = nodes[top].twin)
    {
      guint32 n_closed = nodes[top].n_open;

      sample->n_open -= n_closed;
      for (guint32 i = nodes[top].parent; n_closed > 0 && i != VT_NONE; i = nodes[i].parent)
        {
          nodes[i].n_open -= n_closed;
          sample->scores[nodes[i].corner] -= nodes[i].parent != VT_NONE ? n_closed : 0;
        }
      for (guint32 i = top; i < top + nodes[top].size;)
        {
          guint32 n_open = nodes[i].n_open;

          sample->scores[nodes[i].corner] -= nodes[i].parent != VT_NONE ? n_open : MIN (n_open, 1);
          nodes[i].n_open = 0;
          i += n_open > 0 ? 1 : nodes[i].size;
        }
    }
}

guint32 *
vt_labelling_choose_hubs (VtLabelling *labelling, guint max_labels)
{
  guint n_corners = labelling->graph->mesh->n_corners;
  g_autofree guint32 *order = g_new (guint32, n_corners + 1);
  g_autofree guint32 *first_nodes = g_new (guint32, n_corners);
  g_autofree guint32 *scores = g_new (guint32, n_corners);
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (Node));
  Sample sample = { nodes, first_nodes, scores };

  while (labelling->n_hubs < n_corners)
    {
      double worn = draw_sample (&sample, labelling) ? 0 : WORN_SHARE * nodes->len;
      g_auto (VtHeap) heap = { 0 };

      for (guint32 corner = 0; corner < n_corners; corner++)
        if (scores[corner] > 0)
          vt_heap_push (&heap, -(double) scores[corner], corner);

      /* Scores only fall, so one in the queue is brought up to date when it comes first. */
      while (sample.n_open > worn)
        {
          VtHeapEntry best = vt_heap_pop (&heap);

          if (-best.key > scores[best.item])
            {
              vt_heap_push (&heap, -(double) scores[best.item], best.item);
              continue;
            }
          order[labelling->n_hubs] = best.item;
          vt_labelling_add_hub (labelling, labelling, best.item);
          if (labelling->steps->len > max_labels)
            return NULL;
          cover (&sample, best.item);
        }
    }
  return g_steal_pointer (&order);
}
