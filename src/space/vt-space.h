/* A map prepared for play: everything that bots ask about the space around them.
 *
 * Immutable as far as a caller can tell, and shared by threads. An answer depends on nothing but
 * the question. Bots are always in the arena: the connected part that holds the bases and the
 * flag's sites.
 *
 * Where the map is symmetric, by a half turn or a mirror that swaps the bases, the image of a
 * question has the image of its answer; under a half turn, with the other sun. */
#pragma once

#include "map/vt-map.h"
#include "navigation/vt-navigation.h"
#include "navigation/vt-sight.h"
#include "space/vt-shadows.h"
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
  VT_PLACE_SHADE, /* from sun 0; see vt_place_kind_under() */
  VT_PLACE_SHADE_OPPOSITE,
  VT_N_PLACE_KINDS,
} VtPlaceKind;

typedef enum
{
  VT_ROUTE_SHORTEST,
  VT_ROUTE_NARROW,
  VT_ROUTE_WIDE,
  VT_ROUTE_HIDDEN,
  VT_ROUTE_FLANK,
  VT_ROUTE_SHADED, /* from sun 0; see vt_route_under() */
  VT_ROUTE_SHADED_OPPOSITE,
  VT_N_ROUTES,
} VtRoute;

/* What a rule's @kind of place, or its @route, is in a match under @sun. */
static inline VtPlaceKind
vt_place_kind_under (VtPlaceKind kind, guint sun)
{
  return kind == VT_PLACE_SHADE && sun == 1 ? VT_PLACE_SHADE_OPPOSITE : kind;
}

static inline VtRoute
vt_route_under (VtRoute route, guint sun)
{
  return route == VT_ROUTE_SHADED && sun == 1 ? VT_ROUTE_SHADED_OPPOSITE : route;
}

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

/* Of all that bears on play: prepared polygons, markers, labels and the length of shadows. In
 * hexadecimal. */
const char *vt_space_get_checksum (const VtSpace *space);

/* What it was prepared for, in metres. */
double vt_space_get_radius (const VtSpace *space);
double vt_space_get_sight_range (const VtSpace *space);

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

/* Where the flag may begin: from 1 to VT_MAX_FLAG_SITES points. The first is VT_MARKER_FLAG. */
const VtPoint *vt_space_get_flag_sites (const VtSpace *space, guint *count);

/* The point of the arena nearest @point, which is itself if a bot can stand there. */
VtPoint vt_space_clamp (const VtSpace *space, VtPoint point);

/* The half turn or the mirror that swaps the bases, whichever fits the map better. To break a tie
 * between points fairly, take the one with the least vt_symmetry_potential(). Under a mirror, one
 * team's left hand is the other's right. */
const VtSymmetry *vt_space_get_symmetry (const VtSpace *space);

/* Metres by the shortest path; near-constant time when either end is a base or a flag site. */
double vt_space_distance (const VtSpace *space, VtPoint from, VtPoint to);

/* The same for two points of the arena, but any figure above @limit may stand for another. */
double vt_space_distance_up_to (const VtSpace *space, VtPoint from, VtPoint to, double limit);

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

/* From 0 in full shade to 1 in the sun, exactly and in near-constant time. @sun is 0 for the one on
 * red's left as it faces blue's base, and 1 for the one opposite. */
double vt_space_light_at (const VtSpace *space, guint sun, VtPoint point);

/* The directions of the suns and the length of the shadows, for drawing them. */
const VtShadows *vt_space_get_shadows (const VtSpace *space);

/* How much of a bot at @at is hidden from @from: 0 in the open, and 1 wholly behind a wall. Close
 * behind a corner it is 0.75 when its middle just shows, 0.5 when that is 0.4 radii out, and 0 at
 * one radius. A corner over 4 m away gives none to a bot whose middle shows. */
double vt_space_shelter (const VtSpace *space, VtPoint at, VtPoint from);

/* Appends to @spots, an array of VtPoint, the spots within the straight distance @radius of
 * @centre: points of the arena about 2 m apart, and more just behind each corner. They come from
 * left to right, so their order must break no tie. */
void vt_space_list_spots (const VtSpace *space, VtPoint centre, double radius, GArray *spots);

typedef struct
{
  VtPoint position;
  double light;
} VtLitSpot;

/* The same, each with its light under @sun, which is worked out only once. Free with g_free(). */
VtLitSpot *vt_space_list_lit_spots (const VtSpace *space,
                                    guint sun,
                                    VtPoint centre,
                                    double radius,
                                    guint *count);

/* The arena's places of @kind; a bot can stand on each. */
const VtPoint *vt_space_get_places (const VtSpace *space, VtPlaceKind kind, guint *count);

/* The place of @kind nearest @point by path, in near-constant time. FALSE if there is none. */
gboolean
vt_space_find_place_near (const VtSpace *space, VtPlaceKind kind, VtPoint point, VtPoint *place);

/* The same, but of places about equally near @point the one nearest @home, the asker's base. Around
 * a flag in the middle of a symmetric map, each team then gets its own. */
gboolean vt_space_find_place_near_for (const VtSpace *space,
                                       VtPlaceKind kind,
                                       VtPoint point,
                                       VtPoint home,
                                       VtPoint *place);

/* Metres by path to the nearest chokepoint; NaN if there is none. */
double vt_space_chokepoint_distance (const VtSpace *space, VtPoint point);

/* Of the places of @kind that the shortest path from @from to @to passes, the one nearest @to. */
gboolean vt_space_find_place_between (const VtSpace *space,
                                      VtPlaceKind kind,
                                      VtPoint from,
                                      VtPoint to,
                                      VtPoint *place);

/* At most VT_MAX_PATROL_POINTS points spread evenly over the arena, for explorers to visit. */
#define VT_MAX_PATROL_POINTS 256
const VtPoint *vt_space_get_patrol_points (const VtSpace *space, guint *count);

/* The patrol point nearest @point by path, in near-constant time. */
guint vt_space_patrol_point_at (const VtSpace *space, VtPoint point);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtSpace, vt_space_unref)
