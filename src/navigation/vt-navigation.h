/* Where a bot's centre can be, and the exact shortest ways through that area.
 *
 * Immutable once built. Any thread may ask anything; working memory is kept for each thread, and
 * an answer depends on nothing but the question.
 *
 * The walls are part of the area, but no way leads through a point where two of them touch. A point
 * that is outside only by rounding counts as inside. */
#pragma once

#include <gio/gio.h>

#include "base/vt-region.h"
#include "navigation/vt-path.h"
#include "navigation/vt-symmetry.h"

/* In the outlines of an eroded area. */
#define VT_MAX_AREA_POINTS 800000

/* Straight pieces to a quarter circle round a corner. The first makes a path at most 0.36% shorter
 * than its arcs, and 0.16% at square corners; the second at most 0.09%. */
#define VT_PIECES_FOR_PLAY 8
#define VT_PIECES_FOR_MEASURING 16

typedef struct _VtNavigation VtNavigation;

/* The distances from everywhere to one goal. */
typedef struct _VtDistanceField VtDistanceField;

/* For the part of @walkable that is at least @radius from every wall. Lowers @pieces on a map that
 * would take too long with so many. */
VtNavigation *vt_navigation_new_for_radius (const VtRegion *walkable,
                                            double radius,
                                            guint *pieces,
                                            GCancellable *cancellable,
                                            GError **error);

/* Takes @area, which is eroded already. */
VtNavigation *vt_navigation_new (VtRegion *area, GCancellable *cancellable, GError **error);
void vt_navigation_free (VtNavigation *navigation);

/* The share of the walls, by length, that @symmetry puts on walls. */
double vt_navigation_measure_symmetry (const VtNavigation *navigation, const VtSymmetry *symmetry);

/* From now on, equally long paths are chosen alike under @symmetry, and lengths may be a millionth
 * too great. Call it at most once, before the navigation is shared or has a distance field. */
void vt_navigation_break_ties (VtNavigation *navigation, const VtSymmetry *symmetry);

const VtRegion *vt_navigation_get_area (const VtNavigation *navigation);

/* The mesh, for drawing: three points for each triangle. */
GArray *vt_navigation_list_triangles (const VtNavigation *navigation);

/* The number of the connected part that @point lies in, the largest being 0; -1 outside. */
int vt_navigation_component_at (const VtNavigation *navigation, VtPoint point);

/* The point of @component (or of any, if -1) nearest @point, which is itself if it lies there. */
VtPoint vt_navigation_nearest (const VtNavigation *navigation, VtPoint point, int component);

/* Metres from @point to the nearest edge of the area. */
double vt_navigation_clearance (const VtNavigation *navigation, VtPoint point);

/* Whether the straight line stays in the area. */
gboolean vt_navigation_is_clear (const VtNavigation *navigation, VtPoint from, VtPoint to);

/* Where a short step from @from, in the area, towards @to ends when it slides along the walls that
 * it meets. The result is in the area, and no further from @from than @to is. */
VtPoint vt_navigation_slide (const VtNavigation *navigation, VtPoint from, VtPoint to);

/* The length of the shortest path, or INFINITY if there is none. Fills @path unless it is NULL. */
double
vt_navigation_find_path (const VtNavigation *navigation, VtPoint from, VtPoint to, VtPath *path);

/* The same length, for a pair of points that is likely to come again: each thread remembers some
 * thousands of answers. */
double vt_navigation_recall_distance (const VtNavigation *navigation, VtPoint from, VtPoint to);

/* For a goal that is asked about often. The field must not outlive @navigation. */
VtDistanceField *vt_distance_field_new (const VtNavigation *navigation, VtPoint goal);
void vt_distance_field_free (VtDistanceField *field);

/* As vt_navigation_find_path() to the field's goal, but the length takes near-constant time. */
double vt_distance_field_find_path (const VtDistanceField *field, VtPoint from, VtPath *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtNavigation, vt_navigation_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtDistanceField, vt_distance_field_free)
