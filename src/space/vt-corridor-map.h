/* The corridor map: the medial axis as a network of passages, on which the narrow, wide and flank
 * routes are chosen.
 *
 * A corridor is a chain of the medial axis's triangles from one fork to the next. A route is the
 * cheapest run of corridors, pulled taut inside their triangles. A bot that follows it stays in
 * those triangles, so planning again gives the rest of the same route. */
#pragma once

#include "space/vt-nav-grid.h"
#include "space/vt-space.h"

/* A triangle as one of a corridor's. */
typedef struct
{
  guint triangle;
  guint corridor;
  double
      costs[VT_ROUTE_FLANK + 1]; /* from the corridor's start; that of the shortest is in metres */
  double biases[2];              /* likewise, walked forwards and backwards; they break ties */
} VtCorridorStep;

typedef struct
{
  guint steps[2]; /* its first and last */
  guint forks[2];
} VtCorridor;

typedef struct
{
  const VtNavGrid *grid;
  VtCorridorStep *steps;
  VtCorridor *corridors;
  guint n_corridors;
  guint n_forks;
  VtAdjacency exits; /* for each fork, twice each corridor there, plus 1 if that is its last end */
  guint *triangle_steps; /* for each triangle, the step that it is or hangs from */
} VtCorridorMap;

VtCorridorMap *vt_corridor_map_new (const VtNavGrid *grid);
void vt_corridor_map_free (VtCorridorMap *corridors);

/* Fills @path. A flank keeps off @shunned, which other routes ignore. FALSE where the corridors
 * offer no choice of ways, or none at all. */
gboolean vt_corridor_map_find_route (const VtCorridorMap *corridors,
                                     VtPoint from,
                                     VtPoint to,
                                     VtRoute route,
                                     const VtPath *shunned,
                                     VtPath *path);

/* Fills @path with the shortest line from @from to @to through the @count @triangles in turn.
 * @room is an array of VtPoint to work in. */
void vt_funnel_pull_taut (const VtMedialAxis *axis,
                          const guint *triangles,
                          guint count,
                          VtPoint from,
                          VtPoint to,
                          GArray *room,
                          VtPath *path);
