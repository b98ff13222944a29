/* The camera, and the rig that moves it. */

#include "base/vt-random.h"
#include "stage.h"

static void
fly (VtCameraRig *rig, const VtScene *scene, double seconds, guint rate)
{
  for (guint frame = 0; frame < seconds * rate; frame++)
    vt_camera_rig_advance (rig, scene, 1.0 / rate);
}

static VtPoint
get_foot (const VtCameraRig *rig)
{
  return vt_world_to_map (vt_camera_get_eye (&rig->camera));
}

static void
assert_shows_at (const VtCamera *camera, graphene_point3d_t point, VtPoint wanted)
{
  VtPoint place = { -1, -1 };

  vt_camera_project (camera, point, &place);
  g_assert_cmpfloat (vt_point_distance (place, wanted), <, 0.002);
}

static void
test_framing_leaves_room_for_the_legend (void)
{
  VtBounds tall = { { 0, 0 }, { 60, 200 } };

  for (int pitch = 30; pitch <= 90; pitch += 30)
    {
      VtCamera camera = vt_camera_frame (tall, 0, 0, pitch, 1.5);
      VtPoint top, bottom;

      vt_camera_project (&camera, vt_world_point (tall.min, 0), &top);
      vt_camera_project (&camera, vt_world_point (tall.max, 0), &bottom);
      g_assert_cmpfloat (top.y, >, 0.05);
      g_assert_cmpfloat (bottom.y, <, 0.905);
    }
}

static void
test_projection (void)
{
  VtBounds bounds = { { 100, -20 }, { 220, 60 } };
  VtCamera camera = vt_camera_frame (bounds, 0, 0, 60, 1.5);
  graphene_point3d_t corner = vt_world_point (bounds.min, 0);
  graphene_matrix_t matrix;
  graphene_vec4_t clip;
  VtPoint place, footprint[4];

  /* The map is not mirrored: its top left is the picture's. */
  vt_camera_project (&camera, corner, &place);
  g_assert_true (place.x > 0 && place.x < 0.3 && place.y > 0 && place.y < 0.3);
  g_assert_cmpfloat (vt_point_distance (vt_camera_find_level (&camera, place, 0), bounds.min), <,
                     0.01);

  vt_camera_get_matrix (&camera, 500, &matrix);
  graphene_matrix_transform_vec4 (&matrix, graphene_vec4_init (&clip, corner.x, 0, corner.z, 1),
                                  &clip);
  graphene_vec4_scale (&clip, 0.5 / graphene_vec4_get_w (&clip), &clip);
  assert_shows_at (&camera, corner,
                   vt_point (0.5 + graphene_vec4_get_x (&clip), 0.5 - graphene_vec4_get_y (&clip)));

  vt_camera_get_footprint (&camera, footprint);
  assert_shows_at (&camera, vt_world_point (footprint[2], 0), vt_point (1, 1));
}

static void
test_ignores_frame_rate (void)
{
  g_autoptr (VtScene) scene = stage_new_scene ("crossroads");
  VtPoint ends[2], glides[2];

  for (guint i = 0; i < 2; i++)
    {
      g_auto (VtCameraRig) rig = stage_new_rig (scene, 1.6);
      guint rate = i == 0 ? 10 : 140;
      VtPoint start, middle;

      rig.camera.distance = rig.goal.distance = 40;
      start = rig.camera.focus;
      rig.controls[VT_CONTROL_RIGHT] = 1;
      fly (&rig, scene, 0.5, rate);
      middle = rig.camera.focus;
      fly (&rig, scene, 0.5, rate);
      ends[i] = rig.camera.focus;
      g_assert_cmpfloat (ends[i].x - middle.x, >, 1.5 * (middle.x - start.x));

      rig.controls[VT_CONTROL_RIGHT] = 0;
      vt_camera_rig_go_to (&rig, scene, start);
      fly (&rig, scene, 0.2, rate);
      glides[i] = rig.camera.focus;
      fly (&rig, scene, 2, rate);
      g_assert_false (vt_camera_rig_advance (&rig, scene, 0.1));
      g_assert_true (vt_point_equal (rig.camera.focus, start));
    }
  g_assert_cmpfloat (vt_point_distance (ends[0], ends[1]), <, 1e-6);
  g_assert_cmpfloat (vt_point_distance (glides[0], glides[1]), <, 1e-6);
}

static void
test_holds_the_pointed_place (void)
{
  g_autoptr (VtScene) scene = stage_new_scene ("crossroads");
  g_auto (VtCameraRig) rig = stage_new_rig (scene, 1.6);
  VtPoint place = { 0.7, 0.3 }, elsewhere = { 0.4, 0.6 };
  graphene_point3d_t point;
  VtPoint foot;

  g_assert_true (vt_scene_find_ground (scene, &rig.camera, place, &point));
  vt_camera_rig_zoom (&rig, scene, place, 0.3);
  fly (&rig, scene, 0.1, 50);
  assert_shows_at (&rig.camera, point, place);
  fly (&rig, scene, 2, 50);
  assert_shows_at (&rig.camera, point, place);

  vt_camera_rig_drag (&rig, scene, point, elsewhere);
  assert_shows_at (&rig.camera, point, elsewhere);

  foot = get_foot (&rig);
  vt_camera_rig_look_at (&rig, scene, point);
  fly (&rig, scene, 2, 50);
  assert_shows_at (&rig.camera, point, vt_point (0.5, 0.5));
  g_assert_cmpfloat (vt_point_distance (get_foot (&rig), foot), <, 0.01);
}

static void
test_stays_above_the_terrain (void)
{
  g_autoptr (VtScene) scene = stage_new_scene ("canyon");
  g_auto (VtCameraRig) rig = stage_new_rig (scene, 1.6);
  VtRandom random = vt_random_new (3, 0);

  for (guint step = 0; step < 3000; step++)
    {
      if (step % 20 == 0)
        rig.controls[vt_random_below (&random, VT_N_CONTROLS)] =
            (int) vt_random_below (&random, 3) - 1;
      if (step % 50 == 0)
        {
          vt_camera_rig_zoom (&rig, scene, vt_point (vt_random_unit (&random), 0.5), 0.2);
          vt_camera_rig_turn (&rig, scene, 50, -60);
        }
      if (step == 1500)
        vt_camera_rig_walk (&rig, scene);
      vt_camera_rig_advance (&rig, scene, 0.04);
      g_assert_cmpfloat (vt_camera_get_eye (&rig.camera).y, >,
                         vt_scene_on_ground (scene, get_foot (&rig), 0.3).y);
    }
}

static void
test_walk_slides_along_walls (void)
{
  g_autoptr (VtScene) scene = stage_new_scene ("maze");
  g_auto (VtCameraRig) rig = stage_new_rig (scene, 1.6);
  const VtRegion *walkable = scene->scenery->map->walkable;
  guint n_slides = 0;

  vt_camera_rig_walk (&rig, scene);
  vt_camera_rig_arrive (&rig, scene);
  rig.controls[VT_CONTROL_FORWARD] = 1;
  for (guint step = 0; step < 600; step++)
    {
      VtPoint before = get_foot (&rig), way;

      if (step % 40 == 0)
        vt_camera_rig_turn (&rig, scene, 115, 0);
      vt_camera_rig_advance (&rig, scene, 0.1);
      way = vt_point_sub (get_foot (&rig), before);
      n_slides += fabs (vt_point_cross (way, vt_camera_get_ahead (&rig.camera))) > 0.1;
      g_assert_true (vt_region_contains (walkable, get_foot (&rig)));
      g_assert_cmpfloat (vt_camera_get_eye (&rig.camera).y, <, 2);
    }
  g_assert_cmpuint (n_slides, >, 20);

  /* Above the walls nothing is in the way. */
  rig.controls[VT_CONTROL_UP] = 1;
  fly (&rig, scene, 1, 20);
  rig.controls[VT_CONTROL_UP] = 0;
  VtPoint start = get_foot (&rig);
  fly (&rig, scene, 2, 20);
  g_assert_cmpfloat (vt_point_distance (get_foot (&rig), start), >, 11);
}

static void
test_tour_crosses_a_maze (void)
{
  g_autoptr (VtScene) scene = stage_new_scene ("maze");
  g_auto (VtCameraRig) rig = stage_new_rig (scene, 1.6);
  const VtSpace *space = scene->setup->space;
  VtPoint foot;

  vt_camera_rig_tour (&rig, scene);
  foot = get_foot (&rig);
  g_assert_cmpfloat (vt_point_distance (foot, vt_space_get_marker (space, VT_MARKER_RED_BASE)), <,
                     1);
  while (vt_camera_rig_advance (&rig, scene, 0.03) && rig.mode == VT_CAMERA_RIG_TOUR)
    {
      g_assert_true (vt_sight_is_clear (vt_space_get_sight (space), foot, get_foot (&rig)));
      g_assert_cmpfloat (vt_camera_get_eye (&rig.camera).y, <, 2.2);
      foot = get_foot (&rig);
    }
  g_assert_cmpfloat (vt_point_distance (foot, vt_space_get_marker (space, VT_MARKER_BLUE_BASE)), <,
                     4);
}

static void
test_follows_a_bot (void)
{
  g_autoptr (VtScene) scene = stage_new_scene ("crossroads");
  g_auto (VtCameraRig) rig = stage_new_rig (scene, 1.6);

  vt_camera_rig_follow (&rig, scene, 5);
  vt_scene_set_tick (scene, 100.5);
  fly (&rig, scene, 2, 30);
  g_assert_true (vt_point_equal (
      rig.camera.focus,
      vt_point_lerp (vt_recording_get_pose (scene->recording, 5, 100).position,
                     vt_recording_get_pose (scene->recording, 5, 101).position, 0.5)));

  rig.controls[VT_CONTROL_FORWARD] = 1;
  fly (&rig, scene, 0.1, 30);
  g_assert_cmpint (rig.mode, ==, VT_CAMERA_RIG_FREE);
}

/* Whoever aims is in the picture, from much closer than the whole map is, and mostly at rest. */
static void
test_keeps_to_the_action (void)
{
  g_autoptr (VtScene) scene = stage_new_scene ("crossroads");
  g_auto (VtCameraRig) rig = stage_new_rig (scene, 1.6);
  guint last = vt_recording_get_last_tick (scene->recording), n_shots = 0, n_aims = 0;
  double overview = rig.camera.distance;

  vt_camera_rig_watch_action (&rig, scene);
  for (guint tick = 0; tick <= last; tick++)
    {
      VtCamera before = rig.goal;

      vt_scene_set_tick (scene, tick);
      vt_camera_rig_advance (&rig, scene, 1.0 / VT_TICKS_PER_SECOND);
      n_shots += !vt_camera_equal (&before, &rig.goal);
      for (guint bot = 0; bot < scene->n_bots; bot++)
        {
          VtPoint place = { -1, -1 };

          if (scene->poses[bot].health == 0 || scene->poses[bot].aim_bot == VT_NO_BOT)
            continue;
          n_aims++;
          vt_camera_project (&rig.camera, vt_scene_on_ground (scene, scene->poses[bot].position, 0),
                             &place);
          g_assert_cmpfloat (MAX (fabs (place.x - 0.5), fabs (place.y - 0.5)), <, 0.5);
          g_assert_cmpfloat (rig.goal.distance, <, 0.7 * overview);
        }
    }
  g_assert_cmpuint (n_aims, >, 100);
  g_assert_cmpuint (n_shots, <, last / 40);
}

void
add_camera_tests (void)
{
  g_test_add_func ("/camera/projection", test_projection);
  g_test_add_func ("/camera/legend-room", test_framing_leaves_room_for_the_legend);
  g_test_add_func ("/camera/ignores-frame-rate", test_ignores_frame_rate);
  g_test_add_func ("/camera/holds-the-pointed-place", test_holds_the_pointed_place);
  g_test_add_func ("/camera/stays-above-the-terrain", test_stays_above_the_terrain);
  g_test_add_func ("/camera/walk-slides-along-walls", test_walk_slides_along_walls);
  g_test_add_func ("/camera/tour-crosses-a-maze", test_tour_crosses_a_maze);
  g_test_add_func ("/camera/follows-a-bot", test_follows_a_bot);
  g_test_add_func ("/camera/keeps-to-the-action", test_keeps_to_the_action);
}
