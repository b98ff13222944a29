/* Reads a picture as a map, by a threshold: as a heightmap whose low ground is the floor, or as a
 * floor plan whose dark lines are walls. */
#pragma once

#include "map/vt-map.h"

/* Fills in what the import choices of @map leave unsaid. If it @has_keys, a key file was written
 * for it, and a dark floor on which bots can walk is then never taken for walls. */
gboolean vt_picture_map_read (VtMap *map, GBytes *file, gboolean has_keys, GError **error);
