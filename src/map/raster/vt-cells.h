/* Outlines of square cells, by boundary following. Cells that meet only at a corner are not
 * joined. */
#pragma once

#include "map/vt-map.h"

/* The cells that are not 0 in @cells, which is row by row, each 1 a side. NULL if that has more
 * vertices than a map may. */
VtRegion *vt_cells_trace (const guint8 *cells, guint columns, guint rows);

/* Makes such cells the floor of @map, with @density of them to a unit of its file. */
gboolean vt_cells_lay_floor (VtMap *map,
                             const guint8 *passable,
                             guint columns,
                             guint rows,
                             guint density,
                             GError **error);

/* Flood fill: turns the cell @start, and all of its value that are joined to it by their sides,
 * into @value. Returns how many those are. */
guint vt_cells_fill (guint8 *cells, guint columns, guint rows, guint start, guint8 value);
