/* Scenes for the tests to look at. */
#pragma once

#include "render/camera/vt-pilot.h"

/* A short match on the built-in @map, in which all bots make for the flag and fight. The terrain is
 * coarse, so as to be quick. */
VtScene *stage_new_scene (const char *map);

/* A pilot that has arrived at the view of the whole map. */
VtPilot stage_new_pilot (const VtScene *scene, double aspect);

void add_camera_tests (void);
void add_detail_tests (void);
void add_tree_tests (void);
