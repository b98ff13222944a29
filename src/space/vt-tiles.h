/* A region cut into tiles: the connected pieces that its walls leave of the cells of a square
 * grid. A table with an entry for each tile answers in constant time, and never through a wall.
 * The grid is symmetric about its centre and its two axes. */
#pragma once

#include "space/vt-adjacency.h"
#include "space/vt-medial.h"

typedef struct
{
  VtPoint position; /* its point nearest the middle of the cell */
  guint triangle;   /* holds the position */
  gboolean by_wall;
} VtTile;

typedef struct
{
  const VtMedialAxis *axis;
  VtTile *tiles;
  guint n_tiles;

  VtPoint centre;
  VtPoint heading; /* the unit vector along a row */
  double spacing;
  guint columns, rows;
  int *cells;            /* the cell's only tile, or else negative */
  VtAdjacency triangles; /* for each cell that a wall meets, the triangles that reach into it */
  guint *entry_tiles;    /* for each of those entries */
} VtTiles;

/* @axis must outlive the result. The grid has about @n_cells cells. */
VtTiles *vt_tiles_new (const VtMedialAxis *axis, guint n_cells, VtPoint centre, VtPoint heading);
void vt_tiles_free (VtTiles *tiles);

/* Each tile's neighbours in the four cells beside its own. */
VtAdjacency vt_tiles_link (const VtTiles *tiles);

/* The tile of @point, or -1 outside the region. */
int vt_tiles_find (const VtTiles *tiles, VtPoint point);

/* The same but faster, for a point that should be in the region: one that is in a wall may get the
 * tile beside it. */
int vt_tiles_find_near (const VtTiles *tiles, VtPoint point);

/* The triangle of a point that should be in the region, or -1. */
int vt_tiles_find_triangle (const VtTiles *tiles, VtPoint point);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtTiles, vt_tiles_free)
