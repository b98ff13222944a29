#include "charts/vt-plot-forms.h"

#include <glib/gi18n.h>
#include <math.h>

#define INTERVAL_ROW 22.0
#define BAR 11.0
#define BAR_GAP 7.0
#define MATRIX_ROW 30.0
#define CURVE_HEIGHT 250.0
#define VALUE_WIDTH 46.0
#define ICON_WIDTH 19.0

/* The least height of a row that can hold text. */
#define LEAST_LINE 9.0

static VtChartAxis
get_axis (const VtPlot *plot)
{
  double low = isnan (plot->reference) ? 0 : plot->reference, high = MAX (low, plot->reach);

  for (guint i = 0; i < plot->cells->len; i++)
    {
      VtEstimate cell = g_array_index (plot->cells, VtEstimate, i);
      double values[] = { cell.value, cell.low, cell.high };

      for (guint j = 0; j < G_N_ELEMENTS (values); j++)
        if (isfinite (values[j]))
          {
            low = MIN (low, values[j]);
            high = MAX (high, values[j]);
          }
    }

  /* A score keeps its whole scale, and a change keeps zero in the middle, so that the eye can
   * follow an interval as it tightens. */
  if (plot->notation == VT_NOTATION_SHARE && !isnan (plot->reference))
    return (VtChartAxis){ 0, 1, plot->notation };
  if (plot->notation == VT_NOTATION_CHANGE)
    {
      double reach = MAX (-low, high);

      reach = reach <= 0.1 ? 0.1 : ceil (reach * 5) / 5;
      return (VtChartAxis){ -reach, reach, plot->notation };
    }
  return vt_chart_axis_around (low, high, plot->notation);
}

static char *
describe (const VtChart *chart, guint item, double across, double down)
{
  const VtPlot *plot = (const VtPlot *) chart;
  guint row = item / plot->series->len, series = item % plot->series->len;
  VtEstimate cell = vt_plot_cell (plot, row, series);
  GString *text = g_string_new (vt_plot_row (plot, row)->label);

  g_string_append_printf (text, "\n%s: %s", vt_plot_series (plot, series)->label,
                          vt_value_text (cell.value, plot->notation, TRUE).text);
  if (!isnan (cell.low))
    {
      g_string_append_c (text, '\n');
      g_string_append_printf (text, _("Interval: %s to %s"),
                                       vt_value_text (cell.low, plot->notation, TRUE).text,
                                       vt_value_text (cell.high, plot->notation, TRUE).text);
      g_string_append_c (text, '\n');
      g_string_append_printf (text,
                              ngettext ("%lu pair, p = %.2g", "%lu pairs, p = %.2g", cell.pairs),
                              (gulong) cell.pairs, cell.p_value);
    }
  return g_string_free (text, FALSE);
}

static VtQuery *
ask (const VtChart *chart, guint item, double across, double down)
{
  const VtQuery *query =
      g_hash_table_lookup (((const VtPlot *) chart)->queries, GUINT_TO_POINTER (item));

  return query != NULL ? vt_query_copy (query) : NULL;
}

static void
add_tip (const VtPlot *plot, VtCanvas *canvas, VtBox box, guint row, guint series)
{
  vt_canvas_tip (canvas, box, describe, &plot->chart, row * plot->series->len + series);
  vt_canvas_link (canvas, ask);
}

double
vt_plot_measure (const VtChart *chart, VtCanvas *canvas, double width)
{
  const VtPlot *plot = (const VtPlot *) chart;
  double row = plot->form == VT_PLOT_INTERVALS ? INTERVAL_ROW
               : plot->form == VT_PLOT_BARS    ? plot->series->len * BAR + BAR_GAP
                                               : MATRIX_ROW;

  if (plot->form == VT_PLOT_CURVE)
    return MIN (CURVE_HEIGHT, width * 0.6);
  return plot->rows->len * row + 2 * VT_AXIS_LINE + (plot->form == VT_PLOT_MATRIX ? 8 : 0);
}

static VtBox
row_box (const VtPlot *plot, VtBox box, guint row)
{
  return vt_box_cell (box, 1, plot->rows->len, 0, row, 0);
}

static void
draw_heading (VtCanvas *canvas,
              VtFont font,
              VtBox box,
              double align,
              const GArray *headings,
              guint index)
{
  g_autofree const char **labels = g_new0 (const char *, headings->len + 1);

  for (guint i = 0; i < headings->len; i++)
    labels[i] = g_array_index (headings, VtPlotHeading, i).label;

  g_autofree char *text = vt_canvas_abridge (canvas, font, box.width, labels[index], labels);
  vt_canvas_text (canvas, font, vt_canvas_ink (canvas, VT_INK_TEXT), box, align, text);
}

/* Draws the rows' labels in a strip of at most @share of @box, which it cuts off its left. */
static void
draw_labels (const VtPlot *plot, VtCanvas *canvas, VtBox *box, double share)
{
  double width = 0;
  VtBox strip;

  for (guint row = 0; row < plot->rows->len; row++)
    {
      const VtPlotHeading *heading = vt_plot_row (plot, row);

      width = fmax (width, vt_canvas_text_width (canvas, VT_FONT_NORMAL, heading->label)
                               + (heading->state >= 0 ? ICON_WIDTH : 0));
    }
  strip = vt_box_cut_left (box, MIN (width, box->width * share));
  vt_box_cut_left (box, 10);

  for (guint row = 0; row < plot->rows->len; row++)
    {
      const VtPlotHeading *heading = vt_plot_row (plot, row);
      VtBox line = row_box (plot, strip, row);

      add_tip (plot, canvas, line, row, 0);
      if (line.height < LEAST_LINE)
        continue;
      if (heading->state >= 0)
        vt_icon_draw_state (canvas->cr, heading->state, canvas->theme,
                            vt_box_cut_left (&line, ICON_WIDTH).x + 7.5, vt_box_middle (line), 15);
      draw_heading (canvas, VT_FONT_NORMAL, line, 0, plot->rows, row);
    }
}

/* Labels and axis; returns the box that is left for the marks, with room for values beside it. */
static VtBox
draw_rows_frame (const VtPlot *plot, VtCanvas *canvas, VtBox body, const VtChartAxis *axis)
{
  VtBox foot = vt_box_cut_bottom (&body, 2 * VT_AXIS_LINE);
  VtBox name = vt_box_cut_bottom (&foot, VT_AXIS_LINE);

  draw_labels (plot, canvas, &body, 0.52);
  vt_box_cut_right (&body, VALUE_WIDTH);
  if (vt_canvas_text_width (canvas, VT_FONT_SMALL, plot->axis_name) <= body.width)
    name = (VtBox){ body.x, name.y, body.width, name.height };
  vt_chart_axis_draw_x (axis, canvas, body, NULL);
  vt_canvas_text (canvas, VT_FONT_SMALL, vt_canvas_ink (canvas, VT_INK_MUTED), name, 0.5,
                  plot->axis_name);
  return body;
}

static VtInk
ink_of (const VtPlot *plot, VtEstimate cell)
{
  return cell.low > plot->reference    ? plot->above
         : cell.high < plot->reference ? plot->below
                                       : VT_INK_MUTED;
}

/* Filled if the interval is clear of the reference, and hollow if not. */
static void
draw_dot (VtCanvas *canvas, VtInk ink, double x, double y, double size)
{
  VtColour paper = vt_canvas_ink (canvas, VT_INK_PAPER);

  vt_icon_draw_symbol (canvas->cr, VT_SYMBOL_DOT, vt_canvas_ink (canvas, ink), paper, x, y, size);
  if (ink == VT_INK_MUTED)
    vt_icon_draw_symbol (canvas->cr, VT_SYMBOL_DOT, paper, (VtColour){ 0 }, x, y, size * 0.55);
}

void
vt_plot_draw_intervals (const VtChart *chart, VtCanvas *canvas, VtBox body)
{
  const VtPlot *plot = (const VtPlot *) chart;
  VtChartAxis axis = get_axis (plot);
  VtBox area = draw_rows_frame (plot, canvas, body, &axis);

  vt_canvas_rule (canvas,
                  (VtBox){ vt_chart_axis_x (&axis, area, plot->reference), area.y, 0, area.height },
                  vt_canvas_ink (canvas, VT_INK_MUTED));
  for (guint row = 0; row < plot->rows->len; row++)
    {
      VtEstimate cell = vt_plot_cell (plot, row, 0);
      VtBox line = row_box (plot, area, row);
      VtInk ink = ink_of (plot, cell);
      double low = vt_chart_axis_x (&axis, area, cell.low),
             high = vt_chart_axis_x (&axis, area, cell.high);
      double y = vt_box_middle (line), size = MIN (line.height * 0.6, 11);

      if (isnan (cell.value))
        continue;
      vt_canvas_fill (canvas, (VtBox){ low, y - size * 0.25, high - low, size * 0.5 },
                      vt_colour_fade (vt_canvas_ink (canvas, ink), 0.6));
      draw_dot (canvas, ink, vt_chart_axis_x (&axis, area, cell.value), y, size);
      line.width += VALUE_WIDTH;
      add_tip (plot, canvas, line, row, 0);
      if (line.height >= LEAST_LINE)
        vt_canvas_text (canvas, ink == VT_INK_MUTED ? VT_FONT_NORMAL : VT_FONT_BOLD,
                        vt_canvas_ink (canvas, VT_INK_TEXT), line, 1,
                        vt_value_text (cell.value, plot->notation, TRUE).text);
    }
}

void
vt_plot_draw_bars (const VtChart *chart, VtCanvas *canvas, VtBox body)
{
  const VtPlot *plot = (const VtPlot *) chart;
  VtChartAxis axis = get_axis (plot);
  VtBox area = draw_rows_frame (plot, canvas, body, &axis);
  guint n_series = plot->series->len;

  for (guint i = 0; i < plot->cells->len; i++)
    {
      guint row = i / n_series, series = i % n_series;
      double value = vt_plot_cell (plot, row, series).value;
      VtBox line = row_box (plot, area, row), bar;
      double spare = MAX (line.height * BAR_GAP / (n_series * BAR + BAR_GAP),
                          line.height - n_series * BAR * 1.5);
      gboolean is_zero = value == 0 && plot->zero != NULL;

      if (isnan (value))
        continue;
      vt_box_cut_top (&line, spare / 2);
      vt_box_cut_bottom (&line, spare / 2);
      line = vt_box_cell (line, 1, n_series, 0, series, 1);
      line.width += VALUE_WIDTH;
      add_tip (plot, canvas, line, row, series);
      bar = vt_box_cut_left (&line, vt_chart_axis_x (&axis, area, value) - area.x);
      vt_canvas_fill (canvas, bar, vt_canvas_ink (canvas, vt_plot_series (plot, series)->ink));
      vt_box_cut_left (&line, 4);
      if (line.height >= LEAST_LINE - 1 && (value != 0 || is_zero))
        vt_canvas_text (canvas, VT_FONT_SMALL,
                        vt_canvas_ink (canvas, is_zero ? VT_INK_BAD : VT_INK_MUTED), line, 0,
                        is_zero ? plot->zero : vt_value_text (value, plot->notation, TRUE).text);
    }
}

static void
draw_matrix_cell (const VtPlot *plot, VtCanvas *canvas, VtBox box, guint row, guint series)
{
  VtEstimate cell = vt_plot_cell (plot, row, series);
  VtColour end = vt_canvas_ink (canvas, cell.value > plot->reference ? plot->above : plot->below);
  VtColour colour;

  if (isnan (cell.value))
    return;
  colour = vt_colour_mix (vt_canvas_ink (canvas, VT_INK_GRID), end,
                          2 * fabs (cell.value - plot->reference));
  vt_canvas_fill (canvas, box, colour);
  add_tip (plot, canvas, box, row, series);
  if (box.height >= LEAST_LINE && box.width >= 26)
    vt_canvas_text (canvas,
                    box.width < 38                        ? VT_FONT_SMALL
                    : ink_of (plot, cell) == VT_INK_MUTED ? VT_FONT_NORMAL
                                                          : VT_FONT_BOLD,
                    vt_colour_contrast (colour), box, 0.5,
                    vt_value_text (round (cell.value * 100) / 100, plot->notation, FALSE).text);
}

void
vt_plot_draw_matrix (const VtChart *chart, VtCanvas *canvas, VtBox body)
{
  const VtPlot *plot = (const VtPlot *) chart;
  VtColour muted = vt_canvas_ink (canvas, VT_INK_MUTED);
  VtBox name = vt_box_cut_bottom (&body, VT_AXIS_LINE + 3);
  VtBox heads = vt_box_cut_top (&body, VT_AXIS_LINE + 3);
  guint n_series = plot->series->len;

  vt_canvas_text (canvas, VT_FONT_SMALL, muted, name, 0.5, plot->axis_name);
  draw_labels (plot, canvas, &body, 0.36);
  heads = (VtBox){ body.x, heads.y, body.width, heads.height };
  for (guint series = 0; series < n_series; series++)
    draw_heading (canvas, VT_FONT_SMALL, vt_box_cell (heads, n_series, 1, series, 0, 2), 0.5,
                  plot->series, series);
  for (guint row = 0; row < plot->rows->len; row++)
    for (guint series = 0; series < n_series; series++)
      draw_matrix_cell (plot, canvas,
                        vt_box_cell (body, n_series, plot->rows->len, series, row,
                                     body.width > 12 * n_series ? 2 : 0),
                        row, series);
}

/* Adds the first series' low, middle or high line to the path; the high one runs backwards. */
static void
trace_curve (const VtPlot *plot, cairo_t *cr, VtBox area, const VtChartAxis axes[2], int level)
{
  for (guint i = 0; i < plot->rows->len; i++)
    {
      guint row = level > 0 ? plot->rows->len - 1 - i : i;
      VtEstimate cell = vt_plot_cell (plot, row, 0);
      double value = level < 0 ? cell.low : level > 0 ? cell.high : cell.value;

      if (!isnan (value))
        cairo_line_to (cr, vt_chart_axis_x (&axes[0], area, vt_plot_row (plot, row)->position),
                       vt_chart_axis_y (&axes[1], area, value));
    }
}

static void
draw_curve_points (const VtPlot *plot, VtCanvas *canvas, VtBox area, const VtChartAxis axes[2])
{
  for (guint i = 0; i < plot->cells->len; i++)
    {
      guint row = i / plot->series->len, series = i % plot->series->len;
      VtEstimate cell = vt_plot_cell (plot, row, series);
      VtColour colour = vt_canvas_ink (canvas, vt_plot_series (plot, series)->ink);
      double x = vt_chart_axis_x (&axes[0], area, vt_plot_row (plot, row)->position);
      double y = vt_chart_axis_y (&axes[1], area, cell.value);
      double top = vt_chart_axis_y (&axes[1], area, cell.high);

      if (isnan (cell.value))
        continue;
      if (series > 0 && !isnan (cell.low))
        {
          x += 9;
          vt_canvas_fill (
              canvas, (VtBox){ x - 1, top, 2, vt_chart_axis_y (&axes[1], area, cell.low) - top },
              colour);
        }
      vt_icon_draw_symbol (canvas->cr, vt_plot_curve_symbol (series), colour,
                           vt_canvas_ink (canvas, VT_INK_PAPER), x, y, series > 0 ? 12 : 8);
      add_tip (plot, canvas, vt_box_around (x, y, 16), row, series);
    }
}

void
vt_plot_draw_curve (const VtChart *chart, VtCanvas *canvas, VtBox body)
{
  const VtPlot *plot = (const VtPlot *) chart;
  VtColour colour = vt_canvas_ink (canvas, vt_plot_series (plot, 0)->ink);
  VtChartAxis axes[2] = {
    vt_chart_axis_around (vt_plot_row (plot, 0)->position,
                          vt_plot_row (plot, plot->rows->len - 1)->position, VT_NOTATION_NUMBER),
    get_axis (plot),
  };

  vt_box_cut_top (&body, 7);
  vt_box_cut_bottom (&body, 2 * VT_AXIS_LINE + 1);
  vt_box_cut_right (&body, 16);
  vt_canvas_text_upright (canvas, vt_box_cut_left (&body, VT_AXIS_LINE), plot->axis_name);
  vt_box_cut_left (&body, vt_chart_axis_measure_y (&axes[1], canvas) + 2);
  vt_chart_axis_draw_x (&axes[0], canvas, body, plot->position_name);
  vt_chart_axis_draw_y (&axes[1], canvas, body);
  vt_canvas_rule (canvas,
                  (VtBox){ body.x, vt_chart_axis_y (&axes[1], body, plot->reference), body.width },
                  vt_canvas_ink (canvas, VT_INK_MUTED));

  trace_curve (plot, canvas->cr, body, axes, -1);
  trace_curve (plot, canvas->cr, body, axes, 1);
  vt_colour_set_source (canvas->cr, vt_colour_fade (colour, 0.2));
  cairo_fill (canvas->cr);
  trace_curve (plot, canvas->cr, body, axes, 0);
  vt_colour_set_source (canvas->cr, colour);
  cairo_set_line_width (canvas->cr, 2);
  cairo_stroke (canvas->cr);
  draw_curve_points (plot, canvas, body, axes);
}
