#include "charts/vt-canvas.h"

#include <math.h>

/* So many characters from where two names part are enough to tell them apart. */
#define TELLING_CHARACTERS 8

#define MAX_PARAGRAPH_LINES 6
#define LEAST_TEXT_WIDTH 16.0

typedef struct
{
  VtBox box;
  VtDescribeFunc describe;
  VtChart *chart;
  guint item;
  VtAskFunc ask;
} Tip;

struct _VtTooltips
{
  GArray *tips;
};

static const char *const fonts[VT_N_FONTS] = {
  [VT_FONT_SMALL] = "Cantarell,Sans 10.5px",
  [VT_FONT_NORMAL] = "Cantarell,Sans 12px",
  [VT_FONT_BOLD] = "Cantarell,Sans Bold 12px",
  [VT_FONT_TITLE] = "Cantarell,Sans Bold 18px",
};

VtCanvas
vt_canvas_make (cairo_t *cr, VtTheme theme, VtTooltips *tooltips)
{
  VtCanvas canvas = { .cr = cr, .theme = theme, .tooltips = tooltips };
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();

  /* Unhinted metrics are the same at every scale, so what was measured is what is drawn. */
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_SLIGHT);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  pango_context_set_round_glyph_positions (context, FALSE);
  cairo_font_options_destroy (options);

  for (VtFont font = 0; font < VT_N_FONTS; font++)
    {
      g_autoptr (PangoFontDescription) description =
          pango_font_description_from_string (fonts[font]);

      canvas.layouts[font] = pango_layout_new (context);
      pango_layout_set_font_description (canvas.layouts[font], description);
      pango_layout_set_ellipsize (canvas.layouts[font], PANGO_ELLIPSIZE_END);
      pango_layout_set_wrap (canvas.layouts[font], PANGO_WRAP_WORD_CHAR);
      pango_layout_set_single_paragraph_mode (canvas.layouts[font], TRUE);
      pango_layout_set_auto_dir (canvas.layouts[font], FALSE);
    }
  g_object_unref (context);
  return canvas;
}

void
vt_canvas_clear (VtCanvas *canvas)
{
  for (VtFont font = 0; font < VT_N_FONTS; font++)
    g_clear_object (&canvas->layouts[font]);
}

VtColour
vt_canvas_ink (const VtCanvas *canvas, VtInk ink)
{
  return vt_palette_ink (ink, canvas->theme);
}

/* Moves the ends of a span of user units onto pixel edges, along the axis of the matrix's @scale
 * and @offset. */
static void
snap (double *start, double *length, double scale, double offset)
{
  double first = round (*start * scale + offset);
  double last = round ((*start + *length) * scale + offset);

  if (*length * scale >= 1)
    {
      *start = (first - offset) / scale;
      *length = (last - first) / scale;
    }
}

void
vt_canvas_fill (VtCanvas *canvas, VtBox box, VtColour colour)
{
  cairo_matrix_t matrix;

  cairo_get_matrix (canvas->cr, &matrix);
  snap (&box.x, &box.width, matrix.xx, matrix.x0);
  snap (&box.y, &box.height, matrix.yy, matrix.y0);
  cairo_rectangle (canvas->cr, box.x, box.y, box.width, box.height);
  vt_colour_set_source (canvas->cr, colour);
  cairo_fill (canvas->cr);
}

void
vt_canvas_rule (VtCanvas *canvas, VtBox line, VtColour colour)
{
  vt_canvas_fill (canvas, (VtBox){ line.x - 0.5, line.y - 0.5, line.width + 1, line.height + 1 },
                  colour);
}

/* A negative @width means no limit. */
static PangoLayout *
lay_out (VtCanvas *canvas, VtFont font, double width, int lines, const char *text, VtBox *extent)
{
  PangoLayout *layout = canvas->layouts[font];
  PangoRectangle logical;

  pango_layout_set_width (layout, width < 0 ? -1 : pango_units_from_double (width));
  pango_layout_set_height (layout, -lines);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_extents (layout, NULL, &logical);
  *extent = (VtBox){ 0, 0, pango_units_to_double (logical.width),
                     pango_units_to_double (logical.height) };
  return layout;
}

static void
show (VtCanvas *canvas, PangoLayout *layout, VtColour colour, double x, double y)
{
  vt_colour_set_source (canvas->cr, colour);
  cairo_move_to (canvas->cr, x, y);
  pango_cairo_show_layout (canvas->cr, layout);
  cairo_new_path (canvas->cr);
}

double
vt_canvas_text_width (VtCanvas *canvas, VtFont font, const char *text)
{
  VtBox extent;

  lay_out (canvas, font, -1, 1, text, &extent);
  return ceil (extent.width);
}

void
vt_canvas_text (VtCanvas *canvas,
                VtFont font,
                VtColour colour,
                VtBox box,
                double align,
                const char *text)
{
  VtBox extent;
  PangoLayout *layout = lay_out (canvas, font, MAX (box.width, 0), 1, text, &extent);

  /* In a very narrow box not even the ellipsis fits. */
  if (box.width >= LEAST_TEXT_WIDTH || extent.width <= box.width)
    show (canvas, layout, colour, box.x + (box.width - extent.width) * align,
          vt_box_middle (box) - extent.height / 2);
}

static gboolean
fits (VtCanvas *canvas,
      VtFont font,
      double width,
      const char *text,
      const char *end,
      const char *tail)
{
  g_autofree char *cut = g_strdup_printf ("%.*s…%s", (int) (end - text), text, tail);

  return vt_canvas_text_width (canvas, font, cut) <= width;
}

/* The first character in which @text differs from the most like it of the @others. */
static const char *
find_difference (const char *text, const char *const *others)
{
  const char *latest = text;

  for (guint i = 0; others[i] != NULL; i++)
    {
      const char *own = text, *other = others[i];

      for (; *own != '\0' && g_utf8_get_char (own) == g_utf8_get_char (other);
           own = g_utf8_next_char (own))
        other = g_utf8_next_char (other);
      if (*own != '\0' || *other != '\0')
        latest = MAX (latest, own);
    }
  return latest;
}

char *
vt_canvas_abridge (VtCanvas *canvas,
                   VtFont font,
                   double width,
                   const char *text,
                   const char *const *others)
{
  const char *difference = find_difference (text, others);
  glong shared = g_utf8_pointer_to_offset (text, difference), length = g_utf8_strlen (text, -1);
  const char *enough = g_utf8_offset_to_pointer (text, MIN (shared + TELLING_CHARACTERS, length));

  if (shared == 0 || vt_canvas_text_width (canvas, font, text) <= width
      || fits (canvas, font, width, text, enough, ""))
    return g_strdup (text);

  /* The tail is the telling part, led up to by a little of what is shared if there is room. */
  const char *from = g_utf8_offset_to_pointer (text, MAX (shared - TELLING_CHARACTERS / 2, 0));
  g_autofree char *longest =
      g_strdup_printf ("%.*s%s", (int) (enough - from), from, *enough != '\0' ? "…" : "");
  const char *tail = longest, *head_end = from;

  while (tail - longest < difference - from
         && !fits (canvas, font, width, text, g_utf8_next_char (text), tail))
    tail = g_utf8_next_char (tail);
  while (head_end > text && !fits (canvas, font, width, text, head_end, tail))
    head_end = g_utf8_prev_char (head_end);
  return g_strdup_printf ("%.*s…%s", (int) (head_end - text), text, tail);
}

void
vt_canvas_text_upright (VtCanvas *canvas, VtBox box, const char *text)
{
  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, box.x, box.y + box.height);
  cairo_rotate (canvas->cr, -G_PI / 2);
  vt_canvas_text (canvas, VT_FONT_SMALL, vt_canvas_ink (canvas, VT_INK_MUTED),
                  (VtBox){ 0, 0, box.height, box.width }, 0.5, text);
  cairo_restore (canvas->cr);
}

double
vt_canvas_paragraph_height (VtCanvas *canvas, VtFont font, double width, const char *text)
{
  VtBox extent;

  if (text == NULL)
    return 0;
  lay_out (canvas, font, MAX (width, 1), MAX_PARAGRAPH_LINES, text, &extent);
  return ceil (extent.height);
}

void
vt_canvas_paragraph (VtCanvas *canvas, VtFont font, VtInk ink, VtBox box, const char *text)
{
  VtBox extent;

  if (text != NULL)
    show (canvas, lay_out (canvas, font, MAX (box.width, 1), MAX_PARAGRAPH_LINES, text, &extent),
          vt_canvas_ink (canvas, ink), box.x, box.y);
}

void
vt_canvas_tip (VtCanvas *canvas,
               VtBox box,
               VtDescribeFunc describe,
               const VtChart *chart,
               guint item)
{
  if (canvas->tooltips != NULL)
    {
      Tip tip = { box, describe, vt_chart_ref ((VtChart *) chart), item };
      g_array_append_val (canvas->tooltips->tips, tip);
    }
}

void
vt_canvas_link (VtCanvas *canvas, VtAskFunc ask)
{
  if (canvas->tooltips != NULL)
    g_array_index (canvas->tooltips->tips, Tip, canvas->tooltips->tips->len - 1).ask = ask;
}

static void
clear_tip (gpointer tip)
{
  vt_chart_unref (((Tip *) tip)->chart);
}

VtTooltips *
vt_tooltips_new (void)
{
  VtTooltips *tooltips = g_new (VtTooltips, 1);

  tooltips->tips = g_array_new (FALSE, FALSE, sizeof (Tip));
  g_array_set_clear_func (tooltips->tips, clear_tip);
  return tooltips;
}

void
vt_tooltips_free (VtTooltips *tooltips)
{
  g_array_unref (tooltips->tips);
  g_free (tooltips);
}

/* @place runs from 0 to 1 over the tip's box. */
static const Tip *
find_tip (const VtTooltips *tooltips, double x, double y, VtPoint *place)
{
  for (guint i = tooltips->tips->len; i-- > 0;)
    {
      const Tip *tip = &g_array_index (tooltips->tips, Tip, i);

      *place = vt_point ((x - tip->box.x) / tip->box.width, (y - tip->box.y) / tip->box.height);
      if (place->x >= 0 && place->x < 1 && place->y >= 0 && place->y < 1)
        return tip;
    }
  return NULL;
}

char *
vt_tooltips_find (const VtTooltips *tooltips, double x, double y)
{
  VtPoint place;
  const Tip *tip = find_tip (tooltips, x, y, &place);

  return tip != NULL ? tip->describe (tip->chart, tip->item, place.x, place.y) : NULL;
}

VtQuery *
vt_tooltips_find_query (const VtTooltips *tooltips, double x, double y)
{
  VtPoint place;
  const Tip *tip = find_tip (tooltips, x, y, &place);

  return tip != NULL && tip->ask != NULL ? tip->ask (tip->chart, tip->item, place.x, place.y)
                                         : NULL;
}
