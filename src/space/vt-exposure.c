#include "space/vt-exposure.h"

#include "base/vt-angle.h"

#define WAY_SAMPLES 64

/* The last stretch in metres, and its samples, which are the denser the nearer its end. */
#define APPROACH_METRES 18
#define APPROACH_SAMPLES 12

/* Shade is sought at so many points of a spiral, out to so many metres. */
#define SHADE_SAMPLES 32
#define SHADE_METRES 8.0

static VtPoint
get_sample (const VtPath *path, guint index)
{
  return vt_path_point_at (path, (index + 0.5) * vt_path_length (path) / WAY_SAMPLES);
}

double
vt_exposure_measure_light (const VtShadows *shadows, const VtPath *path)
{
  double sum = 0;

  for (guint i = 0; i < WAY_SAMPLES; i++)
    for (guint sun = 0; sun < VT_N_SUNS; sun++)
      sum += vt_shadows_light_at (shadows, sun, get_sample (path, i));
  return sum / (WAY_SAMPLES * VT_N_SUNS);
}

double
vt_exposure_measure_openness (const VtSight *sight, double sight_range, const VtPath *path)
{
  double sum = 0;

  for (guint i = 0; i < WAY_SAMPLES; i++)
    sum += vt_sight_visible_area (sight, get_sample (path, i), sight_range);
  return sum / WAY_SAMPLES;
}

static double
find_shade (const VtShadows *shadows, guint sun, VtPoint from)
{
  for (guint i = 0; i < SHADE_SAMPLES; i++)
    {
      double metres = i * SHADE_METRES / SHADE_SAMPLES;
      VtPoint spot =
          vt_point_advance (from, vt_direction_from_degrees (i * VT_GOLDEN_ANGLE), metres);

      if (vt_shadows_light_at (shadows, sun, spot) < 0.5
          && vt_sight_is_clear (shadows->sight, from, spot))
        return metres;
    }
  return SHADE_METRES;
}

double
vt_exposure_measure_shade_gap (const VtShadows *shadows, const VtPath *path)
{
  double length = vt_path_length (path), sum = 0;

  for (guint i = 0; i < APPROACH_SAMPLES; i++)
    {
      double back = APPROACH_METRES * (1 - sqrt ((i + 0.5) / APPROACH_SAMPLES));

      for (guint sun = 0; sun < VT_N_SUNS; sun++)
        sum += find_shade (shadows, sun, vt_path_point_at (path, fdim (length, back)));
    }
  return sum / (APPROACH_SAMPLES * VT_N_SUNS);
}
