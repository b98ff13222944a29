/* The places that are found among the tiles of the navigation grid, each as an array of VtPlace. */
#pragma once

#include "space/vt-thinning.h"

GArray *vt_nav_grid_list_cover (const VtNavGrid *grid);
GArray *vt_nav_grid_list_shade (const VtNavGrid *grid, guint sun);

/* At most @limit, spread evenly and away from the walls, @least_spacing metres apart or more. */
GArray *vt_nav_grid_list_evenly (const VtNavGrid *grid, double least_spacing, guint limit);

/* See vt_space_list_spots(). @open is the area that sight passes through. */
GArray *vt_nav_grid_list_spots (const VtNavGrid *grid, const VtRegion *open);
