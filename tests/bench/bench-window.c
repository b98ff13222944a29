/* The frame rates of the whole workbench, whose panels redraw beside the 3D view as a match plays.
 */

#include "app/view/vt-view-private.h"
#include "app/vt-application.h"
#include "bench.h"

#define WIDTH 1600
#define HEIGHT 900
#define SECONDS 5
#define FIGHT_TICK 240

typedef struct
{
  GActionGroup *actions;
  VtView *view;
  guint n_frames;
  gint64 drawn_at;
} Trial;

static gboolean
on_draw (GtkWidget *area, cairo_t *cr, Trial *trial)
{
  trial->n_frames += trial->view->drawn_at != trial->drawn_at;
  trial->drawn_at = trial->view->drawn_at;
  return GDK_EVENT_PROPAGATE;
}

static gboolean
on_time_up (gpointer done)
{
  *(gboolean *) done = TRUE;
  return G_SOURCE_REMOVE;
}

static void
run_for (guint milliseconds)
{
  gboolean done = FALSE;

  g_timeout_add (milliseconds, on_time_up, &done);
  while (!done)
    g_main_context_iteration (NULL, TRUE);
}

/* Frames a second, once it has had a moment to settle; @cost gets the CPU milliseconds of each. */
static double
measure_rate (Trial *trial, gboolean playing, double *cost)
{
  gint64 start;

  g_action_group_activate_action (trial->actions, "seek", g_variant_new_int32 (FIGHT_TICK));
  g_action_group_change_action_state (trial->actions, "play", g_variant_new_boolean (playing));
  run_for (playing ? 1500 : 3000);

  start = g_get_monotonic_time ();
  *cost = bench_cpu_seconds ();
  trial->n_frames = 0;
  run_for (SECONDS * 1000);
  *cost = 1000 * (bench_cpu_seconds () - *cost) / MAX (trial->n_frames, 1);
  return trial->n_frames * 1e6 / (g_get_monotonic_time () - start);
}

static void
measure (Trial *trial)
{
  VtView *view = trial->view;
  VtRenderFrame frame;
  double rate, cost;

  g_signal_connect (view->area, "draw", G_CALLBACK (on_draw), trial);
  rate = measure_rate (trial, TRUE, &cost);
  frame = vt_view_get_frame (view);
  bench_report (rate, "fps", BENCH_AT_LEAST, 55, "still camera, playing, in a view of %ux%u",
                frame.width, frame.height);
  bench_report (cost, "ms", BENCH_NO_TARGET, 0, "processor time of such a frame");

  /* Resolution is not to be given up, even on a busy machine. */
  vt_draw_options_set (&view->options, VT_DRAW_TARGET_RATE, 0);

  /* The first key of the view's table that turns the camera. */
  for (view->held_keys = 1; view->rig.controls[VT_CONTROL_TURN] == 0; view->held_keys <<= 1)
    vt_view_update_controls (view);
  view->held_keys >>= 1;
  vt_view_start_clock (view);
  rate = measure_rate (trial, TRUE, &cost);
  bench_report (rate, "fps", BENCH_AT_LEAST, 55,
                "moving camera, playing, at %.0f%% resolution and %g px error",
                100 * vt_adaptive_quality_get_fidelity (&view->adaptive).resolution,
                vt_adaptive_quality_get_fidelity (&view->adaptive).error);
  bench_report (cost, "ms", BENCH_NO_TARGET, 0, "processor time of such a frame");

  view->held_keys = 0;
  bench_report (measure_rate (trial, FALSE, &cost), "fps", BENCH_AT_MOST, 0, "paused");
  g_signal_handlers_disconnect_by_data (view->area, trial);
}

static void
find_view (GtkWidget *widget, gpointer data)
{
  Trial *trial = data;

  if (VT_IS_VIEW (widget) && VT_VIEW (widget)->scene != NULL)
    trial->view = VT_VIEW (widget);
  else if (GTK_IS_CONTAINER (widget))
    gtk_container_foreach (GTK_CONTAINER (widget), find_view, trial);
}

/* A view keeps its scenery for as long as the map is the same. */
static void
enlarge_terrain (VtView *view)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (VtScene) usual = view->scene;
  g_autoptr (VtScenery) scenery =
      vt_scenery_new (usual->scenery->space, BENCH_TERRAIN_SAMPLES, NULL, &error);

  bench_check (error);
  view->scene = vt_scene_new (scenery, usual->recording);
}

void
bench_window (const Bench *bench)
{
  g_autoptr (GPtrArray) no_files = g_ptr_array_new ();
  g_autoptr (GApplication) application = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *data = g_dir_make_tmp (NULL, NULL);
  Trial trial = { 0 };
  GtkWindow *window;

  /* The user's preferences and study are neither read nor changed. */
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_setenv ("XDG_DATA_HOME", data, TRUE);
  g_assert_cmpstr (g_get_user_data_dir (), ==, data);
  gtk_disable_setlocale ();
  if (!gtk_init_check (NULL, NULL))
    {
      bench_skip ("there is no display; try xvfb-run -s '-screen 0 1600x900x24'");
      bench_remove_data (data);
      return;
    }

  application = vt_application_new (NULL, no_files);
  g_application_register (application, NULL, &error);
  bench_check (error);
  g_application_activate (application);
  window = gtk_application_get_windows (GTK_APPLICATION (application))->data;
  gtk_window_unmaximize (window);
  gtk_window_resize (window, WIDTH, HEIGHT);

  trial.actions = G_ACTION_GROUP (application);
  for (guint tries = 0; trial.view == NULL; tries++)
    {
      if (tries == 600)
        g_error ("The workbench has shown no match for a minute");
      run_for (100);
      find_view (GTK_WIDGET (window), &trial);
    }
  enlarge_terrain (trial.view);

  if (trial.view->renderer == NULL)
    bench_skip ("there is no OpenGL");
  else if (gdk_window_get_width (gdk_get_default_root_window ()) < WIDTH)
    bench_skip ("the screen is too small; try xvfb-run -s '-screen 0 1600x900x24'");
  else
    measure (&trial);
  gtk_widget_destroy (GTK_WIDGET (window));
  bench_remove_data (data);
}
