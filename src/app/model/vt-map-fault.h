/* Why a map cannot be played, and where. */
#pragma once

#include "map/vt-map.h"

/* Lengths are metres. */
typedef struct
{
  char *message;
  GArray *markers;   /* VtPoint: the bases and sites that are in an obstacle or are cut off */
  VtRegion *pockets; /* the ground that those which are cut off can reach */
} VtMapFault;

/* For the @error that @map gave with bots of @radius. @map is NULL if there was not even a floor.
 */
VtMapFault *vt_map_fault_find (const VtMap *map, double radius, const GError *error);
void vt_map_fault_free (VtMapFault *fault);
