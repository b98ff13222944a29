/* Proposes a scale from the width of a map's passages. Its bottleneck is found by joining samples
 * of the floor from the roomiest down, with union-find, as Kruskal's algorithm does. */
#pragma once

#include "map/vt-map.h"

/* Metres for each unit of the file, to two digits, whatever scale @map has now. */
double vt_map_propose_scale (const VtMap *map);
