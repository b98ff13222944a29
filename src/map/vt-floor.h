/* From the document of a map to its places, and to its walkable area by polygon overlay on a grid
 * of micrometres. */
#pragma once

#include "map/document/vt-map-item.h"
#include "map/vt-map.h"

gboolean vt_floor_add_places (VtMap *map, GError **error);

/* Sets the bounds, regions and areas of @map, whose markers are known, and whether its obstacles
 * are walls. A shape that turns out to be the outline gets that role. */
gboolean vt_floor_lay (VtMap *map, GCancellable *cancellable, GError **error);

/* Sets the error for a drawing that has no shape, and returns FALSE. */
gboolean vt_floor_refuse_blank (const VtMap *map, GError **error);

/* What is left of @shape without @cutter, in their own units; or NULL if they do not overlap. */
VtRegion *vt_floor_cut_shape (const VtMapItem *shape, const VtMapItem *cutter);
