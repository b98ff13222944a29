/* How the readers of each format fill in a new map, whose name, scale and look are already set. */
#pragma once

#include "map/vt-map.h"

gboolean vt_dia_read (VtMap *map, GBytes *file, GCancellable *cancellable, GError **error);
gboolean vt_grid_read (VtMap *map, GBytes *file, GError **error);

/* Makes the floor of the cells that are not 0 in @passable, which is row by row. */
gboolean
vt_map_set_cells (VtMap *map, const guint8 *passable, guint columns, guint rows, GError **error);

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

/* Sets the error for a map with too many vertices, and returns FALSE. */
gboolean vt_map_refuse_vertices (const VtMap *map, GError **error);
