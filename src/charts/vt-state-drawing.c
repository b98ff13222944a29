#include "charts/vt-state-drawing.h"

#include <glib/gi18n.h>

#include "charts/vt-chart-axis.h"
#include "charts/vt-icons.h"
#include "charts/vt-labels.h"

#define LEAST_ICON 9.0

static double
sum_ticks (const guint ticks[VT_N_STATES])
{
  double total = 0;

  for (VtState state = 0; state < VT_N_STATES; state++)
    total += ticks[state];
  return total;
}

/* Fills @box with the state's colour, and adds its icon and then @text, which may be NULL, as far
 * as they fit. */
static void
draw_segment (VtCanvas *canvas, VtBox box, VtState state, const char *text)
{
  VtColour colour = vt_palette_state (state, canvas->theme);
  double icon = MIN (box.height - 3, 12);
  double width = 0, x;

  vt_canvas_fill (canvas, box, colour);
  if (icon < LEAST_ICON || box.width < icon + 4)
    return;

  if (text != NULL)
    width = vt_canvas_text_width (canvas, VT_FONT_SMALL, text) + 3;
  if (icon + width + 6 > box.width)
    width = 0;
  x = box.x + (box.width - icon - width) / 2;
  colour = vt_colour_contrast (colour);
  vt_colour_set_source (canvas->cr, colour);
  vt_icon_fill_state (canvas->cr, state, x + icon / 2, vt_box_middle (box), icon);
  if (width > 0)
    vt_canvas_text (canvas, VT_FONT_SMALL, colour, (VtBox){ x + icon, box.y, width, box.height }, 1,
                    text);
}

void
vt_canvas_state_shares (VtCanvas *canvas, VtBox box, const guint ticks[VT_N_STATES])
{
  double total = sum_ticks (ticks);
  double width = box.width;

  for (VtState state = 0; state < VT_N_STATES; state++)
    if (ticks[state] > 0)
      {
        double share = ticks[state] / total;
        VtValueText text = vt_value_text (round (share * 100) / 100, VT_NOTATION_SHARE, FALSE);

        draw_segment (canvas, vt_box_cut_left (&box, width * share), state,
                      box.height >= 14 ? text.text : NULL);
      }
}

void
vt_canvas_state_strip (VtCanvas *canvas, VtBox box, const GArray *spells, guint last_tick)
{
  const VtSpell *all = (const VtSpell *) (gconstpointer) spells->data;
  double pitch = box.width / MAX (last_tick, 1);

  for (guint first = 0, next; first < spells->len; first = next)
    {
      double from = MIN (all[first].first_tick - 1, last_tick), to;

      /* Rules that share a state make one segment, unless a death parts them. */
      for (next = first + 1; next < spells->len && all[next].state == all[first].state
                             && all[next].first_tick == all[next - 1].last_tick + 1;
           next++)
        ;
      to = MIN (all[next - 1].last_tick, last_tick);
      draw_segment (canvas, (VtBox){ box.x + from * pitch, box.y, (to - from) * pitch, box.height },
                    all[first].state, NULL);
    }
}

void
vt_draw_state_shares (cairo_t *cr, VtBox box, const guint ticks[VT_N_STATES], VtTheme theme)
{
  g_auto (VtCanvas) canvas = vt_canvas_make (cr, theme, NULL);

  vt_canvas_fill (&canvas, box, vt_canvas_ink (&canvas, VT_INK_GRID));
  vt_canvas_state_shares (&canvas, box, ticks);
}

void
vt_draw_state_strip (cairo_t *cr, VtBox box, const GArray *spells, guint last_tick, VtTheme theme)
{
  g_auto (VtCanvas) canvas = vt_canvas_make (cr, theme, NULL);

  vt_canvas_fill (&canvas, box, vt_canvas_ink (&canvas, VT_INK_GRID));
  vt_canvas_state_strip (&canvas, box, spells, last_tick);
}

char *
vt_describe_state_shares (const char *heading, const guint ticks[VT_N_STATES])
{
  GString *text = g_string_new (heading);
  double total = sum_ticks (ticks);

  for (VtState state = 0; state < VT_N_STATES; state++)
    if (ticks[state] > 0)
      {
        g_string_append_c (text, '\n');
        /* Translators: a state, its seconds and its share, as in "camp: 12.5 s (40.0%)". */
        g_string_append_printf (
            text, _("%s: %.1f s (%s)"), vt_state_name (state), vt_seconds (ticks[state]),
                     vt_value_text (ticks[state] / total, VT_NOTATION_SHARE, TRUE).text);
      }
  return g_string_free (text, FALSE);
}

guint
vt_state_shares_pick (const guint ticks[VT_N_STATES], double share)
{
  double left = share * sum_ticks (ticks);

  for (VtState state = 0; state < VT_N_STATES; state++)
    {
      left -= ticks[state];
      if (left < 0)
        return 1u << state;
    }
  return 0;
}
