#include "render/geometry/vt-camera.h"

#include "base/vt-angle.h"

#define CLOSE_FIELD_OF_VIEW 62
#define CLOSE_DISTANCE 4
/* The shares of the picture that a framed map may fill, and that stay free below it. The rest,
 * above it, is for badges; below it is the legend. */
#define FRAME_WIDTH 0.95
#define FRAME_HEIGHT 0.84
#define FRAME_FOOT 0.1

/* The camera's own axes, in the world. */
typedef struct
{
  graphene_vec3_t right, up, forward;
} Axes;

VtPoint
vt_camera_get_ahead (const VtCamera *camera)
{
  double yaw = camera->yaw * VT_RADIANS_PER_DEGREE;

  return vt_point (sin (yaw), -cos (yaw));
}

static Axes
get_axes (const VtCamera *camera)
{
  VtPoint ahead = vt_camera_get_ahead (camera);
  double down = sin (camera->pitch * VT_RADIANS_PER_DEGREE);
  double level = cos (camera->pitch * VT_RADIANS_PER_DEGREE);
  Axes axes;

  graphene_vec3_init (&axes.right, -ahead.y, 0, ahead.x);
  graphene_vec3_init (&axes.up, ahead.x * down, level, ahead.y * down);
  graphene_vec3_init (&axes.forward, ahead.x * level, -down, ahead.y * level);
  return axes;
}

double
vt_camera_get_spread (const VtCamera *camera)
{
  return tan (camera->field_of_view * VT_RADIANS_PER_DEGREE / 2);
}

graphene_point3d_t
vt_camera_get_eye (const VtCamera *camera)
{
  double pitch = camera->pitch * VT_RADIANS_PER_DEGREE;
  VtPoint foot = vt_point_advance (camera->focus, vt_camera_get_ahead (camera),
                                   -camera->distance * cos (pitch));

  return vt_world_point (foot, camera->focus_height + camera->distance * sin (pitch));
}

void
vt_camera_turn (VtCamera *camera, double yaw, double pitch)
{
  graphene_point3d_t before = vt_camera_get_eye (camera);
  graphene_point3d_t after;

  camera->yaw = yaw;
  camera->pitch = pitch;
  after = vt_camera_get_eye (camera);
  camera->focus = vt_point_add (camera->focus, vt_point (before.x - after.x, before.z - after.z));
  camera->focus_height += before.y - after.y;
}

void
vt_camera_stand (VtCamera *camera, graphene_point3d_t eye, double yaw, double pitch)
{
  /* Looking straight down, the eye is just above the focus. */
  *camera = (VtCamera){ vt_world_to_map (eye), eye.y - CLOSE_DISTANCE, CLOSE_DISTANCE, 0, 90,
                        CLOSE_FIELD_OF_VIEW,   camera->aspect };
  vt_camera_turn (camera, yaw, pitch);
}

gboolean
vt_camera_equal (const VtCamera *a, const VtCamera *b)
{
  return vt_point_equal (a->focus, b->focus) && a->focus_height == b->focus_height
         && a->distance == b->distance && a->yaw == b->yaw && a->pitch == b->pitch
         && a->field_of_view == b->field_of_view && a->aspect == b->aspect;
}

void
vt_camera_get_matrix (const VtCamera *camera, double reach, graphene_matrix_t *matrix)
{
  Axes axes = get_axes (camera);
  graphene_point3d_t eye = vt_camera_get_eye (camera);
  graphene_matrix_t turn, lens;
  graphene_vec4_t rows[3];
  graphene_vec3_t back;

  graphene_vec3_negate (&axes.forward, &back);
  graphene_vec4_init_from_vec3 (&rows[0], &axes.right, 0);
  graphene_vec4_init_from_vec3 (&rows[1], &axes.up, 0);
  graphene_vec4_init_from_vec3 (&rows[2], &back, 0);
  graphene_matrix_init_from_vec4 (&turn, &rows[0], &rows[1], &rows[2], graphene_vec4_w_axis ());
  graphene_matrix_transpose (&turn, &turn);
  graphene_matrix_init_perspective (&lens, camera->field_of_view, camera->aspect,
                                    MAX (0.05, camera->distance / 50), camera->distance + reach);
  graphene_matrix_init_translate (matrix, &GRAPHENE_POINT3D_INIT (-eye.x, -eye.y, -eye.z));
  graphene_matrix_multiply (matrix, &turn, &turn);
  graphene_matrix_multiply (&turn, &lens, matrix);
}

graphene_ray_t
vt_camera_get_ray (const VtCamera *camera, VtPoint place)
{
  Axes axes = get_axes (camera);
  graphene_point3d_t eye = vt_camera_get_eye (camera);
  double spread = vt_camera_get_spread (camera);
  graphene_vec3_t direction;
  graphene_ray_t ray;

  graphene_vec3_scale (&axes.right, (2 * place.x - 1) * spread * camera->aspect, &axes.right);
  graphene_vec3_scale (&axes.up, (1 - 2 * place.y) * spread, &axes.up);
  graphene_vec3_add (&axes.right, &axes.up, &direction);
  graphene_vec3_add (&direction, &axes.forward, &direction);
  graphene_ray_init (&ray, &eye, &direction);
  return ray;
}

double
vt_camera_project (const VtCamera *camera, graphene_point3d_t point, VtPoint *place)
{
  Axes axes = get_axes (camera);
  graphene_point3d_t eye = vt_camera_get_eye (camera);
  graphene_vec3_t offset;
  double depth, height;

  graphene_vec3_init (&offset, point.x - eye.x, point.y - eye.y, point.z - eye.z);
  depth = graphene_vec3_dot (&offset, &axes.forward);
  height = 2 * depth * vt_camera_get_spread (camera);
  if (depth > 0)
    *place = vt_point (0.5 + graphene_vec3_dot (&offset, &axes.right) / (height * camera->aspect),
                       0.5 - graphene_vec3_dot (&offset, &axes.up) / height);
  return depth;
}

VtPoint
vt_camera_find_level (const VtCamera *camera, VtPoint place, double height)
{
  graphene_ray_t ray = vt_camera_get_ray (camera, place);
  double far = MAX (30, 4 * camera->distance), length;
  graphene_vec3_t direction;
  graphene_point3d_t end;

  graphene_ray_get_direction (&ray, &direction);
  length = (height - vt_camera_get_eye (camera).y) / graphene_vec3_get_y (&direction);
  graphene_ray_get_position_at (&ray, length > 0 ? MIN (length, far) : far, &end);
  return vt_world_to_map (end);
}

void
vt_camera_get_footprint (const VtCamera *camera, VtPoint corners[4])
{
  static const VtPoint places[] = { { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, 1 } };

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    corners[i] = vt_camera_find_level (camera, places[i], camera->focus_height);
}

/* The part of the picture that @bounds covers. */
static VtBounds
project_bounds (const VtCamera *camera, VtBounds bounds)
{
  VtBounds covered = vt_bounds_empty ();

  for (guint i = 0; i < 4; i++)
    {
      VtPoint corner =
          vt_point (i & 1 ? bounds.max.x : bounds.min.x, i & 2 ? bounds.max.y : bounds.min.y);
      VtPoint place = { 0.5, 2 };

      vt_camera_project (camera, vt_world_point (corner, camera->focus_height), &place);
      vt_bounds_include (&covered, place);
    }
  return covered;
}

VtCamera
vt_camera_frame (VtBounds bounds, double height, double yaw, double pitch, double aspect)
{
  VtCamera camera = {
    .focus = vt_bounds_centre (bounds),
    .focus_height = height,
    .distance = 3 * vt_point_length (vt_bounds_size (bounds)),
    .yaw = yaw,
    .pitch = pitch,
    .field_of_view = VT_FIELD_OF_VIEW,
    .aspect = aspect,
  };

  /* Perspective makes the near half look larger, so centring and fitting are repeated in turn. */
  for (guint round = 0; round < 24; round++)
    {
      VtBounds covered = project_bounds (&camera, bounds);
      double across = 2 * MAX (covered.max.x - 0.5, 0.5 - covered.min.x);
      double filled = MAX (across / FRAME_WIDTH, (covered.max.y - covered.min.y) / FRAME_HEIGHT);
      double too_high = 1 - FRAME_FOOT - FRAME_HEIGHT / 2 - vt_bounds_centre (covered).y;

      camera.focus = vt_point_advance (camera.focus, vt_camera_get_ahead (&camera),
                                       too_high * camera.distance * vt_camera_get_spread (&camera));
      camera.distance *= sqrt (filled);
    }
  return camera;
}
