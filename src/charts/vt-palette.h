/* The one palette of the scene and the charts.
 *
 * The two teams and six states stay apart from each other under protanopia, deuteranopia and
 * tritanopia. Colours are sRGB, not premultiplied, and laid out like a GdkRGBA. */
#pragma once

#include <cairo.h>

#include "base/vt-team.h"
#include "sim/vt-words.h"

typedef struct
{
  double red, green, blue, alpha;
} VtColour;

/* The ground that a colour stands on. The 3D scene uses VT_THEME_DARK's brighter colours. */
typedef enum
{
  VT_THEME_LIGHT,
  VT_THEME_DARK,
  VT_N_THEMES,
} VtTheme;

typedef enum
{
  VT_INK_PAPER,
  VT_INK_TEXT,
  VT_INK_MUTED, /* captions and axis labels */
  VT_INK_GRID,
  VT_INK_FLOOR,
  VT_INK_WALL,
  VT_INK_HILL,
  VT_INK_WINDOW,
  VT_INK_FLAG,
  VT_INK_GOOD, /* health left, kills: a bluish green */
  VT_INK_BAD,  /* health lost, deaths: a vermilion */
  VT_INK_NEUTRAL,
  VT_INK_A, /* the two files of a comparison, which play both colours */
  VT_INK_B,
  VT_INK_SELECTION,
  VT_N_INKS,
} VtInk;

typedef enum
{
  VT_RAMP_PRESENCE,   /* these three are heat: transparent at 0, and strongest at 1 */
  VT_RAMP_DEATHS,     /* reds; the second cue is VT_SYMBOL_DEATH */
  VT_RAMP_KILLS,      /* greens; the second cue is VT_SYMBOL_KILL */
  VT_RAMP_DIFFERENCE, /* VT_INK_B at 0, transparent at 0.5, VT_INK_A at 1 */
  VT_RAMP_MEASURE,    /* opaque, dark violet to yellow: width, curvature and the like */
  VT_RAMP_TEAMS,      /* blue at 0, nearly transparent at 0.5, red at 1 */
  VT_N_RAMPS,
} VtRamp;

VtColour vt_palette_team (VtTeam team, VtTheme theme);
VtColour vt_palette_state (VtState state, VtTheme theme);
VtColour vt_palette_ink (VtInk ink, VtTheme theme);

/* @share is clamped to 0..1. */
VtColour vt_palette_ramp (VtRamp ramp, double share);

VtColour vt_colour_mix (VtColour from, VtColour to, double share);
VtColour vt_colour_fade (VtColour colour, double alpha);

/* Near black or white, whichever reads better on @ground. */
VtColour vt_colour_contrast (VtColour ground);

void vt_colour_set_source (cairo_t *cr, VtColour colour);
