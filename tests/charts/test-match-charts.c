/* The charts of one match: states, timeline and heatmap. */
#include "chart-fixtures.h"
#include "charts/vt-heatmap-chart.h"
#include "charts/vt-state-drawing.h"
#include "charts/vt-states-chart.h"
#include "charts/vt-timeline-chart.h"

/* The bots stay at home, so that nobody dies. */
#define CAMP "otherwise camp"
#define DEFEND "otherwise defend"
#define CAMP_THEN_DEFEND "when time <= 5.01 then camp\notherwise defend"
#define FIGHT "when enemies_visible > 0 then attack\notherwise explore to enemy_base"

static VtColour
colour_of (VtState state)
{
  return vt_palette_state (state, VT_THEME_LIGHT);
}

static void
test_bar_heights (void)
{
  g_autoptr (VtRecording) recording =
      play ("a.rules", CAMP_THEN_DEFEND, CAMP_THEN_DEFEND, "time_limit=20");
  g_autoptr (VtChart) chart = vt_states_chart_new (&recording, 1, G_MAXUINT);
  g_auto (Drawing) drawing = draw (chart, 900, 600);
  int camp = tallest_run (&drawing, colour_of (VT_STATE_CAMP), 0, drawing.width);
  int defend = tallest_run (&drawing, colour_of (VT_STATE_DEFEND), 0, drawing.width);

  g_assert_cmpint (defend, >, 100);
  g_assert_cmpfloat_with_epsilon (camp, defend / 3.0, 2);

  /* No more than its key in the legend. */
  g_assert_cmpint (tallest_run (&drawing, colour_of (VT_STATE_ATTACK), 0, drawing.width), <, 16);
}

static void
test_states_data (void)
{
  g_autoptr (VtRecording) recording = play ("=a.rules", CAMP, CAMP_THEN_DEFEND, "time_limit=20");
  g_autoptr (VtChart) chart = vt_states_chart_new (&recording, 1, 150);
  g_auto (GStrv) cells = find_csv_row (chart, "a,blue,'=a.rules,2,");
  guint ticks[VT_N_STATES];

  vt_recording_get_state_ticks (recording, 5, 150, ticks);
  g_assert_cmpuint (ticks[VT_STATE_CAMP] + ticks[VT_STATE_DEFEND], ==, 150);
  for (VtState state = 0; state < VT_N_STATES; state++)
    g_assert_cmpuint (g_ascii_strtoull (cells[5 + state], NULL, 10), ==, ticks[state]);
  g_assert_cmpstr (vt_chart_get_subtitle (chart), ==, "The first 7.5 s");
}

static void
test_one_scale (void)
{
  g_autoptr (VtRecording) a = play ("a.rules", CAMP, CAMP, "time_limit=20");
  g_autoptr (VtRecording) b = play ("b.rules", DEFEND, DEFEND, "time_limit=10 bots=2");
  g_autoptr (VtChart) chart = vt_states_chart_new ((VtRecording *[]){ a, b }, 2, G_MAXUINT);
  g_auto (Drawing) drawing = draw (chart, 1000, 600);
  int camp = tallest_run (&drawing, colour_of (VT_STATE_CAMP), 0, drawing.width);
  int defend = tallest_run (&drawing, colour_of (VT_STATE_DEFEND), 0, drawing.width);

  g_assert_cmpint (camp, >, 60);
  g_assert_cmpfloat_with_epsilon (defend, camp / 2.0, 2);
}

/* Wide, the matches stand side by side; narrow, each has a line. */
static void
test_four_matches (void)
{
  g_autoptr (VtRecording) a = play ("a.rules", CAMP, CAMP, "time_limit=20");
  g_autoptr (VtRecording) d = play ("d.rules", DEFEND, DEFEND, "time_limit=10");
  VtRecording *recordings[] = { a, a, a, d };
  g_autoptr (VtChart) states = vt_states_chart_new (recordings, 4, G_MAXUINT);
  g_autoptr (VtChart) timeline = vt_timeline_chart_new (recordings, 4, G_MAXUINT);
  g_auto (GStrv) bot = find_csv_row (states, "d,blue,d.rules,4,");
  g_auto (GStrv) spell = find_csv_row (timeline, "blue,4,1,200,defend,");
  g_auto (Drawing) strips = draw (timeline, 800, 0);

  g_assert_cmpstr (bot[5 + VT_STATE_DEFEND], ==, "200");
  g_assert_cmpstr (spell[6], ==, "d");
  for (int width = 400; width <= 1200; width += 800)
    {
      g_auto (Drawing) drawing = draw (states, width, 900);

      g_assert_cmpfloat_with_epsilon (
          tallest_run (&drawing, colour_of (VT_STATE_DEFEND), 0, width),
          tallest_run (&drawing, colour_of (VT_STATE_CAMP), 0, width) / 2.0, 2);
    }

  /* The shorter match ends half way along the shared axis. */
  g_assert_cmpint (tallest_run (&strips, colour_of (VT_STATE_DEFEND), 405, 415), >, 0);
  g_assert_cmpint (tallest_run (&strips, colour_of (VT_STATE_DEFEND), 440, 800), ==, 0);
}

/* At the height that it asks for, the chart has a place to point at for every bot. */
static void
test_every_bot_shows (void)
{
  const guint counts[] = { 1, 4, 13, 100 };
  const int widths[] = { 300, 900 };

  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    {
      g_autofree char *settings = g_strdup_printf ("time_limit=1 bots=%u", counts[i]);
      g_autoptr (VtRecording) recording = play ("a.rules", CAMP, CAMP, settings);
      g_autoptr (VtChart) chart = vt_states_chart_new (&recording, 1, G_MAXUINT);
      g_autofree char *last = g_strdup_printf ("Blue %u\ncamp: 1.0 s (100.0%%)", counts[i]);

      for (guint j = 0; j < G_N_ELEMENTS (widths); j++)
        {
          g_auto (Drawing) drawing = draw (chart, widths[j], 0);
          g_autoptr (GHashTable) tooltips = list_tooltips (&drawing);

          g_assert_cmpuint (g_hash_table_size (tooltips), ==, VT_N_TEAMS * (counts[i] + 1));
          g_assert_true (g_hash_table_contains (tooltips, last));
        }
    }
}

static void
test_small_drawings (void)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 200, 40);
  cairo_t *cr = cairo_create (image);
  const guint ticks[VT_N_STATES] = { [VT_STATE_FLEE] = 10, [VT_STATE_SNEAK] = 30 };
  const VtSpell all[] = { { 1, 20, VT_STATE_CAMP, 1 }, { 21, 50, VT_STATE_ATTACK, 2 } };
  g_autoptr (GArray) spells = g_array_new (FALSE, FALSE, sizeof (VtSpell));

  g_array_append_vals (spells, all, G_N_ELEMENTS (all));
  vt_draw_state_shares (cr, (VtBox){ 0, 0, 200, 20 }, ticks, VT_THEME_LIGHT);
  vt_draw_state_strip (cr, (VtBox){ 0, 20, 200, 20 }, spells, 100, VT_THEME_LIGHT);

  g_assert_true (colours_match (pixel_at (image, 49, 0), colour_of (VT_STATE_FLEE)));
  g_assert_true (colours_match (pixel_at (image, 50, 0), colour_of (VT_STATE_SNEAK)));
  g_assert_true (colours_match (pixel_at (image, 39, 20), colour_of (VT_STATE_CAMP)));
  g_assert_true (colours_match (pixel_at (image, 40, 20), colour_of (VT_STATE_ATTACK)));
  g_assert_true (
      colours_match (pixel_at (image, 100, 20), vt_palette_ink (VT_INK_GRID, VT_THEME_LIGHT)));
  cairo_destroy (cr);
  cairo_surface_destroy (image);
}

static void
test_timeline (void)
{
  g_autoptr (VtRecording) recording = play ("a.rules", CAMP_THEN_DEFEND, CAMP, "time_limit=20");
  g_autoptr (VtChart) chart = vt_timeline_chart_new (&recording, 1, G_MAXUINT);
  g_auto (Drawing) drawing = draw (chart, 800, 0);
  g_autoptr (GHashTable) tooltips = list_tooltips (&drawing);
  g_auto (GStrv) cells = find_csv_row (chart, "blue,4,1,400,camp,");

  g_assert_cmpstr (cells[5], ==, "1");
  g_assert_cmpuint (g_hash_table_size (tooltips), ==, 4 * 2 + 4);
  g_assert_true (
      g_hash_table_contains (tooltips, "Blue 3: camp from 0.0 to 20.0 s, by the rule in line 1"));
}

/* The heat of a team that stays at home lies under the tooltip that tells of it, and nowhere
 * else. */
static void
test_heat_is_in_place (void)
{
  g_autoptr (VtRecording) recording = play ("a.rules", CAMP, CAMP, "time_limit=5 bots=1");
  VtHeatFilter filter = vt_heat_filter_all ();
  g_autoptr (VtChart) blank = NULL;
  g_autoptr (VtChart) chart = NULL;
  g_auto (GStrv) cells = NULL;
  VtPoint home = vt_recording_get_pose (recording, 0, 50).position;
  guint hot = 0;

  filter.teams = 1u << VT_TEAM_RED;
  chart = vt_heatmap_chart_new (recording, &filter);
  filter.teams = 0;
  blank = vt_heatmap_chart_new (recording, &filter);
  cells = find_csv_row (chart, "match,presence,");
  g_assert_cmpfloat_with_epsilon (g_ascii_strtod (cells[2], NULL), home.x, 2);
  g_assert_cmpfloat_with_epsilon (g_ascii_strtod (cells[3], NULL), home.y, 2);

  {
    g_auto (Drawing) with = draw (chart, 1000, 0);
    g_auto (Drawing) without = draw (blank, 1000, 0);

    for (int y = 0; y < with.height; y += 2)
      for (int x = 0; x < with.width; x += 2)
        if (!colours_match (pixel_at (with.image, x, y), pixel_at (without.image, x, y)))
          {
            g_autofree char *text = vt_tooltips_find (with.tooltips, x, y);
            VtPoint place = { g_ascii_strtod (strstr (text, " x ") + 3, NULL),
                              g_ascii_strtod (strstr (text, " y ") + 3, NULL) };

            g_assert_cmpfloat (vt_point_distance (place, home), <, 8);
            hot++;
          }
  }
  g_assert_cmpuint (hot, >, 10);
}

static void
test_markers_hide_no_heat (void)
{
  g_autoptr (VtRecording) recording = play ("a.rules", CAMP, CAMP, "time_limit=1");
  g_autoptr (VtHeatmap) heatmap = vt_heatmap_from_recording (recording, NULL);
  g_autoptr (VtChart) chart =
      vt_heatmap_chart_new_empty (vt_recording_get_setup (recording)->space, "");
  const VtColour fills[] = { vt_palette_ink (VT_INK_FLAG, VT_THEME_LIGHT),
                             vt_palette_team (VT_TEAM_BLUE, VT_THEME_LIGHT) };

  vt_heatmap_chart_add (chart, "match", "", heatmap, 1u << VT_HEAT_DEATHS);

  g_auto (Drawing) drawing = draw (chart, 400, 0);
  for (guint i = 0; i < G_N_ELEMENTS (fills); i++)
    {
      int solid_columns = 0;

      for (int x = 0; x < drawing.width; x++)
        solid_columns += tallest_run (&drawing, fills[i], x, x + 1) > 2;
      g_assert_cmpint (solid_columns, <=, 2);
    }
}

/* Also before the first tick, and far too small. */
static void
test_any_size (void)
{
  g_autoptr (VtRecording) recording = play ("<b>&\n.rules", FIGHT, FIGHT, "bots=6");
  VtChart *charts[] = {
    vt_states_chart_new (&recording, 1, 0),
    vt_states_chart_new ((VtRecording *[]){ recording, recording, recording }, 3, 9999),
    vt_timeline_chart_new (&recording, 1, 0),
    vt_timeline_chart_new (&recording, 1, G_MAXUINT),
    vt_heatmap_chart_new (recording, NULL),
  };
  const int sizes[] = { 1, 40, 130, 500 };

  for (guint i = 0; i < G_N_ELEMENTS (charts); i++)
    {
      for (guint across = 0; across < G_N_ELEMENTS (sizes); across++)
        for (guint down = 0; down < G_N_ELEMENTS (sizes); down++)
          {
            g_auto (Drawing) drawing = draw (charts[i], sizes[across], sizes[down]);
            g_autoptr (GHashTable) tooltips = list_tooltips (&drawing);

            if (sizes[across] == 500 && sizes[down] == 500)
              g_assert_cmpuint (g_hash_table_size (tooltips), >=, 12);
          }
      vt_chart_unref (charts[i]);
    }
}

void
add_match_tests (void)
{
  g_test_add_func ("/charts/states/bar-heights", test_bar_heights);
  g_test_add_func ("/charts/states/data", test_states_data);
  g_test_add_func ("/charts/states/one-scale", test_one_scale);
  g_test_add_func ("/charts/four-matches", test_four_matches);
  g_test_add_func ("/charts/states/every-bot-shows", test_every_bot_shows);
  g_test_add_func ("/charts/states/small-drawings", test_small_drawings);
  g_test_add_func ("/charts/timeline", test_timeline);
  g_test_add_func ("/charts/heatmap/in-place", test_heat_is_in_place);
  g_test_add_func ("/charts/heatmap/markers", test_markers_hide_no_heat);
  g_test_add_func ("/charts/any-size", test_any_size);
}
