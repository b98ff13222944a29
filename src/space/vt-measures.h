/* All spatial measures at one point of a map, which need not be playable. */
#pragma once

#include "map/vt-map.h"

typedef struct
{
  double width;     /* metres */
  double curvature; /* 1/m */
  guint connectivity;
  double openness; /* square metres */
} VtMeasures;

/* Prepares what it needs of @map each time. Fails if @point is not on walkable ground. */
gboolean vt_measures_probe (const VtMap *map,
                            VtPoint point,
                            double sight_range,
                            VtMeasures *measures,
                            GCancellable *cancellable,
                            GError **error);
