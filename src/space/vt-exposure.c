#include "space/vt-exposure.h"

VtExposure
vt_exposure_measure (const VtShadows *shadows,
                     double sight_range,
                     const VtPath *path,
                     guint samples)
{
  double step = vt_path_length (path) / samples;
  VtExposure mean = { 0 };

  for (guint i = 0; i < samples; i++)
    {
      VtPoint point = vt_path_point_at (path, (i + 0.5) * step);

      mean.openness += vt_sight_visible_area (shadows->sight, point, sight_range) / samples;
      for (guint sun = 0; sun < VT_N_SUNS; sun++)
        mean.light += vt_shadows_light_at (shadows, sun, point) / (samples * VT_N_SUNS);
    }
  return mean;
}
