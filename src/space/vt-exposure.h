/* How exposed a bot is on its way, by sampling the light and the view along a path. No path may be
 * empty. */
#pragma once

#include "navigation/vt-path.h"
#include "space/vt-shadows.h"

/* The mean under both suns, from 0 to 1. */
double vt_exposure_measure_light (const VtShadows *shadows, const VtPath *path);

/* The mean square metres from which it can be seen. */
double vt_exposure_measure_openness (const VtSight *sight, double sight_range, const VtPath *path);

/* The mean metres to the nearest shade under both suns, on the last stretch of @path. Teams meet
 * there on their ways to a flag site, and of all that can be measured without playing, this says
 * most about which of them wins. */
double vt_exposure_measure_shade_gap (const VtShadows *shadows, const VtPath *path);
