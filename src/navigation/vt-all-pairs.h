/* Shortest paths in a small visibility graph, with no search: an all-pairs table, filled by
 * Dijkstra's algorithm, joins the corners that the two ends graze. */
#pragma once

#include "navigation/vt-graph.h"

typedef struct _VtAllPairs VtAllPairs;

/* NULL if @graph is too large for one. The result must not outlive @graph. */
VtAllPairs *vt_all_pairs_new (const VtGraph *graph);
void vt_all_pairs_free (VtAllPairs *all_pairs);

/* After the lengths of the links have changed. No other thread may be searching. */
void vt_all_pairs_forget (VtAllPairs *all_pairs);

/* The length of the shortest way between two spots that are out of each other's sight. Appends its
 * corners to @path, unless that is NULL. */
double vt_all_pairs_search (VtAllPairs *all_pairs,
                            VtWorkspace *workspace,
                            const VtMeshSpot *from,
                            const VtMeshSpot *to,
                            VtPath *path);
