/* The tangents from a point: its clear lines to the corners that it grazes. A shortest path that is
 * not straight starts and ends with one. */
#pragma once

#include "navigation/vt-visibility-index.h"
#include "navigation/vt-workspace.h"

/* What every cone of @mesh sees. */
VtVisibilityIndex *vt_tangents_index_cones (const VtMesh *mesh);

/* Looks them up in @cones or, if that is NULL, spreads the beams of @expansion. */
void vt_tangents_find (VtTangents *tangents,
                       VtExpansion *expansion,
                       const VtMesh *mesh,
                       const VtVisibilityIndex *cones,
                       const VtMeshSpot *spot);
