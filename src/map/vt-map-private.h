/* How the readers of each format fill in a new map, whose name, scale and look are already set. */
#pragma once

#include "map/vt-map.h"

/* Points snap to this many steps a metre, so that a box's corner plus its width is exactly where
 * the next box starts. */
#define VT_MAP_STEPS 1e6

/* @point, of the file, in metres and on those steps. */
VtPoint vt_map_snap (const VtMap *map, VtPoint point);

/* Refuses bounds that are past the limits. */
gboolean vt_map_set_bounds (VtMap *map, VtBounds bounds, GError **error);

/* Whether @point is finite, and within the limit on coordinates. */
gboolean vt_map_allows_point (VtPoint point);

/* @point before scaling, to three decimals. */
VtPoint vt_map_to_file_units (const VtMap *map, VtPoint point);

/* The marker that @name stands for, in any case and spacing; VT_N_MARKERS if it is none. */
VtMarker vt_marker_find (const char *name);

gboolean vt_map_add_label (VtMap *map, const char *name, VtPoint position, GError **error);

/* Takes @warning. */
void vt_map_add_warning (VtMap *map, char *warning);

/* Notes that @map depends on @file, unless that is built in. */
void vt_map_add_file (VtMap *map, GFile *file);

/* Each sets the error for a file called @name, and returns FALSE. */
gboolean vt_map_refuse_vertices (const char *name, GError **error);
gboolean vt_map_refuse_shapes (const char *name, GError **error);
gboolean vt_map_refuse_format (const char *name, GError **error);
