/* Upright walls, roofs and windows, built from a map's polygons. */
#pragma once

#include "render/gl/vt-solid.h"
#include "render/terrain/vt-relief.h"

/* How far the outer wall reaches beyond the map's edge, in metres. */
#define VT_OUTER_WALL 0.6

/* Adds walls of @height to @mesh, and the windows' panes to @glass. */
gboolean vt_walls_build (const VtMap *map,
                         const VtRelief *relief,
                         double height,
                         GArray *mesh,
                         GArray *glass,
                         GError **error);
