/* The heights that a map is shown with: painted, or generated from its obstacles. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "map/vt-bridges.h"

/* A grid of heights over the map and a rim around it. Sample (column, row) lies at
 * origin + spacing * (column, row). */
typedef struct
{
  VtPoint origin;
  double spacing;
  guint columns, rows;
  float *heights;     /* metres, row by row */
  float *wall_depths; /* metres into an obstacle; negative on walkable ground */

  /* Above 0 for a maze or a town: obstacles are then upright walls this high, which the renderer
   * builds from the map's polygons, and the heights are only the ground that they stand on. */
  double wall_height;

  /* Among hills, windows are rivers: water stands wherever the ground is lower than this. It is
   * -INFINITY if there is none. */
  double water_height;
  GArray *bridges; /* VtBridge; NULL if there is no water */

  /* From the key file; each may be NULL. */
  GdkPixbuf *colour_lookup; /* height from left to right, slope from top to bottom */
  GdkPixbuf *detail;        /* tiled */
  GdkPixbuf *decal;         /* stretched over the map's bounds */
} VtTerrain;

/* @resolution is about the number of samples along the longer side, or 0 for what suits the map.
 * Columns and rows are each one more than a multiple of 32. Walkable ground is near height 0. */
VtTerrain *vt_terrain_new (const VtMap *map, guint resolution);
void vt_terrain_free (VtTerrain *terrain);

/* Interpolated; beyond the grid, the height at its edge. */
double vt_terrain_height_at (const VtTerrain *terrain, VtPoint point);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtTerrain, vt_terrain_free)
