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

VtPlaces vt_places_find (const VtNavGrid *grid, VtPlaceKind kind);

/* Takes @array, of VtPlace. */
VtPlaces vt_places_from_array (GArray *array);
void vt_places_clear (VtPlaces *places);

/* The place nearest @point by path, or -1. If there is a @home, then of places about equally near
 * it is the one nearest that. The first call works out a table, and the rest take constant time. */
int vt_places_find_nearest (const VtPlaces *places,
                            const VtNavGrid *grid,
                            VtPoint point,
                            const VtPoint *home);

/* Appends to @found, of guint, the indices of those within the straight distance @radius of
 * @centre. */
void vt_places_list_within (const VtPlaces *places, VtPoint centre, double radius, GArray *found);

/* The last place that @path passes, or -1. */
int vt_places_find_last_on (const VtPlaces *places, const VtNavGrid *grid, const VtPath *path);
