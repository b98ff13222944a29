#include "render/scene/vt-actors.h"

#include "base/vt-angle.h"

#define CROWD 64            /* bots */
#define FEW_BOTS 16         /* more would take up too much ground if they stood aside */
#define LEAST_BOT_PIXELS 25 /* its height, if it stood upright in the picture */
#define LEAST_CROWD_PIXELS 14
#define FAR_BOT_PIXELS 30
#define ELBOW_ROOM 2.1 /* between two enlarged figures, in the model's metres */
#define MOST_ROOM 6    /* at life size; from further off, true places matter more */
#define FALL_TICKS 8.0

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
  if (scene->poses[bot].health > 0)
    return 0;
  if (scene->tick == vt_recording_get_last_tick (scene->recording))
    return 1;
  return MIN (1, (scene->tick - scene->lives[bot].death.tick) / FALL_TICKS);
}

/* Moves the @places of the living until they are @room metres apart, and off the fallen, as far as
 * walls allow. */
static void
stand_aside (const VtScene *scene, VtPoint *places, double room)
{
  const VtNavigation *navigation = vt_space_get_navigation (scene->setup->space);

  for (guint round = 0; round < 16; round++)
    {
      VtPoint steps[FEW_BOTS] = { 0 };

      for (guint i = 0; i < scene->n_bots; i++)
        for (guint j = 0; j < i; j++)
          {
            VtPoint apart = vt_point_sub (places[i], places[j]);
            gboolean alive = scene->poses[i].health > 0 && scene->poses[j].health > 0;
            double push = 0.3 * MAX (0, (alive ? room : 0.6 * room) - vt_point_length (apart));

            steps[i] = vt_point_advance (steps[i], vt_point_unit (apart), push);
            steps[j] = vt_point_advance (steps[j], vt_point_unit (apart), -push);
          }

      for (guint i = 0; i < scene->n_bots; i++)
        if (scene->poses[i].health > 0 && vt_point_length (steps[i]) > 0)
          places[i] =
              vt_navigation_slide (navigation, vt_navigation_nearest (navigation, places[i], -1),
                                   vt_point_add (places[i], steps[i]));
    }
}

static void
place_markers (const VtScene *scene, const VtCamera *camera, double scale, VtActor *actors)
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
        position = vt_point_advance (
            vt_world_to_map (actors[VT_FIRST_BOT_ACTOR + scene->flag.carrier].foot), right,
            0.55 * scale);
      actors[marker] = make_actor (
          is_flag ? VT_MODEL_FLAG : VT_MODEL_BASE,
          vt_scene_on_ground (scene, position, carried ? 0.4 * scale : 0),
          is_flag ? right : vt_point (1, 0),
          is_flag ? MAX (sqrt (scale), 0.8 * scale) : MAX (sqrt (scale), 0.5 * scale), 0);
    }
}

void
vt_scene_arrange (VtScene *scene, const VtCamera *camera, double height)
{
  VtActor *actors = scene->actors;
  double pixel = 2 * camera->distance * vt_camera_get_spread (camera) / height;
  double life_size = scene->setup->settings.radius / VT_MODEL_RADIUS;
  gboolean crowded = scene->n_bots > CROWD;
  double marker_scale = MAX (life_size, pixel * LEAST_BOT_PIXELS / VT_MODEL_HEIGHT);
  double scale =
      crowded ? MAX (life_size, pixel * LEAST_CROWD_PIXELS / VT_MODEL_HEIGHT) : marker_scale;
  gboolean far = crowded && scale * VT_MODEL_HEIGHT < FAR_BOT_PIXELS * pixel;
  VtModel standing = far ? VT_MODEL_FAR_BOT : VT_MODEL_BOT;
  VtModel fallen = far ? VT_MODEL_FAR_FALLEN_BOT : VT_MODEL_FALLEN_BOT;
  double room = MIN (ELBOW_ROOM * scale, 2 * ELBOW_ROOM * (scale - life_size) + life_size);
  g_autofree VtPoint *places = g_new (VtPoint, scene->n_bots);

  for (guint bot = 0; bot < scene->n_bots; bot++)
    places[bot] = scene->poses[bot].position;
  if (scene->n_bots <= FEW_BOTS && scale > life_size)
    stand_aside (scene, places, MIN (room, MOST_ROOM * life_size));

  /* The fallen shrink to life size, and leave the room to the living. */
  for (guint bot = 0; bot < scene->n_bots; bot++)
    {
      VtPoint heading = scene->poses[bot].heading;
      double fall = find_fall (scene, bot), size = scale + (0.85 * life_size - scale) * fall;
      VtPoint foot = vt_point_advance (places[bot], heading, 0.9 * fall * size);

      actors[VT_FIRST_BOT_ACTOR + bot] = make_actor (
          fall > 0.7 ? fallen : standing, vt_scene_on_ground (scene, foot, 0.3 * fall * size),
          heading, size, 88 * fall * fall);
    }
  place_markers (scene, camera, marker_scale, actors);
  vt_scene_index_actors (scene);
}
