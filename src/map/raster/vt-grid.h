/* Reads the grids of the Moving AI Lab benchmarks. */
#pragma once

#include "map/vt-map.h"

gboolean vt_grid_read (VtMap *map, GBytes *file, GError **error);
