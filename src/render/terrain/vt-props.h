/* What stands still on the terrain: walls, roofs and windows, the railings of bridges, and trees
 * where no bot can go. Immutable once built. */
#pragma once

#include "render/geometry/vt-solid.h"
#include "render/terrain/vt-heightfield.h"

typedef struct
{
  GArray *mesh;
  GArray *parts; /* VtSolidPart: the mesh by neighbourhood, for culling */
  GArray *glass; /* a mesh that is seen through, and casts no shadow */
  gboolean has_walls;
} VtProps;

VtProps *vt_props_new (const VtMap *map,
                       const VtTerrain *terrain,
                       const VtHeightfield *heightfield,
                       GError **error);
void vt_props_free (VtProps *props);
