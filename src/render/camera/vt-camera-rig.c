#include "render/camera/vt-camera-rig.h"

#include "base/vt-angle.h"
#include "render/camera/vt-director.h"

#define LOWEST_PITCH 8
#define NEAREST 5.0          /* metres from the focus */
#define VISIT_DISTANCE 48.0  /* when following, and after a walk */
#define CLEARANCE 0.6        /* metres between the eye and what is below it */
#define EYE_HEIGHT 1.7       /* in a walk */
#define GLIDE_RATE 9.0       /* the rest of a glide shrinks by e this often a second */
#define TURN_SPEED 90.0      /* degrees a second */
#define WALK_SPEED 6.0       /* metres a second */
#define WALK_STEP 0.25       /* metres */
#define PAN_START_SPEED 0.25 /* of the distance to the focus, a second */
#define PAN_TOP_SPEED 1.0
#define PAN_RISE_TIME 1.0 /* seconds */

void
vt_camera_rig_clear (VtCameraRig *rig)
{
  g_clear_pointer (&rig->tour, vt_tour_free);
}

static double
ground_at (const VtScene *scene, VtPoint point)
{
  return vt_heightfield_height_at (scene->scenery->heightfield, point);
}

static VtCamera
frame_map (const VtCameraRig *rig, const VtScene *scene, double yaw, double pitch)
{
  VtBounds bounds = vt_region_bounds (scene->scenery->map->walkable);
  double level = ground_at (scene, vt_space_get_marker (scene->setup->space, VT_MARKER_FLAG));

  return vt_camera_frame (bounds, level, yaw, pitch,
                          rig->camera.aspect > 0 ? rig->camera.aspect : 1);
}

static double
get_furthest (const VtScene *scene)
{
  return 6 * vt_point_length (vt_bounds_size (scene->scenery->heightfield->bounds)) + NEAREST;
}

static VtPoint
keep_over_terrain (const VtScene *scene, VtPoint point)
{
  VtBounds bounds = scene->scenery->heightfield->bounds;

  return vt_point (CLAMP (point.x, bounds.min.x, bounds.max.x),
                   CLAMP (point.y, bounds.min.y, bounds.max.y));
}

static void
keep_above (VtCamera *camera, const VtScene *scene)
{
  graphene_point3d_t eye = vt_camera_get_eye (camera);
  double lowest = vt_scene_find_top (scene, vt_world_to_map (eye)) + CLEARANCE;

  if (eye.y < lowest - 1e-3)
    camera->focus_height += lowest - eye.y;
}

void
vt_camera_rig_stop (VtCameraRig *rig, const VtScene *scene)
{
  VtCamera *goal = &rig->goal;

  if (goal->field_of_view > VT_FIELD_OF_VIEW)
    *goal = (VtCamera){ goal->focus,    ground_at (scene, goal->focus),
                        VISIT_DISTANCE, goal->yaw,
                        VT_HOME_PITCH,  VT_FIELD_OF_VIEW,
                        goal->aspect };
  rig->mode = VT_CAMERA_RIG_FREE;
  rig->at_home = FALSE;
  g_clear_pointer (&rig->tour, vt_tour_free);
}

/* Moves camera and goal alike, so that a glide goes on undisturbed. */
static void
shift (VtCameraRig *rig, const VtScene *scene, VtPoint offset)
{
  if (rig->mode != VT_CAMERA_RIG_FREE || rig->at_home)
    vt_camera_rig_stop (rig, scene);
  rig->camera.focus = keep_over_terrain (scene, vt_point_add (rig->camera.focus, offset));
  rig->goal.focus = keep_over_terrain (scene, vt_point_add (rig->goal.focus, offset));
}

/* The integral of a speed that rises evenly to its top. */
static double
get_pan_length (double time)
{
  double rising = MIN (time, PAN_RISE_TIME);

  return PAN_START_SPEED * rising
         + (PAN_TOP_SPEED - PAN_START_SPEED) * rising * rising / (2 * PAN_RISE_TIME)
         + PAN_TOP_SPEED * (time - rising);
}

/* The unit vector on the map that the controls ask for, or zero. */
static VtPoint
get_course (const VtCameraRig *rig)
{
  VtPoint ahead = vt_camera_get_ahead (&rig->goal);

  return vt_point_unit (vt_point_advance (vt_point_scale (ahead, rig->controls[VT_CONTROL_FORWARD]),
                                          vt_point_perpendicular (ahead),
                                          rig->controls[VT_CONTROL_RIGHT]));
}

static void
steer_above (VtCameraRig *rig, const VtScene *scene, double seconds)
{
  VtPoint course = get_course (rig);
  double before = rig->pan_time;

  rig->pan_time = vt_point_length (course) > 0 ? before + seconds : 0;
  if (rig->pan_time > 0)
    shift (
        rig, scene,
        vt_point_scale (course, rig->camera.distance
                                    * (get_pan_length (rig->pan_time) - get_pan_length (before))));
  if (rig->controls[VT_CONTROL_UP] != 0)
    vt_camera_rig_zoom (rig, scene, vt_point (0.5, 0.5),
                        exp (1.5 * rig->controls[VT_CONTROL_UP] * seconds));
}

/* A step that would run into something slides along the wall instead. */
static graphene_point3d_t
take_step (const VtScene *scene, graphene_point3d_t eye, VtPoint step)
{
  const VtNavigation *navigation = vt_space_get_navigation (scene->setup->space);
  VtPoint from = vt_world_to_map (eye), to = keep_over_terrain (scene, vt_point_add (from, step));
  double altitude = eye.y - ground_at (scene, from);
  VtPoint probe = vt_point_advance (to, vt_point_unit (step), CLEARANCE);

  if (altitude < EYE_HEIGHT + 0.01 || vt_scene_find_top (scene, probe) + CLEARANCE > eye.y)
    {
      VtPoint inside = vt_navigation_nearest (navigation, from, -1);

      if (vt_point_distance (inside, from) < WALK_STEP)
        return vt_scene_on_ground (scene, vt_navigation_slide (navigation, inside, to), altitude);
    }
  return vt_world_point (to, eye.y);
}

static void
steer_on_foot (VtCameraRig *rig, const VtScene *scene, double seconds)
{
  graphene_point3d_t eye = vt_camera_get_eye (&rig->goal);
  VtPoint way = vt_point_scale (get_course (rig), WALK_SPEED * seconds);
  guint n_steps = ceil (vt_point_length (way) / WALK_STEP);
  VtPoint foot;

  if (n_steps == 0 && rig->controls[VT_CONTROL_UP] == 0)
    return;
  for (guint i = 0; i < n_steps; i++)
    eye = take_step (scene, eye, vt_point_scale (way, 1.0 / n_steps));

  foot = vt_world_to_map (eye);
  eye.y = fmax (
      eye.y + rig->controls[VT_CONTROL_UP] * WALK_SPEED * seconds,
      fmax (ground_at (scene, foot) + EYE_HEIGHT, vt_scene_find_top (scene, foot) + CLEARANCE));
  vt_camera_stand (&rig->goal, eye, rig->goal.yaw, rig->goal.pitch);
}

static double
approach (double from, double to, double left, double near_enough)
{
  double rest = (from - to) * left;

  return fabs (rest) < near_enough ? to : to + rest;
}

static void
glide (VtCamera *camera, const VtCamera *goal, double seconds)
{
  double left = exp (-GLIDE_RATE * seconds), close = goal->distance * 3e-4;

  camera->focus.x = approach (camera->focus.x, goal->focus.x, left, close);
  camera->focus.y = approach (camera->focus.y, goal->focus.y, left, close);
  camera->focus_height = approach (camera->focus_height, goal->focus_height, left, close);
  camera->distance = approach (camera->distance, goal->distance, left, 2 * close);
  camera->yaw =
      approach (goal->yaw + remainder (camera->yaw - goal->yaw, 360), goal->yaw, left, 0.03);
  camera->pitch = approach (camera->pitch, goal->pitch, left, 0.03);
  camera->field_of_view = approach (camera->field_of_view, goal->field_of_view, left, 0.03);
}

/* Among the bots it is the eye that must go straight, or a turn would swing it through a wall. */
static void
glide_close (VtCamera *camera, const VtCamera *goal, double seconds)
{
  graphene_point3d_t eye = vt_camera_get_eye (camera), end = vt_camera_get_eye (goal);

  graphene_point3d_interpolate (&end, &eye, exp (-3 * GLIDE_RATE * seconds), &eye);
  glide (camera, goal, seconds);
  if (!vt_camera_equal (camera, goal))
    vt_camera_stand (camera, eye, camera->yaw, camera->pitch);
}

gboolean
vt_camera_rig_advance (VtCameraRig *rig, const VtScene *scene, double seconds)
{
  gboolean steered = FALSE;

  for (VtControl control = 0; control < VT_N_CONTROLS; control++)
    steered |= rig->controls[control] != 0;
  if (rig->controls[VT_CONTROL_TURN] != 0 || rig->controls[VT_CONTROL_TILT] != 0)
    vt_camera_rig_turn (rig, scene, rig->controls[VT_CONTROL_TURN] * TURN_SPEED * seconds,
                        rig->controls[VT_CONTROL_TILT] * TURN_SPEED * seconds / 2);

  if (rig->mode == VT_CAMERA_RIG_WALK)
    steer_on_foot (rig, scene, seconds);
  else
    steer_above (rig, scene, seconds);

  if (rig->mode == VT_CAMERA_RIG_FOLLOW && rig->followed < scene->n_bots)
    {
      rig->goal.focus = scene->poses[rig->followed].position;
      rig->goal.focus_height = ground_at (scene, rig->goal.focus);
    }
  if (rig->mode == VT_CAMERA_RIG_ACTION)
    vt_director_aim (scene, &rig->goal);
  if (rig->mode == VT_CAMERA_RIG_TOUR)
    {
      rig->tour_time += seconds;
      vt_tour_place_camera (rig->tour, scene, rig->tour_time, &rig->goal);
      if (rig->tour_time > vt_tour_get_duration (rig->tour) + 1)
        vt_camera_rig_stop (rig, scene);
    }

  keep_above (&rig->goal, scene);
  if (rig->camera.field_of_view == rig->goal.field_of_view
      && rig->goal.field_of_view > VT_FIELD_OF_VIEW)
    glide_close (&rig->camera, &rig->goal, seconds);
  else
    glide (&rig->camera, &rig->goal, seconds);
  keep_above (&rig->camera, scene);
  return steered || rig->mode == VT_CAMERA_RIG_TOUR || !vt_camera_equal (&rig->camera, &rig->goal);
}

void
vt_camera_rig_arrive (VtCameraRig *rig, const VtScene *scene)
{
  keep_above (&rig->goal, scene);
  rig->camera = rig->goal;
}

void
vt_camera_rig_set_aspect (VtCameraRig *rig, const VtScene *scene, double aspect)
{
  rig->camera.aspect = rig->goal.aspect = aspect;
  if (rig->at_home)
    rig->camera = rig->goal = frame_map (rig, scene, rig->goal.yaw, rig->goal.pitch);
}

void
vt_camera_rig_take (VtCameraRig *rig, const VtCameraRig *other)
{
  VtCamera taken = other->camera;
  gboolean at_home = other->at_home && vt_camera_equal (&other->camera, &other->goal);

  taken.aspect = rig->camera.aspect;
  vt_camera_rig_clear (rig);
  *rig = (VtCameraRig){ .camera = taken, .goal = taken, .at_home = at_home };
}

void
vt_camera_rig_survey (VtCameraRig *rig, const VtScene *scene, double yaw, double pitch)
{
  vt_camera_rig_stop (rig, scene);
  rig->goal = frame_map (rig, scene, yaw, pitch);
  rig->at_home = TRUE;
}

void
vt_camera_rig_go_to (VtCameraRig *rig, const VtScene *scene, VtPoint point)
{
  vt_camera_rig_stop (rig, scene);
  rig->goal.focus = keep_over_terrain (scene, point);
  rig->goal.focus_height = ground_at (scene, point);
}

void
vt_camera_rig_look_at (VtCameraRig *rig, const VtScene *scene, graphene_point3d_t point)
{
  graphene_point3d_t eye = vt_camera_get_eye (&rig->camera);
  VtPoint across = vt_point_sub (vt_world_to_map (point), vt_world_to_map (eye));
  VtPoint side_on = vt_point (vt_point_length (across), eye.y - point.y);
  double yaw = vt_direction_to_degrees (across) + 90, pitch = vt_direction_to_degrees (side_on);

  if (rig->mode == VT_CAMERA_RIG_WALK)
    {
      vt_camera_turn (&rig->goal, yaw, pitch);
      return;
    }
  vt_camera_rig_stop (rig, scene);
  rig->goal = (VtCamera){ vt_world_to_map (point),
                          point.y,
                          MAX (NEAREST, vt_point_length (side_on)),
                          yaw,
                          MAX (pitch, LOWEST_PITCH),
                          VT_FIELD_OF_VIEW,
                          rig->goal.aspect };
}

void
vt_camera_rig_zoom (VtCameraRig *rig, const VtScene *scene, VtPoint place, double factor)
{
  VtCamera *goal = &rig->goal;
  graphene_point3d_t point;

  if (rig->mode == VT_CAMERA_RIG_WALK)
    return;
  factor = CLAMP (goal->distance * factor, NEAREST, get_furthest (scene)) / goal->distance;
  if (rig->mode != VT_CAMERA_RIG_FOLLOW)
    {
      /* Scaling the whole camera about the point leaves it where it is in the picture. */
      vt_camera_rig_stop (rig, scene);
      vt_scene_find_ground (scene, goal, place, &point);
      goal->focus =
          keep_over_terrain (scene, vt_point_lerp (vt_world_to_map (point), goal->focus, factor));
      goal->focus_height = point.y + (goal->focus_height - point.y) * factor;
    }
  goal->distance *= factor;
}

void
vt_camera_rig_drag (VtCameraRig *rig, const VtScene *scene, graphene_point3d_t point, VtPoint place)
{
  VtPoint under = vt_camera_find_level (&rig->camera, place, point.y);

  shift (rig, scene, vt_point_sub (vt_world_to_map (point), under));
  keep_above (&rig->camera, scene);
}

void
vt_camera_rig_turn (VtCameraRig *rig, const VtScene *scene, double yaw, double pitch)
{
  VtCamera *const cameras[] = { &rig->camera, &rig->goal };

  if (rig->mode == VT_CAMERA_RIG_FREE || rig->mode == VT_CAMERA_RIG_TOUR)
    vt_camera_rig_stop (rig, scene);

  for (guint i = 0; i < G_N_ELEMENTS (cameras); i++)
    {
      VtCamera *camera = cameras[i];
      double turned = remainder (camera->yaw + yaw, 360);

      if (rig->mode == VT_CAMERA_RIG_WALK)
        vt_camera_turn (camera, turned, CLAMP (camera->pitch + pitch, -80, 80));
      else
        {
          camera->yaw = turned;
          camera->pitch = CLAMP (camera->pitch + pitch, LOWEST_PITCH, 90);
          keep_above (camera, scene);
        }
    }
}

void
vt_camera_rig_follow (VtCameraRig *rig, const VtScene *scene, guint bot)
{
  vt_camera_rig_go_to (rig, scene, scene->poses[bot].position);
  rig->goal.distance = MIN (rig->goal.distance, VISIT_DISTANCE);
  rig->mode = VT_CAMERA_RIG_FOLLOW;
  rig->followed = bot;
}

void
vt_camera_rig_watch_action (VtCameraRig *rig, const VtScene *scene)
{
  vt_camera_rig_stop (rig, scene);

  /* From so far away, a new shot is always due. */
  rig->goal.distance = 2 * get_furthest (scene);
  vt_director_aim (scene, &rig->goal);
  rig->mode = VT_CAMERA_RIG_ACTION;
}

void
vt_camera_rig_walk (VtCameraRig *rig, const VtScene *scene)
{
  const VtSpace *space = scene->setup->space;
  VtPoint start = vt_navigation_nearest (vt_space_get_navigation (space), rig->goal.focus,
                                         vt_space_get_arena (space));
  const VtSkeletonNode *middle = vt_skeleton_node_at (vt_space_get_skeleton (space), start);

  /* Not with its nose against a wall. */
  if (middle != NULL && !vt_point_equal (start, rig->goal.focus))
    start = middle->position;
  vt_camera_rig_stop (rig, scene);
  vt_camera_stand (&rig->goal, vt_scene_on_ground (scene, start, EYE_HEIGHT), rig->goal.yaw, 3);
  rig->mode = VT_CAMERA_RIG_WALK;
}

void
vt_camera_rig_tour (VtCameraRig *rig, const VtScene *scene)
{
  vt_camera_rig_stop (rig, scene);
  rig->tour = vt_tour_new (scene);
  rig->tour_time = 0;
  rig->mode = VT_CAMERA_RIG_TOUR;
  vt_tour_place_camera (rig->tour, scene, 0, &rig->goal);
  vt_camera_rig_arrive (rig, scene);
}
