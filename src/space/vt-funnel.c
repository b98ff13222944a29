/* Pulling a line taut through a run of triangles, by the funnel algorithm. */
#include "navigation/vt-side.h"
#include "space/vt-corridor-map.h"

/* The taut lines from the apex to the two ends of the latest gate. They lie in one array, and run
 * from the apex in opposite directions. */
typedef struct
{
  VtPoint *apex;
  VtPoint *tips[2];
} Funnel;

/* Makes @point the tip of @hand. The corners that the apex moves on to are appended to @path. */
static inline void
extend (Funnel *funnel, guint hand, VtPoint point, VtPath *path)
{
  int outwards = hand == 0 ? 1 : -1;
  VtPoint *tip = funnel->tips[hand];

  while (tip != funnel->apex && outwards * vt_side (tip[-outwards], *tip, point) >= 0)
    tip -= outwards;
  while (tip == funnel->apex && tip != funnel->tips[1 - hand]
         && outwards * vt_side (*tip, point, tip[-outwards]) < 0)
    {
      funnel->apex = tip -= outwards;
      vt_path_append (path, *tip);
    }
  funnel->tips[hand] = tip + outwards;
  *funnel->tips[hand] = point;
}

void
vt_funnel_pull_taut (const VtMedialAxis *axis,
                     const guint *triangles,
                     guint count,
                     VtPoint from,
                     VtPoint to,
                     GArray *room,
                     VtPath *path)
{
  guint ends[2] = { G_MAXUINT, G_MAXUINT };

  if (room->len < 2 * count + 3)
    g_array_set_size (room, 2 * count + 3);

  VtPoint *middle = &g_array_index (room, VtPoint, count + 1);
  Funnel funnel = { middle, { middle, middle } };

  *middle = from;
  path->n_points = 0;
  vt_path_append (path, from);
  for (guint i = 0; i + 1 < count; i++)
    {
      const guint *corners = axis->triangles[triangles[i]].corners;
      guint side = vt_medial_side_to (axis, triangles[i], triangles[i + 1]);
      guint right = corners[side], left = corners[vt_side_next (side)];

      /* A start that is on a gate has passed it. */
      if (ends[0] == G_MAXUINT && vt_side (axis->points[right], axis->points[left], from) <= 0)
        continue;
      if (right != ends[0])
        extend (&funnel, 0, axis->points[right], path);
      if (left != ends[1])
        extend (&funnel, 1, axis->points[left], path);
      ends[0] = right;
      ends[1] = left;
    }
  extend (&funnel, 0, to, path);
  for (VtPoint *point = funnel.apex + 1; point <= funnel.tips[0]; point++)
    vt_path_append (path, *point);
}
