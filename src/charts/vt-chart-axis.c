#include "charts/vt-chart-axis.h"

#include <glib/gi18n.h>
#include <math.h>

/* The least room between two ticks. */
#define X_SPACING 46.0
#define Y_SPACING 22.0
#define MAX_STEPS 10
#define SLACK 1e-9

VtValueText
vt_value_text (double value, VtNotation notation, gboolean precise)
{
  VtValueText out;
  g_autofree char *percent = NULL;

  if (isnan (value))
    return (VtValueText){ "–" };
  if (notation == VT_NOTATION_COUNT || notation == VT_NOTATION_NUMBER)
    {
      gboolean whole = notation == VT_NOTATION_COUNT || fabs (value) >= 1000;
      g_snprintf (out.text, sizeof out.text,
                  whole     ? "%.0f"
                  : precise ? "%.2f"
                            : "%.4g",
                  value + 0.0);
      return out;
    }

  value = fabs (value) < 0.0005 ? 0 : 100 * value;
  percent = g_strdup_printf (notation == VT_NOTATION_CHANGE && value != 0 ? "%+.*f" : "%.*f",
                             precise || fabs (value - round (value)) > 0.01, value);
  /* Translators: a percentage, such as "25%". */
  g_snprintf (out.text, sizeof out.text,
              notation == VT_NOTATION_SHARE ? _("%s%%") : "%s", percent);
  return out;
}

/* The least of 1, 2 or 5 times a power of ten that cuts the axis into at most @steps. */
static double
round_step (const VtChartAxis *axis, double steps)
{
  double rough = (axis->high - axis->low) / CLAMP (steps, 1, MAX_STEPS);
  double power = pow (10, floor (log10 (rough)));
  double digits = rough / power - SLACK;
  double step = power * (digits <= 1 ? 1 : digits <= 2 ? 2 : digits <= 5 ? 5 : 10);

  return axis->notation == VT_NOTATION_COUNT ? MAX (step, 1) : step;
}

VtChartAxis
vt_chart_axis_around (double low, double high, VtNotation notation)
{
  VtChartAxis axis = { low, high > low ? high : low + MAX (1, fabs (low)), notation };
  double step = round_step (&axis, 8);

  axis.low = floor (axis.low / step + SLACK) * step;
  axis.high = ceil (axis.high / step - SLACK) * step;
  return axis;
}

static double
share_of (const VtChartAxis *axis, double value)
{
  double share = (value - axis->low) / (axis->high - axis->low);

  return share > 0 ? MIN (share, 1) : 0;
}

double
vt_chart_axis_x (const VtChartAxis *axis, VtBox plot, double value)
{
  return plot.x + plot.width * share_of (axis, value);
}

double
vt_chart_axis_y (const VtChartAxis *axis, VtBox plot, double value)
{
  double share = share_of (axis, value);

  return plot.y + plot.height * (axis->downwards ? share : 1 - share);
}

static guint
list_ticks (const VtChartAxis *axis, double steps, double ticks[MAX_STEPS + 1])
{
  double step = round_step (axis, steps);
  double first = ceil (axis->low / step - SLACK);
  guint count = 0;

  for (; count <= MAX_STEPS && (first + count) * step <= axis->high + step * SLACK; count++)
    ticks[count] = (first + count) * step;

  /* One number gives no scale. */
  if (count < 2)
    {
      ticks[0] = axis->low;
      ticks[1] = axis->high;
    }
  return MAX (count, 2);
}

double
vt_chart_axis_measure_y (const VtChartAxis *axis, VtCanvas *canvas)
{
  double ticks[MAX_STEPS + 1];
  guint count = list_ticks (axis, MAX_STEPS, ticks);
  double width = 0;

  for (guint i = 0; i < count; i++)
    width =
        fmax (width, vt_canvas_text_width (canvas, VT_FONT_SMALL,
                                           vt_value_text (ticks[i], axis->notation, FALSE).text));
  return width + 5;
}

void
vt_chart_axis_draw_x (const VtChartAxis *axis, VtCanvas *canvas, VtBox plot, const char *name)
{
  VtColour muted = vt_canvas_ink (canvas, VT_INK_MUTED);
  double ticks[MAX_STEPS + 1];
  guint count = list_ticks (axis, plot.width / X_SPACING, ticks);
  double bottom = plot.y + plot.height + 1;

  for (guint i = 0; i < count; i++)
    {
      double x = vt_chart_axis_x (axis, plot, ticks[i]);

      vt_canvas_rule (canvas, (VtBox){ x, plot.y, 0, plot.height },
                      vt_canvas_ink (canvas, VT_INK_GRID));
      vt_canvas_text (canvas, VT_FONT_SMALL, muted, (VtBox){ x - 30, bottom, 60, VT_AXIS_LINE },
                      0.5, vt_value_text (ticks[i], axis->notation, FALSE).text);
    }

  if (name != NULL)
    vt_canvas_text (canvas, VT_FONT_SMALL, muted,
                    (VtBox){ plot.x, bottom + VT_AXIS_LINE - 1, plot.width, VT_AXIS_LINE }, 0.5,
                    name);
}

void
vt_chart_axis_draw_y (const VtChartAxis *axis, VtCanvas *canvas, VtBox plot)
{
  double ticks[MAX_STEPS + 1];
  guint count = list_ticks (axis, plot.height / Y_SPACING, ticks);

  for (guint i = 0; i < count; i++)
    {
      double y = vt_chart_axis_y (axis, plot, ticks[i]);

      vt_canvas_rule (canvas, (VtBox){ plot.x, y, plot.width, 0 },
                      vt_canvas_ink (canvas, VT_INK_GRID));
      vt_canvas_text (canvas, VT_FONT_SMALL, vt_canvas_ink (canvas, VT_INK_MUTED),
                      (VtBox){ plot.x - 64, y, 60, 0 }, 1,
                      vt_value_text (ticks[i], axis->notation, FALSE).text);
    }
}
