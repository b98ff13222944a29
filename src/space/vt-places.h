/* The places of an arena: finding each kind, and what a match asks of them. */
#pragma once

#include "space/vt-ground.h"
#include "space/vt-space.h"

/* A place, or a candidate for one. */
typedef struct
{
  VtPoint position;
  double score;   /* of two that crowd each other, the higher stays */
  double spacing; /* metres that it keeps others of its kind away */
  double reach;   /* metres within which a path passes it */
  VtPoint across; /* for a chokepoint, which a path must go through: towards one of its walls */
} VtPlace;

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
GArray *vt_ground_list_cover (const VtGround *ground);
GArray *vt_ground_list_lookouts (const VtGround *ground);

/* Sorts @candidates from best to worst, in a way that a half turn of the map does not change. */
void vt_places_rank (const VtGround *ground, GArray *candidates);

/* Those of the ranked @candidates that no better one crowds. */
GArray *vt_places_spread (const VtGround *ground, const GArray *candidates);

VtPlaces vt_places_find (const VtGround *ground, VtPlaceKind kind);
VtPlaces vt_places_find_lookouts (const VtGround *ground);
void vt_places_clear (VtPlaces *places);

/* The way from the tile of @point to the nearest of @places. The first call works out all ways. */
const VtWay *vt_places_find_way (const VtPlaces *places, const VtGround *ground, VtPoint point);

/* The last place that @path passes, or -1. */
int vt_places_find_last_on (const VtPlaces *places, const VtGround *ground, const VtPath *path);
