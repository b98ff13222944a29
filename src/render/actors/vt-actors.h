/* Where the figures of a scene stand, and how large they are. */
#pragma once

#include "render/vt-scene.h"

/* Fills @actors as vt_scene_arrange() describes. */
void vt_actors_place (const VtScene *scene, const VtCamera *camera, double height, VtActor *actors);
