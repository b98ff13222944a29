/* Shortest paths in a small graph, with no search: the corners that each end grazes are looked up,
 * and so is the way between any two corners. */
#pragma once

#include "navigation/vt-graph.h"

typedef struct _VtAtlas VtAtlas;

/* NULL if @graph is too large for one. The result must not outlive @graph. */
VtAtlas *vt_atlas_new (const VtGraph *graph);
void vt_atlas_free (VtAtlas *atlas);

/* The length of the shortest way between two spots that are out of each other's sight. Appends its
 * corners to @path, unless that is NULL. */
double vt_atlas_search (VtAtlas *atlas,
                        VtWorkspace *workspace,
                        const VtMeshSpot *from,
                        const VtMeshSpot *to,
                        VtPath *path);
