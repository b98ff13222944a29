/* How exposed a bot is on its way, by sampling the light and the view along a path. */
#pragma once

#include "navigation/vt-path.h"
#include "space/vt-shadows.h"

typedef struct
{
  double light;    /* the mean under both suns, from 0 to 1 */
  double openness; /* the mean square metres from which it can be seen */
} VtExposure;

/* Along a @path that is not empty, at so many evenly spaced @samples. */
VtExposure vt_exposure_measure (const VtShadows *shadows,
                                double sight_range,
                                const VtPath *path,
                                guint samples);
