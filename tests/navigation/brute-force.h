/* Slow, plain answers that look at every wall and use no mesh, and random maps to ask them about.
 */
#pragma once

#include "base/vt-random.h"
#include "base/vt-region.h"

typedef enum
{
  SHAPES_LOOSE,   /* turned polygons anywhere */
  SHAPES_CELLS,   /* grid cells: collinear points and diagonal touches */
  SHAPES_LATTICE, /* triangles on whole coordinates: corners that touch walls */
  SHAPES_SLIVERS, /* needles and cracks */
  SHAPES_CURVES,  /* many-sided rounds */
  N_SHAPES,
} Shapes;

#define RANDOM_MAP_SIZE 12

/* A square at @origin, less random obstacles. */
VtRegion *random_region_new (VtRandom *random, Shapes shapes, VtPoint origin);

/* Anywhere in or near @region; often exactly on a vertex, a wall or a half-metre lattice. */
VtPoint random_point (VtRandom *random, const VtRegion *region);

/* Exact; walls are inside. */
gboolean brute_contains (const VtRegion *region, VtPoint point);

/* Whether rings touch at @point. */
gboolean brute_is_pinch (const VtRegion *region, VtPoint point);

double brute_wall_distance (const VtRegion *region, VtPoint point);

/* Exact, for ends that are inside. */
gboolean brute_is_clear (const VtRegion *region, VtPoint from, VtPoint to);

double brute_cast (const VtRegion *region, VtPoint from, VtPoint direction, double range);

/* The distance from each of the region's points to @goal. */
double *brute_distances (const VtRegion *region, VtPoint goal);
double brute_path (const VtRegion *region, const double *distances, VtPoint from, VtPoint goal);
