/* Shortest paths in a large visibility graph, by ALT: A*, guided by the distances to a few
 * far-flung corners (landmarks) and the triangle inequality. */
#pragma once

#include "navigation/vt-graph.h"

typedef struct _VtLandmarks VtLandmarks;

/* The result must not outlive @graph. */
VtLandmarks *vt_landmarks_new (const VtGraph *graph);
void vt_landmarks_free (VtLandmarks *landmarks);

/* The length of the shortest way from @from by one of the workspace's starts and one of its ends.
 * Appends its corners to @path, unless that is NULL. */
double vt_landmarks_search (const VtLandmarks *landmarks,
                            VtWorkspace *workspace,
                            VtPoint from,
                            VtPath *path);
