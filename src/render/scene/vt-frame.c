#include "render/scene/vt-frame.h"

gboolean
vt_render_frame_locate (const VtRenderFrame *frame,
                        graphene_point3d_t point,
                        VtPoint *place,
                        double *depth)
{
  VtPoint size = vt_render_frame_get_size (frame), share;
  double distance = vt_camera_project (&frame->camera, point, &share);

  if (distance < 0.5 || fabs (share.x - 0.5) > 0.55 || fabs (share.y - 0.5) > 0.6)
    return FALSE;
  if (vt_render_frame_is_close (frame))
    {
      graphene_ray_t ray = vt_camera_get_ray (&frame->camera, share);

      if (isfinite (vt_scene_cast (frame->scene, &ray, distance)))
        return FALSE;
    }
  *place = vt_point (share.x * size.x, share.y * size.y);
  if (depth != NULL)
    *depth = distance;
  return TRUE;
}
