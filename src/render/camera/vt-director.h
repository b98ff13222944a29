/* Chooses the part of the map that is worth watching. */
#pragma once

#include "render/scene/vt-scene.h"

/* Aims @camera, at its own angles, at the fight of the moment; if there is none, at the flag's
 * carrier, or else at the flag and all the living. It looks ahead in the recording, and leaves a
 * camera that shows this well enough as it is, so that the picture is mostly still. */
void vt_director_aim (const VtScene *scene, VtCamera *camera);
