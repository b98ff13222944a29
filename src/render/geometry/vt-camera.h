/* A viewpoint as plain data, and the geometry of what it sees.
 *
 * In the world, x is the map's x, y is the height and z is the map's y; all are metres. */
#pragma once

#include <graphene.h>

#include "base/vt-point.h"

/* Degrees, for a view from above. */
#define VT_FIELD_OF_VIEW 34

typedef struct
{
  VtPoint focus;        /* the point of the map that is looked at */
  double focus_height;  /* and its height */
  double distance;      /* from there to the eye */
  double yaw;           /* degrees clockwise; at 0 the top of the map is ahead */
  double pitch;         /* degrees below the horizon; 90 looks straight down */
  double field_of_view; /* degrees, from the top of the picture to its bottom */
  double aspect;        /* the picture's width over its height */
} VtCamera;

static inline graphene_point3d_t
vt_world_point (VtPoint point, double height)
{
  return (graphene_point3d_t){ (float) point.x, (float) height, (float) point.y };
}

static inline VtPoint
vt_world_to_map (graphene_point3d_t point)
{
  return vt_point (point.x, point.z);
}

/* Sees all of @bounds, on ground of @height, from the given angles. */
VtCamera vt_camera_frame (VtBounds bounds, double height, double yaw, double pitch, double aspect);

/* Puts @camera among the bots, at @eye and with a wide lens. Its aspect stays. */
void vt_camera_stand (VtCamera *camera, graphene_point3d_t eye, double yaw, double pitch);

gboolean vt_camera_equal (const VtCamera *a, const VtCamera *b);

graphene_point3d_t vt_camera_get_eye (const VtCamera *camera);

/* The unit vector on the map that points away from the viewer. */
VtPoint vt_camera_get_ahead (const VtCamera *camera);

/* Half the height of the picture, a metre from the eye. */
double vt_camera_get_spread (const VtCamera *camera);

/* Turns @camera to the given angles about its eye, not about its focus. */
void vt_camera_turn (VtCamera *camera, double yaw, double pitch);

/* From the world to clip space. Nothing further than @reach from the focus need be drawn. */
void vt_camera_get_matrix (const VtCamera *camera, double reach, graphene_matrix_t *matrix);

/* A place in the picture runs from (0, 0) at its top left to (1, 1) at its bottom right. */
graphene_ray_t vt_camera_get_ray (const VtCamera *camera, VtPoint place);

/* Returns how far @point lies in front of the eye; only if that is positive is @place set. */
double vt_camera_project (const VtCamera *camera, graphene_point3d_t point, VtPoint *place);

/* Where @place shows level ground of @height; if it shows the sky, a point far off that way. */
VtPoint vt_camera_find_level (const VtCamera *camera, VtPoint place, double height);

/* Likewise for the picture's corners, clockwise from the top left, at the height of the focus. */
void vt_camera_get_footprint (const VtCamera *camera, VtPoint corners[4]);
