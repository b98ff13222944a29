/* Finds where a way leads across water: the morphological closing of the water covers it, and it
 * has water along two sides. Bridges are for the eye alone. */
#pragma once

#include "map/vt-map.h"

#define VT_WIDEST_BRIDGE 9.0 /* metres */

typedef struct
{
  VtRegion *deck;
  GArray *sides[2]; /* VtPoint: the lines along which it meets the water */
  VtPoint along;    /* the unit vector from bank to bank */
} VtBridge;

/* An array of the VtBridge that lead over @water on @walkable ground. */
GArray *vt_bridges_find (const VtRegion *water, const VtRegion *walkable);
