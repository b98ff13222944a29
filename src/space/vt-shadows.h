/* The sun's shadows on the ground, by casting a ray towards it.
 *
 * Every obstacle casts the shadow of an upright wall. The crags of hills are left out: they are
 * random, and would shade one half of a symmetric map more than the other. */
#pragma once

#include "map/vt-map.h"
#include "navigation/vt-sight.h"

/* The sun stands to one side of the line between the bases, or to the other. */
#define VT_N_SUNS 2

/* Metres that a ray of the sun rises for each metre over the ground: about 35 degrees. */
#define VT_SHADOW_RISE 0.7

typedef struct
{
  const VtSight *sight;
  VtPoint suns[VT_N_SUNS]; /* the unit vector towards each */
  double length;           /* metres from an obstacle to the very end of its shadow */
} VtShadows;

/* @axis is the unit vector from red's base to blue's. */
VtShadows vt_shadows_new (const VtMap *map, const VtSight *sight, VtPoint axis);

/* From 0 in full shade, or in an obstacle, to 1 in the sun. */
double vt_shadows_light_at (const VtShadows *shadows, guint sun, VtPoint point);
