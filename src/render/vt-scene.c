#include "render/vt-scene.h"

#include "base/vt-angle.h"
#include "render/vt-draw-options.h"

#define CROWD 64            /* bots */
#define LEAST_BOT_PIXELS 22 /* its height, if it stood upright in the picture */
#define LEAST_CROWD_PIXELS 14
#define FAR_BOT_PIXELS 30
#define FALL_TICKS 8.0

VtScene *
vt_scene_new (VtScenery *scenery, VtRecording *recording)
{
  VtScene *scene = g_new0 (VtScene, 1);

  scene->scenery = vt_scenery_ref (scenery);
  scene->recording = vt_recording_ref (recording);
  scene->setup = vt_recording_get_setup (recording);
  scene->n_bots = vt_recording_count_bots (recording);
  scene->poses = g_new0 (VtPose, scene->n_bots);
  scene->held_marker = -1;
  scene->actors = g_new0 (VtActor, VT_FIRST_BOT_ACTOR + scene->n_bots);
  scene->first_prop = scenery->relief->n_chunks;
  scene->first_actor = scene->first_prop + scenery->props->parts->len;
  scene->n_objects = scene->first_actor + VT_FIRST_BOT_ACTOR + scene->n_bots;
  vt_scene_set_tree_depth (scene, vt_draw_option_info (VT_DRAW_TREE_DEPTH)->initial);
  vt_scene_set_tick (scene, 0);
  return scene;
}

void
vt_scene_free (VtScene *scene)
{
  vt_scenery_unref (scene->scenery);
  vt_recording_unref (scene->recording);
  vt_box_tree_free (scene->tree);
  g_free (scene->poses);
  g_free (scene->actors);
  g_free (scene);
}

static const VtSolidPart *
get_prop (const VtScene *scene, guint object)
{
  return &g_array_index (scene->scenery->props->parts, VtSolidPart, object - scene->first_prop);
}

static void
put_actors (VtScene *scene)
{
  for (guint object = scene->first_actor; object < scene->n_objects; object++)
    {
      const VtActor *actor = &scene->actors[object - scene->first_actor];
      graphene_box_t box;

      graphene_matrix_transform_box (&actor->transform,
                                     &scene->scenery->model_parts[actor->model].box, &box);
      vt_box_tree_put (scene->tree, object, &box);
    }
}

void
vt_scene_set_tree_depth (VtScene *scene, guint depth)
{
  graphene_point3d_t above;
  graphene_box_t bounds;

  if (scene->tree != NULL && depth == scene->tree_depth)
    return;

  graphene_box_get_max (&scene->scenery->box, &above);
  above.y += 2 * VT_MODEL_HEIGHT;
  graphene_box_expand (&scene->scenery->box, &above, &bounds);

  g_clear_pointer (&scene->tree, vt_box_tree_free);
  scene->tree = vt_box_tree_new (&bounds, depth);
  scene->tree_depth = depth;
  for (guint object = 0; object < scene->first_actor; object++)
    vt_box_tree_put (scene->tree, object,
                     object < scene->first_prop ? &scene->scenery->relief->chunks[object]
                                                : &get_prop (scene, object)->box);
  put_actors (scene);
}

void
vt_scene_set_tick (VtScene *scene, double tick)
{
  double last_tick = vt_recording_get_last_tick (scene->recording);
  guint whole;

  scene->tick = CLAMP (tick, 0, last_tick);
  whole = (guint) scene->tick;
  for (guint bot = 0; bot < scene->n_bots; bot++)
    {
      VtPose *pose = &scene->poses[bot];
      VtPose next;

      *pose = vt_recording_get_pose (scene->recording, bot, whole);
      if (scene->tick == whole || pose->health == 0)
        continue;
      next = vt_recording_get_pose (scene->recording, bot, whole + 1);
      pose->position = vt_point_lerp (pose->position, next.position, scene->tick - whole);
      pose->heading =
          vt_point_unit (vt_point_lerp (pose->heading, next.heading, scene->tick - whole));
    }

  scene->flag = vt_recording_get_flag (scene->recording, whole);
  if (scene->flag.carrier != VT_NO_BOT)
    scene->flag.position = scene->poses[scene->flag.carrier].position;
}

void
vt_scene_hold_marker (VtScene *scene, int marker, VtPoint position)
{
  scene->held_marker = marker;
  scene->held_position = position;
}

graphene_point3d_t
vt_scene_on_ground (const VtScene *scene, VtPoint point, double lift)
{
  return vt_world_point (point, vt_relief_height_at (scene->scenery->relief, point) + lift);
}

graphene_point3d_t
vt_actor_get_point (const VtActor *actor, double height)
{
  return vt_world_point (vt_world_to_map (actor->foot), actor->foot.y + height * actor->scale);
}

/* @lean is in degrees, backwards. */
static VtActor
make_actor (VtModel model, graphene_point3d_t foot, VtPoint heading, double scale, double lean)
{
  VtActor actor = { .foot = foot, .scale = scale, .model = model };

  graphene_matrix_init_scale (&actor.transform, scale, scale, scale);
  graphene_matrix_rotate_z (&actor.transform, lean);
  graphene_matrix_rotate_y (&actor.transform, -vt_direction_to_degrees (heading));
  graphene_matrix_translate (&actor.transform, &foot);
  return actor;
}

/* From 0, for a bot that is alive or has only just died, to 1 for one that lies flat. */
static double
find_fall (const VtScene *scene, guint bot)
{
  guint whole = (guint) scene->tick, since = 0;

  if (scene->poses[bot].health > 0)
    return 0;
  if (whole == vt_recording_get_last_tick (scene->recording))
    return 1;
  while (since < FALL_TICKS && since < whole
         && vt_recording_get_pose (scene->recording, bot, whole - since - 1).health == 0)
    since++;
  return MIN (1, (since + scene->tick - whole) / FALL_TICKS);
}

static void
arrange_markers (VtScene *scene, const VtCamera *camera, double scale)
{
  /* The flag flies to the right of the picture, where it is seen best. */
  VtPoint right = vt_point_perpendicular (vt_camera_get_ahead (camera));

  for (int marker = 0; marker < VT_N_MARKERS; marker++)
    {
      gboolean is_flag = marker == VT_MARKER_FLAG;
      VtPoint position = marker == scene->held_marker ? scene->held_position
                         : is_flag                    ? scene->flag.position
                                   : vt_space_get_marker (scene->setup->space, marker);
      gboolean carried = is_flag && scene->flag.carrier != VT_NO_BOT;

      if (carried)
        position = vt_point_advance (position, right, 0.55 * scale);
      scene->actors[marker] = make_actor (
          is_flag ? VT_MODEL_FLAG : VT_MODEL_BASE,
          vt_scene_on_ground (scene, position, carried ? 0.4 * scale : 0),
          is_flag ? right : vt_point (1, 0), is_flag ? scale : MAX (sqrt (scale), 0.6 * scale), 0);
    }
}

void
vt_scene_arrange (VtScene *scene, const VtCamera *camera, double height)
{
  double pixel = 2 * camera->distance * vt_camera_get_spread (camera) / height;
  double life_size = scene->setup->settings.radius / VT_MODEL_RADIUS;
  gboolean crowded = scene->n_bots > CROWD;
  double scale = MAX (life_size, pixel * LEAST_BOT_PIXELS / VT_MODEL_HEIGHT);

  arrange_markers (scene, camera, scale);
  if (crowded)
    scale = MAX (life_size, pixel * LEAST_CROWD_PIXELS / VT_MODEL_HEIGHT);

  for (guint bot = 0; bot < scene->n_bots; bot++)
    {
      const VtPose *pose = &scene->poses[bot];
      gboolean far = crowded && scale * VT_MODEL_HEIGHT < FAR_BOT_PIXELS * pixel;
      double fall = find_fall (scene, bot);
      VtPoint foot = vt_point_advance (pose->position, pose->heading, 0.8 * fall * scale);

      scene->actors[VT_FIRST_BOT_ACTOR + bot] =
          make_actor (far ? VT_MODEL_FAR_BOT : VT_MODEL_BOT,
                      vt_scene_on_ground (scene, foot, 0.3 * fall * scale), pose->heading,
                      scale * (1 - 0.15 * fall), 88 * fall * fall);
    }
  put_actors (scene);
}

static double
find_scenery (guint object,
              const graphene_ray_t *ray,
              double enter,
              double leave,
              gconstpointer data)
{
  const VtScene *scene = data;

  if (object < scene->first_prop)
    return vt_relief_cast (scene->scenery->relief, ray, enter, leave);
  if (object < scene->first_actor)
    return vt_solid_cast (scene->scenery->props->mesh, get_prop (scene, object), ray);
  return INFINITY;
}

static double
find_anything (guint object,
               const graphene_ray_t *ray,
               double enter,
               double leave,
               gconstpointer data)
{
  const VtScene *scene = data;
  const VtActor *actor;
  graphene_matrix_t inverse;
  graphene_ray_t local;

  if (object < scene->first_actor)
    return find_scenery (object, ray, enter, leave, data);

  actor = &scene->actors[object - scene->first_actor];
  if (!graphene_matrix_inverse (&actor->transform, &inverse))
    return INFINITY;
  graphene_matrix_transform_ray (&inverse, ray, &local);
  return actor->scale
         * vt_solid_cast (scene->scenery->models, &scene->scenery->model_parts[actor->model],
                          &local);
}

double
vt_scene_cast (const VtScene *scene, const graphene_ray_t *ray, double reach)
{
  return vt_box_tree_cast (scene->tree, ray, reach, find_scenery, scene, NULL);
}

double
vt_scene_find_top (const VtScene *scene, VtPoint point)
{
  graphene_point3d_t top, start;
  graphene_vec3_t down;
  graphene_ray_t ray;

  graphene_box_get_max (&scene->scenery->box, &top);
  start = vt_world_point (point, top.y + 1);
  graphene_ray_init (&ray, &start, graphene_vec3_init (&down, 0, -1, 0));
  return fmax (start.y - vt_scene_cast (scene, &ray, INFINITY),
               vt_relief_height_at (scene->scenery->relief, point));
}

int
vt_scene_pick (const VtScene *scene, const graphene_ray_t *ray)
{
  guint object = 0;

  vt_box_tree_cast (scene->tree, ray, INFINITY, find_anything, scene, &object);
  return object >= scene->first_actor ? (int) (object - scene->first_actor) : -1;
}

gboolean
vt_scene_find_ground (const VtScene *scene,
                      const VtCamera *camera,
                      VtPoint place,
                      graphene_point3d_t *point)
{
  graphene_ray_t ray = vt_camera_get_ray (camera, place);
  double distance = vt_scene_cast (scene, &ray, INFINITY);

  if (isfinite (distance))
    graphene_ray_get_position_at (&ray, distance, point);
  else
    *point = vt_world_point (vt_camera_find_level (camera, place, camera->focus_height),
                             camera->focus_height);
  return isfinite (distance);
}
