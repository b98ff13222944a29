/* The routes that follow the ground, hidden and shaded, by flow fields over the tiles.
 *
 * Dial's form of Dijkstra's algorithm gives each tile its next step towards a hub, once for each
 * hub and route that is asked for. A route follows the steps towards the hub nearest its goal, and
 * is then straightened wherever that costs no more. */
#pragma once

#include "space/vt-places.h"

typedef struct _VtFlowFields VtFlowFields;

static inline gboolean
vt_route_follows_ground (VtRoute route)
{
  return route == VT_ROUTE_HIDDEN || route == VT_ROUTE_SHADED || route == VT_ROUTE_SHADED_OPPOSITE;
}

/* The result must not outlive @grid. Threads may share it. */
VtFlowFields *vt_flow_fields_new (const VtNavGrid *grid);
void vt_flow_fields_free (VtFlowFields *fields);

/* Fills @path. FALSE if the goal is so near that the shortest way will do, or there is no way. */
gboolean vt_flow_fields_find_route (VtFlowFields *fields,
                                    VtPoint from,
                                    VtPoint to,
                                    VtRoute route,
                                    VtPath *path);
