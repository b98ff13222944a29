/* A map prepared for play: everything that bots ask about the space around them.
 *
 * Immutable as far as a caller can tell, and shared by threads. An answer depends on nothing but
 * the question. Bots are always in the arena: the connected part that holds the three markers. */
#pragma once

#include "map/vt-map.h"
#include "navigation/vt-navigation.h"
#include "navigation/vt-sight.h"
#include "space/vt-skeleton.h"

typedef struct _VtSpace VtSpace;

typedef enum
{
  VT_PLACE_CHOKEPOINT,
  VT_PLACE_JUNCTION,
  VT_PLACE_BEND,
  VT_PLACE_DEAD_END,
  VT_PLACE_OPEN_GROUND,
  VT_PLACE_COVER, /* tucked in by a wall, and seen from little ground */
  VT_N_PLACE_KINDS,
} VtPlaceKind;

typedef enum
{
  VT_ROUTE_SHORTEST,
  VT_ROUTE_NARROW,
  VT_ROUTE_WIDE,
  VT_ROUTE_HIDDEN,
  VT_ROUTE_FLANK,
  VT_N_ROUTES,
} VtRoute;

/* Places what @map leaves unmarked. Fails if the map cannot be played by bots of @radius. */
VtSpace *vt_space_new (VtMap *map,
                       double radius,
                       double sight_range,
                       GCancellable *cancellable,
                       GError **error);
VtSpace *vt_space_ref (VtSpace *space);
void vt_space_unref (VtSpace *space);

/* The map with its prepared polygons and markers, for a replay. */
GVariant *vt_space_to_variant (const VtSpace *space);
VtSpace *vt_space_from_variant (GVariant *variant, GCancellable *cancellable, GError **error);

/* Of all that bears on play: prepared polygons, markers and labels. In hexadecimal. */
const char *vt_space_get_checksum (const VtSpace *space);

/* The map's warnings, and what had to be placed or moved. */
const char *const *vt_space_get_warnings (const VtSpace *space);

VtMap *vt_space_get_map (const VtSpace *space);
const VtNavigation *vt_space_get_navigation (const VtSpace *space);
const VtSight *vt_space_get_sight (const VtSpace *space);
const VtSkeleton *vt_space_get_skeleton (const VtSpace *space);

/* The navigation component that is the arena. */
int vt_space_get_arena (const VtSpace *space);

/* Markers and labels, moved to the nearest point of the arena. @name is folded. */
VtPoint vt_space_get_marker (const VtSpace *space, VtMarker marker);
gboolean vt_space_find_label (const VtSpace *space, const char *name, VtPoint *position);

/* Metres by the shortest path; near-constant time when either end is a marker. */
double vt_space_distance (const VtSpace *space, VtPoint from, VtPoint to);

/* Fills @path with the way from @from to @to by @route. FALSE if there is none. */
gboolean
vt_space_find_route (const VtSpace *space, VtPoint from, VtPoint to, VtRoute route, VtPath *path);

/* The same for a bot that set out from @origin and has come to @from. A flank needs that: seen from
 * further along, it would itself be the shortest way, and be given up for another. */
gboolean vt_space_continue_route (const VtSpace *space,
                                  VtPoint origin,
                                  VtPoint from,
                                  VtPoint to,
                                  VtRoute route,
                                  VtPath *path);

/* Square metres visible from @point within sight range, in near-constant time. */
double vt_space_openness_at (const VtSpace *space, VtPoint point);

/* The arena's places of @kind; a bot can stand on each. */
const VtPoint *vt_space_get_places (const VtSpace *space, VtPlaceKind kind, guint *count);

/* The place of @kind nearest @point by path, in near-constant time. FALSE if there is none. */
gboolean
vt_space_find_place_near (const VtSpace *space, VtPlaceKind kind, VtPoint point, VtPoint *place);

/* The same, but of places about equally near @point the one on the side of @asker. Around a flag in
 * the middle of a symmetric map, each team then gets its own. */
gboolean vt_space_find_place_near_for (const VtSpace *space,
                                       VtPlaceKind kind,
                                       VtPoint point,
                                       VtPoint asker,
                                       VtPoint *place);

/* Metres by path to the nearest chokepoint; NaN if there is none. */
double vt_space_chokepoint_distance (const VtSpace *space, VtPoint point);

/* Of the places of @kind that the shortest path from @from to @to passes, the one nearest @to. */
gboolean vt_space_find_place_between (const VtSpace *space,
                                      VtPlaceKind kind,
                                      VtPoint from,
                                      VtPoint to,
                                      VtPoint *place);

/* At most VT_MAX_LOOKOUTS points spread evenly over the arena, for explorers to visit. */
#define VT_MAX_LOOKOUTS 256
const VtPoint *vt_space_get_lookouts (const VtSpace *space, guint *count);

/* The lookout nearest @point by path, in near-constant time. */
guint vt_space_lookout_at (const VtSpace *space, VtPoint point);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtSpace, vt_space_unref)
