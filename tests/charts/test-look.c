/* The palette, the icons and the axes. */
#include "chart-fixtures.h"
#include "charts/vt-chart-axis.h"
#include "charts/vt-icons.h"

#define ICON_SIZE 16

/* Linear RGB as seen with full vision, protanopia, deuteranopia and tritanopia (the matrices of
 * Machado, Oliveira and Fernandes). */
static const double visions[][3][3] = {
  { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } },
  { { 0.1523, 1.0526, -0.2049 }, { 0.1145, 0.7863, 0.0992 }, { -0.0039, -0.0481, 1.0520 } },
  { { 0.3673, 0.8606, -0.2280 }, { 0.2801, 0.6725, 0.0474 }, { -0.0118, 0.0429, 0.9689 } },
  { { 1.2555, -0.0767, -0.1788 }, { -0.0784, 0.9308, 0.1476 }, { 0.0047, 0.6914, 0.3039 } },
};

static void
transform (const double matrix[3][3], double values[3])
{
  double old[3] = { values[0], values[1], values[2] };

  for (int i = 0; i < 3; i++)
    values[i] = matrix[i][0] * old[0] + matrix[i][1] * old[1] + matrix[i][2] * old[2];
}

static void
to_oklab (VtColour colour, guint vision, double out[3])
{
  static const double cones[3][3] = { { 0.4122, 0.5363, 0.0514 },
                                      { 0.2119, 0.6807, 0.1074 },
                                      { 0.0883, 0.2817, 0.63 } };
  static const double opponents[3][3] = { { 0.2105, 0.7936, -0.0041 },
                                          { 1.978, -2.4286, 0.4506 },
                                          { 0.0259, 0.7828, -0.8087 } };
  double encoded[3] = { colour.red, colour.green, colour.blue };

  for (int i = 0; i < 3; i++)
    out[i] = encoded[i] < 0.04045 ? encoded[i] / 12.92 : pow ((encoded[i] + 0.055) / 1.055, 2.4);
  transform (visions[vision], out);
  for (int i = 0; i < 3; i++)
    out[i] = CLAMP (out[i], 0, 1);
  transform (cones, out);
  for (int i = 0; i < 3; i++)
    out[i] = cbrt (out[i]);
  transform (opponents, out);
}

/* A difference of about 0.02 can just be seen. */
static void
assert_apart (VtColour a, VtColour b)
{
  for (guint vision = 0; vision < G_N_ELEMENTS (visions); vision++)
    {
      double p[3], q[3];

      to_oklab (a, vision, p);
      to_oklab (b, vision, q);
      g_assert_cmpfloat (hypot (hypot (p[0] - q[0], p[1] - q[1]), p[2] - q[2]), >, 0.09);
    }
}

static void
test_colour_blind (void)
{
  for (VtTheme theme = 0; theme < VT_N_THEMES; theme++)
    {
      VtColour colours[VT_N_STATES + VT_N_TEAMS];

      for (guint i = 0; i < G_N_ELEMENTS (colours); i++)
        {
          colours[i] = i < VT_N_STATES ? vt_palette_state (i, theme)
                                       : vt_palette_team (i - VT_N_STATES, theme);
          for (guint j = 0; j < i; j++)
            assert_apart (colours[i], colours[j]);
          assert_apart (colours[i], vt_palette_ink (VT_INK_PAPER, theme));
        }
      assert_apart (vt_palette_ink (VT_INK_A, theme), vt_palette_ink (VT_INK_B, theme));
      assert_apart (vt_palette_ink (VT_INK_GOOD, theme), vt_palette_ink (VT_INK_BAD, theme));
    }
}

static void
test_ramps (void)
{
  for (VtRamp ramp = VT_RAMP_PRESENCE; ramp <= VT_RAMP_KILLS; ramp++)
    {
      g_assert_cmpfloat (vt_palette_ramp (ramp, NAN).alpha, ==, 0);
      for (int i = 0; i < 10; i++)
        g_assert_cmpfloat (vt_palette_ramp (ramp, i / 10.0).alpha, <,
                           vt_palette_ramp (ramp, (i + 1) / 10.0).alpha);
    }
  g_assert_cmpfloat (vt_palette_ramp (VT_RAMP_DIFFERENCE, 0.5).alpha, ==, 0);
  assert_apart (vt_palette_ramp (VT_RAMP_DIFFERENCE, -5), vt_palette_ramp (VT_RAMP_DIFFERENCE, 5));
}

/* Even when small, any two silhouettes differ in a tenth of their square. */
static void
test_icons_differ (void)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, VT_N_STATES * ICON_SIZE, ICON_SIZE);
  cairo_t *cr = cairo_create (image);

  cairo_set_source_rgb (cr, 1, 1, 1);
  for (VtState state = 0; state < VT_N_STATES; state++)
    vt_icon_fill_state (cr, state, (state + 0.5) * ICON_SIZE, ICON_SIZE / 2.0, ICON_SIZE);

  for (int a = 0; a < VT_N_STATES; a++)
    for (int b = 0; b < a; b++)
      {
        double difference = 0;

        for (int y = 0; y < ICON_SIZE; y++)
          for (int x = 0; x < ICON_SIZE; x++)
            difference += fabs (pixel_at (image, a * ICON_SIZE + x, y).red
                                - pixel_at (image, b * ICON_SIZE + x, y).red);
        g_assert_cmpfloat (difference, >, ICON_SIZE * ICON_SIZE / 10.0);
      }
  cairo_destroy (cr);
  cairo_surface_destroy (image);
}

static void
test_axes (void)
{
  VtChartAxis axis = vt_chart_axis_around (-13, 37, VT_NOTATION_NUMBER);
  VtBox plot = { 100, 50, 600, 300 };

  g_assert_cmpfloat (axis.low, ==, -20);
  g_assert_cmpfloat (axis.high, ==, 40);
  g_assert_cmpfloat_with_epsilon (vt_chart_axis_x (&axis, plot, 0), 300, 1e-9);
  g_assert_cmpfloat_with_epsilon (vt_chart_axis_y (&axis, plot, 0), 250, 1e-9);
  g_assert_cmpfloat (vt_chart_axis_x (&axis, plot, INFINITY), ==, 700);
  g_assert_cmpfloat (vt_chart_axis_around (0, 0, VT_NOTATION_COUNT).high, ==, 1);

  g_assert_cmpstr (vt_value_text (0.625, VT_NOTATION_SHARE, TRUE).text, ==, "62.5%");
  g_assert_cmpstr (vt_value_text (0.2, VT_NOTATION_CHANGE, FALSE).text, ==, "+20");
  g_assert_cmpstr (vt_value_text (-1e-9, VT_NOTATION_CHANGE, TRUE).text, ==, "0.0");
}

void
add_look_tests (void)
{
  g_test_add_func ("/charts/palette/colour-blind", test_colour_blind);
  g_test_add_func ("/charts/palette/ramps", test_ramps);
  g_test_add_func ("/charts/icons/differ", test_icons_differ);
  g_test_add_func ("/charts/axes", test_axes);
}
