/* Turns the objects and the tiles of a Tiled map into items of a document. Errors are kept in the
 * map's XML. */
#pragma once

#include "map/document/vt-map-document.h"
#include "map/tiled/vt-tilesets.h"

typedef struct
{
  VtXml *xml;
  VtTilesets *tilesets;
  VtMapDocument *document;
  VtPoint cell;  /* pixels */
  VtBounds used; /* by tiles, in tiles */
  guint n_shapes, n_nodes, n_lines;
  double n_tiles;
} VtTiledShapes;

/* How a layer counts, with what its groups pass on to it. */
typedef struct
{
  VtTransform transform; /* from its pixels to tiles */
  VtRole role;
  gboolean blocks;   /* with all that is on it */
  gboolean collides; /* with the collision shapes of its tiles */
} VtTiledLayer;

void vt_tiled_shapes_add_objects (VtTiledShapes *shapes, xmlNode *group, const VtTiledLayer *layer);

/* Whole tiles are traced into polygons together. */
void vt_tiled_shapes_add_tiles (VtTiledShapes *shapes, xmlNode *element, const VtTiledLayer *layer);
