/* How large a map may be. docs/maps.md states each of these. */
#pragma once

#define VT_MAP_MAX_BYTES (32 << 20) /* of a map or picture file, and of a drawing once inflated */
#define VT_KEY_FILE_MAX_BYTES (256 << 10)
#define VT_KEY_FILE_MAX_LINE 2000 /* bytes, unless it is a comment */
#define VT_MAP_MAX_TAGS 1500000   /* in a file's XML, or values in its JSON */
#define VT_MAP_MAX_NESTING 100    /* of groups */
#define VT_MAP_MAX_SHAPES 20000
#define VT_MAP_MAX_VERTICES 400000
#define VT_MAP_MAX_CROSSINGS 100000 /* between the edges of shapes */
#define VT_MAP_MAX_LABELS 5000
#define VT_MAP_MAX_CELLS 4096       /* along a side of a grid or picture */
#define VT_MAP_MAX_TILES (32 << 20) /* in all the layers of a Tiled map */
#define VT_MAP_MAX_LINKS 256        /* the tilesets and templates that a Tiled map names */

/* Metres. */
#define VT_MAP_MIN_SIDE 0.001
#define VT_MAP_MAX_SIDE 10000
#define VT_MAP_MAX_COORDINATE 1000000
#define VT_MAP_MAX_HEIGHT 1000
#define VT_MAP_USUAL_WALL_HEIGHT 2.6
#define VT_MAP_USUAL_HILL_HEIGHT 10

#define VT_MAP_MIN_SCALE 0.001
#define VT_MAP_MAX_SCALE 1000
