/* Where the bases and the flag stand: checking those that a map marks, and placing the others. */
#pragma once

#include "map/vt-map.h"
#include "space/vt-nav-grid.h"

/* Moves the marked ones to where a bot of @radius can stand, into @markers, and finds the @arena
 * that they share. Appends messages to @warnings. */
gboolean vt_markers_settle (const VtMap *map,
                            const VtNavigation *navigation,
                            double radius,
                            VtPoint markers[VT_N_MARKERS],
                            int *arena,
                            GPtrArray *warnings,
                            GError **error);

/* Fills in the @markers that @map leaves unmarked, and appends a message to @warnings. */
gboolean vt_markers_place (const VtMap *map,
                           const VtNavGrid *grid,
                           VtPoint markers[VT_N_MARKERS],
                           GPtrArray *warnings,
                           GError **error);

/* Appends a message to @warnings if the flag is so near a base that there is hardly a match. */
void vt_markers_check_spacing (const VtMap *map,
                               const VtNavGrid *grid,
                               const VtPoint markers[VT_N_MARKERS],
                               GPtrArray *warnings);
