/* The terrain as one grid of shared vertices, in square chunks; where there is water, they
 * lie on its surface. Beyond the map it sinks to 0 and fades into a haze, so that no edge is seen.
 * Immutable once built. */
#pragma once

#include <graphene.h>

#include "charts/vt-palette.h"
#include "map/vt-terrain.h"

/* Cells along a chunk's side; a power of two. */
#define VT_CHUNK_CELLS 32

/* The colour of the haze, and of all beyond it. */
#define VT_BACKDROP ((VtColour){ 44 / 255.0, 62 / 255.0, 56 / 255.0, 1 })

typedef struct
{
  graphene_point3d_t position;
  gint8 normal[3]; /* averaged over the cells around */
  gint8 haze;
} VtHeightfieldVertex;

typedef struct
{
  VtBounds bounds, map_bounds;
  double spacing;
  guint columns, rows; /* each a whole number of chunks, and one */

  VtHeightfieldVertex *vertices; /* row by row */
  guint n_vertices;

  /* For each vertex of the grid, the metres by which the surface is wrong without it and without
   * the finer ones that depend on it. */
  float *errors;

  graphene_box_t *chunks; /* row by row */
  guint chunk_columns, n_chunks;
} VtHeightfield;

VtHeightfield *vt_heightfield_new (const VtTerrain *terrain, VtBounds map_bounds);
void vt_heightfield_free (VtHeightfield *heightfield);

/* From 0, on the map, to 1 at the grid's edge. */
float vt_heightfield_haze_at (const VtHeightfield *heightfield, VtPoint point);

/* Interpolated; beyond the grid, the height at its edge. */
double vt_heightfield_height_at (const VtHeightfield *heightfield, VtPoint point);

/* Where between @enter and @leave @ray first is below the surface, or INFINITY. */
double vt_heightfield_cast (const VtHeightfield *heightfield,
                            const graphene_ray_t *ray,
                            double enter,
                            double leave);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtHeightfield, vt_heightfield_free)
