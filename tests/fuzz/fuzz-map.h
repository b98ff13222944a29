/* What the fuzz targets of the map formats share. */
#pragma once

#include "fuzz.h"
#include "map/vt-map.h"

/* Stores and prepares @map, and plays the start of a match on it. */
void fuzz_use_map (VtMap *map);

/* Likewise for a file's contents, if they can be read. */
void fuzz_map_file (const char *name, const uint8_t *data, size_t size);
