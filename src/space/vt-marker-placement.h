/* Placing the bases and flag sites that a map does not mark, by scoring each tile on its room and
 * its path distances: farthest-point sampling, held to equal distances. Of several such layouts,
 * the one whose ways to the sites are most alike for both teams is taken. */
#pragma once

#include "space/vt-markers.h"
#include "space/vt-nav-grid.h"

/* Fills in the @markers that vt_markers_settle() left. */
void vt_markers_place (const VtMap *map, const VtNavGrid *grid, VtMarkers *markers);
