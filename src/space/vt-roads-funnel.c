/* Pulling a line taut through a run of triangles, by the funnel algorithm. */
#include "navigation/vt-side.h"
#include "space/vt-roads.h"

/* One edge of the funnel. */
typedef struct
{
  VtPoint point;
  guint gate; /* the one that the point is an end of */

} Edge;

void
vt_medial_pull_taut (const VtMedial *axis,
                     const guint *triangles,
                     guint count,
                     VtPoint from,
                     VtPoint to,
                     VtPath *path)
{
  VtPoint apex = from;
  Edge edges[2] = { { from }, { from } };

  path->n_points = 0;
  vt_path_append (path, from);

  /* Gate i is the side between triangles i - 1 and i; the last is the goal. */
  for (guint gate = 1; gate <= count; gate++)
    {
      const VtMedialTriangle *triangle = &axis->triangles[triangles[gate - 1]];
      guint side =
          gate < count ? vt_medial_side_to (axis, triangles[gate - 1], triangles[gate]) : 0;

      for (guint hand = 0; hand < 2; hand++, side = vt_side_next (side))
        {
          VtPoint point = gate < count ? axis->points[triangle->corners[side]] : to;
          double inwards = hand == 0 ? 1 : -1;
          Edge other = edges[1 - hand];

          if (inwards * vt_side (apex, edges[hand].point, point) < 0)
            continue;
          if (inwards * vt_side (apex, point, other.point) >= 0)
            {
              edges[hand] = (Edge){ point, gate };
              continue;
            }
          vt_path_append (path, other.point);
          apex = other.point;
          gate = other.gate;
          edges[hand] = other;
          break;
        }
    }
  vt_path_append (path, to);
}
