#include "chart-fixtures.h"

VtRules *
parse_rules (const char *name, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = g_file_new_for_path (name);
  g_autoptr (VtRuleSource) source = vt_rule_source_new_for_file (file, text, -1);
  VtRules *rules = vt_rules_new (source, vt_game_vocabulary (), &error);

  g_assert_no_error (error);
  return rules;
}

VtRecording *
play (const char *name, const char *red, const char *blue, const char *settings)
{
  g_auto (VtSetup) setup = { .settings = vt_settings_default (), .seed = 1 };
  VtRecording *recording;

  g_assert_true (vt_settings_assign (&setup.settings, settings, NULL));
  setup.space = vt_setup_load_space ("crossroads", &setup.settings, NULL, NULL);
  setup.rules[VT_TEAM_RED] = parse_rules (name, red);
  setup.rules[VT_TEAM_BLUE] = parse_rules (name, blue);
  recording = vt_recording_new (&setup);
  g_assert_true (vt_recording_play (recording, NULL, NULL));
  return recording;
}

Drawing
draw (const VtChart *chart, int width, int height)
{
  VtChartStyle style = { VT_THEME_LIGHT, .bare = TRUE };
  Drawing drawing = { NULL, vt_tooltips_new (), width,
                      height > 0 ? height : vt_chart_measure (chart, style, width) };
  cairo_t *cr;

  drawing.image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, drawing.height);
  cr = cairo_create (drawing.image);
  vt_colour_set_source (cr, vt_palette_ink (VT_INK_PAPER, style.theme));
  cairo_paint (cr);
  vt_chart_draw (chart, cr, style, width, drawing.height, drawing.tooltips);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  return drawing;
}

void
drawing_clear (Drawing *drawing)
{
  cairo_surface_destroy (drawing->image);
  vt_tooltips_free (drawing->tooltips);
}

VtColour
pixel_at (cairo_surface_t *image, int x, int y)
{
  const guint32 *pixels = (gpointer) cairo_image_surface_get_data (image);
  guint32 pixel = pixels[y * cairo_image_surface_get_width (image) + x];

  return (VtColour){ (pixel >> 16 & 0xff) / 255.0, (pixel >> 8 & 0xff) / 255.0,
                     (pixel & 0xff) / 255.0, 1 };
}

gboolean
colours_match (VtColour a, VtColour b)
{
  return fabs (a.red - b.red) + fabs (a.green - b.green) + fabs (a.blue - b.blue) < 0.015;
}

int
tallest_run (const Drawing *drawing, VtColour colour, int left, int right)
{
  int tallest = 0;

  for (int x = left; x < right; x++)
    for (int y = 0, run = 0; y < drawing->height; y++)
      {
        run = colours_match (pixel_at (drawing->image, x, y), colour) ? run + 1 : 0;
        tallest = MAX (tallest, run);
      }
  return tallest;
}

GHashTable *
list_tooltips (const Drawing *drawing)
{
  GHashTable *texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int y = 0; y < drawing->height; y += 2)
    for (int x = 0; x < drawing->width; x += 16)
      {
        char *text = vt_tooltips_find (drawing->tooltips, x, y);

        if (text != NULL)
          g_hash_table_add (texts, text);
      }
  return texts;
}

GStrv
find_csv_row (const VtChart *chart, const char *prefix)
{
  g_autoptr (GString) csv = vt_chart_to_csv (chart);
  g_auto (GStrv) lines = g_strsplit_set (csv->str, "\r\n", -1);

  for (GStrv line = lines; *line != NULL; line++)
    if (g_str_has_prefix (*line, prefix))
      return g_strsplit (*line, ",", -1);
  g_error ("No row starts with %s in:\n%s", prefix, csv->str);
}
