/* The steps by which markers are brought to fair places: along shortest paths, away from walls, and
 * to their images. */
#pragma once

#include "space/vt-markers.h"

/* Where markers may stand. */
typedef struct
{
  const VtNavigation *navigation;
  int component;
} VtArena;

/* The point so many @metres along the shortest path from @from to @to. */
VtPoint vt_arena_advance (VtArena arena, VtPoint from, VtPoint to, double metres);

/* Metres by which @site is further from red's base than from blue's. */
double vt_arena_measure_excess (VtArena arena, const VtMarkers *markers, VtPoint site);

/* Walks @site towards a base until it has that @excess, or as near as it gets. */
VtPoint vt_arena_equalise (VtArena arena, const VtMarkers *markers, VtPoint site, double excess);

/* The half turn about the arena's middle, and the straight and diagonal mirrors through it. */
#define VT_N_ARENA_SYMMETRIES 5
void vt_arena_list_symmetries (VtArena arena, VtSymmetry symmetries[VT_N_ARENA_SYMMETRIES]);
