#include "navigation/vt-labelling.h"

/* Ways whose lengths differ by less than this share differ only by rounding. */
#define ROUNDING 1e-14

VtLabelling *
vt_labelling_new (const VtGraph *graph)
{
  guint n_corners = graph->mesh->n_corners;
  VtLabelling *labelling = g_new (VtLabelling, 1);

  *labelling = (VtLabelling){
    .graph = graph,
    .lists = g_new0 (VtHubLabelList, n_corners),
    .steps = g_array_new (FALSE, FALSE, sizeof (VtStep)),
    .reached = g_new (VtStep, n_corners),
    .distances = g_new (double, n_corners),
    .by_hubs = g_new (double, n_corners),
    .touched = g_new (guint32, n_corners),
    .offers = g_new (VtStep, n_corners),
  };
  for (guint i = 0; i < n_corners; i++)
    labelling->distances[i] = labelling->by_hubs[i] = INFINITY;
  return labelling;
}

void
vt_labelling_free (VtLabelling *labelling)
{
  for (guint i = 0; i < labelling->graph->mesh->n_corners; i++)
    g_free (labelling->lists[i].items);
  g_free (labelling->lists);
  g_array_unref (labelling->steps);
  g_free (labelling->reached);
  g_free (labelling->distances);
  g_free (labelling->by_hubs);
  g_free (labelling->touched);
  g_free (labelling->offers);
  vt_heap_clear (&labelling->heap);
  g_free (labelling);
}

/* The latest hubs are the nearest, and so the likeliest. */
static inline gboolean
is_covered (const VtHubLabelList *list, const double *by_hubs, double distance)
{
  for (guint i = list->count; i-- > 0;)
    if (by_hubs[list->items[i].hub] + list->items[i].distance <= distance * (1 + ROUNDING))
      return TRUE;
  return FALSE;
}

static void
append_label (VtHubLabelList *list, VtHubLabel label)
{
  if (list->count == list->capacity)
    {
      list->capacity = MAX (2 * list->capacity, 16);
      list->items = g_renew (VtHubLabel, list->items, list->capacity);
    }
  list->items[list->count++] = label;
}

/* Dijkstra's algorithm along taut ways, which stops where a hub gives as short a one. @to_hubs are
 * the root's distances to hubs. */
static void
search (VtLabelling *labelling, guint32 root, const VtHubLabelList *to_hubs, gboolean labels)
{
  const VtGraph *graph = labelling->graph;
  double *distances = labelling->distances;
  guint32 *touched = labelling->touched;
  VtHeap *heap = &labelling->heap;
  guint n_known = to_hubs->count, n_touched = 0;

  for (guint i = 0; i < n_known; i++)
    labelling->by_hubs[to_hubs->items[i].hub] = to_hubs->items[i].distance;
  labelling->n_reached = 0;
  labelling->offers[root] = (VtStep){ 2 * root, VT_NONE };
  distances[root] = 0;
  touched[n_touched++] = root;
  vt_heap_push (heap, 0, root);

  while (heap->count > 0)
    {
      VtHeapEntry at = vt_heap_pop (heap);
      VtStep step = labelling->offers[at.item];
      guint32 end;

      if (at.key > distances[at.item]
          || is_covered (&labelling->lists[at.item], labelling->by_hubs, at.key))
        continue;
      if (labels)
        append_label (&labelling->lists[at.item],
                      (VtHubLabel){ at.key, labelling->n_hubs,
                                    labelling->steps->len + labelling->n_reached });

      /* The root's ways leave by both its cones. */
      end = graph->first_links[step.cone + 1 + (at.item == root)];
      for (guint32 i = graph->first_links[step.cone]; i < end; i++)
        {
          guint32 corner = graph->links[i].onward / 2;
          double distance = at.key + graph->links[i].length;

          if (distance < distances[corner])
            {
              if (distances[corner] == INFINITY)
                touched[n_touched++] = corner;
              distances[corner] = distance;
              labelling->offers[corner] = (VtStep){ graph->links[i].onward, labelling->n_reached };
              vt_heap_push (heap, distance, corner);
            }
        }
      labelling->reached[labelling->n_reached++] = step;
    }

  for (guint i = 0; i < n_touched; i++)
    distances[touched[i]] = INFINITY;
  for (guint i = 0; i < n_known; i++)
    labelling->by_hubs[to_hubs->items[i].hub] = INFINITY;
}

void
vt_labelling_explore (VtLabelling *labelling, guint32 root)
{
  search (labelling, root, &labelling->lists[root], FALSE);
}

void
vt_labelling_add_hub (VtLabelling *labelling, const VtLabelling *reversed, guint32 corner)
{
  guint first = labelling->steps->len;

  search (labelling, corner, &reversed->lists[corner], TRUE);
  g_array_append_vals (labelling->steps, labelling->reached, labelling->n_reached);
  for (guint i = first + 1; i < labelling->steps->len; i++)
    g_array_index (labelling->steps, VtStep, i).parent += first;
  labelling->distances[corner] = 0;
  labelling->n_hubs++;
}
