/* Shortest paths in a visibility graph with no search, by hub labels: each corner knows its ways to
 * a few hubs, and any two corners share a hub that lies on the shortest way between them. */
#pragma once

#include "navigation/vt-graph.h"

typedef struct _VtHubLabels VtHubLabels;

/* NULL if @graph is too large for them. The result must not outlive @graph. */
VtHubLabels *vt_hub_labels_new (const VtGraph *graph);
void vt_hub_labels_free (VtHubLabels *labels);

/* After the graph's ties have been broken. No other thread may be searching. */
void vt_hub_labels_update (VtHubLabels *labels);

/* The length of the shortest way by one of the workspace's starts, which are the tangents of @from,
 * and one of its ends, those of @to. Appends its corners to @path, unless that is NULL. */
double vt_hub_labels_search (const VtHubLabels *labels,
                             VtWorkspace *workspace,
                             VtPoint from,
                             VtPoint to,
                             VtPath *path);
