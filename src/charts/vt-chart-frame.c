/* Drawing a chart: its title, legend and caption, around the body that its kind draws. */
#include "charts/vt-chart-frame.h"

#include <math.h>

#define MARGIN 20.0
#define BARE_MARGIN 6.0
#define KEY_HEIGHT 19.0
#define KEY_INDENT 18.0
#define KEY_GAP 11.0

/* Below this height a drawing keeps its room for the body. */
#define LEAST_CAPTIONED_HEIGHT 220.0

static VtFont
key_font (const VtCanvas *canvas)
{
  return canvas->tight ? VT_FONT_SMALL : VT_FONT_NORMAL;
}

static void
draw_key (const VtLegendKey *key, VtCanvas *canvas, VtBox box)
{
  double x = vt_box_cut_left (&box, KEY_INDENT).x + 7;

  if (key->state >= 0)
    vt_icon_draw_state (canvas->cr, key->state, canvas->theme, x, vt_box_middle (box), 15);
  else
    vt_icon_draw_symbol (canvas->cr, key->symbol, key->colours[canvas->theme], (VtColour){ 0 }, x,
                         vt_box_middle (box), 12);
  vt_canvas_text (canvas, key_font (canvas), vt_canvas_ink (canvas, VT_INK_TEXT), box, 0,
                  key->label);
}

/* Flows the keys into lines from the top of @room, draws them unless only measuring, and returns
 * their height. */
static double
flow_legend (const VtChart *chart, VtCanvas *canvas, VtBox room, gboolean draw)
{
  double x = 0, y = 0;

  for (guint i = 0; i < chart->legend->len; i++)
    {
      const VtLegendKey *key = &g_array_index (chart->legend, VtLegendKey, i);
      double text = vt_canvas_text_width (canvas, key_font (canvas), key->label);
      double width = MIN (KEY_INDENT + text, room.width);

      if (x > 0 && x + width > room.width)
        {
          x = 0;
          y += KEY_HEIGHT;
        }
      if (draw)
        draw_key (key, canvas, (VtBox){ room.x + x, room.y + y, width, KEY_HEIGHT });
      x += width + (canvas->tight ? KEY_GAP / 2 : KEY_GAP);
    }
  return chart->legend->len > 0 ? y + KEY_HEIGHT + 5 : 0;
}

/* Takes room for @text off the top of @box, and draws it unless only measuring. */
static void
place_heading (VtCanvas *canvas, VtFont font, VtInk ink, VtBox *box, const char *text, double gap)
{
  double height = vt_canvas_paragraph_height (canvas, font, box->width, text);
  VtBox line = vt_box_cut_top (box, height + gap);

  if (canvas->cr != NULL)
    vt_canvas_paragraph (canvas, font, ink, line, text);
}

/* What @box leaves for the body. Draws the frame unless only measuring. */
static VtBox
place_frame (const VtChart *chart, VtCanvas *canvas, VtFrame frame, VtBox box)
{
  gboolean draw = canvas->cr != NULL;

  if (frame == VT_FRAME_FULL && box.height >= LEAST_CAPTIONED_HEIGHT)
    {
      double height = vt_canvas_paragraph_height (canvas, VT_FONT_SMALL, box.width, chart->caption);
      VtBox caption = vt_box_cut_bottom (&box, height);

      if (draw)
        vt_canvas_paragraph (canvas, VT_FONT_SMALL, VT_INK_MUTED, caption, chart->caption);
      vt_box_cut_bottom (&box, 12);
      place_heading (canvas, VT_FONT_TITLE, VT_INK_TEXT, &box, chart->title, 2);
      place_heading (canvas, VT_FONT_NORMAL, VT_INK_TEXT, &box, chart->subtitle, 9);
    }
  else if (frame != VT_FRAME_BARE)
    {
      place_heading (canvas, VT_FONT_BOLD, VT_INK_TEXT, &box, chart->title, 4);
    }

  vt_box_cut_top (&box, flow_legend (chart, canvas, box, draw));
  return box;
}

double
vt_chart_measure_framed (const VtChart *chart, VtCanvas *canvas, VtFrame frame, double width)
{
  const double plenty = 1e6;
  VtCanvas measuring = *canvas;
  VtBox body;

  measuring.cr = NULL;
  body = place_frame (chart, &measuring, frame, (VtBox){ 0, 0, width, plenty });
  return plenty - body.height + chart->kind->measure (chart, &measuring, width);
}

void
vt_chart_draw_framed (const VtChart *chart, VtCanvas *canvas, VtFrame frame, VtBox box)
{
  VtBox body = place_frame (chart, canvas, frame, box);

  if (body.width >= 1 && body.height >= 1)
    chart->kind->draw (chart, canvas, body);
}

static double
margin_of (VtChartStyle style, double width)
{
  return style.bare || width < 400 ? BARE_MARGIN : MARGIN;
}

double
vt_chart_measure (const VtChart *chart, VtChartStyle style, double width)
{
  g_auto (VtCanvas) canvas = vt_canvas_make (NULL, style.theme, NULL);
  double margins = 2 * margin_of (style, width);

  canvas.tight = style.bare;
  return ceil (margins
               + vt_chart_measure_framed (chart, &canvas,
                                          style.bare ? VT_FRAME_BARE : VT_FRAME_FULL,
                                          MAX (width - margins, 1)));
}

void
vt_chart_draw (const VtChart *chart,
               cairo_t *cr,
               VtChartStyle style,
               double width,
               double height,
               VtTooltips *tooltips)
{
  g_auto (VtCanvas) canvas = vt_canvas_make (cr, style.theme, tooltips);
  double margin = margin_of (style, width);

  canvas.tight = style.bare;
  cairo_save (cr);
  if (!style.bare)
    vt_canvas_fill (&canvas, (VtBox){ 0, 0, width, height }, vt_canvas_ink (&canvas, VT_INK_PAPER));
  vt_chart_draw_framed (
      chart, &canvas, style.bare ? VT_FRAME_BARE : VT_FRAME_FULL,
      (VtBox){ margin, margin, MAX (width - 2 * margin, 1), MAX (height - 2 * margin, 1) });
  cairo_restore (cr);
}

GString *
vt_chart_to_csv (const VtChart *chart)
{
  GString *csv = g_string_new (chart->kind->csv_columns);

  g_string_append_c (csv, '\n');
  chart->kind->write_csv (chart, csv);
  return csv;
}
