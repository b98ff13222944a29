#include "space/vt-measures.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-text.h"
#include "space/vt-space.h"

gboolean
vt_measures_probe (VtMap *map,
                   VtPoint point,
                   double radius,
                   double sight_range,
                   VtMeasures *measures,
                   GCancellable *cancellable,
                   GError **error)
{
  g_autoptr (VtSkeleton) skeleton = vt_skeleton_new (map->walkable, cancellable, error);

  if (skeleton == NULL)
    return FALSE;

  const VtSkeletonNode *node = vt_skeleton_node_at (skeleton, point);
  if (node == NULL)
    return vt_error_at (error, VT_ERROR_INVALID, map->name, 0, 0,
                        _("the point (%s, %s) is inside an obstacle or off the map"),
                           vt_number_text (point.x).text, vt_number_text (point.y).text);

  g_autoptr (VtSight) sight =
      vt_sight_new (map->see_through ? map->see_through : map->walkable, cancellable, error);
  if (sight == NULL)
    return FALSE;
  *measures = (VtMeasures){ node->width, node->curvature, node->connectivity,
                            vt_sight_visible_area (sight, point, sight_range) };

  g_autoptr (VtSpace) space = vt_space_new (map, radius, sight_range, cancellable, NULL);
  for (guint sun = 0; sun < VT_N_SUNS; sun++)
    measures->light[sun] = space != NULL ? vt_space_light_at (space, sun, point) : NAN;
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}
