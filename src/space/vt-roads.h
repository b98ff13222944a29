/* The network of an arena's passages, on which the routes other than the shortest are chosen.
 *
 * A road is a chain of the ground's triangles from one fork to the next. A route is the cheapest
 * run of roads, pulled taut inside their triangles. A bot that follows it stays in those triangles,
 * so planning again gives the rest of the same route. */
#pragma once

#include "space/vt-ground.h"
#include "space/vt-space.h"

/* A triangle as one of a road's. */
typedef struct
{
  guint triangle;
  guint road;
  double costs[VT_N_ROUTES]; /* from the road's start; that of the shortest is in metres */
  double swirl;              /* likewise; decides between routes that cost the same */
} VtRoadStep;

typedef struct
{
  guint steps[2]; /* its first and last */
  guint forks[2];
} VtRoad;

typedef struct
{
  const VtGround *ground;
  VtRoadStep *steps;
  VtRoad *roads;
  guint n_roads;
  guint n_forks;
  VtAdjacency exits;     /* for each fork, twice each road there, plus 1 if that is its last end */
  guint *triangle_steps; /* for each triangle, the step that it is or hangs from */
} VtRoads;

VtRoads *vt_roads_new (const VtGround *ground);
void vt_roads_free (VtRoads *roads);

/* Fills @path. A flank keeps off @shunned, which other routes ignore. FALSE where the roads offer
 * no choice of ways, or none at all. */
gboolean vt_roads_find_route (const VtRoads *roads,
                              VtPoint from,
                              VtPoint to,
                              VtRoute route,
                              const VtPath *shunned,
                              VtPath *path);

/* Fills @path with the shortest line from @from to @to through the @count @triangles in turn.
 * @room is an array of VtPoint to work in. */
void vt_medial_pull_taut (const VtMedial *axis,
                          const guint *triangles,
                          guint count,
                          VtPoint from,
                          VtPoint to,
                          GArray *room,
                          VtPath *path);
