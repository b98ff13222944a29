/* Charts as files. */
#include <glib/gstdio.h>
#include <sys/wait.h>

#include "base/vt-error.h"
#include "chart-fixtures.h"
#include "charts/vt-canvas.h"
#include "charts/vt-chart-export.h"
#include "charts/vt-states-chart.h"
#include "config.h"
#include "replay/vt-replay.h"

typedef struct
{
  char *folder;
  VtChart *chart;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  g_autoptr (VtRecording) recording =
      play ("<b>&.rules", "otherwise camp", "otherwise defend", "time_limit=2");

  fixture->folder = g_dir_make_tmp ("vantage-charts-XXXXXX", NULL);
  fixture->chart = vt_states_chart_new (&recording, 1, G_MAXUINT);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  /* Nothing is left behind, not even a temporary file. */
  g_assert_cmpint (g_rmdir (fixture->folder), ==, 0);
  g_free (fixture->folder);
  vt_chart_unref (fixture->chart);
}

static void
test_png (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = g_file_new_build_filename (fixture->folder, "chart.PNG", NULL);
  const guint sizes[][2] = { { 100, 100 }, { 1201, 703 }, { 0, 0 } };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      VtTheme theme = i % VT_N_THEMES;
      guint width = sizes[i][0] > 0 ? sizes[i][0] : VT_CHART_DEFAULT_WIDTH;
      guint height =
          sizes[i][1] > 0 ? sizes[i][1] : vt_chart_suggest_height (fixture->chart, width);
      cairo_surface_t *image;

      g_assert_true (vt_chart_export (fixture->chart, file, theme, sizes[i][0], sizes[i][1], NULL));
      image = cairo_image_surface_create_from_png (g_file_peek_path (file));
      g_assert_cmpint (cairo_image_surface_get_width (image), ==, width);
      g_assert_cmpint (cairo_image_surface_get_height (image), ==, height);
      g_assert_true (colours_match (pixel_at (image, width - 1, height - 1),
                                    vt_palette_ink (VT_INK_PAPER, theme)));
      cairo_surface_destroy (image);
    }
  g_file_delete (file, NULL, NULL);
}

static void
test_formats (Fixture *fixture, gconstpointer data)
{
  const char *marks[][2] = {
    { "chart.svg", "width=\"800px\" height=\"500px\"" },
    { "chart.pdf", "%PDF-" },
    { "chart.csv", "a,red,<b>&.rules,1,1,0,0,0,40,0,0" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (marks); i++)
    {
      g_autoptr (GFile) file = g_file_new_build_filename (fixture->folder, marks[i][0], NULL);
      g_autofree char *text = NULL;

      g_assert_true (vt_chart_export (fixture->chart, file, VT_THEME_LIGHT, 800, 500, NULL));
      g_assert_true (g_file_load_contents (file, NULL, &text, NULL, NULL, NULL));
      g_assert_nonnull (strstr (text, marks[i][1]));
      g_file_delete (file, NULL, NULL);
    }
}

static void
test_refusals (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) old = g_file_new_build_filename (fixture->folder, "old.png", NULL);
  g_autoptr (GFile) gif = g_file_new_build_filename (fixture->folder, "chart.gif", NULL);
  g_autoptr (GFile) lost = g_file_new_build_filename (fixture->folder, "no", "chart.png", NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  g_file_set_contents (g_file_peek_path (old), "old", -1, NULL);
  vt_chart_export (fixture->chart, old, VT_THEME_LIGHT, VT_CHART_MAX_SIZE + 1, 500, &error);
  g_assert_error (error, VT_ERROR, VT_ERROR_LIMIT);
  g_clear_error (&error);
  g_file_load_contents (old, NULL, &text, NULL, NULL, NULL);
  g_assert_cmpstr (text, ==, "old");
  g_file_delete (old, NULL, NULL);

  vt_chart_export (fixture->chart, gif, VT_THEME_LIGHT, 0, 0, &error);
  g_assert_error (error, VT_ERROR, VT_ERROR_USAGE);
  g_clear_error (&error);

  g_assert_false (vt_chart_export (fixture->chart, lost, VT_THEME_LIGHT, 0, 0, &error));
  g_assert_nonnull (strstr (error->message, "chart.png"));
}

/* Runs `vantage-cli chart` in the folder, and returns its exit status. */
static int
run_command (const Fixture *fixture, const char *arguments)
{
  g_autofree char *line = g_strconcat ("vantage-cli chart ", arguments, NULL);
  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  int status;

  g_free (words[0]);
  words[0] = g_strdup (VT_BUILD_DIR "/src/cli/vantage-cli");
  g_assert_true (g_spawn_sync (fixture->folder, words, NULL, G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL,
                               NULL, NULL, &status, NULL));
  g_assert_true (WIFEXITED (status));
  return WEXITSTATUS (status);
}

static void
test_command (Fixture *fixture, gconstpointer data)
{
  g_autoptr (VtRecording) recording =
      play ("a.rules", "otherwise camp", "otherwise defend", "time_limit=2");
  g_autoptr (GFile) replay = g_file_new_build_filename (fixture->folder, "a.replay", NULL);
  g_autoptr (GFile) output = g_file_new_build_filename (fixture->folder, "out.csv", NULL);
  const char *outputs[][2] = {
    { "states a.replay a.replay --tick 7 -o out.csv", "b,blue,a.rules,4,1,0,0,0,0,0,7" },
    { "timeline a.replay -o out.csv", "red,1,1,40,camp,1" },
    { "heatmap a.replay --team Blue --state defend -o out.csv", "match,presence," },
  };

  g_assert_true (vt_replay_save (recording, replay, NULL));
  for (guint i = 0; i < G_N_ELEMENTS (outputs); i++)
    {
      g_autofree char *text = NULL;

      g_assert_cmpint (run_command (fixture, outputs[i][0]), ==, 0);
      g_assert_true (g_file_load_contents (output, NULL, &text, NULL, NULL, NULL));
      g_assert_nonnull (strstr (text, outputs[i][1]));
      g_file_delete (output, NULL, NULL);
    }

  g_assert_cmpint (run_command (fixture, "pie a.replay -o out.png"), ==, 2);
  g_assert_cmpint (run_command (fixture, "states a.replay -o out.png --size 9000x700"), ==, 2);
  g_assert_cmpint (run_command (fixture, "states a.replay -o out.png --team red"), ==, 2);
  g_assert_cmpint (run_command (fixture, "states out.csv -o out.png"), ==, 1);
  g_file_delete (replay, NULL, NULL);
}

static void
test_text_stays_text (void)
{
  g_auto (VtCanvas) canvas = vt_canvas_make (NULL, VT_THEME_LIGHT, NULL);

  g_assert_cmpfloat (vt_canvas_text_width (&canvas, VT_FONT_NORMAL, "<b>x</b>"), >,
                     4 * vt_canvas_text_width (&canvas, VT_FONT_BOLD, "x"));
}

void
add_export_tests (void)
{
  g_test_add ("/charts/export/png", Fixture, NULL, set_up, test_png, tear_down);
  g_test_add ("/charts/export/formats", Fixture, NULL, set_up, test_formats, tear_down);
  g_test_add ("/charts/export/refusals", Fixture, NULL, set_up, test_refusals, tear_down);
  g_test_add ("/charts/export/command", Fixture, NULL, set_up, test_command, tear_down);
  g_test_add_func ("/charts/text-stays-text", test_text_stays_text);
}
