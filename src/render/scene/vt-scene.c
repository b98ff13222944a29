#include "render/scene/vt-scene.h"

#include "render/vt-draw-options.h"

VtScene *
vt_scene_new (VtScenery *scenery, VtRecording *recording)
{
  VtScene *scene = g_new0 (VtScene, 1);

  scene->scenery = vt_scenery_ref (scenery);
  scene->recording = vt_recording_ref (recording);
  scene->setup = vt_recording_get_setup (recording);
  scene->sun = vt_setup_get_sun (scene->setup);
  scene->n_bots = vt_recording_count_bots (recording);
  scene->poses = g_new0 (VtPose, scene->n_bots);
  scene->lives = g_new0 (VtLife, scene->n_bots);
  scene->kills = g_array_new (FALSE, FALSE, sizeof (VtEvent));
  scene->held_marker = -1;
  scene->actors = g_new0 (VtActor, VT_FIRST_BOT_ACTOR + scene->n_bots);
  scene->first_prop = scenery->heightfield->n_chunks;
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
  vt_octree_free (scene->tree);
  g_free (scene->poses);
  g_free (scene->lives);
  g_array_unref (scene->kills);
  g_free (scene->actors);
  g_free (scene);
}

static const VtSolidPart *
get_prop (const VtScene *scene, guint object)
{
  return &g_array_index (scene->scenery->props->parts, VtSolidPart, object - scene->first_prop);
}

void
vt_scene_index_actors (VtScene *scene)
{
  for (guint object = scene->first_actor; object < scene->n_objects; object++)
    {
      const VtActor *actor = &scene->actors[object - scene->first_actor];
      graphene_box_t box;

      graphene_matrix_transform_box (&actor->transform,
                                     &scene->scenery->model_parts[actor->model].box, &box);
      vt_octree_put (scene->tree, object, &box);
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

  g_clear_pointer (&scene->tree, vt_octree_free);
  scene->tree = vt_octree_new (&bounds, depth);
  scene->tree_depth = depth;
  for (guint object = 0; object < scene->first_actor; object++)
    vt_octree_put (scene->tree, object,
                   object < scene->first_prop ? &scene->scenery->heightfield->chunks[object]
                                              : &get_prop (scene, object)->box);
  vt_scene_index_actors (scene);
}

static void
read_kills (VtScene *scene, guint tick)
{
  g_autoptr (GArray) events = vt_recording_list_events (scene->recording, scene->unread_tick, tick);

  for (guint i = 0; i < events->len; i++)
    {
      const VtEvent *event = &g_array_index (events, VtEvent, i);

      if (event->kind == VT_EVENT_KILL)
        g_array_append_val (scene->kills, *event);
    }
  scene->unread_tick = MAX (scene->unread_tick, tick + 1);
}

/* The poses must be those of @tick. */
static void
find_lives (VtScene *scene, guint tick)
{
  read_kills (scene, tick);
  memset (scene->lives, 0, scene->n_bots * sizeof (VtLife));
  for (guint i = 0; i < scene->kills->len; i++)
    {
      const VtEvent *kill = &g_array_index (scene->kills, VtEvent, i);
      VtLife *life = &scene->lives[kill->other];

      if (kill->tick > tick)
        break;
      life->earlier_death = scene->poses[kill->other].health > 0 ? kill->tick : life->death.tick;
      life->death = *kill;
    }
}

/* By bisection: between two deaths a bot is first absent, and then alive. */
guint
vt_scene_find_birth (const VtScene *scene, guint bot)
{
  const VtLife *life = &scene->lives[bot];
  guint absent = life->earlier_death;
  guint alive = scene->poses[bot].health > 0 ? (guint) scene->tick : life->death.tick - 1;

  if (absent == 0)
    return 0;
  while (absent + 1 < alive)
    {
      guint middle = (absent + alive) / 2;

      *(vt_recording_get_pose (scene->recording, bot, middle).health > 0 ? &alive : &absent) =
          middle;
    }
  return alive;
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
  find_lives (scene, whole);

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
  return vt_world_point (point,
                         vt_heightfield_height_at (scene->scenery->heightfield, point) + lift);
}

graphene_point3d_t
vt_actor_get_point (const VtActor *actor, double height)
{
  return vt_world_point (vt_world_to_map (actor->foot), actor->foot.y + height * actor->scale);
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
    return vt_heightfield_cast (scene->scenery->heightfield, ray, enter, leave);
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
  return vt_octree_cast (scene->tree, ray, reach, find_scenery, scene, NULL);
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
               vt_heightfield_height_at (scene->scenery->heightfield, point));
}

int
vt_scene_pick (const VtScene *scene, const graphene_ray_t *ray)
{
  guint object = 0;

  vt_octree_cast (scene->tree, ray, INFINITY, find_anything, scene, &object);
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
