/* The shapes of the things that move or belong to a team. Each stands on the origin and faces
 * along x, in metres for a bot of VT_MODEL_RADIUS. */
#pragma once

#include "render/geometry/vt-solid.h"

#define VT_MODEL_RADIUS 0.5
#define VT_MODEL_HEIGHT 1.85 /* of a bot */

typedef enum
{
  VT_MODEL_BOT,
  VT_MODEL_FAR_BOT, /* the same in few triangles, for crowds */
  VT_MODEL_FLAG,
  VT_MODEL_BASE,
  VT_MODEL_FALLEN_BOT, /* without the cloak, which would stick in the ground */
  VT_MODEL_FAR_FALLEN_BOT,
  VT_N_MODELS,
} VtModel;

/* One mesh of them all. */
GArray *vt_models_build (VtSolidPart parts[VT_N_MODELS]);
