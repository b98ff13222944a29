#include "render/camera/vt-pilot.h"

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
vt_pilot_clear (VtPilot *pilot)
{
  g_clear_pointer (&pilot->tour, vt_tour_free);
}

static double
ground_at (const VtScene *scene, VtPoint point)
{
  return vt_relief_height_at (scene->scenery->relief, point);
}

static VtCamera
frame_map (const VtPilot *pilot, const VtScene *scene, double yaw, double pitch)
{
  VtBounds bounds = vt_region_bounds (scene->scenery->map->walkable);
  double level = ground_at (scene, vt_space_get_marker (scene->setup->space, VT_MARKER_FLAG));

  return vt_camera_frame (bounds, level, yaw, pitch,
                          pilot->camera.aspect > 0 ? pilot->camera.aspect : 1);
}

static double
get_furthest (const VtScene *scene)
{
  return 6 * vt_point_length (vt_bounds_size (scene->scenery->relief->bounds)) + NEAREST;
}

static VtPoint
keep_over_terrain (const VtScene *scene, VtPoint point)
{
  VtBounds bounds = scene->scenery->relief->bounds;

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
vt_pilot_stop (VtPilot *pilot, const VtScene *scene)
{
  VtCamera *goal = &pilot->goal;

  if (goal->field_of_view > VT_FIELD_OF_VIEW)
    *goal = (VtCamera){ goal->focus,    ground_at (scene, goal->focus),
                        VISIT_DISTANCE, goal->yaw,
                        VT_HOME_PITCH,  VT_FIELD_OF_VIEW,
                        goal->aspect };
  pilot->mode = VT_PILOT_FREE;
  pilot->at_home = FALSE;
  g_clear_pointer (&pilot->tour, vt_tour_free);
}

/* Moves camera and goal alike, so that a glide goes on undisturbed. */
static void
shift (VtPilot *pilot, const VtScene *scene, VtPoint offset)
{
  if (pilot->mode != VT_PILOT_FREE || pilot->at_home)
    vt_pilot_stop (pilot, scene);
  pilot->camera.focus = keep_over_terrain (scene, vt_point_add (pilot->camera.focus, offset));
  pilot->goal.focus = keep_over_terrain (scene, vt_point_add (pilot->goal.focus, offset));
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
get_course (const VtPilot *pilot)
{
  VtPoint ahead = vt_camera_get_ahead (&pilot->goal);

  return vt_point_unit (
      vt_point_advance (vt_point_scale (ahead, pilot->controls[VT_CONTROL_FORWARD]),
                        vt_point_perpendicular (ahead), pilot->controls[VT_CONTROL_RIGHT]));
}

static void
steer_above (VtPilot *pilot, const VtScene *scene, double seconds)
{
  VtPoint course = get_course (pilot);
  double before = pilot->pan_time;

  pilot->pan_time = vt_point_length (course) > 0 ? before + seconds : 0;
  if (pilot->pan_time > 0)
    shift (pilot, scene,
           vt_point_scale (course,
                           pilot->camera.distance
                               * (get_pan_length (pilot->pan_time) - get_pan_length (before))));
  if (pilot->controls[VT_CONTROL_UP] != 0)
    vt_pilot_zoom (pilot, scene, vt_point (0.5, 0.5),
                   exp (1.5 * pilot->controls[VT_CONTROL_UP] * seconds));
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
steer_on_foot (VtPilot *pilot, const VtScene *scene, double seconds)
{
  graphene_point3d_t eye = vt_camera_get_eye (&pilot->goal);
  VtPoint way = vt_point_scale (get_course (pilot), WALK_SPEED * seconds);
  guint n_steps = ceil (vt_point_length (way) / WALK_STEP);
  VtPoint foot;

  if (n_steps == 0 && pilot->controls[VT_CONTROL_UP] == 0)
    return;
  for (guint i = 0; i < n_steps; i++)
    eye = take_step (scene, eye, vt_point_scale (way, 1.0 / n_steps));

  foot = vt_world_to_map (eye);
  eye.y = fmax (
      eye.y + pilot->controls[VT_CONTROL_UP] * WALK_SPEED * seconds,
      fmax (ground_at (scene, foot) + EYE_HEIGHT, vt_scene_find_top (scene, foot) + CLEARANCE));
  vt_camera_stand (&pilot->goal, eye, pilot->goal.yaw, pilot->goal.pitch);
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
vt_pilot_advance (VtPilot *pilot, const VtScene *scene, double seconds)
{
  gboolean steered = FALSE;

  for (VtControl control = 0; control < VT_N_CONTROLS; control++)
    steered |= pilot->controls[control] != 0;
  if (pilot->controls[VT_CONTROL_TURN] != 0 || pilot->controls[VT_CONTROL_TILT] != 0)
    vt_pilot_turn (pilot, scene, pilot->controls[VT_CONTROL_TURN] * TURN_SPEED * seconds,
                   pilot->controls[VT_CONTROL_TILT] * TURN_SPEED * seconds / 2);

  if (pilot->mode == VT_PILOT_WALK)
    steer_on_foot (pilot, scene, seconds);
  else
    steer_above (pilot, scene, seconds);

  if (pilot->mode == VT_PILOT_FOLLOW && pilot->followed < scene->n_bots)
    {
      pilot->goal.focus = scene->poses[pilot->followed].position;
      pilot->goal.focus_height = ground_at (scene, pilot->goal.focus);
    }
  if (pilot->mode == VT_PILOT_ACTION)
    vt_director_aim (scene, &pilot->goal);
  if (pilot->mode == VT_PILOT_TOUR)
    {
      pilot->tour_time += seconds;
      vt_tour_place_camera (pilot->tour, scene, pilot->tour_time, &pilot->goal);
      if (pilot->tour_time > vt_tour_get_duration (pilot->tour) + 1)
        vt_pilot_stop (pilot, scene);
    }

  keep_above (&pilot->goal, scene);
  if (pilot->camera.field_of_view == pilot->goal.field_of_view
      && pilot->goal.field_of_view > VT_FIELD_OF_VIEW)
    glide_close (&pilot->camera, &pilot->goal, seconds);
  else
    glide (&pilot->camera, &pilot->goal, seconds);
  keep_above (&pilot->camera, scene);
  return steered || pilot->mode == VT_PILOT_TOUR || !vt_camera_equal (&pilot->camera, &pilot->goal);
}

void
vt_pilot_arrive (VtPilot *pilot, const VtScene *scene)
{
  keep_above (&pilot->goal, scene);
  pilot->camera = pilot->goal;
}

void
vt_pilot_set_aspect (VtPilot *pilot, const VtScene *scene, double aspect)
{
  pilot->camera.aspect = pilot->goal.aspect = aspect;
  if (pilot->at_home)
    pilot->camera = pilot->goal = frame_map (pilot, scene, pilot->goal.yaw, pilot->goal.pitch);
}

void
vt_pilot_take (VtPilot *pilot, const VtPilot *other)
{
  VtCamera taken = other->camera;
  gboolean at_home = other->at_home && vt_camera_equal (&other->camera, &other->goal);

  taken.aspect = pilot->camera.aspect;
  vt_pilot_clear (pilot);
  *pilot = (VtPilot){ .camera = taken, .goal = taken, .at_home = at_home };
}

void
vt_pilot_survey (VtPilot *pilot, const VtScene *scene, double yaw, double pitch)
{
  vt_pilot_stop (pilot, scene);
  pilot->goal = frame_map (pilot, scene, yaw, pitch);
  pilot->at_home = TRUE;
}

void
vt_pilot_go_to (VtPilot *pilot, const VtScene *scene, VtPoint point)
{
  vt_pilot_stop (pilot, scene);
  pilot->goal.focus = keep_over_terrain (scene, point);
  pilot->goal.focus_height = ground_at (scene, point);
}

void
vt_pilot_look_at (VtPilot *pilot, const VtScene *scene, graphene_point3d_t point)
{
  graphene_point3d_t eye = vt_camera_get_eye (&pilot->camera);
  VtPoint across = vt_point_sub (vt_world_to_map (point), vt_world_to_map (eye));
  VtPoint side_on = vt_point (vt_point_length (across), eye.y - point.y);
  double yaw = vt_direction_to_degrees (across) + 90, pitch = vt_direction_to_degrees (side_on);

  if (pilot->mode == VT_PILOT_WALK)
    {
      vt_camera_turn (&pilot->goal, yaw, pitch);
      return;
    }
  vt_pilot_stop (pilot, scene);
  pilot->goal = (VtCamera){ vt_world_to_map (point),
                            point.y,
                            MAX (NEAREST, vt_point_length (side_on)),
                            yaw,
                            MAX (pitch, LOWEST_PITCH),
                            VT_FIELD_OF_VIEW,
                            pilot->goal.aspect };
}

void
vt_pilot_zoom (VtPilot *pilot, const VtScene *scene, VtPoint place, double factor)
{
  VtCamera *goal = &pilot->goal;
  graphene_point3d_t point;

  if (pilot->mode == VT_PILOT_WALK)
    return;
  factor = CLAMP (goal->distance * factor, NEAREST, get_furthest (scene)) / goal->distance;
  if (pilot->mode != VT_PILOT_FOLLOW)
    {
      /* Scaling the whole camera about the point leaves it where it is in the picture. */
      vt_pilot_stop (pilot, scene);
      vt_scene_find_ground (scene, goal, place, &point);
      goal->focus =
          keep_over_terrain (scene, vt_point_lerp (vt_world_to_map (point), goal->focus, factor));
      goal->focus_height = point.y + (goal->focus_height - point.y) * factor;
    }
  goal->distance *= factor;
}

void
vt_pilot_drag (VtPilot *pilot, const VtScene *scene, graphene_point3d_t point, VtPoint place)
{
  VtPoint under = vt_camera_find_level (&pilot->camera, place, point.y);

  shift (pilot, scene, vt_point_sub (vt_world_to_map (point), under));
  keep_above (&pilot->camera, scene);
}

void
vt_pilot_turn (VtPilot *pilot, const VtScene *scene, double yaw, double pitch)
{
  VtCamera *const cameras[] = { &pilot->camera, &pilot->goal };

  if (pilot->mode == VT_PILOT_FREE || pilot->mode == VT_PILOT_TOUR)
    vt_pilot_stop (pilot, scene);

  for (guint i = 0; i < G_N_ELEMENTS (cameras); i++)
    {
      VtCamera *camera = cameras[i];
      double turned = remainder (camera->yaw + yaw, 360);

      if (pilot->mode == VT_PILOT_WALK)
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
vt_pilot_follow (VtPilot *pilot, const VtScene *scene, guint bot)
{
  vt_pilot_go_to (pilot, scene, scene->poses[bot].position);
  pilot->goal.distance = MIN (pilot->goal.distance, VISIT_DISTANCE);
  pilot->mode = VT_PILOT_FOLLOW;
  pilot->followed = bot;
}

void
vt_pilot_watch_action (VtPilot *pilot, const VtScene *scene)
{
  vt_pilot_stop (pilot, scene);

  /* From so far away, a new shot is always due. */
  pilot->goal.distance = 2 * get_furthest (scene);
  vt_director_aim (scene, &pilot->goal);
  pilot->mode = VT_PILOT_ACTION;
}

void
vt_pilot_walk (VtPilot *pilot, const VtScene *scene)
{
  const VtSpace *space = scene->setup->space;
  VtPoint start = vt_navigation_nearest (vt_space_get_navigation (space), pilot->goal.focus,
                                         vt_space_get_arena (space));
  const VtSkeletonNode *middle = vt_skeleton_node_at (vt_space_get_skeleton (space), start);

  /* Not with its nose against a wall. */
  if (middle != NULL && !vt_point_equal (start, pilot->goal.focus))
    start = middle->position;
  vt_pilot_stop (pilot, scene);
  vt_camera_stand (&pilot->goal, vt_scene_on_ground (scene, start, EYE_HEIGHT), pilot->goal.yaw, 3);
  pilot->mode = VT_PILOT_WALK;
}

void
vt_pilot_tour (VtPilot *pilot, const VtScene *scene)
{
  vt_pilot_stop (pilot, scene);
  pilot->tour = vt_tour_new (scene);
  pilot->tour_time = 0;
  pilot->mode = VT_PILOT_TOUR;
  vt_tour_place_camera (pilot->tour, scene, 0, &pilot->goal);
  vt_pilot_arrive (pilot, scene);
}
