/* What every chart draws with: plain text, crisp boxes and lines, and places for tooltips. */
#pragma once

#include <pango/pangocairo.h>

#include "charts/vt-box.h"
#include "charts/vt-chart.h"

typedef enum
{
  VT_FONT_SMALL,
  VT_FONT_NORMAL,
  VT_FONT_BOLD,
  VT_FONT_TITLE,
  VT_N_FONTS,
} VtFont;

typedef struct
{
  cairo_t *cr; /* NULL while only measuring */
  VtTheme theme;
  gboolean tight; /* in a panel, where a chart asks for as little room as will do */
  VtTooltips *tooltips;
  PangoLayout *layouts[VT_N_FONTS];
} VtCanvas;

VtCanvas vt_canvas_make (cairo_t *cr, VtTheme theme, VtTooltips *tooltips);
void vt_canvas_clear (VtCanvas *canvas);

VtColour vt_canvas_ink (const VtCanvas *canvas, VtInk ink);

/* Both keep to whole pixels, unless that would lose a thin box. */
void vt_canvas_fill (VtCanvas *canvas, VtBox box, VtColour colour);
void vt_canvas_rule (VtCanvas *canvas, VtBox line, VtColour colour);

double vt_canvas_text_width (VtCanvas *canvas, VtFont font, const char *text);

/* One line, shortened to fit @box, in its middle from top to bottom; @align is 0 for left to 1
 * for right. */
void vt_canvas_text (VtCanvas *canvas,
                     VtFont font,
                     VtColour colour,
                     VtBox box,
                     double align,
                     const char *text);

/* @text, less its middle where cutting its end to fit @width would lose what tells it from one of
 * the NULL-terminated @others, which may include it. */
char *vt_canvas_abridge (VtCanvas *canvas,
                         VtFont font,
                         double width,
                         const char *text,
                         const char *const *others);

/* Like vt_canvas_text(), centred and reading upwards. */
void vt_canvas_text_upright (VtCanvas *canvas, VtBox box, const char *text);

/* Wraps @text, which may be NULL, to @width, and returns its height. */
double vt_canvas_paragraph_height (VtCanvas *canvas, VtFont font, double width, const char *text);
void vt_canvas_paragraph (VtCanvas *canvas, VtFont font, VtInk ink, VtBox box, const char *text);

/* Makes the tooltip for @item, only when it is asked for. @across and @down run from 0 to 1 over
 * the item's box. It may return NULL. */
typedef char *(*VtDescribeFunc) (const VtChart *chart, guint item, double across, double down);

/* A later box covers an earlier one. */
void vt_canvas_tip (VtCanvas *canvas,
                    VtBox box,
                    VtDescribeFunc describe,
                    const VtChart *chart,
                    guint item);

/* Has the latest tip's box lead to moments. @ask is like the tip's function, and returns a copy. */
typedef VtQuery *(*VtAskFunc) (const VtChart *chart, guint item, double across, double down);
void vt_canvas_link (VtCanvas *canvas, VtAskFunc ask);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VtCanvas, vt_canvas_clear)
