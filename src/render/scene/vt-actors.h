/* Where the figures of a scene stand, and how large they are. Figures that would overlap are
 * pushed apart by relaxation. */
#pragma once

#include "render/scene/vt-scene.h"

/* Puts the actors where the tick has them. From afar they are larger than life, so as to be seen in
 * a picture @height pixels high, and stand aside from each other to match. */
void vt_scene_arrange (VtScene *scene, const VtCamera *camera, double height);
