/* The places of an arena: finding each kind, and what a match asks of them. */
#pragma once

#include "space/vt-space.h"
#include "space/vt-thinning.h"

typedef struct
{
  VtPlace *places; /* from left to right */
  VtPoint *positions;
  guint count;
  double reach; /* the greatest */
  VtWay *ways;  /* for each tile; NULL until somebody asks */
} VtPlaces;

/* Each returns an array of VtPlace. The first may have some that crowd each other or are outside
 * the arena. */
GArray *vt_skeleton_list_places (const VtSkeleton *skeleton, VtPlaceKind kind);
GArray *vt_nav_grid_list_cover (const VtNavGrid *grid);
GArray *vt_nav_grid_list_lookouts (const VtNavGrid *grid);

VtPlaces vt_places_find (const VtNavGrid *grid, VtPlaceKind kind);
VtPlaces vt_places_find_lookouts (const VtNavGrid *grid);
void vt_places_clear (VtPlaces *places);

/* The way from the tile of @point to the nearest of @places. The first call works out all ways. */
const VtWay *vt_places_find_way (const VtPlaces *places, const VtNavGrid *grid, VtPoint point);

/* The last place that @path passes, or -1. */
int vt_places_find_last_on (const VtPlaces *places, const VtNavGrid *grid, const VtPath *path);
