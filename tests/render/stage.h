/* Scenes for the tests to look at. */
#pragma once

#include "render/camera/vt-camera-rig.h"

/* A short match on @map, which is built in or a file of this folder, in which all bots make for
 * the flag and fight. The terrain is coarse, so as to be quick. */
VtScene *stage_new_scene (const char *map);

/* A rig that has arrived at the view of the whole map. */
VtCameraRig stage_new_rig (const VtScene *scene, double aspect);

void add_camera_tests (void);
void add_lod_tests (void);
void add_octree_tests (void);
