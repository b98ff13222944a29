/* Where the bases and the flag's sites stand: checking those that a map marks, and telling the user
 * of those that it does not. */
#pragma once

#include "map/vt-map.h"
#include "navigation/vt-navigation.h"

#define VT_MAX_MARKERS (VT_MARKER_FLAG + VT_MAX_FLAG_SITES)

/* A VtMarker is an index of the points. The flag's other sites follow its first. */
typedef struct
{
  VtPoint points[VT_MAX_MARKERS];
  guint count;
} VtMarkers;

/* What a map calls the marker at @index, if its sites are numbered without a gap. */
char *vt_markers_name (guint index);

/* Moves the marked ones to where a bot of @radius can stand, into @markers, and finds the @arena
 * that they share. The count includes both bases, marked or not. Appends messages to @warnings. */
gboolean vt_markers_settle (const VtMap *map,
                            const VtNavigation *navigation,
                            double radius,
                            VtMarkers *markers,
                            int *arena,
                            GPtrArray *warnings,
                            GError **error);

/* Appends to @warnings where the unmarked ones were placed, and if a site is so near a base that
 * there is hardly a match. Fails if placed bases are too near each other. */
gboolean vt_markers_review (const VtMap *map,
                            const VtNavigation *navigation,
                            double radius,
                            const VtMarkers *markers,
                            GPtrArray *warnings,
                            GError **error);

/* How well @symmetry fits the walls and the sites, up to 1. Above VT_SYMMETRIC the map has it, give
 * or take a rock. */
#define VT_SYMMETRIC 0.85
double vt_markers_rate_symmetry (const VtMarkers *markers,
                                 const VtNavigation *navigation,
                                 const VtSymmetry *symmetry);

/* Of the half turn and the mirror that swap the bases, the one that fits better. */
VtSymmetry vt_markers_find_symmetry (const VtMarkers *markers, const VtNavigation *navigation);
