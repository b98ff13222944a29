/* What the tests of the space layer share. */
#pragma once

#include "../navigation/brute-force.h"
#include "space/vt-space.h"

#define RADIUS 0.4
#define SIGHT_RANGE 40

#define assert_near(point, x, y, slack)                                                            \
  g_assert_cmpfloat (vt_point_distance (point, vt_point (x, y)), <=, slack)

/* From well-known text. */
VtRegion *region_new (const char *text);

/* An unmarked map: the box from the origin to @size, less @count @obstacles. */
VtMap *boxes_map_new (VtPoint size, const VtBounds *obstacles, guint count);

VtSpace *space_new (VtMap *map);
VtSpace *builtin_space_new (const char *name);

/* @point after a half turn about the middle of the map. */
VtPoint mirrored (const VtSpace *space, VtPoint point);

VtPoint random_arena_point (VtRandom *random, const VtSpace *space);

void add_exposure_tests (void);
void add_marker_tests (void);
void add_place_tests (void);
void add_route_tests (void);
void add_skeleton_tests (void);
