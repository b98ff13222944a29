/* What the rows about the 3D view share. */
#pragma once

#include "bench.h"
#include "render/vt-scene.h"

/* The built-in match, on a terrain of at least as many samples as 900 by 900. */
VtScene *bench_make_scene (void);
