/* All spatial measures at one point of a map, which need not be playable. */
#pragma once

#include "space/vt-shadows.h"

typedef struct
{
  double width;     /* metres */
  double curvature; /* 1/m */
  guint connectivity;
  double openness;         /* square metres */
  double light[VT_N_SUNS]; /* NaN on a map that cannot be played, since the bases place the sun */
} VtMeasures;

/* Prepares what it needs of @map each time. Fails if @point is not on walkable ground. */
gboolean vt_measures_probe (VtMap *map,
                            VtPoint point,
                            double radius,
                            double sight_range,
                            VtMeasures *measures,
                            GCancellable *cancellable,
                            GError **error);
