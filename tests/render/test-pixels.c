/* What the renderer really draws, through surfaceless EGL. */

#include "base/vt-angle.h"
#include "base/vt-random.h"
#include "render/gl/vt-gl.h"
#include "render/gl/vt-mipmaps.h"
#include "render/gl/vt-offscreen.h"
#include "render/gl/vt-sprites.h"
#include "render/terrain/vt-ground-raster.h"
#include "render/vt-renderer.h"
#include "stage.h"

#define WIDTH 400
#define HEIGHT 300

typedef struct
{
  VtOffscreen *offscreen;
  VtRenderer *renderer;
  VtDrawOptions options;
  VtRenderFrame frame;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer map)
{
  g_autoptr (GError) error = NULL;
  VtScene *scene = stage_new_scene (map);

  fixture->offscreen = vt_offscreen_new (&error);
  g_assert_no_error (error);
  fixture->renderer = vt_renderer_new (&error);
  g_assert_no_error (error);

  fixture->options = vt_draw_options_default ();
  vt_draw_options_set (&fixture->options, VT_DRAW_LEGEND, FALSE);
  vt_draw_options_set (&fixture->options, VT_DRAW_QUALITY, VT_DRAW_QUALITY_FAST);
  fixture->frame = (VtRenderFrame){
    scene,
    &fixture->options,
    stage_new_rig (scene, (double) WIDTH / HEIGHT).camera,
    WIDTH,
    HEIGHT,
    1,
    .moving = TRUE,
    .fidelity = vt_fidelity_full (),
  };
}

static void
tear_down (Fixture *fixture, gconstpointer map)
{
  vt_renderer_free (fixture->renderer);
  vt_offscreen_free (fixture->offscreen);
  vt_scene_free (fixture->frame.scene);
}

static GdkPixbuf *
capture_with (Fixture *fixture, VtDrawOption option, int value)
{
  g_autoptr (GError) error = NULL;
  GdkPixbuf *picture;

  vt_draw_options_set (&fixture->options, option, value);
  picture = vt_renderer_capture (fixture->renderer, &fixture->frame, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (glGetError (), ==, GL_NO_ERROR);
  return picture;
}

static void
look_at (Fixture *fixture, VtPoint focus, double distance, double yaw, double pitch)
{
  fixture->frame.camera =
      (VtCamera){ focus, 0, distance, yaw, pitch, VT_FIELD_OF_VIEW, (double) WIDTH / HEIGHT };
}

/* The names of places, and the caption of a hidden flag. */
static void
remove_lettering (Fixture *fixture)
{
  vt_draw_options_set (&fixture->options, VT_DRAW_LABELS, FALSE);
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    fixture->frame.scene->flag.is_hidden[team] = FALSE;
}

static const guint8 *
pixel_at (const Fixture *fixture, const GdkPixbuf *picture, graphene_point3d_t point)
{
  VtPoint place = { -1, -1 };

  vt_camera_project (&fixture->frame.camera, point, &place);
  g_assert_true (place.x >= 0 && place.x < 1 && place.y >= 0 && place.y < 1);
  return gdk_pixbuf_read_pixels (picture)
         + 3 * ((int) (place.y * HEIGHT) * WIDTH + (int) (place.x * WIDTH));
}

/* The pixels in which a colour differs by more than @slack. */
static guint
count_differences (const GdkPixbuf *a, const GdkPixbuf *b, int slack)
{
  const guint8 *first = gdk_pixbuf_read_pixels (a), *second = gdk_pixbuf_read_pixels (b);
  guint count = 0;

  for (guint i = 0; i < 3 * WIDTH * HEIGHT; i += 3)
    count += abs (first[i] - second[i]) > slack || abs (first[i + 1] - second[i + 1]) > slack
             || abs (first[i + 2] - second[i + 2]) > slack;
  return count;
}

static void
test_culling_changes_nothing (Fixture *fixture, gconstpointer map)
{
  VtScene *scene = fixture->frame.scene;

  vt_scene_set_tick (scene, 60);
  for (guint trial = 0; trial < 8; trial++)
    {
      g_autoptr (GdkPixbuf) all = NULL, culled = NULL;
      VtDrawCounts counts;

      look_at (fixture, scene->poses[trial].position, 8 + 5 * trial, 83 * trial, 15 + 10 * trial);
      all = capture_with (fixture, VT_DRAW_CULLING, VT_DRAW_CULLING_OFF);
      counts = vt_renderer_get_counts (fixture->renderer);
      culled = capture_with (fixture, VT_DRAW_CULLING, VT_DRAW_CULLING_ON);
      g_assert_cmpuint (counts.culled_objects, ==, 0);
      g_assert_cmpuint (vt_renderer_get_counts (fixture->renderer).triangles, <, counts.triangles);
      g_assert_cmpuint (count_differences (all, culled, 0), ==, 0);
    }
}

static guint
count_backdrop (const GdkPixbuf *picture)
{
  const guint8 *pixels = gdk_pixbuf_read_pixels (picture);
  guint count = 0;

  for (guint i = 0; i < 3 * WIDTH * HEIGHT; i += 3)
    count += fabs (pixels[i] - 255 * VT_BACKDROP.red) < 1
             && fabs (pixels[i + 1] - 255 * VT_BACKDROP.green) < 1
             && fabs (pixels[i + 2] - 255 * VT_BACKDROP.blue) < 1;
  return count;
}

static void
test_chunks_leave_no_gaps (Fixture *fixture, gconstpointer map)
{
  g_autoptr (GdkPixbuf) frozen = NULL;

  vt_draw_options_set (&fixture->options, VT_DRAW_BADGES, FALSE);
  vt_draw_options_set (&fixture->options, VT_DRAW_LABELS, FALSE);
  for (guint trial = 0; trial < 8; trial++)
    {
      g_autoptr (GdkPixbuf) picture = NULL;

      look_at (fixture, fixture->frame.scene->flag.position, 50, 47 * trial, 45 + 5 * trial);
      fixture->frame.fidelity.error = 0.5 + 3 * trial;
      picture = capture_with (fixture, VT_DRAW_LEVEL_OF_DETAIL, TRUE);
      g_assert_cmpuint (count_backdrop (picture), ==, 0);
    }

  /* Where chunks are missing, it does show. */
  fixture->frame.camera.focus.x += 30;
  frozen = capture_with (fixture, VT_DRAW_CULLING, VT_DRAW_CULLING_FROZEN);
  g_assert_cmpuint (count_backdrop (frozen), >, 1000);
}

/* From any side, the terrain meets the backdrop in the backdrop's own colour. */
static void
test_terrain_has_no_edge (Fixture *fixture, gconstpointer map)
{
  VtBounds bounds = fixture->frame.scene->scenery->heightfield->bounds;

  remove_lettering (fixture);
  for (guint trial = 0; trial < 4; trial++)
    {
      g_autoptr (GdkPixbuf) picture = NULL;

      fixture->frame.camera = vt_camera_frame (bounds, 0, 90 * trial, 80, (double) WIDTH / HEIGHT);
      picture = capture_with (fixture, VT_DRAW_BADGES, FALSE);
      for (guint step = 0; step <= 40; step++)
        {
          VtPoint point = vt_point_lerp (bounds.min, bounds.max, step / 40.0);

          *(trial & 1 ? &point.x : &point.y) = trial & 1 ? bounds.min.x + 0.5 : bounds.max.y - 0.5;
          g_assert_cmpfloat_with_epsilon (pixel_at (fixture, picture, vt_world_point (point, 0))[1],
                                          255 * VT_BACKDROP.green, 5);
        }
    }
}

static gboolean
is_shaded (Fixture *fixture, VtPoint point)
{
  graphene_point3d_t ground = vt_scene_on_ground (fixture->frame.scene, point, 0);
  g_autoptr (GdkPixbuf) without = capture_with (fixture, VT_DRAW_SHADOWS, FALSE);
  g_autoptr (GdkPixbuf) with = capture_with (fixture, VT_DRAW_SHADOWS, TRUE);

  return pixel_at (fixture, with, ground)[0] < 0.8 * pixel_at (fixture, without, ground)[0];
}

/* Whether all round @point is walkable, has the same full @light or none, and is in plain view with
 * no actor or flag site near. */
static gboolean
is_plain (const Fixture *fixture, VtPoint point, double light)
{
  const VtScene *scene = fixture->frame.scene;
  guint n_sites;
  const VtPoint *sites = vt_space_get_flag_sites (scene->setup->space, &n_sites);

  for (guint i = 0; i < n_sites + VT_FIRST_BOT_ACTOR + scene->n_bots; i++)
    if (vt_point_distance (point, i < n_sites ? sites[i]
                                              : vt_world_to_map (scene->actors[i - n_sites].foot))
        < 9)
      return FALSE;
  for (guint i = 0; i < 8; i++)
    {
      VtPoint near = vt_point_advance (point, vt_direction_from_degrees (45 * i), 0.6);
      graphene_point3d_t eye = vt_camera_get_eye (&fixture->frame.camera);
      VtPoint over = vt_point_lerp (near, vt_world_to_map (eye), 3 / eye.y);

      if (vt_space_light_at (scene->setup->space, scene->sun, near) != light
          || !vt_region_contains (scene->scenery->map->walkable, near)
          || !vt_region_contains (scene->scenery->map->walkable, over))
        return FALSE;
    }
  return light == 0 || light == 1;
}

/* At random places where a bot can stand, under both suns. The edges of shadows are left out,
 * since a pixel covers more than a point. */
static void
test_shadows_are_those_that_bots_sense (Fixture *fixture, gconstpointer map)
{
  VtScene *scene = fixture->frame.scene;
  const VtSpace *space = scene->setup->space;
  VtBounds bounds = scene->scenery->map->bounds;
  VtRandom random = vt_random_new (1, 0);

  for (VtDrawOption option = 0; option < VT_N_BOT_OVERLAYS; option++)
    vt_draw_options_set (&fixture->options, option, FALSE);
  remove_lettering (fixture);
  fixture->frame.moving = FALSE;
  look_at (fixture, vt_bounds_centre (bounds), 80, 0, 90);

  for (scene->sun = 0; scene->sun < VT_N_SUNS; scene->sun++)
    {
      g_autoptr (GdkPixbuf) with = capture_with (fixture, VT_DRAW_SHADOWS, TRUE);
      g_autoptr (GdkPixbuf) without = capture_with (fixture, VT_DRAW_SHADOWS, FALSE);
      guint counts[2] = { 0 };

      for (guint trial = 0; trial < 3000; trial++)
        {
          VtPoint point = vt_point_add (
              fixture->frame.camera.focus,
              vt_point (vt_random_range (&random, -30, 30), vt_random_range (&random, -22, 22)));
          graphene_point3d_t ground = vt_scene_on_ground (scene, point, 0);
          double light = vt_space_light_at (space, scene->sun, point), kept;

          if (!is_plain (fixture, point, light))
            continue;
          kept =
              (double) pixel_at (fixture, with, ground)[0] / pixel_at (fixture, without, ground)[0];
          g_assert_cmpfloat_with_epsilon (kept, light == 1 ? 1 : 0.5, light == 1 ? 0.03 : 0.15);
          counts[light == 1]++;
        }
      g_assert_cmpuint (MIN (counts[0], counts[1]), >, 10);
    }
}

static void
test_bots_cast_shadows_away_from_the_sun (Fixture *fixture, gconstpointer map)
{
  VtScene *scene = fixture->frame.scene;
  VtPoint bot = { 12, 16 };

  vt_scene_hold_marker (scene, VT_MARKER_FLAG, vt_point (-99, -99));
  scene->poses[0].position = bot;
  vt_draw_options_set (&fixture->options, VT_DRAW_BADGES, FALSE);
  look_at (fixture, bot, 12, 0, 90);
  for (scene->sun = 0; scene->sun < VT_N_SUNS; scene->sun++)
    {
      VtPoint to_sun = vt_point_unit (vt_world_to_map (vt_scene_get_sun (scene)));

      vt_draw_options_set (&fixture->options, VT_DRAW_QUALITY, VT_DRAW_QUALITY_FAST + scene->sun);
      g_assert_true (is_shaded (fixture, vt_point_advance (bot, to_sun, -1.1)));
      g_assert_false (is_shaded (fixture, vt_point_advance (bot, to_sun, 1.1)));
    }
}

static void
test_flag_sites_are_marked (Fixture *fixture, gconstpointer map)
{
  VtScene *scene = fixture->frame.scene;
  guint count;
  const VtPoint *sites = vt_space_get_flag_sites (scene->setup->space, &count);

  g_assert_cmpuint (count, ==, 3);
  vt_scene_hold_marker (scene, VT_MARKER_FLAG, vt_point (-99, -99));
  for (guint i = 0; i < count; i++)
    {
      g_autoptr (GdkPixbuf) picture = NULL;
      const guint8 *pixel;

      look_at (fixture, sites[i], 20, 0, 90);
      picture = capture_with (fixture, VT_DRAW_LABELS, FALSE);
      pixel = pixel_at (fixture, picture, vt_scene_on_ground (scene, sites[i], 0));
      g_assert_cmpint (MIN (pixel[0], pixel[1]), >, pixel[2] + 100);
    }
}

static void
test_teams_have_their_colours (Fixture *fixture, gconstpointer map)
{
  const VtScene *scene = fixture->frame.scene;

  for (guint bot = 0; bot < scene->n_bots; bot += scene->n_bots - 1)
    {
      g_autoptr (GdkPixbuf) picture = NULL;
      VtPose pose = scene->poses[bot];
      const guint8 *cloak;

      look_at (fixture, pose.position, 10, 0, 90);
      picture = capture_with (fixture, VT_DRAW_BADGES, FALSE);
      cloak = pixel_at (
          fixture, picture,
          vt_scene_on_ground (scene, vt_point_advance (pose.position, pose.heading, -0.5), 0.7));
      g_assert_cmpint (cloak[pose.team == VT_TEAM_RED ? 0 : 2], >, 1.5 * cloak[1]);
    }
}

static void
test_kept_scenery_is_up_to_date (Fixture *fixture, gconstpointer map)
{
  for (guint step = 0; step < 4; step++)
    {
      g_autoptr (GdkPixbuf) kept = NULL, fresh = NULL;

      fixture->frame.moving = FALSE;
      g_object_unref (capture_with (fixture, VT_DRAW_SHADOWS, TRUE));
      vt_scene_set_tick (fixture->frame.scene, 50 * step);
      fixture->frame.camera.yaw += step == 1 ? 20 : 0;
      kept = capture_with (fixture, VT_DRAW_SHADOWS, step != 2);
      fixture->frame.moving = TRUE;
      fresh = capture_with (fixture, VT_DRAW_SHADOWS, step != 2);

      /* Only edges differ, by being smoothed. */
      g_assert_cmpuint (count_differences (kept, fresh, 24), <, WIDTH * HEIGHT / 100);
    }
}

/* Whether one bot has fallen, and another aims at a living one. */
static gboolean
is_fight_under_way (const VtScene *scene)
{
  gboolean fallen = FALSE, aiming = FALSE;

  for (guint bot = 0; bot < scene->n_bots; bot++)
    {
      const VtPose *pose = &scene->poses[bot];

      fallen |= pose->health == 0;
      if (pose->health == 0)
        continue;
      aiming |= pose->aim_bot != VT_NO_BOT && scene->poses[pose->aim_bot].health > 0;
    }
  return fallen && aiming;
}

/* With a heatmap of the first fight, and bots that are in it. */
static void
test_every_option_shows (Fixture *fixture, gconstpointer map)
{
  static const VtDrawOption unseen[] = { VT_DRAW_DECAL,    VT_DRAW_TARGET_RATE, VT_DRAW_RATE_CAP,
                                         VT_DRAW_EDGE_PAN, VT_DRAW_TREE_LEVEL,  VT_DRAW_TREE_DEPTH,
                                         VT_DRAW_CULLING };
  VtScene *scene = fixture->frame.scene;
  g_autoptr (VtHeatmap) heatmap = vt_heatmap_from_recording (scene->recording, NULL);
  g_autoptr (GdkPixbuf) plain = NULL, unplanned = NULL;
  g_autoptr (VtKnowledge) knowledge = NULL;
  guint skipped = 0, selected = 0;
  double fight;

  while (!is_fight_under_way (scene) && scene->tick < vt_recording_get_last_tick (scene->recording))
    vt_scene_set_tick (scene, scene->tick + 1);

  /* By then nobody has far to go, so plans are looked at earlier. */
  fight = scene->tick;
  vt_scene_set_tick (scene, 60);
  plain = capture_with (fixture, VT_DRAW_PATHS, TRUE);
  unplanned = capture_with (fixture, VT_DRAW_PATHS, FALSE);
  g_assert_cmpuint (count_differences (plain, unplanned, 0), >, 100);
  g_clear_object (&plain);

  vt_scene_set_tick (scene, fight);
  while (scene->poses[selected].health == 0)
    selected++;
  knowledge = vt_knowledge_new (scene->recording, selected, fight, NULL);
  fixture->frame.knowledge = knowledge;
  fixture->frame.heatmap = heatmap;
  fixture->frame.fidelity.error = 3;
  plain = capture_with (fixture, VT_DRAW_SHADOWS, TRUE);

  for (VtDrawOption option = VT_DRAW_PATHS + 1; option < VT_N_DRAW_OPTIONS; option++)
    {
      int usual = fixture->options.values[option];

      if (skipped < G_N_ELEMENTS (unseen) && option == unseen[skipped])
        {
          skipped++;
          continue;
        }
      for (int value = option == VT_DRAW_QUALITY; value <= vt_draw_option_info (option)->high;
           value++)
        {
          g_autoptr (GdkPixbuf) picture = capture_with (fixture, option, value);

          g_test_message ("%s %d", vt_draw_option_info (option)->name, value);
          g_assert_cmpint (count_differences (plain, picture, 0) > 0, ==, value != usual);
        }
      vt_draw_options_set (&fixture->options, option, usual);
    }
}

static GdkPixbuf *
draw_into (Fixture *fixture, GLuint framebuffer)
{
  GdkPixbuf *picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, WIDTH, HEIGHT);

  g_assert_true (vt_renderer_draw (fixture->renderer, &fixture->frame, framebuffer, NULL));
  gdk_pixbuf_fill (picture, 0);
  glPixelStorei (GL_PACK_ROW_LENGTH, WIDTH);
  glReadPixels (0, 0, fixture->frame.width, fixture->frame.height, GL_RGB, GL_UNSIGNED_BYTE,
                gdk_pixbuf_get_pixels (picture));
  g_assert_cmpuint (glGetError (), ==, GL_NO_ERROR);
  return picture;
}

/* From afar, and from so near that triangles are clipped. Trees, bots and lines are drawn over it,
 * so the depths must agree too. Only a pixel whose middle is on an outline may differ. */
static void
test_own_ground_is_opengls (Fixture *fixture, gconstpointer map)
{
  VtScene *scene = fixture->frame.scene;
  VtRandom random = vt_random_new (1, 0);
  VtFramebuffer own = { 0 }, opengls = { 0 };
  GLuint depths;

  if (!vt_gl_is_software () || !vt_ground_raster_is_available ())
    {
      g_test_skip ("OpenGL draws all the ground here");
      return;
    }
  vt_framebuffer_bind (&own, WIDTH, HEIGHT, 0);
  g_assert_true (vt_framebuffer_is_writable ());
  vt_framebuffer_bind (&opengls, WIDTH, HEIGHT, 0);
  glGenRenderbuffers (1, &depths);
  glBindRenderbuffer (GL_RENDERBUFFER, depths);
  glRenderbufferStorage (GL_RENDERBUFFER, GL_DEPTH24_STENCIL8, WIDTH, HEIGHT);
  glFramebufferRenderbuffer (GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER, depths);
  g_assert_false (vt_framebuffer_is_writable ());

  fixture->frame.fidelity.textured = FALSE;
  for (guint trial = 0; trial < 40; trial++)
    {
      g_autoptr (GdkPixbuf) expected = NULL, picture = NULL;
      VtCamera *camera = &fixture->frame.camera;

      vt_scene_set_tick (scene, 5 * trial);
      look_at (fixture, scene->poses[0].position, exp (vt_random_range (&random, 0.5, 5.5)), 0, 0);
      camera->focus_height = vt_scene_on_ground (scene, camera->focus, 0.3).y;
      camera->yaw = vt_random_range (&random, 0, 360);
      camera->pitch = trial % 2 == 0 ? 4 : vt_random_range (&random, 10, 90);
      fixture->frame.width = WIDTH - trial % 7;
      fixture->frame.height = HEIGHT - trial;
      fixture->frame.fidelity.error = 1 + trial % 5;
      vt_draw_options_set (&fixture->options, VT_DRAW_SHADOWS, trial % 5 > 0);

      expected = draw_into (fixture, opengls.framebuffer);
      picture = draw_into (fixture, own.framebuffer);
      g_assert_cmpuint (count_differences (expected, picture, 3), <, WIDTH * HEIGHT / 5000);
    }
  glDeleteRenderbuffers (1, &depths);
  vt_framebuffer_clear (&own);
  vt_framebuffer_clear (&opengls);
}

/* Every level of a ramp is the same ramp, though no side can be halved evenly. */
static void
test_mipmaps_stay_in_place (Fixture *fixture, gconstpointer map)
{
  enum
  {
    COLUMNS = 127,
    ROWS = 63
  };
  g_autoptr (GdkPixbuf) ramp = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, COLUMNS, ROWS);
  guint8 *texels = gdk_pixbuf_get_pixels (ramp);
  GLuint texture = 0;

  for (guint i = 0; i < COLUMNS * ROWS; i++)
    memcpy (texels + 4 * i, (guint8[]){ 2 * (i % COLUMNS) + 1, 4 * (i / COLUMNS) + 2, 255, 7 }, 4);
  vt_texture_bind (&texture, VT_SAMPLER_PICTURE);
  vt_mipmaps_upload (ramp);

  for (int level = 0; COLUMNS >> level > 0; level++)
    {
      guint columns = COLUMNS >> level, rows = MAX (ROWS >> level, 1);
      const guint8 *texel = texels;

      glGetTexImage (GL_TEXTURE_2D, level, GL_RGBA, GL_UNSIGNED_BYTE, texels);
      for (guint y = 0; y < rows; y++)
        for (guint x = 0; x < columns; x++, texel += 4)
          {
            g_assert_cmpfloat_with_epsilon (texel[0], 2 * COLUMNS * (x + 0.5) / columns, 2);
            g_assert_cmpfloat_with_epsilon (texel[1], 4 * ROWS * (y + 0.5) / rows, 2);
            g_assert_true (texel[2] == 255 && texel[3] == 7);
          }
    }
  glDeleteTextures (1, &texture);
}

static void
paint_red (cairo_t *cr, VtPoint size, gconstpointer level)
{
  cairo_set_source_rgb (cr, GPOINTER_TO_UINT (level) / 255.0, 0, 0);
  cairo_paint (cr);
}

/* Within one frame, they fill several times the room that the atlas starts with. */
static void
test_sprites_outlast_the_atlas_growing (Fixture *fixture, gconstpointer map)
{
  const guint count = 60;
  VtSprites *sprites = vt_sprites_new ();
  VtFramebuffer target = { 0 };
  VtShaders shaders = { 0 };
  guint8 row[WIDTH][4];

  vt_framebuffer_bind (&target, WIDTH, HEIGHT, 0);
  vt_sprites_begin (sprites, &fixture->frame);
  for (guint i = 0; i < count; i++)
    {
      g_autofree char *key = g_strdup_printf ("%u", i);
      VtSprite sprite = vt_sprites_paint (sprites, key, vt_point (100, 100), paint_red,
                                          GUINT_TO_POINTER (4 * i + 4));

      vt_sprites_add (sprites, sprite, vt_point (5 * i, 0), vt_point (0, 0));
    }
  vt_sprites_draw (sprites, &shaders);

  glReadPixels (0, HEIGHT - 100, WIDTH, 1, GL_RGBA, GL_UNSIGNED_BYTE, row);
  for (guint x = 0; x < 5 * count; x++)
    g_assert_cmpuint (row[x][0], ==, 4 * (x / 5) + 4);
  vt_shaders_clear (&shaders);
  vt_framebuffer_clear (&target);
  vt_sprites_free (sprites);
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path, *map;
    void (*run) (Fixture *fixture, gconstpointer map);
  } tests[] = {
    { "/pixels/culling-changes-nothing/hills", "crossroads", test_culling_changes_nothing },
    { "/pixels/culling-changes-nothing/walls", "town", test_culling_changes_nothing },
    { "/pixels/chunks-leave-no-gaps", "canyon", test_chunks_leave_no_gaps },
    { "/pixels/terrain-has-no-edge", "town", test_terrain_has_no_edge },
    { "/pixels/shadows-are-sensed/hills", "canyon", test_shadows_are_those_that_bots_sense },
    { "/pixels/shadows-are-sensed/walls", "town", test_shadows_are_those_that_bots_sense },
    { "/pixels/bots-cast-shadows", "yard.map", test_bots_cast_shadows_away_from_the_sun },
    { "/pixels/flag-sites-are-marked", "yard.map", test_flag_sites_are_marked },
    { "/pixels/teams-have-their-colours", "crossroads", test_teams_have_their_colours },
    { "/pixels/kept-scenery-is-up-to-date", "crossroads", test_kept_scenery_is_up_to_date },
    { "/pixels/own-ground-is-opengls/hills", "canyon", test_own_ground_is_opengls },
    { "/pixels/own-ground-is-opengls/walls", "town", test_own_ground_is_opengls },
    { "/pixels/mipmaps-stay-in-place", "yard.map", test_mipmaps_stay_in_place },
    { "/pixels/atlas-grows", "yard.map", test_sprites_outlast_the_atlas_growing },
    { "/pixels/every-option-shows", "crossroads", test_every_option_shows },
  };

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Fixture, tests[i].map, set_up, tests[i].run, tear_down);
  return g_test_run ();
}
