/* The parts of drawing that need no OpenGL. */

#include "base/vt-error.h"
#include "render/camera/vt-picking.h"
#include "render/overlays/vt-badges.h"
#include "render/overlays/vt-signs.h"
#include "render/overlays/vt-trails.h"
#include "stage.h"

static void
test_options_as_text (void)
{
  VtDrawOptions options = vt_draw_options_default ();

  for (VtDrawOption option = 0; option < VT_N_DRAW_OPTIONS; option++)
    {
      const VtDrawOptionInfo *info = vt_draw_option_info (option);
      g_autoptr (GError) error = NULL;
      g_autofree char *text = NULL;

      vt_draw_options_set (&options, option, G_MAXINT);
      text = vt_draw_options_to_text (&options, option);
      vt_draw_options_set (&options, option, info->low);
      g_assert_true (vt_draw_options_set_text (&options, option, text, NULL));
      g_assert_false (vt_draw_options_set_text (&options, option, "9999", &error));
      g_assert_error (error, VT_ERROR, VT_ERROR_USAGE);
      g_assert_cmpint (options.values[option], ==, info->high);
    }
}

static void
test_overlays_by_bot_and_team (void)
{
  VtDrawOptions options = vt_draw_options_default ();

  vt_draw_options_show (&options, VT_DRAW_VISION, VT_TEAM_RED, 0, TRUE);
  vt_draw_options_show (&options, VT_DRAW_VISION, VT_TEAM_RED, 2, FALSE);
  g_assert_true (vt_draw_options_shows (&options, VT_DRAW_VISION, VT_TEAM_RED, 500));
  g_assert_false (vt_draw_options_shows (&options, VT_DRAW_VISION, VT_TEAM_RED, 2));
  g_assert_false (vt_draw_options_shows (&options, VT_DRAW_VISION, VT_TEAM_BLUE, 1));
  g_assert_true (vt_draw_options_shows (&options, VT_DRAW_TRAILS, VT_TEAM_RED, 2));

  vt_draw_options_set (&options, VT_DRAW_VISION, TRUE);
  g_assert_true (vt_draw_options_shows (&options, VT_DRAW_VISION, VT_TEAM_RED, 2));
}

static void
test_trails_keep_to_the_track (void)
{
  static const guint spans[][2] = { { 100, 150 }, { 0, 90 }, { 0, 231 }, { 77, 200 }, { 0, 0 } };
  g_autoptr (VtScene) scene = stage_new_scene ("maze");
  VtTrails *trails = vt_trails_new ();

  for (guint i = 0; i < G_N_ELEMENTS (spans); i++)
    {
      guint count;
      const VtTrailPoint *points =
          vt_trails_get (trails, scene->recording, 1, spans[i][0], spans[i][1], &count);

      g_assert_cmpuint (points[0].tick, ==, spans[i][0]);
      g_assert_cmpuint (spans[i][1] - points[count - 1].tick, <=, 1);
      g_assert_cmpuint (count, <=, 1 + (spans[i][1] - spans[i][0]) / 4);
      for (const VtTrailPoint *to = points + 1; to < points + count; to++)
        for (guint tick = to[-1].tick; tick <= to->tick; tick++)
          {
            VtPoint place = vt_recording_get_pose (scene->recording, 1, tick).position;

            g_assert_cmpfloat (vt_point_distance (place, vt_point_on_segment (
                                                             place, to[-1].position, to->position)),
                               <, 0.25);
          }
    }
  vt_trails_free (trails);
}

/* At the start a team stands close together, which is the hard case. */
static void
test_every_badge_can_be_picked (void)
{
  g_autoptr (VtScene) scene = stage_new_scene ("crossroads");
  g_auto (VtCameraRig) rig = stage_new_rig (scene, 1.6);
  VtDrawOptions options = vt_draw_options_default ();
  VtRenderFrame frame = { scene, &options, rig.camera, 800, 500, 1 };
  g_autoptr (GArray) badges = NULL, left = NULL;
  g_autofree char *readout = NULL;
  VtPoint flag;

  vt_scene_arrange (scene, &frame.camera, frame.height);
  badges = vt_badges_lay_out (&frame);
  g_assert_cmpuint (badges->len, ==, scene->n_bots);
  for (guint i = 0; i < badges->len; i++)
    {
      const VtBadge *badge = &g_array_index (badges, VtBadge, i);

      g_assert_cmpint (vt_pick_bot (&frame, badge->centre), ==, badge->bot);
      for (const VtBadge *other = badge - i; other < badge; other++)
        g_assert_cmpfloat (vt_point_distance (badge->centre, other->centre), >, 0.9 * badge->size);
    }

  left = vt_pick_bots_within (&frame, (VtBounds){ { 0, 0 }, { 400, 500 } });
  g_assert_cmpuint (left->len, ==, scene->n_bots / 2);

  g_assert_true (vt_render_frame_locate (&frame, scene->actors[VT_MARKER_FLAG].foot, &flag, NULL));
  g_assert_cmpint (vt_pick_marker (&frame, flag), ==, VT_MARKER_FLAG);
  g_assert_cmpint (vt_pick_bot (&frame, flag), ==, VT_NO_BOT);
  readout = vt_pick_describe (&frame, flag);
  g_assert_nonnull (strstr (readout, "connectivity"));
}

static void
test_words_make_way (void)
{
  static const VtBounds badge = { { 0, 0 }, { 20, 20 } };
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (VtBounds));
  VtPoint size = { 30, 10 };

  g_array_append_val (taken, badge);
  g_assert_cmpfloat (vt_signs_take_room (taken, vt_point (20, 15), size).y, ==, 15);
  g_assert_cmpfloat (vt_signs_take_room (taken, vt_point (-5, 5), size).y, ==, 25);
  g_assert_cmpfloat (vt_signs_take_room (taken, vt_point (-25, 5), size).y, ==, 35);
}

/* Adds to each team's count of badges that are below their bots. */
static void
check_fight (const VtRenderFrame *frame, guint n_below[VT_N_TEAMS])
{
  const VtScene *scene = frame->scene;
  const VtRegion *walkable = scene->scenery->map->walkable;
  g_autoptr (GArray) badges = vt_badges_lay_out (frame);

  for (guint i = 0; i < badges->len; i++)
    {
      const VtBadge *badge = &g_array_index (badges, VtBadge, i);
      VtPoint foot = vt_world_to_map (vt_scene_get_figure (scene, badge->bot)->foot);

      g_assert_true (vt_region_contains (walkable, foot));
      g_assert_cmpfloat (vt_point_distance (foot, scene->poses[badge->bot].position), <, 10);
      g_assert_cmpfloat (vt_point_distance (badge->centre, badge->foot), >, badge->size / 2);
      n_below[scene->poses[badge->bot].team] += badge->centre.y > badge->foot.y;
      for (guint j = 0; j < badges->len; j++)
        {
          const VtBadge *other = &g_array_index (badges, VtBadge, j);

          g_assert_cmpfloat (vt_point_distance (badge->centre, other->head), >, badge->size / 2);
          if (j != i)
            g_assert_cmpfloat (vt_point_distance (badge->centre, other->centre), >, badge->size);
        }
    }
}

/* All through a match, figures stay on walkable ground, and badges hide neither them nor each
 * other. When the teams meet, their badges part. */
static void
test_fights_stay_legible (void)
{
  g_autoptr (VtScene) scene = stage_new_scene ("town");
  g_auto (VtCameraRig) rig = stage_new_rig (scene, 1.6);
  VtDrawOptions options = vt_draw_options_default ();
  VtRenderFrame frame = { scene, &options, rig.camera, 800, 500, 1 };
  guint n_below[VT_N_TEAMS] = { 0 };

  for (guint tick = 0; tick <= vt_recording_get_last_tick (scene->recording); tick += 3)
    {
      vt_scene_set_tick (scene, tick);
      vt_scene_arrange (scene, &frame.camera, frame.height);
      check_fight (&frame, n_below);
    }
  g_assert_cmpuint (MAX (n_below[0], n_below[1]), >, 2 * MIN (n_below[0], n_below[1]));
}

static void
test_badges_stay_near_in_a_small_view (void)
{
  g_autoptr (VtScene) scene = stage_new_scene ("crossroads");
  g_auto (VtCameraRig) rig = stage_new_rig (scene, 1.6);
  VtDrawOptions options = vt_draw_options_default ();
  VtRenderFrame frame = { scene, &options, rig.camera, 400, 250, 1 };
  g_autoptr (GArray) badges = NULL;

  /* In a file, each is where the badge of the next would go. */
  for (guint bot = 0; bot < scene->n_bots; bot++)
    scene->poses[bot].position = vt_point_advance (
        frame.camera.focus, vt_point (0, 16 * vt_render_frame_get_unit (&frame)), bot - 4.0);
  vt_scene_arrange (scene, &frame.camera, frame.height);
  badges = vt_badges_lay_out (&frame);
  g_assert_cmpuint (badges->len, ==, scene->n_bots);
  for (guint i = 0; i < badges->len; i++)
    {
      const VtBadge *badge = &g_array_index (badges, VtBadge, i);

      g_assert_cmpfloat (vt_point_distance (badge->centre, badge->head), <, frame.height / 3.0);
    }
}

/* Even after a jump back and forth. */
static void
test_the_fallen_know_their_killers (void)
{
  g_autoptr (VtScene) scene = stage_new_scene ("crossroads");
  guint last = vt_recording_get_last_tick (scene->recording), n_fallen = 0;

  vt_scene_set_tick (scene, 0.6 * last);
  vt_scene_set_tick (scene, 0);
  vt_scene_set_tick (scene, last);
  for (guint bot = 0; bot < scene->n_bots; bot++)
    {
      const VtEvent *death = &scene->lives[bot].death;

      if (scene->poses[bot].health > 0)
        continue;
      n_fallen++;
      g_assert_cmpint (vt_recording_get_pose (scene->recording, bot, death->tick).health, ==, 0);
      g_assert_cmpint (vt_recording_get_pose (scene->recording, bot, death->tick - 1).health, >, 0);
      g_assert_cmpint (scene->poses[death->bot].team, !=, scene->poses[bot].team);
    }
  g_assert_cmpuint (n_fallen, >, 1);
}

/* The map has a hill, a wall with a window, a house and a pond. */
static void
test_each_obstacle_is_what_it_is (void)
{
  static const struct
  {
    VtPoint point;
    double low, high; /* of the ground */
    double built;     /* metres that stand on it */
  } places[] = {
    { { 13, 9 }, 1.5, 15, NAN },        { { 28, 10.5 }, -0.4, 0.4, 2.6 },
    { { 31.5, 10.5 }, -0.4, 0.4, 0.8 }, { { 47, 8 }, -0.4, 0.4, 2.8 },
    { { 29, 29 }, -1, -0.5, 0 },
  };
  g_autoptr (VtScene) scene = stage_new_scene ("hamlet.tmj");

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      double ground = vt_scene_on_ground (scene, places[i].point, 0).y;

      g_assert_cmpfloat (ground, >, places[i].low);
      g_assert_cmpfloat (ground, <, places[i].high);
      if (!isnan (places[i].built))
        g_assert_cmpfloat_with_epsilon (vt_scene_find_top (scene, places[i].point) - ground,
                                        places[i].built, 0.5);
    }
  g_assert_cmpuint (scene->scenery->props->glass->len, >, 0);
}

static double
measure_built (const VtScene *scene, VtPoint point)
{
  return vt_scene_find_top (scene, point) - vt_scene_on_ground (scene, point, 0).y;
}

/* A pixel of the plan is a metre. */
static void
test_a_plan_has_open_ground_around_it (void)
{
  g_autoptr (VtScene) scene = stage_new_scene ("plan.png");

  g_assert_cmpfloat (measure_built (scene, vt_point (230, 50)), <, 0.5);
  g_assert_cmpfloat (measure_built (scene, vt_point (115.3, 70)), >, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/options/as-text", test_options_as_text);
  g_test_add_func ("/options/overlays-by-bot-and-team", test_overlays_by_bot_and_team);
  g_test_add_func ("/trails/keep-to-the-track", test_trails_keep_to_the_track);
  g_test_add_func ("/signs/words-make-way", test_words_make_way);
  g_test_add_func ("/picking/every-badge-can-be-picked", test_every_badge_can_be_picked);
  g_test_add_func ("/actors/fights-stay-legible", test_fights_stay_legible);
  g_test_add_func ("/actors/the-fallen-know-their-killers", test_the_fallen_know_their_killers);
  g_test_add_func ("/scenery/each-obstacle-is-what-it-is", test_each_obstacle_is_what_it_is);
  g_test_add_func ("/scenery/a-plan-has-open-ground-around-it",
                   test_a_plan_has_open_ground_around_it);
  g_test_add_func ("/actors/badges-stay-near-in-a-small-view",
                   test_badges_stay_near_in_a_small_view);
  add_camera_tests ();
  add_lod_tests ();
  add_octree_tests ();
  return g_test_run ();
}
