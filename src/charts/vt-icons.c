#include "charts/vt-icons.h"

/* Shapes are traced in a square from -10 to 10. */
#define UNITS 20.0

#define POLYGON(cr, ...)                                                                           \
  G_STMT_START                                                                                     \
  {                                                                                                \
    static const double coordinates[] = { __VA_ARGS__ };                                           \
    trace_polygon (cr, coordinates, G_N_ELEMENTS (coordinates));                                   \
  }                                                                                                \
  G_STMT_END

static void
trace_polygon (cairo_t *cr, const double *coordinates, guint count)
{
  cairo_new_sub_path (cr);
  for (guint i = 0; i < count; i += 2)
    cairo_line_to (cr, coordinates[i], coordinates[i + 1]);
  cairo_close_path (cr);
}

static void
trace_state (cairo_t *cr, VtState state)
{
  switch (state)
    {
    case VT_STATE_ATTACK:
      cairo_rotate (cr, G_PI / 4);
      POLYGON (cr, 0, -13, 2.7, -9, 2.7, 3, 6.5, 3, 6.5, 6, 1.7, 6, 1.7, 11.5, -1.7, 11.5, -1.7, 6,
               -6.5, 6, -6.5, 3, -2.7, 3, -2.7, -9);
      break;
    case VT_STATE_FLEE:
      POLYGON (cr, -10, 0, -3.5, -8, 1, -8, -5.2, 0, 1, 8, -3.5, 8);
      POLYGON (cr, -2, 0, 4.5, -8, 9, -8, 2.8, 0, 9, 8, 4.5, 8);
      break;
    case VT_STATE_EXPLORE:
      POLYGON (cr, 0, -10, 3, -3, 10, 0, 3, 3, 0, 10, -3, 3, -10, 0, -3, -3);
      break;
    case VT_STATE_CAMP:
      POLYGON (cr, 0, -10, 10, 7, 3, 7, 0, 0, -3, 7, -10, 7);
      break;
    case VT_STATE_SNEAK:
      cairo_rotate (cr, -G_PI / 6);
      cairo_arc (cr, 0, 0, 9.5, 0.3 * G_PI, 1.7 * G_PI);
      cairo_arc_negative (cr, 5.58, 0, 7.69, 1.5 * G_PI, 0.5 * G_PI);
      cairo_close_path (cr);
      break;
    default:
      cairo_move_to (cr, 0, -9.5);
      cairo_curve_to (cr, 3, -7.5, 5, -7, 8, -7);
      cairo_curve_to (cr, 8.5, 2, 6, 7, 0, 10);
      cairo_curve_to (cr, -6, 7, -8.5, 2, -8, -7);
      cairo_curve_to (cr, -5, -7, -3, -7.5, 0, -9.5);
      cairo_close_path (cr);
    }
}

static void
trace_symbol (cairo_t *cr, VtSymbol symbol)
{
  switch (symbol)
    {
    case VT_SYMBOL_DEATH:
      POLYGON (cr, -9, -6, -6, -9, 0, -3, 6, -9, 9, -6, 3, 0, 9, 6, 6, 9, 0, 3, -6, 9, -9, 6, -3,
               0);
      break;
    case VT_SYMBOL_KILL:
      cairo_arc (cr, 0, 0, 9, 0, 2 * G_PI);
      cairo_new_sub_path (cr);
      cairo_arc_negative (cr, 0, 0, 5, 2 * G_PI, 0);
      break;
    case VT_SYMBOL_FLAG:
      POLYGON (cr, -7, -9.5, 9.5, -3.5, -4, 2.5, -4, 9.5, -7, 9.5);
      break;
    case VT_SYMBOL_BASE:
      POLYGON (cr, 0, -9.5, 9, -1.5, 9, 8.5, -9, 8.5, -9, -1.5);
      break;
    case VT_SYMBOL_DROP:
      POLYGON (cr, -9, -7, 9, -7, 0, 9);
      break;
    case VT_SYMBOL_DIAMOND:
      POLYGON (cr, 0, -10, 10, 0, 0, 10, -10, 0);
      break;
    case VT_SYMBOL_EYE:
      cairo_move_to (cr, -11, 0);
      cairo_curve_to (cr, -5, -9.5, 5, -9.5, 11, 0);
      cairo_curve_to (cr, 5, 9.5, -5, 9.5, -11, 0);
      cairo_close_path (cr);
      cairo_new_sub_path (cr);
      cairo_arc_negative (cr, 0, 0, 3.6, 2 * G_PI, 0);
      break;
    case VT_SYMBOL_PLUS:
      POLYGON (cr, -2, -8, 2, -8, 2, -2, 8, -2, 8, 2, 2, 2, 2, 8, -2, 8, -2, 2, -8, 2, -8, -2, -2,
               -2);
      break;
    case VT_SYMBOL_DOT:
      cairo_arc (cr, 0, 0, 9, 0, 2 * G_PI);
      break;
    case VT_SYMBOL_LINE:
      cairo_rectangle (cr, -10, -1.5, 20, 3);
      break;
    default:
      cairo_rectangle (cr, -9, -9, 18, 18);
    }
}

static void
enter_square (cairo_t *cr, double x, double y, double size)
{
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, size / UNITS, size / UNITS);
}

void
vt_icon_fill_state (cairo_t *cr, VtState state, double x, double y, double size)
{
  enter_square (cr, x, y, size);
  trace_state (cr, state);
  cairo_fill (cr);
  cairo_restore (cr);
}

void
vt_icon_draw_state (cairo_t *cr, VtState state, VtTheme theme, double x, double y, double size)
{
  VtColour colour = vt_palette_state (state, theme);

  cairo_new_path (cr);
  cairo_arc (cr, x, y, size / 2, 0, 2 * G_PI);
  vt_colour_set_source (cr, colour);
  cairo_fill (cr);
  vt_colour_set_source (cr, vt_colour_contrast (colour));
  vt_icon_fill_state (cr, state, x, y, size * 0.68);
}

void
vt_icon_outline_symbol (cairo_t *cr,
                        VtSymbol symbol,
                        VtColour colour,
                        double x,
                        double y,
                        double size)
{
  enter_square (cr, x, y, size);
  trace_symbol (cr, symbol);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, UNITS / size);
  vt_colour_set_source (cr, colour);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
vt_icon_draw_symbol (cairo_t *cr,
                     VtSymbol symbol,
                     VtColour colour,
                     VtColour halo,
                     double x,
                     double y,
                     double size)
{
  enter_square (cr, x, y, size);
  trace_symbol (cr, symbol);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 2 * UNITS / size);
  vt_colour_set_source (cr, halo);
  cairo_stroke_preserve (cr);
  vt_colour_set_source (cr, colour);
  cairo_fill (cr);
  cairo_restore (cr);
}

VtSymbol
vt_symbol_of_event (VtEventKind kind)
{
  static const VtSymbol symbols[VT_N_EVENT_KINDS] = {
    [VT_EVENT_MISS] = VT_SYMBOL_DOT,     [VT_EVENT_HIT] = VT_SYMBOL_DOT,
    [VT_EVENT_KILL] = VT_SYMBOL_DEATH,   [VT_EVENT_PICK_UP] = VT_SYMBOL_FLAG,
    [VT_EVENT_DROP] = VT_SYMBOL_DROP,    [VT_EVENT_END] = VT_SYMBOL_DIAMOND,
    [VT_EVENT_CAPTURE] = VT_SYMBOL_BASE, [VT_EVENT_RESPAWN] = VT_SYMBOL_PLUS,
    [VT_EVENT_FIND] = VT_SYMBOL_EYE,
  };

  return symbols[kind];
}
