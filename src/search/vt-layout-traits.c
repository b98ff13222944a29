#include "search/vt-layout-traits.h"

#include <glib/gi18n.h>

#include "base/vt-angle.h"

/* The light is sampled on a sunflower's spiral of so many points, out to so many metres. */
#define LIGHT_SAMPLES 32
#define LIGHT_METRES 12

static double
measure_light (const VtSpace *space, const VtMarkers *layout, VtPoint site)
{
  const VtSight *sight = vt_space_get_sight (space);
  VtPoint axis = vt_point_unit (vt_point_sub (layout->points[1], layout->points[0]));
  VtShadows shadows = vt_shadows_new (vt_space_get_map (space), sight, axis);
  double sum = 0;
  guint count = 0;

  for (guint i = 0; i < LIGHT_SAMPLES; i++)
    {
      VtPoint point = vt_point_advance (site, vt_direction_from_degrees (i * VT_GOLDEN_ANGLE),
                                        LIGHT_METRES * sqrt ((double) i / LIGHT_SAMPLES));

      if (!vt_sight_is_clear (sight, site, point))
        continue;
      for (guint sun = 0; sun < VT_N_SUNS; sun++, count++)
        sum += vt_shadows_light_at (&shadows, sun, point);
    }
  return 100 * sum / MAX (count, 1);
}

static VtPoint
find_middle_of_sites (const VtMarkers *layout)
{
  VtPoint sum = { 0 };

  for (guint site = VT_MARKER_FLAG; site < layout->count; site++)
    sum = vt_point_add (sum, layout->points[site]);
  return vt_point_scale (sum, 1.0 / (layout->count - VT_MARKER_FLAG));
}

static double
measure_at_site (VtTrait trait, const VtSpace *space, const VtMarkers *layout, VtPoint site)
{
  switch (trait)
    {
    case VT_TRAIT_DETOUR:
      return vt_space_distance (space, site, layout->points[VT_MARKER_RED_BASE])
             + vt_space_distance (space, site, layout->points[VT_MARKER_BLUE_BASE])
             - vt_space_distance (space, layout->points[0], layout->points[1]);
    case VT_TRAIT_SPREAD:
      return vt_point_distance (site, find_middle_of_sites (layout));
    case VT_TRAIT_LIGHT:
      return measure_light (space, layout, site);
    case VT_TRAIT_OPENNESS:
      return vt_space_openness_at (space, site);
    default:
      g_assert_not_reached ();
    }
}

double
vt_trait_measure (VtTrait trait, const VtSpace *space, const VtMarkers *layout)
{
  double sum = 0;

  if (trait == VT_TRAIT_BASE_WAY)
    return vt_space_distance (space, layout->points[0], layout->points[1]);
  for (guint site = VT_MARKER_FLAG; site < layout->count; site++)
    sum += measure_at_site (trait, space, layout, layout->points[site]);
  return sum / (layout->count - VT_MARKER_FLAG);
}

const char *
vt_trait_get_label (VtTrait trait)
{
  static const char *const labels[VT_N_TRAITS] = {
    [VT_TRAIT_BASE_WAY] = N_ ("Way between the bases (m)"),
    [VT_TRAIT_DETOUR] = N_ ("Detour by a site (m)"),
    [VT_TRAIT_SPREAD] = N_ ("Spread of the sites (m)"),
    /* xgettext:no-c-format */
    [VT_TRAIT_LIGHT] = N_ ("Light round the sites (%)"),
    [VT_TRAIT_OPENNESS] = N_ ("Openness of the sites (m²)"),
  };

  return _(labels[trait]);
}
