#include "space/vt-marker-moves.h"

#define EQUALISING_STEPS 24

VtPoint
vt_arena_advance (VtArena arena, VtPoint from, VtPoint to, double metres)
{
  g_auto (VtPath) path = { 0 };

  if (!isfinite (vt_navigation_find_path (arena.navigation, from, to, &path)))
    return from;
  return vt_navigation_nearest (arena.navigation, vt_path_point_at (&path, metres),
                                arena.component);
}

double
vt_arena_measure_excess (VtArena arena, const VtMarkers *markers, VtPoint site)
{
  return vt_navigation_find_path (arena.navigation, site, markers->points[VT_MARKER_RED_BASE], NULL)
         - vt_navigation_find_path (arena.navigation, site, markers->points[VT_MARKER_BLUE_BASE],
                                    NULL);
}

/* A step towards the further base gains that much on it, and loses at most as much. */
VtPoint
vt_arena_equalise (VtArena arena, const VtMarkers *markers, VtPoint site, double excess)
{
  for (guint step = 0; step < EQUALISING_STEPS; step++)
    {
      double error = vt_arena_measure_excess (arena, markers, site) - excess;

      if (!(fabs (error) > 1e-6))
        break;
      site = vt_arena_advance (arena, site, markers->points[error > 0 ? 0 : 1], fabs (error) / 2);
    }
  return site;
}

void
vt_arena_list_symmetries (VtArena arena, VtSymmetry symmetries[VT_N_ARENA_SYMMETRIES])
{
  static const VtPoint axes[VT_N_ARENA_SYMMETRIES] = {
    { 1, 0 }, { 1, 0 }, { 0, 1 }, { G_SQRT2 / 2, G_SQRT2 / 2 }, { G_SQRT2 / 2, -G_SQRT2 / 2 },
  };
  VtPoint centre = vt_bounds_centre (vt_region_bounds (vt_navigation_get_area (arena.navigation)));

  for (guint i = 0; i < VT_N_ARENA_SYMMETRIES; i++)
    symmetries[i] = (VtSymmetry){ centre, axes[i], i > 0 };
}
