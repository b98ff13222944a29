/* The frame rates of the 3D view in a real window, with what GTK takes to put it on screen. */

#include "app/view/vt-view-private.h"
#include "bench-frame.h"

#define SECONDS 3

typedef struct
{
  VtView *view;
  gint64 start;
  guint n_frames;
} Trial;

static gboolean
on_draw (GtkWidget *area, cairo_t *cr, Trial *trial)
{
  trial->n_frames++;
  return GDK_EVENT_PROPAGATE;
}

static gboolean
play (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  Trial *trial = data;
  double ticks = (g_get_monotonic_time () - trial->start) * 1e-6 * VT_TICKS_PER_SECOND;

  vt_view_set_tick (trial->view, fmod (ticks, vt_recording_get_last_tick (trial->view->recording)));
  return G_SOURCE_CONTINUE;
}

static gboolean
quit (gpointer data)
{
  gtk_main_quit ();
  return G_SOURCE_REMOVE;
}

/* Frames a second, once it has had a second to settle. */
static double
measure_rate (Trial *trial)
{
  gint64 start;

  g_timeout_add (1000, quit, NULL);
  gtk_main ();
  start = g_get_monotonic_time ();
  trial->n_frames = 0;
  g_timeout_add (SECONDS * 1000, quit, NULL);
  gtk_main ();
  return trial->n_frames * 1e6 / (g_get_monotonic_time () - start);
}

static void
measure (VtView *view)
{
  Trial trial = { view, g_get_monotonic_time () };
  guint player = gtk_widget_add_tick_callback (GTK_WIDGET (view), play, &trial, NULL);
  double rate;

  g_signal_connect (view->area, "draw", G_CALLBACK (on_draw), &trial);
  bench_report (measure_rate (&trial), "fps", BENCH_AT_LEAST, 55, "still camera, playing");

  /* The first key of the view's table that turns the camera. */
  for (view->held_keys = 1; view->pilot.controls[VT_CONTROL_TURN] == 0; view->held_keys <<= 1)
    vt_view_update_controls (view);
  view->held_keys >>= 1;
  vt_view_start_clock (view);
  rate = measure_rate (&trial);
  bench_report (rate, "fps", BENCH_AT_LEAST, 30, "moving camera, playing, at %.0f%% resolution",
                100 * vt_governor_get_fidelity (&view->governor).resolution);

  view->held_keys = 0;
  gtk_widget_remove_tick_callback (GTK_WIDGET (view), player);
  while (view->clock_callback != 0)
    gtk_main_iteration ();
  bench_report (measure_rate (&trial), "fps", BENCH_AT_MOST, 0, "paused");
  g_signal_handlers_disconnect_by_data (view->area, &trial);
}

void
bench_window (const Bench *bench)
{
  g_autoptr (VtScene) scene = NULL;
  GtkWidget *window;
  VtView *view;

  vt_view_choose_rendering ();
  gtk_disable_setlocale ();
  if (!gtk_init_check (NULL, NULL))
    {
      bench_skip ("there is no display");
      return;
    }

  /* The margins stand for the panels. */
  window = g_object_new (GTK_TYPE_WINDOW, "default-width", 1600, "default-height", 900, NULL);
  view = g_object_new (VT_TYPE_VIEW, "margin-end", 500, "margin-bottom", 200, NULL);
  gtk_container_add (GTK_CONTAINER (window), GTK_WIDGET (view));
  gtk_widget_show_all (window);

  /* A view keeps its scenery while the map is the same, and so gets the larger terrain. */
  scene = bench_make_scene ();
  view->scene = vt_scene_new (scene->scenery, scene->recording);
  vt_view_set_recording (view, scene->recording);
  vt_view_reset_camera (view);
  vt_pilot_arrive (&view->pilot, view->scene);

  if (view->renderer != NULL)
    measure (view);
  else
    bench_skip ("there is no OpenGL");
  gtk_widget_destroy (window);
}
