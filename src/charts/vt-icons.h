/* The six state icons and the small symbols, as cairo drawings.
 *
 * Each is centred on (x, y) and fits in a square @size across. */
#pragma once

#include "charts/vt-palette.h"
#include "sim/vt-event.h"

typedef enum
{
  VT_SYMBOL_DEATH,   /* a cross */
  VT_SYMBOL_KILL,    /* a ring */
  VT_SYMBOL_FLAG,    /* a pennant */
  VT_SYMBOL_BASE,    /* a house */
  VT_SYMBOL_DROP,    /* a triangle, point down */
  VT_SYMBOL_DIAMOND, /* the end of a match */
  VT_SYMBOL_EYE,     /* the flag is found */
  VT_SYMBOL_PLUS,    /* a bot is back */
  VT_SYMBOL_DOT,
  VT_SYMBOL_SQUARE,
  VT_SYMBOL_LINE,
  VT_N_SYMBOLS,
} VtSymbol;

VtSymbol vt_symbol_of_event (VtEventKind kind);

/* Fills the silhouette with the current source: a sword for attack, chevrons for flee, a compass
 * star for explore, a tent for camp, a crescent for sneak and a shield for defend. */
void vt_icon_fill_state (cairo_t *cr, VtState state, double x, double y, double size);

/* The silhouette on a disc of the state's colour. */
void
vt_icon_draw_state (cairo_t *cr, VtState state, VtTheme theme, double x, double y, double size);

/* Only its edge, so that what lies under it shows. */
void vt_icon_outline_symbol (cairo_t *cr,
                             VtSymbol symbol,
                             VtColour colour,
                             double x,
                             double y,
                             double size);

/* With a thin @halo around it, which may be transparent. */
void vt_icon_draw_symbol (cairo_t *cr,
                          VtSymbol symbol,
                          VtColour colour,
                          VtColour halo,
                          double x,
                          double y,
                          double size);
