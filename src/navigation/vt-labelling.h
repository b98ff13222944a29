/* Pruned landmark labelling of a visibility graph. Each corner in turn becomes a hub, and labels
 * the corners to which no earlier hub gives as short a way. In the end, the ends of every shortest
 * way have labels of one hub that lies on it. */
#pragma once

#include "navigation/vt-graph.h"

/* A corner on the way from a hub. */
typedef struct
{
  guint32 cone;   /* by which the way can go on; either at the hub */
  guint32 parent; /* the step before, or VT_NONE at the hub */
} VtStep;

typedef struct
{
  double distance;
  guint32 hub; /* how many hubs came before it */
  guint32 step;
} VtHubLabel;

typedef struct
{
  VtHubLabel *items;
  guint count, capacity;
} VtHubLabelList;

typedef struct
{
  const VtGraph *graph;
  VtHubLabelList *lists; /* of each corner */
  GArray *steps;         /* VtStep, one for each label */
  guint n_hubs;

  /* What the last search reached, nearest first. A step's parent is its index here. */
  VtStep *reached;
  guint n_reached;

  /* Working memory. Between searches both lengths are INFINITY, but for the distance of a hub: that
   * is 0, so that no way passes it. */
  double *distances; /* of each corner from the root */
  double *by_hubs;   /* from the root to each hub */
  VtStep *offers;    /* the last step of each of those distances */
  guint32 *touched;  /* the corners that have one */
  VtHeap heap;
} VtLabelling;

/* The result must not outlive @graph. */
VtLabelling *vt_labelling_new (const VtGraph *graph);
void vt_labelling_free (VtLabelling *labelling);

static inline gboolean
vt_labelling_is_hub (const VtLabelling *labelling, guint32 corner)
{
  return labelling->distances[corner] == 0;
}

/* Finds the ways from @root that no hub covers yet. */
void vt_labelling_explore (VtLabelling *labelling, guint32 root);

/* Makes @corner the next hub. @reversed is at the same hub in labelling the reverse of the graph,
 * or has passed it; it is @labelling itself if the graph is the same both ways. */
void vt_labelling_add_hub (VtLabelling *labelling, const VtLabelling *reversed, guint32 corner);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtLabelling, vt_labelling_free)
