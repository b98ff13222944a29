/* What a frame of the 3D view costs without a window, and what level of detail is worth. */

#include "bench.h"
#include "render/camera/vt-camera-rig.h"
#include "render/gl/vt-gl.h"
#include "render/gl/vt-offscreen.h"
#include "render/vt-renderer.h"

#define WIDTH 1280
#define HEIGHT 720
#define N_FRAMES 60
#define ROUNDS 3
#define UNIFORM_STRIDE 8

typedef struct
{
  VtRenderer *renderer;
  VtDrawOptions options;
  VtRenderFrame frame;
  VtFramebuffer screen;
  VtFramebuffer picture, stretched; /* the floor's */
} Stage;

static VtScene *
make_scene (void)
{
  g_autoptr (GError) error = NULL;
  g_auto (VtSetup) setup = { .settings = vt_settings_default (), .seed = 1 };
  g_autoptr (VtRecording) recording = NULL;
  g_autoptr (VtScenery) scenery = NULL;

  setup.space = vt_setup_load_space ("crossroads", &setup.settings, NULL, &error);
  bench_check (error);
  setup.rules[VT_TEAM_RED] = vt_setup_load_rules ("ambusher", &error);
  setup.rules[VT_TEAM_BLUE] = vt_setup_load_rules ("rusher", &error);
  bench_check (error);
  recording = vt_recording_new (&setup);
  vt_recording_play (recording, NULL, &error);
  bench_check (error);
  scenery = vt_scenery_new (setup.space, BENCH_TERRAIN_SAMPLES, NULL, &error);
  bench_check (error);
  return vt_scene_new (scenery, recording);
}

static int
compare_times (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* The median milliseconds, until all is drawn. @cost gets the mean on all processors together, once
 * the shaders are compiled. */
static double
time_frames (Stage *stage, void (*draw) (Stage *stage, guint number), double *cost)
{
  double times[N_FRAMES];

  draw (stage, 0);
  glFinish ();
  *cost = bench_cpu_seconds ();
  for (guint i = 0; i < N_FRAMES; i++)
    {
      gint64 start = g_get_monotonic_time ();

      draw (stage, i);
      glFinish ();
      times[i] = (g_get_monotonic_time () - start) / 1000.0;
    }
  *cost = 1000 * (bench_cpu_seconds () - *cost) / N_FRAMES;
  qsort (times, N_FRAMES, sizeof times[0], compare_times);
  return times[N_FRAMES / 2];
}

/* The floor keeps to one format, whichever the renderer likes best. */
static void
make_floor_target (VtFramebuffer *target)
{
  vt_framebuffer_bind (target, WIDTH, HEIGHT, 0);
  glTexImage2D (GL_TEXTURE_2D, 0, GL_RGB8, WIDTH, HEIGHT, 0, GL_RGB, GL_UNSIGNED_BYTE, NULL);
  glClear (GL_COLOR_BUFFER_BIT);
}

/* Stretching a picture is drawing one bilinear quad. */
static void
draw_quad (Stage *stage, guint number)
{
  vt_framebuffer_copy (&stage->picture, WIDTH - 7, HEIGHT - 7, GL_COLOR_BUFFER_BIT,
                       stage->stretched.framebuffer);
}

static void
draw_playing (Stage *stage, guint number)
{
  g_autoptr (GError) error = NULL;

  vt_scene_set_tick (stage->frame.scene, 200 + number / 3.0);
  vt_renderer_draw (stage->renderer, &stage->frame, stage->screen.framebuffer, &error);
  bench_check (error);
}

static void
draw_orbiting (Stage *stage, guint number)
{
  stage->frame.camera.yaw = number * 360.0 / N_FRAMES;
  draw_playing (stage, number);
}

static void
measure_frames (Stage *stage)
{
  VtAdaptiveQuality adaptive = vt_adaptive_quality_for_software ();
  double floor_time = INFINITY, floor_cost = INFINITY, moving_time = INFINITY,
         moving_cost = INFINITY;
  double cost;

  bench_report (time_frames (stage, draw_playing, &cost), "ms", BENCH_NO_TARGET, 0,
                "still camera, playing");

  stage->frame.moving = TRUE;
  stage->frame.fidelity = vt_adaptive_quality_get_fidelity (&adaptive);
  for (guint round = 0; round < ROUNDS; round++)
    {
      floor_time = fmin (floor_time, time_frames (stage, draw_quad, &cost));
      floor_cost = fmin (floor_cost, cost);
      moving_time = fmin (moving_time, time_frames (stage, draw_orbiting, &cost));
      moving_cost = fmin (moving_cost, cost);
    }
  bench_report (floor_time, "ms", BENCH_NO_TARGET, 0, "the floor: one bilinear quad");
  bench_report (moving_time, "ms", BENCH_NO_TARGET, 0,
                "moving camera, full resolution, %g px error, %u triangles",
                stage->frame.fidelity.error, vt_renderer_get_counts (stage->renderer).triangles);
  bench_report (moving_time / floor_time, "times", BENCH_NO_TARGET, 0, "that, over the floor");
  bench_report (moving_cost / floor_cost, "times", BENCH_AT_MOST, 2,
                "the same in processor time, of %.1f ms", moving_cost);
  stage->frame.moving = FALSE;
}

static GdkPixbuf *
capture (Stage *stage, guint *n_triangles)
{
  g_autoptr (GError) error = NULL;
  GdkPixbuf *picture = vt_renderer_capture (stage->renderer, &stage->frame, &error);

  bench_check (error);
  *n_triangles = vt_renderer_get_counts (stage->renderer).terrain_triangles;
  return picture;
}

/* The root of the mean square, in levels of 255. */
static double
measure_difference (const GdkPixbuf *a, const GdkPixbuf *b)
{
  const guint8 *first = gdk_pixbuf_read_pixels (a), *second = gdk_pixbuf_read_pixels (b);
  gsize length = gdk_pixbuf_get_byte_length (a);
  double sum = 0;

  for (gsize i = 0; i < length; i++)
    sum += (first[i] - second[i]) * (first[i] - second[i]);
  return sqrt (sum / length);
}

static void
measure_detail (Stage *stage, const char *viewpoint)
{
  g_autoptr (GdkPixbuf) full = NULL, uniform = NULL, adaptive = NULL;
  guint n_full, n_uniform, n_adaptive;
  double too_fine = 0.01, coarse_enough = 30;

  stage->frame.moving = TRUE;
  stage->frame.fidelity = vt_fidelity_full ();
  vt_draw_options_set (&stage->options, VT_DRAW_LEVEL_OF_DETAIL, FALSE);
  full = capture (stage, &n_full);
  stage->frame.fidelity.stride = UNIFORM_STRIDE;
  uniform = capture (stage, &n_uniform);

  /* The least error that needs no more triangles. */
  vt_draw_options_set (&stage->options, VT_DRAW_LEVEL_OF_DETAIL, TRUE);
  for (guint round = 0; round < 8; round++)
    {
      stage->frame.fidelity.error = sqrt (too_fine * coarse_enough);
      g_object_unref (capture (stage, &n_adaptive));
      *(n_adaptive > n_uniform ? &too_fine : &coarse_enough) = stage->frame.fidelity.error;
    }
  stage->frame.fidelity.error = coarse_enough;
  adaptive = capture (stage, &n_adaptive);

  bench_report (measure_difference (full, uniform), "levels", BENCH_NO_TARGET, 0,
                "%s: error of %u uniform triangles against %u", viewpoint, n_uniform, n_full);
  bench_report (measure_difference (full, adaptive), "levels", BENCH_AT_MOST,
                measure_difference (full, uniform), "%s: error of %u by level of detail", viewpoint,
                n_adaptive);
}

static void
measure (VtScene *scene, VtRenderer *renderer)
{
  g_auto (VtCameraRig) rig = { .camera.aspect = (double) WIDTH / HEIGHT };
  Stage stage = { renderer, vt_draw_options_default () };

  vt_camera_rig_survey (&rig, scene, 0, VT_HOME_PITCH);
  vt_draw_options_set (&stage.options, VT_DRAW_QUALITY, VT_DRAW_QUALITY_FAST);
  stage.frame = (VtRenderFrame){
    scene, &stage.options, rig.goal, WIDTH, HEIGHT, 1, .fidelity = vt_fidelity_full ()
  };
  make_floor_target (&stage.picture);
  make_floor_target (&stage.stretched);
  vt_framebuffer_bind (&stage.screen, WIDTH, HEIGHT, 0);

  measure_frames (&stage);
  stage.frame.camera = rig.goal;
  measure_detail (&stage, "whole map");
  stage.frame.camera.distance /= 3;
  stage.frame.camera.pitch = 25;
  measure_detail (&stage, "low and near");

  vt_framebuffer_clear (&stage.screen);
  vt_framebuffer_clear (&stage.picture);
  vt_framebuffer_clear (&stage.stretched);
}

void
bench_frame (const Bench *bench)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (VtOffscreen) offscreen = vt_offscreen_new (&error);
  g_autoptr (VtRenderer) renderer = offscreen != NULL ? vt_renderer_new (&error) : NULL;
  g_autoptr (VtScene) scene = NULL;

  if (renderer == NULL)
    {
      bench_skip (error->message);
      return;
    }

  scene = make_scene ();
  bench_report (scene->scenery->heightfield->columns * scene->scenery->heightfield->rows, "samples",
                BENCH_AT_LEAST, 900 * 900, "terrain, on %s",
                (const char *) glGetString (GL_RENDERER));
  measure (scene, renderer);
}
