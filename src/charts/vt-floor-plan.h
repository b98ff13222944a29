/* A map seen from above: its floor, windows and markers, fitted into a box. */
#pragma once

#include "charts/vt-box.h"
#include "charts/vt-palette.h"
#include "map/vt-map.h"

/* Where a map lies on a surface. */
typedef struct
{
  VtBounds bounds;
  VtBox box;    /* what the bounds cover */
  double scale; /* units a metre */
} VtFloorPlan;

/* The largest plan of @bounds in the middle of @room. */
VtFloorPlan vt_floor_plan_fit (VtBounds bounds, VtBox room);

VtPoint vt_floor_plan_to_surface (const VtFloorPlan *plan, VtPoint metres);
VtPoint vt_floor_plan_to_metres (const VtFloorPlan *plan, VtPoint surface);

/* Adds @region to the path, to fill, stroke or clip to. */
void vt_floor_plan_trace (const VtFloorPlan *plan, cairo_t *cr, const VtRegion *region);

/* Walls, windows and floor. It costs as much as the map has edges, so keep the result. */
void vt_floor_plan_draw (const VtFloorPlan *plan, cairo_t *cr, const VtMap *map, VtTheme theme);

/* A base or the flag at @metres, @size units across. */
void vt_floor_plan_draw_marker (const VtFloorPlan *plan,
                                cairo_t *cr,
                                VtMarker marker,
                                VtPoint metres,
                                double size,
                                VtTheme theme);
