/* The terrain as one grid of shared vertices, in square chunks; where there is water, they
 * lie on its surface. Immutable once built. */
#pragma once

#include <graphene.h>

#include "map/vt-terrain.h"

/* Cells along a chunk's side; a power of two. */
#define VT_CHUNK_CELLS 32

typedef struct
{
  graphene_point3d_t position;
  gint8 normal[3]; /* averaged over the cells around */
  gint8 light;     /* full, but at the foot of the skirt */
} VtReliefVertex;

typedef struct
{
  VtBounds bounds;
  double spacing;
  guint columns, rows; /* each a whole number of chunks, and one */
  float floor;         /* the height of the foot of the skirt that hangs from the edge */

  VtReliefVertex *vertices; /* the grid row by row, then the foot of the skirt */
  guint n_vertices;

  /* For each vertex of the grid, the metres by which the surface is wrong without it and without
   * the finer ones that depend on it. */
  float *errors;

  graphene_box_t *chunks; /* row by row */
  guint chunk_columns, n_chunks;
} VtRelief;

VtRelief *vt_relief_new (const VtTerrain *terrain);
void vt_relief_free (VtRelief *relief);

/* The index of the skirt's vertex below the one at the grid's edge. */
guint vt_relief_get_foot (const VtRelief *relief, guint column, guint row);

/* Interpolated; beyond the grid, the height at its edge. */
double vt_relief_height_at (const VtRelief *relief, VtPoint point);

/* Where between @enter and @leave @ray first is below the surface, or INFINITY. */
double
vt_relief_cast (const VtRelief *relief, const graphene_ray_t *ray, double enter, double leave);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtRelief, vt_relief_free)
