/* Upright walls, roofs and windows, extruded from a map's polygons. */
#pragma once

#include "render/geometry/vt-solid.h"
#include "render/terrain/vt-heightfield.h"

/* How far the outer wall reaches beyond the map's edge, in metres. */
#define VT_OUTER_WALL 0.6

/* Adds walls of @height to @mesh, and the windows' panes to @glass. */
gboolean vt_walls_build (const VtMap *map,
                         const VtHeightfield *heightfield,
                         double height,
                         GArray *mesh,
                         GArray *glass,
                         GError **error);
