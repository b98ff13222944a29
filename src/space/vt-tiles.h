/* A region cut into tiles: the connected pieces that its walls leave of the cells of a square
 * grid. A table with an entry for each tile answers in constant time, and never through a wall.
 * The grid is symmetric about its centre and its two axes. */
#pragma once

#include "space/vt-adjacency.h"
#include "space/vt-medial.h"

#define VT_CELL_EMPTY (-1)
#define VT_CELL_SHARED (-2)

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
  double spacing, per_metre;
  guint columns, rows;
  VtPoint middle;        /* half of those */
  int *cells;            /* the cell's only tile, or else VT_CELL_EMPTY or VT_CELL_SHARED */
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

/* Metres from the centre, along the rows and the columns. */
static inline VtPoint
vt_tiles_to_frame (const VtTiles *tiles, VtPoint point)
{
  return vt_point_rotate (vt_point_sub (point, tiles->centre),
                          vt_point (tiles->heading.x, -tiles->heading.y));
}

/* Cells from the grid's corner. */
static inline VtPoint
vt_tiles_to_grid (const VtTiles *tiles, VtPoint point)
{
  return vt_point_advance (tiles->middle, vt_tiles_to_frame (tiles, point), tiles->per_metre);
}

/* The cell of @point, or -1 outside the grid. */
static inline int
vt_tiles_find_cell (const VtTiles *tiles, VtPoint point)
{
  VtPoint at = vt_tiles_to_grid (tiles, point);

  if (!(at.x >= 0 && at.y >= 0 && at.x < 2 * tiles->middle.x && at.y < 2 * tiles->middle.y))
    return -1;
  return (guint) at.y * tiles->columns + (guint) at.x;
}

/* The slow half of vt_tiles_find_near(). */
int vt_tiles_find_in_shared (const VtTiles *tiles, guint cell, VtPoint point);

/* As vt_tiles_find() but faster, for a point that should be in the region: one that is in a wall
 * may get the tile beside it. */
static inline int
vt_tiles_find_near (const VtTiles *tiles, VtPoint point)
{
  int cell = vt_tiles_find_cell (tiles, point);

  if (cell < 0)
    return -1;
  return G_UNLIKELY (tiles->cells[cell] == VT_CELL_SHARED)
             ? vt_tiles_find_in_shared (tiles, cell, point)
             : tiles->cells[cell];
}

/* The triangle of a point that should be in the region, or -1. */
int vt_tiles_find_triangle (const VtTiles *tiles, VtPoint point);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtTiles, vt_tiles_free)
