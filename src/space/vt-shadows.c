#include "space/vt-shadows.h"

#include "map/vt-look.h"

/* The cliff round a hill is about this share of the highest hills' height. */
#define CLIFF_SHARE 0.26

/* A shadow fades over this last share of its length. */
#define PENUMBRA 0.15

VtShadows
vt_shadows_new (const VtMap *map, const VtSight *sight, VtPoint axis)
{
  double height = map->look->upright ? map->look->wall_height : CLIFF_SHARE * map->look->height;
  VtPoint right = vt_point_perpendicular (axis);

  return (VtShadows){ sight, { vt_point_scale (right, -1), right }, height / VT_SHADOW_RISE };
}

double
vt_shadows_light_at (const VtShadows *shadows, guint sun, VtPoint point)
{
  g_assert (sun < VT_N_SUNS);

  double free = vt_sight_cast (shadows->sight, point, shadows->suns[sun], shadows->length);
  return free >= shadows->length ? 1 : MAX (0, 1 - (1 - free / shadows->length) / PENUMBRA);
}
