/* How deep in an obstacle each sample of a terrain lies. */
#pragma once

#include "map/vt-terrain.h"

/* For each sample of @grid, row by row: metres to the edge of @region, negative within it. */
float *vt_depths_measure (const VtTerrain *grid, const VtRegion *region);
